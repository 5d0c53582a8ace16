//! How each opponent does against the one below, over 1,000 seeded games with the seats swapped.
//!
//!     cargo bench -p pagella-engines --bench opponents [-- GAME...]

use std::time::Instant;

use pagella_engines::games::{Tally, arenas};

const GAMES: u32 = 1_000;

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    println!("| Game | Match | Won | Drawn | Lost | Score, 95% interval | ms a game |");
    println!("|---|---|---|---|---|---|---|");
    for (name, arena) in
        arenas().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        for pair in arena.levels().windows(2) {
            let (weaker, stronger) = (pair[0], pair[1]);
            let start = Instant::now();
            let tally = arena.duel(stronger, weaker, GAMES, 0);
            let ms = start.elapsed().as_secs_f64() * 1000.0 / f64::from(GAMES);
            let Tally { won, drawn, lost } = tally;
            println!(
                "| {name} | {} v {} | {won} | {drawn} | {lost} | {:.1} ± {:.1}% | {ms:.2} |",
                stronger.name(),
                weaker.name(),
                100.0 * tally.rate(),
                100.0 * margin(tally),
            );
        }
    }
}

/// Half of the 95% interval of the score, taking the games as independent.
fn margin(tally: Tally) -> f64 {
    let games = f64::from(GAMES);
    let mean_square = (f64::from(tally.won) + f64::from(tally.drawn) / 4.0) / games;
    1.96 * ((mean_square - tally.rate().powi(2)).max(0.0) / games).sqrt()
}
