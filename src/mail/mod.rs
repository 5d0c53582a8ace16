//! Invitations and resets by mail, through the job queue.

mod letters;
mod mailer;
mod send;

pub use mailer::{Mailer, is_address};
pub use send::{queue, require, send};
