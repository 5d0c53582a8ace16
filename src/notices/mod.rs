//! A course's notice board. Staff write on it, and every member reads it.

mod read;
mod write;

pub use read::{Notice, NoticeFilter, list, show};
pub use write::{NewNotice, NoticeChange, change, delete, post};
