//! Courses, and what each role may do in one.

mod create;
mod list;
mod member;

pub use create::{NewCourse, create};
pub use list::{CourseSummary, list};
pub use member::{Course, Member, Role};
