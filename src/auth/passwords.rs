//! Password hashes. They are slow on purpose, so few run at once, off the async runtime.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Argon2, Params};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use super::Secret;
use crate::error::{Error, Result};

/// The fewest characters of a password.
pub const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 256;

static RUNNING: Semaphore = Semaphore::const_new(2);
static WAITING: Semaphore = Semaphore::const_new(512);

/// Checks a new password, and gives the hash to store.
pub async fn hash(username: &str, password: &Secret) -> Result<String> {
    if !(MIN_LENGTH..=MAX_LENGTH).contains(&password.0.chars().count()) {
        return Err(Error::Invalid(format!(
            "Choose a password of {MIN_LENGTH} to {MAX_LENGTH} characters."
        )));
    }
    if password.0.to_lowercase() == username {
        return Err(Error::Invalid(
            "Choose a password that is not your username.".into(),
        ));
    }
    let password = composed(password);
    let hash = in_turn(move || argon2().hash_password(password.as_bytes())).await?;
    Ok(hash
        .map_err(|error| anyhow::anyhow!("cannot hash a password: {error}"))?
        .to_string())
}

/// Whether a password is the stored one. It takes as long when none is stored, so that the time
/// does not tell which accounts exist.
pub async fn verify(stored: Option<&str>, password: &Secret) -> Result<bool> {
    let stored = stored.and_then(|hash| PasswordHash::new(hash).ok());
    let password = composed(password);
    in_turn(move || match stored {
        Some(hash) => argon2().verify_password(password.as_bytes(), &hash).is_ok(),
        None => {
            std::hint::black_box(argon2().hash_password(password.as_bytes()).is_ok());
            false
        }
    })
    .await
}

/// The same letters, however a keyboard spells them. What is cut off is too long to be right.
fn composed(password: &Secret) -> String {
    password.0.chars().take(4 * MAX_LENGTH).nfkc().collect()
}

/// Argon2id with 46 MiB and one pass. A block above 32 MiB goes back to the system when it is
/// freed; the allocator would keep a smaller one for each thread.
fn argon2() -> Argon2<'static> {
    Params::new(46 << 10, 1, 1, None)
        .expect("these are within Argon2's bounds")
        .into()
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let _place = WAITING.try_acquire().map_err(|_| Error::Busy {
        reason: "Too many people are logging in. Try again shortly.".into(),
        retry_after_seconds: 5,
    })?;
    let turn = RUNNING.acquire().await.expect("it is never closed");
    // The turn moves into the work, which goes on even if the caller hangs up.
    let work = move || {
        let _turn = turn;
        work()
    };
    Ok(tokio::task::spawn_blocking(work).await?)
}
