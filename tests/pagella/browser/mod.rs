//! The pages, in a real headless Chromium.

mod driver;
mod inspection;
mod sessions;
mod tab;
mod translations;

pub use tab::Browser;
