use super::{Briscola, points};
use crate::cards::{both, each_player, ending, italian_card, reaching, scenarios, shuffled};
use crate::deck::{Card, read_shuffled, show_cards};
use crate::games::{Game, ILLEGAL, Outcome, Rules, Scenario, Script, Seat};

use crate::seeded::Seeded;

impl Rules for Briscola {
    const NAME: &str = "briscola";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = scenarios! {
        "deal" => |random| Script::random(random, 0),
        "half-a-trick" => |random| reaching(random, |_, _, after: &Self| after.led.is_some()),
        "ace-over-three" => |random| same_suit(random, 3, 1),
        "three-over-king" => |random| same_suit(random, 13, 3),
        "king-over-knight" => |random| same_suit(random, 12, 13),
        "knight-over-jack" => |random| same_suit(random, 11, 12),
        "jack-over-seven" => |random| same_suit(random, 7, 11),
        "four-over-two" => |random| same_suit(random, 2, 4),
        "six-under-seven" => |random| same_suit(random, 7, 6),
        "trump-takes-ace" => |random| trick(random, |game, led, reply| {
            led.rank() == 1 && points(reply) == 0 && game.beats(reply, led)
        }),
        "led-trump-holds" => |random| trick(random, |game, led, reply| {
            game.is_trump(led) && !game.is_trump(reply) && points(reply) > points(led)
        }),
        "lower-trump-loses" => |random| trick(random, |game, led, reply| {
            game.is_trump(reply) && !game.beats(reply, led)
        }),
        "other-suit-loses" => |random| trick(random, |game, led, reply| {
            !game.is_trump(led) && points(reply) > points(led) && !game.beats(reply, led)
        }),
        "suit-not-followed" => |random| trick(random, |game, led, reply| {
            reply.suit() != led.suit() && game.hand().iter().any(|card| card.suit() == led.suit())
        }),
        "opponents-card" => |random| refused(random, |game, card| {
            game.hands[game.mover.other().index()].has(card)
        }),
        "card-in-stock" => |random| refused(random, |game, card| {
            game.led.is_some() && game.stock.cards().has(card)
        }),
        "card-already-played" => |random| refused(random, |game, card| {
            !(game.stock.cards() | game.hands[0] | game.hands[1]).has(card)
        }),
        "trump-drawn-last" => |random| reaching(random, |_, _, after: &Self| after.stock.is_empty()),
        "sixty-one-so-far" => |random| reaching(random, |_, _, after: &Self| {
            !after.stock.is_empty() && after.points.iter().any(|points| *points > 60)
        }),
        "first-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::First)),
        "second-wins" => |random| ending(random, |_, outcome| outcome == Outcome::Won(Seat::Second)),
        "sixty-one-wins" => |random| ending(random, |game: &Self, _| game.points.contains(&61)),
        "sixty-all" => |random| ending(random, |_, outcome| outcome == Outcome::Draw),
        "move-after-the-end" => |random| {
            let script = Script::<Self>::random(random, usize::MAX);
            let trump = script.state.trump;
            script.then(trump.to_string())
        },
    };

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        vec![show_cards(&shuffled(Card::italian_deck(), random))]
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        let deck = read_shuffled(&lines[0], &Card::italian_deck());
        Ok(Self::new(&deck.map_err(|problem| (0, problem))?))
    }

    fn start(&self) -> Vec<String> {
        let mut lines = vec![format!("TRUMP {}", self.trump)];
        lines.extend(each_player("HAND", self.hands));
        lines
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        let card = italian_card(line)?;
        if !self.hand().has(card) {
            return Ok(vec![ILLEGAL.into()]);
        }
        let before = self.clone();
        self.play(&card);
        Ok(before.announce(card, self))
    }

    fn finish(&self) -> Vec<String> {
        let mut lines = Vec::from(each_player("HAND", self.hands));
        lines.extend([both("SCORE", self.points), self.turn().to_string()]);
        lines
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let held = self.hand().pick(random)?;
        let card = match random.below(8) {
            0 => *random.pick(&Card::italian_deck())?,
            _ => held,
        };
        Some(card.to_string())
    }
}

/// A game up to a trick for whose two cards `covers` holds.
fn trick(random: &mut Seeded, covers: impl Fn(&Briscola, Card, Card) -> bool) -> Script<Briscola> {
    reaching(random, |game: &Briscola, line, _| {
        let cards = game.led.zip(line.parse().ok());
        cards.is_some_and(|(led, reply)| game.hand().has(reply) && covers(game, led, reply))
    })
}

fn same_suit(random: &mut Seeded, first: u8, second: u8) -> Script<Briscola> {
    trick(random, |_, led, reply| {
        led.suit() == reply.suit() && (led.rank(), reply.rank()) == (first, second)
    })
}

/// A game up to an illegal card for which `covers` holds.
fn refused(random: &mut Seeded, covers: impl Fn(&Briscola, Card) -> bool) -> Script<Briscola> {
    reaching(random, |game, line, _| {
        line.parse().is_ok_and(|card| covers(game, card))
    })
}
