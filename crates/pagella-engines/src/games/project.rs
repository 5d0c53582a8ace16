use std::marker::PhantomData;

use super::{Arena, Fixture, Game, Referee, Rules, Script, Seat, scripted};
use crate::seeded::Seeded;
use crate::{Case, Engine, GeneratedTest, InputError, project_number};

const SECRET_GAMES: u32 = 2;

/// The engine of a game's assignment. Its tests come in three groups: `number`, `rules` and `play`.
pub struct Project<R, G = R>(PhantomData<fn() -> R>, Referee<G>);

impl<R, G> Project<R, G> {
    /// The only value.
    pub const NEW: Self = Self(PhantomData, Referee::NEW);
}

/// A match has no expected output: the referee judges it.
fn match_case(fixture: Fixture) -> Case {
    Case {
        input: format!("{fixture}\n"),
        expected: String::new(),
    }
}

impl<R: Rules, G: Game> Engine for Project<R, G> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn answer(&self, input: &str) -> Result<Case, InputError> {
        match Fixture::read(input) {
            Some(fixture) => fixture
                .map(match_case)
                .map_err(|problem| InputError::Malformed { line: 1, problem }),
            None => scripted::answer::<R>(input),
        }
    }

    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest> {
        let random = &mut Seeded::from_key(*key);
        let mut tests = project_number::tests(random);
        tests.extend(R::SCENARIOS.iter().map(|scenario| GeneratedTest {
            name: format!("rules/{}", scenario.name),
            case: (scenario.draw)(random).case(),
        }));
        for &opponent in G::LEVELS {
            let seed = random.bits();
            tests.extend(Seat::BOTH.map(|seat| GeneratedTest {
                name: format!("play/{}-{}", opponent.name(), seat.number()),
                case: match_case(Fixture {
                    opponent,
                    seat,
                    games: SECRET_GAMES,
                    seed,
                }),
            }));
        }
        tests
    }

    fn size(&self, input: &str) -> usize {
        match Fixture::read(input) {
            Some(fixture) => fixture.map_or(0, |fixture| fixture.games as usize - 1),
            None => scripted::size::<R>(input),
        }
    }

    fn random_case(&self, random: &mut Seeded, size: usize) -> Case {
        // A rare rule is reached by its own scenario far sooner than by chance.
        let scenario = random.pick(R::SCENARIOS).filter(|_| random.below(2) == 0);
        let drawn = scenario
            .map(|scenario| (scenario.draw)(random))
            .filter(|script| script.moves.len() <= size);
        drawn.unwrap_or_else(|| Script::random(random, size)).case()
    }

    fn similar_case(&self, random: &mut Seeded, input: &str) -> Result<Case, InputError> {
        Ok(Script::<R>::random(random, self.size(input)).case())
    }

    fn smaller_inputs(&self, input: &str) -> Vec<String> {
        match Fixture::read(input) {
            Some(Ok(fixture)) => (1..fixture.games)
                .map(|games| match_case(Fixture { games, ..fixture }).input)
                .collect(),
            _ => scripted::smaller_inputs::<R>(input),
        }
    }

    fn arena(&self) -> Option<&dyn Arena> {
        Some(&self.1)
    }
}
