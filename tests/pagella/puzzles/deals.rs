use pagella_engines::klondike::{WinnableDeal, replay};
use serde_json::{Value, json};

use super::{UNWINNABLE, server};
use crate::campus::{Reply, User, pagella};

fn accepting(visitor: &User, accept: &str, path: &str) -> Reply {
    visitor
        .request("GET", path, &[("Accept", accept)], b"")
        .expect(200)
}

fn printed(args: &str) -> String {
    String::from_utf8(pagella().args(args.split(' ')).output().unwrap().stdout).unwrap()
}

#[test]
fn a_drawn_seed_gives_its_deal_again() {
    let server = server(&[]);
    let visitor = server.anonymous();
    let drawn = visitor.get("/deals").expect(200).json();

    assert_eq!(
        visitor
            .get(&format!("/deals?seed={}", drawn["seed"]))
            .json(),
        drawn
    );
    assert_ne!(visitor.get("/deals").json()["stock"], drawn["stock"]);
}

#[test]
fn the_route_and_the_command_agree_in_json_and_in_text() {
    let server = server(&[]);
    let visitor = server.anonymous();
    let json: Value = serde_json::from_str(&printed("deal --seed 7 --json")).unwrap();

    for accept in [
        "*/*",
        "application/json, text/plain, */*",
        "text/plain;q=0.5, application/json",
    ] {
        assert_eq!(accepting(&visitor, accept, "/deals?seed=7").json(), json);
    }
    let text = accepting(&visitor, "text/plain", "/deals?seed=7");
    assert_eq!(
        (text.text(), text.header("pagella-seed")),
        (printed("deal --seed 7"), "7")
    );
    let several = accepting(&visitor, "Text/Plain, */*;q=0.1", "/deals?seed=7&count=101");
    assert_eq!(several.text(), printed("deal --seed 7 --count 100"));
    let next = several.header("link").split(['<', '>']).nth(1).unwrap();
    assert_eq!(
        accepting(&visitor, "text/plain", next).text(),
        printed("deal --seed 107")
    );
}

#[test]
fn thousands_of_served_deals_win_before_the_referee() {
    let server = server(&[]);
    let lists = [
        ("count=1000", 1000),
        ("seed=1&count=1000", 1000),
        ("seed=1&count=10&mode=unbiased", 10),
    ];
    for (query, count) in lists {
        let items = server.anonymous().list(&format!("/deals?{query}"));
        let deals: Vec<WinnableDeal> = serde_json::from_value(items.into()).unwrap();
        assert_eq!(deals.len(), count);
        for (seed, served) in (deals[0].seed..).zip(&deals) {
            assert_eq!(
                (served.seed, replay(&served.deal, &served.solution)),
                (seed, Ok(()))
            );
        }
    }
    assert_eq!(
        server.anonymous().get("/deals?seed=1&mode=unbiased").json()["mode"],
        "unbiased"
    );
}

#[test]
fn a_deal_is_decided_from_json_or_from_text_however_saved() {
    let server = server(&[]);
    let visitor = server.anonymous();
    let mut deal = visitor.get("/deals?seed=3").json();

    let decision = visitor
        .post("/deals/solve", deal.clone())
        .expect(200)
        .json();
    assert_eq!(decision["verdict"], "winnable");
    deal["solution"] = decision["solution"].clone();
    assert_eq!(visitor.post("/deals/check", deal).json()["wins"], true);

    let untidy = format!(
        "\u{feff}{}",
        UNWINNABLE
            .to_lowercase()
            .replace("10", "t")
            .replace('\n', " \r\n")
    );
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for body in [UNWINNABLE.as_bytes(), untidy.as_bytes(), &utf16] {
        assert_eq!(
            visitor.send("POST", "/deals/solve", body).json()["verdict"],
            "unwinnable"
        );
    }
}

#[test]
fn a_check_names_the_first_illegal_move() {
    let server = server(&[]);
    let visitor = server.anonymous();
    let lines = accepting(&visitor, "text/plain", "/deals?seed=3").text();
    let mut deal = visitor.get("/deals?seed=3").json();
    let hidden = deal["piles"][6][0].as_str().unwrap().to_owned();
    let illegal = format!("{hidden} F");

    deal["solution"] = json!(["draw", illegal, "draw"]);
    let check = visitor.post("/deals/check", deal).expect(200).json();
    assert_eq!(check["wins"], false);
    assert_eq!(
        check["illegal"],
        json!({"number": 2, "move": illegal, "reason": format!("{hidden} is face down")})
    );
    assert_eq!(
        visitor
            .send(
                "POST",
                "/deals/check",
                format!("{lines}\ndraw\n{illegal}\n")
            )
            .json(),
        check
    );

    let unfinished = visitor
        .send("POST", "/deals/check", format!("{lines}draw"))
        .json();
    assert_eq!(
        (&unfinished["wins"], &unfinished["illegal"]),
        (&json!(false), &Value::Null)
    );
    assert!(
        unfinished["detail"]
            .as_str()
            .unwrap()
            .contains("0 of the 52")
    );
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let server = server(&[]);
    let visitor = server.anonymous();
    let post = |route: &str, body: String| visitor.send("POST", &format!("/deals/{route}"), body);
    let mut deal = visitor.get("/deals?seed=3").json();
    deal["piles"][0][0] = deal["stock"][0].clone();
    let repeated = format!(
        "line 2: {} is already on line 1",
        deal["stock"][0].as_str().unwrap()
    );

    visitor.get("/deals?seed=-1").refused(400, "seed");
    visitor.get("/deals?mode=hard").refused(400, "unbiased");
    visitor.get("/deals?count=0").refused(422, "`count`");
    visitor.get("/deals?count=1001").refused(422, "`count`");
    visitor
        .get("/deals?count=5&after=x")
        .refused(422, "`after`");
    post("solve", deal.to_string()).refused(422, &repeated);
    post("solve", String::new()).refused(422, "8 lines");
    post("solve", "{".into()).refused(422, "JSON");
    post("solve", " ".repeat((256 << 10) + 1)).refused(413, "256 KiB");
    post("check", format!("{UNWINNABLE}draw\njump\n"))
        .refused(422, "Line 10: `jump` is not a move");
    post("check", UNWINNABLE.to_owned() + &"draw\n".repeat(10_001)).refused(422, "10000 moves");
}
