//! A Klondike deal, a form feed and a solution. What is read must survive being written.
#![no_main]

use pagella_engines::klondike::{Deal, parse_solution, replay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (deal, solution) = text.split_once('\x0c').unwrap_or((text, ""));
    let deal = deal.parse::<Deal>().map_err(|error| error.to_string());
    let moves = parse_solution(solution).map_err(|error| error.to_string());
    for played in moves.iter().flatten() {
        assert_eq!(played.to_string().parse(), Ok(*played));
    }
    if let Ok(deal) = deal {
        assert_eq!(deal.to_string().parse().as_ref(), Ok(&deal));
        _ = replay(&deal, &moves.unwrap_or_default()).map_err(|fault| fault.to_string());
    }
});
