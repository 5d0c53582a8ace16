//! Who is calling.

pub mod admin;
mod caller;
mod secret;
pub mod tokens;

pub use caller::Caller;
pub use secret::{TokenHash, random_bytes};
