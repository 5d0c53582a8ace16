use super::{GoFish, of_rank, ranks};
use crate::cards::{both, ending, reaching, scenarios, shuffled};
use crate::deck::{Card, Rank, read_shuffled, show_cards};
use crate::games::{Game, ILLEGAL, Outcome, Rules, Scenario, Script, Seat};
use crate::seeded::Seeded;

/// One legal request, as the scenarios tell them apart.
struct Request {
    asked: Rank,
    /// How many of that rank the opponent had.
    theirs: usize,
    goes_again: bool,
    makes_book: bool,
    ends_game: bool,
}

impl Rules for GoFish {
    const NAME: &str = "go-fish";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = scenarios! {
        "deal" => |random| Script::random(random, 0),
        "books-in-the-deal" => dealt_books,
        "take" => |random| request(random, |it| it.theirs == 1),
        "take-one-of-several" => |random| request(random, |it| it.theirs > 1),
        "ask-for-a-ten" => |random| request(random, |it| it.asked.number() == 10 && it.theirs > 0),
        "fish" => |random| request(random, |it| !it.goes_again),
        "lucky-fish" => |random| request(random, |it| it.theirs == 0 && it.goes_again),
        "book-by-taking" => |random| book(random, |it| it.theirs > 0),
        "book-by-lucky-fish" => |random| book(random, |it| it.theirs == 0 && it.goes_again),
        "book-by-another-fish" => |random| book(random, |it| !it.goes_again),
        "rank-not-held" => |random| refused(random, |game, rank| {
            !of_rank(game.hands[game.mover.other().index()], rank).is_empty()
        }),
        "rank-in-own-book" => |random| refused(random, |game, rank| {
            !of_rank(game.books[game.mover.index()], rank).is_empty()
        }),
        "out-by-giving" => cleaned_out,
        "out-but-behind" => |random| ending(random, |game: &Self, outcome| {
            matches!(outcome, Outcome::Won(seat) if !game.hands[seat.index()].is_empty())
        }),
        "first-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::First)),
        "second-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::Second)),
        "draw" => |random| ending(random, |_, outcome| outcome == Outcome::Draw),
        "move-after-the-end" => |random| {
            let script = cleaned_out(random);
            let held = script.moves[0].clone();
            script.then(held)
        },
        "long-game" => |random| Script::such_that(random, usize::MAX, |script| {
            script.moves.len() > 50 && script.prints(ILLEGAL)
        }),
    };

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        vec![show_cards(&shuffled(Card::deck(), random))]
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        let deck = read_shuffled(&lines[0], &Card::deck());
        Ok(Self::new(&deck.map_err(|problem| (0, problem))?))
    }

    fn start(&self) -> Vec<String> {
        let mut lines = self.opening(Seat::First);
        lines.push(self.hand_line(Seat::Second));
        lines
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        let asked = Rank::read(line).ok_or("write one rank: A, 2 to 10, J, Q or K")?;
        if !self.may_ask(asked) {
            return Ok(vec![ILLEGAL.into()]);
        }
        let before = self.clone();
        self.play(&asked);
        Ok(before.announce(asked, self, true))
    }

    fn finish(&self) -> Vec<String> {
        let mut lines = Vec::from(Seat::BOTH.map(|seat| self.hand_line(seat)));
        lines.extend([both("SCORE", self.score()), self.turn().to_string()]);
        lines
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let choices: Vec<_> = match random.below(8) {
            _ if self.is_over() => return None,
            0 => Rank::all().collect(),
            _ => ranks(self.hand()).collect(),
        };
        random.pick(&choices).map(Rank::to_string)
    }
}

/// A game up to a legal request for which `covers` holds.
fn request(random: &mut Seeded, covers: impl Fn(&Request) -> bool) -> Script<GoFish> {
    reaching(random, |before: &GoFish, line, after| {
        let theirs = before.mover.other().index();
        before.read_move(line).is_ok_and(|asked| {
            covers(&Request {
                asked,
                theirs: of_rank(before.hands[theirs], asked).len(),
                goes_again: after.mover == before.mover,
                makes_book: after.books != before.books,
                ends_game: after.is_over(),
            })
        })
    })
}

/// The game goes on after this book, so that the script shows whose turn it is.
fn book(random: &mut Seeded, covers: fn(&Request) -> bool) -> Script<GoFish> {
    request(random, |it| it.makes_book && !it.ends_game && covers(it))
}

/// A game up to an illegal request for which `covers` holds.
fn refused(random: &mut Seeded, covers: fn(&GoFish, Rank) -> bool) -> Script<GoFish> {
    reaching(random, |game: &GoFish, line, _| {
        Rank::read(line).is_some_and(|rank| !game.may_ask(rank) && covers(game, rank))
    })
}

/// Both players are dealt a book, which chance does once in 300,000 deals.
fn dealt_books(random: &mut Seeded) -> Script<GoFish> {
    let mut deck = shuffled(Card::deck(), random);
    let first = deck[0].rank();
    let second = (first + random.below(12) as u8) % 13 + 1;
    deck.sort_by_key(|card| (card.rank() != first, card.rank() != second));
    deck[4..11].rotate_right(3);
    deck[..14]
        .chunks_mut(7)
        .for_each(|hand| random.shuffle(hand));
    Script::new(vec![show_cards(&deck)]).play_on(random, 3)
}

/// Both players are dealt the same seven ranks, and the first takes every card. Later in a game
/// this cannot happen: a player who has just missed holds a rank that the other cannot ask for.
fn cleaned_out(random: &mut Seeded) -> Script<GoFish> {
    let mut asked: Vec<_> = Rank::all().collect();
    random.shuffle(&mut asked);
    asked.truncate(7);
    let mut deck = shuffled(Card::deck(), random);
    for (place, rank) in asked.iter().chain(asked.iter().rev()).enumerate() {
        let found = deck[place..]
            .iter()
            .position(|card| Rank::of(*card) == *rank);
        deck.swap(place, place + found.expect("a rank has four cards"));
    }
    let script = Script::new(vec![show_cards(&deck)]);
    asked
        .iter()
        .fold(script, |script, rank| script.then(rank.to_string()))
}
