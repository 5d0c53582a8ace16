//! Every test that drives the `pagella` binary, in one executable so that it links once.

mod accounts;
mod anagram;
mod assignments;
mod contest;
mod courses;
mod dashboard;
mod folder;
mod grade;
mod icpc;
mod invitations;
mod klondike;
mod matrix;
mod mips;
mod notices;
mod rosters;
mod statements;
mod tokens;

mod feedback;

mod browser;
mod campus;
mod faults;
mod limits;
mod operations;
mod othello;
mod people;
mod projects;
mod publishing;
mod puzzles;
mod queue;
mod refresh;
mod roles;
mod serve;
mod submissions;
mod surroundings;

mod bulk;
mod client;
mod doctor;
mod exports;
mod languages;
mod personal_data;
mod regrades;
mod results_table;
mod sandbox;
mod selection;
mod similarity;
mod term;
