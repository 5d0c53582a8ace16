//! Who is calling: accounts, passwords, sessions and tokens.

pub mod account;
pub mod admin;
mod caller;
pub mod directory;
pub mod links;
pub mod passwords;
mod redeem;
pub mod resets;
mod scope;
mod secret;
pub mod sessions;
pub mod throttle;
pub mod tokens;

pub use caller::Caller;
pub use redeem::{Redemption, redeem};
pub use scope::{Grant, Intent, Reach, Scope};
pub use secret::{Secret, TokenHash, random_bytes, readable_code};
