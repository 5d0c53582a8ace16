//! Random secrets, and the hashes by which they are stored.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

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

/// A secret to read off a screen: `N` characters of five bits, none of which looks like another.
pub fn readable_code<const N: usize>() -> String {
    const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let characters = random_bytes::<N>().map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    characters
        .chunks(4)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("-")
}

/// Text that no log may show.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String, format = Password)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(…)")
    }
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
