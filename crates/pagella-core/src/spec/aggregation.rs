//! Scores that are combined folder by folder, as an ICPC scoring problem's are.

use rust_decimal::Decimal;

/// A folder of tests and of other folders, and how their results make its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aggregation {
    /// Its path, such as `secret/small`. One that is also a group's name gets a row in reports.
    pub name: String,
    /// What it holds, in the order of judging.
    pub parts: Vec<Part>,
    /// How the parts' scores make its score.
    pub combine: Combine,
    /// How the parts' verdicts make its verdict. A rejected folder has no score.
    pub accepts: Accepts,
    /// Whether the parts after a rejected one are left out.
    pub stops_at_rejection: bool,
    /// What a rejected part scores.
    pub reject_score: Decimal,
    /// Absent when its score has no bound.
    pub scale: Option<Scale>,
}

/// One thing in an [`Aggregation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A test.
    Test {
        /// Whether it is secret.
        secret: bool,
        /// Its name.
        name: String,
        /// What it scores when accepted, unless its checker says otherwise.
        accept_score: Decimal,
    },
    /// A folder.
    Folder(Aggregation),
}

/// How several scores make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    /// Their sum.
    Sum,
    /// Their mean.
    Mean,
    /// The least.
    Min,
    /// The greatest.
    Max,
}

/// When a folder is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepts {
    /// When every part is.
    All,
    /// When some part is.
    Any,
    /// Whatever its parts are.
    Always,
}

/// The scores that earn nothing and everything. Where lower is better, `best` is the lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// This score, or any worse, earns nothing.
    pub worst: Decimal,
    /// This score, or any better, earns everything.
    pub best: Decimal,
}

impl Scale {
    /// The distance between its ends.
    pub fn total(self) -> Decimal {
        (self.best - self.worst).abs()
    }

    /// How much of [`total`](Self::total) a score earns.
    pub fn earned(self, score: Decimal) -> Decimal {
        let within = score.clamp(self.worst.min(self.best), self.worst.max(self.best));
        (within - self.worst).abs()
    }

    /// The score, or the best one if it is better still, so that it makes up for no other.
    pub fn cap(self, score: Decimal) -> Decimal {
        if self.best < self.worst {
            score.max(self.best)
        } else {
            score.min(self.best)
        }
    }
}
