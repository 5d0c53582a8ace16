//! Courses, and what each role may do in one.

mod change;
mod copy;
mod create;
pub mod join;
mod list;
mod member;
mod student_view;

pub use change::{CourseChange, archive, change, unarchive};
pub use copy::copy;
pub use create::{NewCourse, create};
pub use list::{CourseSummary, list, show};
pub use member::{Course, Member, Role};
pub use student_view::as_student;
