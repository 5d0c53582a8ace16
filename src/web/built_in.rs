//! The English words of the built-in assignments, in the visitor's language. They are translated
//! only when shown, so stored versions and results need no change.

use super::Visit;
use crate::assignments::{AssignmentSummary, Brief};
use crate::grades::Column;

/// The built-in assignments that are not among the numbered projects.
const OTHER_TITLES: [&str; 2] = ["Othello", "Klondike contest"];

/// Any of the forms in which a page holds an assignment.
pub trait Titled {
    fn title(&self) -> &str;

    fn is_project(&self) -> bool;

    /// What staff call their own assignments and tests stays as they typed it.
    fn is_built_in(&self) -> bool {
        self.is_project() || OTHER_TITLES.contains(&self.title())
    }
}

macro_rules! titled {
    ($($form:ty),*) => {
        $(impl Titled for $form {
            fn title(&self) -> &str {
                &self.title
            }

            fn is_project(&self) -> bool {
                self.is_project
            }
        })*
    };
}

titled!(AssignmentSummary, Brief, Column);

impl<T: Titled> Titled for &T {
    fn title(&self) -> &str {
        T::title(self)
    }

    fn is_project(&self) -> bool {
        T::is_project(self)
    }
}

impl Visit {
    /// An assignment's title.
    pub fn title(&self, assignment: impl Titled) -> String {
        let title = assignment.title();
        let key = title.to_lowercase().replace(' ', "-");
        let ours = self.name("built-in-title", key).find();
        (ours.filter(|_| assignment.is_built_in())).unwrap_or_else(|| title.into())
    }

    /// The name of one of its tests or groups, such as `rules/whole-game` or `play/seat-2`.
    pub fn test_name(&self, assignment: impl Titled, name: impl ToString) -> String {
        let name = name.to_string();
        if !assignment.is_built_in() {
            return name;
        }
        let word = |word: &str| self.name("built-in-test", word).find();
        let translate = |part: &str| {
            let numbered = || {
                let (stem, number) = part.rsplit_once('-')?;
                number.parse::<u32>().ok()?;
                Some(format!("{}-{number}", word(stem)?))
            };
            word(part).or_else(numbered).unwrap_or_else(|| part.into())
        };
        name.split('/').map(translate).collect::<Vec<_>>().join("/")
    }
}
