//! Which of a submission's files were its program.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What became of each file that was sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Selection {
    /// Where the program started. Each harness has a start of its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starts: Vec<Start>,
    /// The student's source files that were part of the program.
    pub used: Vec<String>,
    /// The student's other files, which the program could open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub data: Vec<String>,
    /// What was left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<SetAside>,
}

/// The file that a program started from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Start {
    /// Whose it is.
    pub origin: Origin,
    /// Its name. A student is not told a harness's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

/// Where a file of a build comes from. Of two that could do one job, the earlier kind does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The instructor's, and hidden from students.
    Harness,
    /// The instructor's, and handed out.
    Provided,
    /// The submission's.
    Student,
}

/// A file or folder that was no part of the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SetAside {
    /// Its name. A folder's ends in `/`.
    pub name: String,
    /// Why.
    pub reason: Exclusion,
}

/// Why a file was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exclusion {
    /// An editor, a compiler or another tool wrote it.
    ToolOutput,
    /// It is the statement or the public tests, as they were handed out.
    Handout,
    /// It is a document, such as a report.
    Document,
    /// The instructor's file of that name took its place.
    Replaced,
    /// It is the starter, unchanged.
    Starter,
    /// It is the student's own test or trial, and the program does not use it.
    OwnTest,
    /// It is an old copy, and the program does not use it.
    OldCopy,
    /// It is in another language than the program.
    OtherLanguage,
    /// It does not compile, and the program does not use it.
    Broken,
    /// The program does not use it.
    Unused,
}

/// What one build took of a submission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Linked {
    /// Where the program starts, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// The student's files that it is made of.
    pub used: Vec<String>,
    /// Those that did not compile.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub broken: Vec<String>,
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ToolOutput => "written by a tool",
            Self::Handout => "part of the handout",
            Self::Document => "a document",
            Self::Replaced => "replaced by the instructor's file of that name",
            Self::Starter => "the starter, unchanged",
            Self::OwnTest => "a test or trial that the program does not use",
            Self::OldCopy => "an old copy that the program does not use",
            Self::OtherLanguage => "in another language than the program",
            Self::Broken => "does not compile, and the program does not use it",
            Self::Unused => "the program does not use it",
        })
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Start { origin, file } in &self.starts {
            let file = file.as_deref().unwrap_or("the code of the tests");
            let whose = match origin {
                Origin::Student => "",
                Origin::Harness | Origin::Provided => " (the instructor's)",
            };
            writeln!(f, "Started in  {file}{whose}")?;
        }
        for (heading, names) in [("Used", &self.used), ("Data", &self.data)] {
            if !names.is_empty() {
                writeln!(f, "{heading:10}  {}", names.join(", "))?;
            }
        }
        for SetAside { name, reason } in &self.set_aside {
            writeln!(f, "Set aside   {name}: {reason}")?;
        }
        Ok(())
    }
}
