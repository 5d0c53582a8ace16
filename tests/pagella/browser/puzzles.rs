//! The pages that need no login.

use super::{Browser, Visitor};
use crate::campus::Server;

#[test]
fn a_visitor_steps_through_a_deal_and_finds_anagrams() {
    let server = Server::start(&[]);
    let browser = Browser::new(&server);
    let on_foundations = || browser.eval("document.querySelectorAll('.foundation > span').length");
    browser.open("/deals?seed=7&step=30").sees("Deal 7");
    browser.click("Next step").inspect("deal");
    let cards = "[...document.querySelectorAll('.heap')].map(heap => [...heap.children].map(card => card.dataset.card + card.matches('.down')))";
    let moved_by_script = browser.eval(cards);
    assert_eq!(
        browser.open("/deals?seed=7&step=31").eval(cards),
        moved_by_script
    );
    browser.click("Last step").sees("to its foundation");
    crate::campus::eventually("the game is won", || on_foundations() == 52);

    browser
        .follow("Anagrams")
        .fill("[name=phrase]", "!?")
        .follow("Find anagrams")
        .sees("The phrase has no letters");
    assert_eq!(browser.value("[name=phrase]"), "!?");
    browser
        .fill("[name=phrase]", "Dormitory")
        .follow("Find anagrams")
        .sees("dirty")
        .inspect("anagrams");
}

#[test]
fn a_visitors_own_deal_is_solved_or_their_moves_are_checked() {
    let server = Server::start(&[]);
    let visitor = Visitor::new(&server, &server.anonymous()).in_italian();
    let own = |deal: &str, moves| {
        format!(
            "/deals/own?{}",
            serde_urlencoded::to_string([("deal", deal), ("moves", moves)]).unwrap()
        )
    };
    let winnable = include_str!("../../../crates/pagella-engines/fixtures/klondike/win-01.txt");
    visitor.sees(
        &own(winnable, ""),
        &["Questa partita si può vincere", "data-frame=\"20\""],
    );
    visitor.sees(
        &own(winnable, "draw\nKS F"),
        &["La mossa 2 (`KS F`) non è lecita", "data-last=\"1\""],
    );
    let refused = visitor.get(&own("AS 2S", "")).expect(422).text();
    assert!(
        refused.contains("Una partita ha 8 righe") && refused.contains("AS 2S</textarea>"),
        "{refused}"
    );
    assert!(
        visitor
            .get("/deals?seed=x")
            .expect(422)
            .text()
            .contains("Il seme è un numero intero")
    );

    visitor.sees(
        "/anagrams/permutations?phrase=Roma",
        &["Permutazioni distinte: 24", "<li>amor</li>"],
    );
    visitor.sees(
        "/anagrams/check?phrase=attore&other=teatro",
        &["Sono anagrammi"],
    );
    visitor.sees(
        "/anagrams/check?phrase=attori&other=teatro",
        &["Solo nella prima: i", "Solo nella seconda: e"],
    );
}
