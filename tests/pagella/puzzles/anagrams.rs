use std::fs;
use std::sync::Arc;

use serde_json::json;

use super::server;
use crate::campus::{Database, Server, pagella};

#[test]
fn anagrams_are_italian_unless_another_language_is_asked_for() {
    // Built by the command, at full priority.
    let mut command = pagella();
    command
        .args(["anagram", "a"])
        .env("PAGELLA_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    assert!(command.output().unwrap().status.success());
    let server = server(&[]);
    let visitor = server.anonymous();

    assert!(
        visitor
            .list("/anagrams?phrase=C%C3%92NTARE!&max_words=1")
            .contains(&json!(["canterò"]))
    );
    assert_eq!(
        visitor
            .get("/anagrams?phrase=Dormitory&language=en&max_words=2&include=room")
            .json(),
        json!({"items": [["room", "dirty"]], "next": null, "cut_short": false})
    );
}

#[test]
fn pages_add_up_to_the_commands_output_on_any_server() {
    let (first, second) = (server(&[]), server(&[]));
    let path = "/anagrams?phrase=a+gentleman&language=en&max_words=3&min_length=3&exclude=man,gem&limit=50";
    let page = first.anonymous().get(path).expect(200).json();
    let rest = second.anonymous().list(
        &page["next"]
            .as_str()
            .unwrap()
            .replace(&first.url, &second.url),
    );

    let mut command = pagella();
    command
        .args("anagram agentleman -d en --max-words 3 --min-length 3 --exclude man,gem".split(' '));
    let printed = command
        .env("PAGELLA_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap()
        .stdout;
    let printed = String::from_utf8(printed).unwrap();
    let expected = Vec::from_iter(
        printed
            .lines()
            .map(|line| json!(Vec::from_iter(line.split(' ')))),
    );
    assert!(rest.len() > 50);
    assert_eq!(
        [page["items"].as_array().unwrap().clone(), rest].concat(),
        expected
    );
}

#[test]
fn no_dictionary_is_read_until_it_is_asked_for() {
    let cache = tempfile::tempdir().unwrap();
    let mut command = pagella();
    let server = Server::on(
        Arc::new(Database::new()),
        command.arg("serve").env("PAGELLA_CACHE_DIR", cache.path()),
    );
    server.anonymous().get("/deals").expect(200);
    assert!(!cache.path().join("anagrams").exists());

    server
        .anonymous()
        .get("/anagrams?phrase=cat&language=en")
        .expect(200);
    assert!(cache.path().join("anagrams").exists());
}

#[test]
fn an_operator_replaces_extends_and_adds_dictionaries() {
    let folder = tempfile::tempdir().unwrap();
    let [words, empty] = ["words", "empty"].map(|name| folder.path().join(name));
    fs::write(&words, "tca\n").unwrap();
    fs::write(&empty, "").unwrap();
    let chosen = format!(
        "it={0},en=en,en={0},la={1}",
        words.display(),
        empty.display()
    );
    let server = server(&["--dictionary", &chosen]);
    let visitor = server.anonymous();

    assert_eq!(visitor.list("/anagrams?phrase=cat"), [json!(["tca"])]);
    let english = visitor.list("/anagrams?phrase=cat&language=en&max_words=1");
    assert_eq!(english, [json!(["act"]), json!(["cat"]), json!(["tca"])]);
    visitor
        .get("/anagrams?phrase=cat&language=la")
        .refused(503, "server's log");
    fs::write(&empty, "tac\n").unwrap();
    assert_eq!(
        visitor.list("/anagrams?phrase=cat&language=la"),
        [json!(["tac"])]
    );
}

#[test]
fn permutations_are_paged_and_counted_exactly() {
    let server = server(&[]);
    let visitor = server.anonymous();

    assert_eq!(
        visitor.list("/anagrams/permutations?phrase=Al%C3%A0&limit=2"),
        ["aal", "ala", "laa"]
    );
    let alphabet = visitor.get("/anagrams/permutations?phrase=abcdefghijklmnopqrstuvwxyz&limit=1");
    assert_eq!(alphabet.json()["count"], "403291461126605635584000000");
}

#[test]
fn a_check_names_the_letters_left_over() {
    let server = server(&[]);
    let check = |query: &str| {
        server
            .anonymous()
            .get(&format!("/anagrams/check?{query}"))
            .json()
    };

    assert_eq!(
        check("phrase=L'attore&other=teatr%C3%B2+l")["anagrams"],
        true
    );
    assert_eq!(
        check("phrase=roma&other=rame"),
        json!({"anagrams": false, "only_in_phrase": "o", "only_in_other": "e"})
    );
}

#[test]
fn a_bad_query_is_refused_with_its_cause() {
    let server = server(&[]);
    let get = |rest: &str| server.anonymous().get(&format!("/anagrams{rest}"));
    let next = get("?phrase=stone&language=en&limit=1").json()["next"]
        .as_str()
        .unwrap()
        .to_owned();

    get("").refused(400, "phrase");
    get("?phrase=%00!").refused(422, "no letters");
    get(&format!("?phrase={}", "a".repeat(49))).refused(422, "48 or fewer");
    get(&format!("?phrase=a&exclude={}", "a,".repeat(501))).refused(422, "`exclude` is too long");
    get("?phrase=roma&language=xx").refused(422, "en, it");
    get("?phrase=roma&max_words=0").refused(422, "`max_words`");
    get("?phrase=roma&limit=1001").refused(422, "`limit`");
    get("?phrase=roma&include=mare").refused(422, "\"e\"");
    get("?phrase=roma&after=page2").refused(422, "`after`");
    server
        .anonymous()
        .get(&next.replace("stone", "stones"))
        .refused(422, "`after` is not from this search");
    get("/permutations?phrase=roma&after=rame").refused(422, "`after`");
    get(&format!("/check?phrase=a&other={}", "a".repeat(1001))).refused(422, "`other` is too long");
}
