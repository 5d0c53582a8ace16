//! The inputs that every project has: a script, or the question of the project's number.

use super::{Rules, Script};
use crate::{Case, InputError, project_number};

pub(crate) fn answer<R: Rules>(input: &str) -> Result<Case, InputError> {
    if project_number::is_asked(input) {
        return project_number::answer(input);
    }
    Ok(Script::<R>::read(input)?.case())
}

pub(crate) fn size<R: Rules>(input: &str) -> usize {
    if project_number::is_asked(input) {
        return project_number::size(input);
    }
    input.lines().count().saturating_sub(R::SETUP_LINES + 2)
}

pub(crate) fn smaller_inputs<R: Rules>(input: &str) -> Vec<String> {
    if project_number::is_asked(input) {
        return project_number::smaller_inputs(input);
    }
    Script::<R>::read(input)
        .map(|script| script.shorter())
        .unwrap_or_default()
}
