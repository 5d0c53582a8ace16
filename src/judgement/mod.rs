//! What people decide about work, beside what tests can. No regrade touches any of it.

pub mod comments;
mod marks;
pub mod requests;
pub mod reviews;
mod rubric;
mod rulings;

pub use marks::{MarkedItem, Marks, NewMark, mark, marks_of, partners_marks};
pub use rubric::{Rubric, RubricItem, rubric, set_rubric};
pub use rulings::{
    Annulment, Override, Rulings, annul, override_total, reinstate, rulings, withdraw_override,
};

use rust_decimal::Decimal;

use crate::error::{Error, Result};

/// Checks a number of points given by hand. `what` names it in errors.
fn points_within(what: &str, points: Decimal, max: Decimal) -> Result<Decimal> {
    let points = points.normalize();
    if (Decimal::ZERO..=max).contains(&points) && points.scale() <= 2 {
        return Ok(points);
    }
    let max = max.normalize();
    Err(Error::Invalid(format!(
        "{what} goes from 0 to {max}, with at most two decimals, not {points}."
    )))
}
