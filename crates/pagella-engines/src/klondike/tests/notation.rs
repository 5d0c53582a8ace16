use super::*;

fn refusal(text: &str) -> String {
    text.parse::<Deal>().unwrap_err().to_string()
}

#[test]
fn a_deal_is_written_as_it_was_read() {
    assert_eq!(fixture("win-01").to_string(), fixture_text("win-01"));
}

#[test]
fn a_deal_as_people_save_it_is_the_same_deal() {
    let clean = fixture_text("win-01");
    for text in [
        clean.to_lowercase(),
        clean.replace("10", "T"),
        clean.replace("10", "t"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n\t"),
        clean.replace(' ', " \u{a0}\t"),
        clean.trim_end().to_owned(),
        format!("\u{feff}\n{clean}"),
    ] {
        assert_eq!(text.parse(), Ok(fixture("win-01")), "{text:?}");
    }
}

#[test]
fn a_bad_deal_is_refused_by_card_and_line() {
    let clean = fixture_text("win-01");
    for (from, to, message) in [
        (
            "3D 7D",
            "3D 7C",
            "line 3: 7C is already on line 1; 7D is missing",
        ),
        (
            "3D 7D",
            "\n\n3D 3d",
            "line 5: 3D is already on line 5; 7D is missing",
        ),
        ("3D 7D", "3D 7D 9H", "line 8: 9H is already on line 3"),
        (
            "3D 7D",
            "3D",
            "line 3: pile 2 needs 2 cards, but has 1; 7D is missing",
        ),
        (
            "5S 2S ",
            "",
            "line 1: the stock needs 24 cards, but has 22; 2S 5S are missing",
        ),
        (
            "10H\n3D",
            "10H 3D\n",
            "line 2: pile 1 needs 1 card, but has 2",
        ),
        (
            "10H\n",
            "",
            "a deal has 8 lines, the stock and then the 7 piles, but this has 7; 10H is missing",
        ),
    ] {
        assert_eq!(refusal(&clean.replace(from, to)), message);
    }
    for word in ["1H", "11H", "H", "10", "7Dè", "7♦"] {
        let message = refusal(&clean.replace("7D", word));
        assert!(
            message.starts_with(&format!("line 3: `{word}` is not a card")),
            "{message}"
        );
    }
    assert!(refusal("").ends_with("this has 0"));
    assert!(refusal(&format!("{clean}{clean}")).ends_with("this has 16"));
}

#[test]
fn a_refusal_quotes_little_and_shows_control_characters() {
    let text = fixture_text("win-01").replace("7D", &format!("\u{1b}{}", "x".repeat(900)));
    let message = refusal(&text);
    assert!(
        message.len() < 150 && !message.contains('\u{1b}'),
        "{message}"
    );
}

#[test]
fn oversized_input_is_refused() {
    let padded = |size| format!("{:size$}", fixture_text("win-01")).parse::<Deal>();
    assert_eq!(padded(MAX_DEAL_BYTES), Ok(fixture("win-01")));
    assert_eq!(padded(MAX_DEAL_BYTES + 1), Err(DealError::TooLong));
    let draws = |count| parse_solution(&"draw\n".repeat(count));
    assert_eq!(draws(MAX_MOVES), Ok(vec![Move::Draw; MAX_MOVES]));
    assert_eq!(draws(MAX_MOVES + 1), Err(SolutionError::TooLong));
    assert_eq!(
        parse_moves(&vec!["draw"; MAX_MOVES + 1]),
        Err(SolutionError::TooLong)
    );
}

#[test]
fn moves_are_read_tolerantly_and_written_one_way() {
    let moves = parse_solution("\u{feff}winnable\r\n DRAW \r\n\r\nth  3\r\nas\tf").unwrap();
    let written: Vec<String> = moves.iter().map(Move::to_string).collect();
    assert_eq!(written, ["draw", "10H 3", "AS F"]);
    assert_eq!(parse_moves(&written), Ok(moves));
}

#[test]
fn a_bad_move_is_refused_by_its_place() {
    for bad in ["7H", "7H 0", "7H 8", "7H 3 4", "draw 3", "XX F"] {
        let by_line = parse_solution(&format!("draw\n\n{bad}")).unwrap_err();
        assert!(
            by_line
                .to_string()
                .starts_with(&format!("line 3: `{bad}` is not a move"))
        );
        let by_item = parse_moves(&["draw", bad]).unwrap_err();
        assert!(
            by_item
                .to_string()
                .starts_with(&format!("move 2: `{bad}` is not a move"))
        );
    }
}
