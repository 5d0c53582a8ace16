//! What the tests of every game's engine ask of it.

use super::{Game, Level, Rules, Script, duel};
use crate::seeded::Seeded;

/// Every scenario can be drawn under many keys, differs between them, and reads back as it was
/// written. So do random scripts.
pub fn assert_scripts_read_back<R: Rules>() {
    for scenario in R::SCENARIOS {
        let draw = |seed| (scenario.draw)(&mut Seeded::from_seed(seed)).case();
        let cases: Vec<_> = (0..100).map(draw).collect();
        let repeats = cases.iter().filter(|case| **case == cases[0]).count();
        assert!(repeats < 10, "{} can be learnt by heart", scenario.name);
        for case in cases {
            assert_eq!(Script::<R>::read(&case.input).unwrap().case(), case);
        }
    }
    for seed in 0..100 {
        let case = Script::<R>::random(&mut Seeded::from_seed(seed), 300).case();
        assert_eq!(Script::<R>::read(&case.input).unwrap().case(), case);
    }
}

/// Each opponent takes more than half of the points from the one below it, by over three
/// standard errors.
pub fn assert_levels_are_ordered<G: Game>(games: u32) {
    for pair in Level::ALL.windows(2) {
        let tally = duel::<G>(pair[1], pair[0], games, 0);
        println!("{} against {}: {tally:?}", pair[1].name(), pair[0].name());
        assert!(tally.rate() > 0.5 + 1.5 / f64::from(games).sqrt());
    }
}
