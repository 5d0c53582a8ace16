//! Assignment settings, verdicts, comparison and scoring.
