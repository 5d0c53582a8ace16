use super::count::{Count, SUITS, best_prime};
use super::moves::{self, Fault, captures, sums, value};
use super::{Play, Scopa};
use crate::cards::{CardSet, both, each_player, ending, reaching, scenarios, shuffled};
use crate::deck::{Card, read_shuffled, show_cards};
use crate::games::{Game, ILLEGAL, Outcome, Rules, Scenario, Script, Seat};
use crate::seeded::Seeded;

impl Rules for Scopa {
    const NAME: &str = "scopa";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = scenarios! {
        "deal" => |random| Script::random(random, 0),
        "lay" => |random| played(random, |_, play| play.taken.is_empty()),
        "one-of-two-equal" => |random| played(random, |game, play| {
            play.taken.len() == 1 && captures(game.table, play.card)[0] != play.taken
        }),
        "face-takes-a-sum" => |random| played(random, |_, play| {
            value(play.card) > 7 && play.taken.len() == 2
        }),
        "larger-of-two-sums" => |random| played(random, |game, play| {
            captures(game.table, play.card).iter().any(|other| other.len() < play.taken.len())
        }),
        "lay-though-another-captures" => |random| played(random, |game, play| {
            play.taken.is_empty() && !game.plays()[0].taken.is_empty()
        }),
        "ace-on-a-full-table" => |random| played(random, |game, play| {
            play.card.rank() == 1 && play.taken.is_empty() && !game.table.is_empty()
        }),
        "sweep" => |random| played(random, |game, play| {
            !game.stock.is_empty() && play.taken.len() > 1 && play.taken == game.table
        }),
        "sweep-before-a-new-hand" => |random| played(random, |game, play| {
            let is_last = (game.hands[0] | game.hands[1]).len() == 1;
            is_last && !game.stock.is_empty() && !game.table.is_empty() && play.taken == game.table
        }),
        "sweep-in-the-last-hand" => |random| played(random, |game, play| {
            let is_last = (game.hands[0] | game.hands[1]).len() == 1;
            !is_last && game.stock.is_empty() && !game.table.is_empty() && play.taken == game.table
        }),
        "not-in-hand" => |random| refused(random, Fault::Hand, |_, _, _| true),
        "not-on-the-table" => |random| refused(random, Fault::Table, |game, card, named| {
            named.len() == 1 && named[0].rank() == card.rank() && !game.table.has(named[0])
        }),
        "named-twice" => |random| refused(random, Fault::Table, |_, _, named| {
            named.len() == 2 && named[0] == named[1]
        }),
        "wrong-sum" => |random| refused(random, Fault::Sum, |_, _, named| named.len() > 1),
        "sum-over-a-single" => |random| refused(random, Fault::Single, |_, _, _| true),
        "must-take-a-single" => |random| must_take(random, |size| size == 1),
        "must-take-a-pair" => |random| must_take(random, |size| size == 2),
        "must-take-three" => |random| must_take(random, |size| size > 2),
        "last-play-is-no-sweep" => |random| ending(random, |game: &Self, _| game.table.is_empty()),
        "leftovers-to-the-first" => |random| leftovers(random, Seat::First),
        "leftovers-to-the-second" => |random| leftovers(random, Seat::Second),
        "cards-tied" => |random| counted(random, |count| count.cards[0] == 20),
        "coins-tied" => |random| counted(random, |count| count.coins[0] == 5),
        "primiera-tied" => |random| counted(random, |count| count.primiera[0] == count.primiera[1]),
        "primiera-lacks-a-suit" => |random| counted(random, |count| count.primiera.contains(&0)),
        "primiera-with-an-ace" => |random| primiera_with(random, 16),
        "primiera-with-a-face" => |random| primiera_with(random, 10),
        "first-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::First)),
        "second-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::Second)),
        "draw" => |random| ending(random, |_, outcome| outcome == Outcome::Draw),
        "move-after-the-end" => |random| Script::random(random, usize::MAX).then("7D"),
    };

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        vec![show_cards(&shuffled(Card::italian_deck(), random))]
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        let deck = read_shuffled(&lines[0], &Card::italian_deck());
        Ok(Self::new(&deck.map_err(|problem| (0, problem))?))
    }

    fn start(&self) -> Vec<String> {
        let mut lines = Vec::from(each_player("HAND", self.hands));
        lines.push(self.table_line());
        lines
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        let (card, named) = moves::read(line)?;
        Ok(match self.check(card, &named) {
            Ok(play) => {
                let before = self.clone();
                self.play(&play);
                before.announce(&play, self)
            }
            Err(fault) => vec![format!("{ILLEGAL} {}", fault.word())],
        })
    }

    fn finish(&self) -> Vec<String> {
        let mut lines = if self.is_over() {
            Vec::from(self.count().rows().map(|(word, row)| both(word, row)))
        } else {
            self.start()
        };
        lines.push(self.turn().to_string());
        lines
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let Play { mut card, taken } = *random.pick(&self.plays())?;
        let mut named: Vec<_> = taken.iter().collect();
        match random.below(30) {
            0 => card = *random.pick(&Card::italian_deck())?,
            1 => named.clear(),
            2 => named.extend(self.table.pick(random)),
            3 => named = Vec::from_iter(CardSet::of_rank(card.rank()).pick(random)),
            4 => {
                let half = self
                    .table
                    .iter()
                    .find(|half| 2 * value(*half) == value(card));
                named = half.map_or(named, |half| vec![half; 2]);
            }
            5 => {
                let sum = random.pick(&sums(self.table, value(card))).copied();
                named = sum.unwrap_or_default().iter().collect();
            }
            _ => {}
        }
        random.shuffle(&mut named);
        named.insert(0, card);
        Some(show_cards(&named))
    }
}

/// A game up to a legal play for which `covers` holds.
fn played(random: &mut Seeded, covers: impl Fn(&Scopa, Play) -> bool) -> Script<Scopa> {
    reaching(random, |game: &Scopa, line, _| {
        game.read_move(line).is_ok_and(|play| covers(game, play))
    })
}

/// A game up to a play with this fault, for whose card and named cards `covers` holds.
fn refused(
    random: &mut Seeded,
    fault: Fault,
    covers: impl Fn(&Scopa, Card, &[Card]) -> bool,
) -> Script<Scopa> {
    reaching(random, |game: &Scopa, line, _| {
        moves::read(line).is_ok_and(|(card, named)| {
            game.check(card, &named) == Err(fault) && covers(game, card, &named)
        })
    })
}

/// A card is laid although it can capture, and each of its captures has a size that `fits`.
fn must_take(random: &mut Seeded, fits: fn(usize) -> bool) -> Script<Scopa> {
    let bound = |game: &Scopa| {
        game.hand().iter().find(|card| {
            let captures = captures(game.table, *card);
            !captures.is_empty() && captures.iter().all(|taken| fits(taken.len()))
        })
    };
    let script = reaching(random, |before: &Scopa, _, after| {
        before != after && bound(after).is_some()
    });
    let card = bound(&script.state).expect("the script ends where a card is bound to capture");
    script.then(card.to_string())
}

fn leftovers(random: &mut Seeded, seat: Seat) -> Script<Scopa> {
    ending(random, |game: &Scopa, _| {
        !game.table.is_empty() && game.last_capturer == seat
    })
}

fn counted(random: &mut Seeded, covers: fn(&Count) -> bool) -> Script<Scopa> {
    ending(random, |game: &Scopa, _| covers(&game.count()))
}

/// A whole game in which a card worth `prime` is part of a primiera.
fn primiera_with(random: &mut Seeded, prime: u8) -> Script<Scopa> {
    ending(random, |game: &Scopa, _| {
        // The other player's pile may still grow by the leftovers.
        let player = game.last_capturer.other().index();
        let best = SUITS.map(|suit| best_prime(game.piles[player], suit));
        best.contains(&Some(prime)) && !best.contains(&None)
    })
}
