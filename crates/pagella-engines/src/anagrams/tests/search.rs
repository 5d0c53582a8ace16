use super::*;
use crate::seeded::Seeded;

/// Tries every multiset of `words`, which must be sorted.
fn brute_force<'a>(
    words: &[&'a str],
    rest: &str,
    room: usize,
    chosen: &mut Vec<&'a str>,
) -> Vec<String> {
    if rest.is_empty() {
        return vec![chosen.join(" ")];
    }
    let mut lines = Vec::new();
    for (place, word) in words.iter().enumerate().filter(|_| room > 0) {
        let take =
            |rest: String, letter| rest.contains(letter).then(|| rest.replacen(letter, "", 1));
        if let Some(rest) = word.chars().try_fold(rest.to_owned(), take) {
            chosen.push(word);
            lines.extend(brute_force(&words[place..], &rest, room - 1, chosen));
            chosen.pop();
        }
    }
    lines
}

fn random_case(seed: u64) -> (Vec<String>, Query) {
    let mut random = Seeded::from_seed(seed);
    let mut text = |longest| -> String {
        let length = 1 + random.below(longest);
        (0..length)
            .map(|_| *random.pick(&['a', 'a', 'b', 'c', 'z']).unwrap())
            .collect()
    };
    let mut words: Vec<String> = (0..25).map(|_| text(4)).collect();
    words.sort();
    words.dedup();
    let query = Query {
        phrase: text(11),
        max_words: Some(random.below(7)).filter(|&words| words > 0),
        min_length: random.below(3),
        ..Query::default()
    };
    (words, query)
}

#[test]
fn every_set_of_words_is_found_exactly_once() {
    let mut total = 0;
    for seed in 0..300 {
        let (words, query) = random_case(seed);
        let long = words
            .iter()
            .map(String::as_str)
            .filter(|word| word.len() >= query.min_length);
        let room = query.max_words.unwrap_or(usize::MAX);
        let mut expected = brute_force(&Vec::from_iter(long), &query.phrase, room, &mut Vec::new());
        expected.sort();
        assert_eq!(
            all(start(&list(&words.join("\n")), &query)),
            expected,
            "seed {seed}"
        );
        total += expected.len();
    }
    assert!(total > 1000, "only {total} anagrams were compared");
}

#[test]
fn pages_of_any_size_and_budget_add_up_to_the_whole_search() {
    for seed in 0..100 {
        let (words, query) = random_case(seed);
        let dictionary = list(&words.join("\n"));
        let whole = start(&dictionary, &query).page(usize::MAX, u64::MAX, &|| false);
        for (limit, work) in [(1, u64::MAX), (7, u64::MAX), (3, 1), (1000, 100)] {
            let mut page = start(&dictionary, &query).page(limit, work, &|| false);
            let mut paged = page.anagrams.clone();
            while let Some(cursor) = page.next {
                assert_eq!(page.cut_short, page.anagrams.len() < limit);
                let search =
                    start(&dictionary, &query).resume(&cursor.to_string().parse().unwrap());
                page = search.unwrap().page(limit, work, &|| false);
                paged.extend(page.anagrams.clone());
            }
            assert_eq!(
                paged, whole.anagrams,
                "seed {seed}, limit {limit}, work {work}"
            );
        }
    }
}

#[test]
fn a_cursor_serves_only_its_own_search() {
    let dictionary = list("ora aro a or");
    let first = start(&dictionary, &query("ora")).page(1, u64::MAX, &|| false);
    let cursor = first.next.unwrap();
    let refused =
        |search: Search, cursor| matches!(search.resume(cursor), Err(SearchError::ForeignCursor));
    let altered = format!("{cursor}-0").parse().unwrap();
    assert!(!refused(start(&dictionary, &query("ORA!")), &cursor));
    assert!(refused(start(&dictionary, &query("oraa")), &cursor));
    assert!(refused(start(&list("ora aro"), &query("ora")), &cursor));
    assert!(refused(start(&dictionary, &query("ora")), &altered));
    assert!("page 2".parse::<Cursor>().is_err());
}

#[test]
fn anagrams_of_fewer_words_come_first() {
    let search = start(&list("a m o r ma or amor"), &query("Roma"));
    let anagrams = search.page(100, u64::MAX, &|| false).anagrams;
    assert_eq!(
        Vec::from_iter(anagrams.iter().map(Vec::len)),
        [1, 2, 3, 3, 4]
    );
}

#[test]
fn words_keep_their_accents_and_apostrophes() {
    let dictionary = list("però pero po' re");
    assert_eq!(
        all(start(&dictionary, &query("ÒPÉR."))),
        ["pero", "però", "po' re"]
    );
}

#[test]
fn included_words_need_no_dictionary_and_count_as_words() {
    let dictionary = list("ma or amor");
    let with = |include: &str, max_words| {
        let include = vec![include.to_owned()];
        all(start(
            &dictionary,
            &Query {
                include,
                max_words,
                ..query("Roma più")
            },
        ))
    };
    assert_eq!(with("Più", None), ["amor più", "ma or più"]);
    assert_eq!(with("più", Some(2)), ["amor più"]);
    assert_eq!(with("più, mora", None), ["mora più"]);
    assert!(with("più, mora", Some(1)).is_empty());
}

#[test]
fn an_excluded_word_goes_and_its_own_anagrams_stay() {
    let exclude = vec!["PERO".to_owned()];
    let search = start(
        &list("però pero proe"),
        &Query {
            exclude,
            ..query("pero")
        },
    );
    assert_eq!(all(search), ["proe"]);
}

#[test]
fn several_dictionaries_add_up_without_repeats() {
    let search = Search::start(
        &[&list("ma amor"), &list("or amor")],
        &query("roma"),
        &|| false,
    );
    assert_eq!(all(search.unwrap()), ["amor", "ma or"]);
}

#[test]
fn the_longest_phrase_allowed_is_searched() {
    let (a, b) = ("a".repeat(32), "b".repeat(32));
    let dictionary = list(&format!("{a} {b}"));
    assert_eq!(
        all(start(&dictionary, &query(&a.repeat(2)))),
        [format!("{a} {a}")]
    );
    assert_eq!(
        all(start(&dictionary, &query(&"ab".repeat(32)))),
        [format!("{a} {b}")]
    );
}

#[test]
fn a_bad_query_is_refused_with_its_cause() {
    let refusal = |query: Query| query.check().unwrap_err().to_string();
    let words = |word: &str| vec![word.to_owned()];
    assert!(refusal(query(" ?! ")).contains("no letters"));
    assert!(refusal(query(&"a".repeat(65))).contains("65 letters"));
    assert!(refusal(query("R2D2")).contains("'2'"));
    assert!(
        refusal(Query {
            include: words("mamma"),
            ..query("roma")
        })
        .contains("\"amm\"")
    );
    let both = Query {
        include: words("ma"),
        exclude: words("MA"),
        ..query("roma")
    };
    assert!(refusal(both).contains("both included and excluded"));
}

#[test]
fn a_cancelled_search_stops() {
    let dictionary = list("roma");
    let loading = Search::start(&[&dictionary], &query("roma"), &|| true);
    assert!(matches!(loading, Err(SearchError::Cancelled)));
    let page = start(&dictionary, &query("roma")).page(10, u64::MAX, &|| true);
    assert!(page.cut_short && page.anagrams.is_empty());
}
