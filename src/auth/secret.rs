//! Random secrets, and the hashes by which they are stored.

use sha2::{Digest, Sha256};

/// Bytes from the operating system's random source.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("Linux always has a random source");
    bytes
}

/// A new bearer token. The prefix lets secret scanners recognise one.
pub fn new_token() -> String {
    format!("pgl_{}", hex::encode(random_bytes::<24>()))
}

/// All that is kept of a token. Tokens are long and random, so a fast hash is enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    /// Hashes a token.
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// The stored form.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}
