//! Pagella, a self-hosted autograder. `docs/architecture.md` has the map.

pub mod api;
pub mod app;
pub mod assignments;
pub mod audit;
pub mod auth;
pub mod cli;
pub mod clock;
pub mod courses;
pub mod db;
pub mod deadlines;
pub mod demo;
pub mod error;
pub mod grades;
pub mod ids;
pub mod jobs;
pub mod judgement;
pub mod names;
pub mod paging;
pub mod pairs;
pub mod puzzles;
pub mod refresh;
pub mod roster;
pub mod server;
pub mod submissions;
