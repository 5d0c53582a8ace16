//! Text as people save it, and a program's bytes as people can read them.

mod decode;
mod show;

pub use decode::{Encoding, decode, is_binary, unix_line_ends};
pub use show::{EXCERPT_BYTES, both_ends, excerpt, visible};
