use super::{Arena, Referee};
use crate::ENGINES;
use crate::othello::Board;

/// Every game that can be played, by name. Othello's assignment has no matches, so its engine
/// does not offer it.
pub fn arenas() -> impl Iterator<Item = (&'static str, &'static dyn Arena)> {
    const OTHELLO: &dyn Arena = &Referee::<Board>::NEW;
    let projects = ENGINES
        .iter()
        .filter_map(|engine| Some((engine.name(), engine.arena()?)));
    projects.chain([("othello", OTHELLO)])
}
