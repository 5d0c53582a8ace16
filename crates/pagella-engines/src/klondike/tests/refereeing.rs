use super::*;

const DEAL: &str = "\
5C 2C AC 5D 4C 3C 6D 6S KS 7D 7C 7S 8D 8C 8S 9D 9C 9S 10D 10C 10S JD JC JS
AS
3D 2S
QD QC 3H
QS KD KC 2H
AD 2D 4D 5S 4S
AH 4H 5H 6H 7H QH
8H 9H 10H JH 3S 6C KH";

/// What the referee says of moves parted by commas.
fn ruling(moves: &str) -> Fault {
    let moves = parse_solution(&moves.replace(',', "\n")).unwrap();
    replay(&DEAL.parse().unwrap(), &moves).unwrap_err()
}

#[test]
fn the_first_illegal_move_is_named_with_its_rule() {
    let other_colour = "it must be one rank lower and of the other colour";
    for (moves, reason) in [
        ("AC F", "AC is still in the stock"),
        ("AD F", "AD is face down"),
        ("3D 2", "3D is face down"),
        ("draw, 2C 3", "2C is covered by AC"),
        ("draw, draw, AC F", "AC is covered by 5D"),
        ("2S 3, 3H F", "3H is covered by 2S"),
        ("AS F, 2S F, AS 4", "AS is covered by 2S"),
        ("2S F", "2S is not the next card of its foundation"),
        ("AS F, AS F", "AS is already there"),
        ("2S 2", "2S is already there"),
        ("AS F, QH 1", "only a king can start an empty pile"),
        ("QH 7", &format!("QH cannot go on KH: {other_colour}")),
        ("2H 5", &format!("2H cannot go on 4S: {other_colour}")),
    ] {
        let (number, last) = (moves.split(',').count(), moves.rsplit(", ").next().unwrap());
        let expected = format!("move {number} (`{last}`) is illegal: {reason}");
        assert_eq!(ruling(&format!("{moves}, KD F")).to_string(), expected);
    }
}

#[test]
fn legal_moves_that_do_not_finish_are_no_win() {
    for (moves, on_foundations) in [
        ("", 0),
        // Playing from the waste uncovers the card below.
        ("draw, AC F, 2C F", 2),
        // A whole run, part of a run, and a king to an empty pile.
        ("2S 3, 3H 5, 2S 2, AS F, KH 1", 1),
        // A card comes back from its foundation.
        ("AS F, 2S F, 2S 3", 1),
        // Eight draws empty the stock, and the ninth turns the waste over.
        (&format!("{}AC F", "draw,".repeat(10)), 1),
        // With a card gone, the next pass turns up other cards, and ends with two.
        (
            &format!(
                "draw, AC F, {}5D 7",
                "AS F, KH 1,".to_owned() + &"draw,".repeat(9)
            ),
            2,
        ),
    ] {
        assert_eq!(
            ruling(moves),
            Fault::Unfinished { on_foundations },
            "{moves}"
        );
    }
}

#[test]
fn a_solution_wins_only_when_whole() {
    let deal = fixture("win-01");
    let mut moves = solve(&deal, Limits::default(), &never).solution.unwrap();
    assert_eq!(replay(&deal, &moves), Ok(()));
    let last = moves.pop().unwrap();
    assert_eq!(
        replay(&deal, &moves),
        Err(Fault::Unfinished { on_foundations: 51 })
    );
    for (played, reason) in [
        (Move::Draw, Illegal::NothingToDraw),
        (Move::ToPile(Card::deck()[51], 8), Illegal::NoSuchPile(8)),
    ] {
        let longer = [&moves[..], &[last, played]].concat();
        let number = longer.len();
        assert_eq!(
            replay(&deal, &longer),
            Err(Fault::Illegal {
                number,
                played,
                reason
            })
        );
    }
}
