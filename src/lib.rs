//! Pagella, a self-hosted autograder. `docs/architecture.md` has the map.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

pub mod api;
pub mod app;
pub mod assignments;
pub mod audit;
pub mod auth;
pub mod backup;
pub mod bulk;
pub mod cli;
pub mod client_address;
pub mod clock;
pub mod connections;
pub mod courses;
pub mod dashboard;
pub mod db;
pub mod deadlines;
pub mod demo;
pub mod edit;
pub mod error;
pub mod exports;
pub mod grades;
pub mod ids;
pub mod jobs;
pub mod judgement;
pub mod limits;
pub mod mail;
pub mod markdown;
pub mod metrics;
pub mod names;
pub mod notices;
pub mod paging;
pub mod pairs;
pub mod patience;
pub mod personal_data;
pub mod projects;
pub mod puzzles;
pub mod question;
pub mod refresh;
pub mod regrades;
pub mod roster;
pub mod server;
pub mod similarity;
pub mod submissions;
pub mod web;
