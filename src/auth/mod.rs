//! Who is calling: accounts, passwords, sessions and tokens.

pub mod account;
pub mod admin;
mod caller;
pub mod links;
pub mod passwords;
pub mod resets;
mod scope;
mod secret;
pub mod sessions;
pub mod throttle;
pub mod tokens;

pub use caller::Caller;
pub use scope::{Grant, Intent, Reach, Scope};
pub use secret::{Secret, TokenHash, random_bytes, readable_code};
