use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Hasher;

/// The secret from which an assignment's secret tests are generated.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key([u8; 32]);

impl Key {
    /// The key used when none is given. Anyone can generate its tests.
    pub const PUBLIC: Self = Self(*b"pagella: this key is no secret. ");

    /// A key of 32 random bytes.
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The key itself.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// An independent key for one purpose, which does not give this one away.
    #[must_use]
    pub fn derive(&self, purpose: &str) -> Self {
        let digest = Hasher::default().part(self.0).part(purpose).finish();
        Self(*digest.as_bytes())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
