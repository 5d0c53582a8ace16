//! The pages, in a real headless Chromium.

mod accounts;
mod coursework;
mod driver;
mod form;
mod homework;
mod inspection;
mod projects;
mod puzzles;
mod sessions;
mod similarity;
mod staff;
mod standing;
mod student;
mod tab;
mod translations;
mod visitor;
mod words;

pub use tab::Browser;
pub use visitor::{Meter, Visitor};
