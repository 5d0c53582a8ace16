use pagella_similarity::{ALL_PAIRS_UP_TO, Comparison, Role, clusters};

use crate::{function, pairs, score, works};

/// The starter with one name and one constant changed, and a function of the student's own.
fn edited(starter: &str, student: u64) -> String {
    let renamed = starter.replace("b", &format!("b{student}"));
    let renamed = renamed.replace(&format!("ab{student}s"), "abs");
    renamed.replace("return a", &format!("return {student}")) + &function(student, 10)
}

#[test]
fn lightly_edited_starter_code_makes_no_match() {
    let starter = function(1000, 80);
    let texts: Vec<_> = (0..12).map(|student| edited(&starter, student)).collect();
    assert!(score(&works("a.c", "", &texts[..2]), 0, 1) > 0.8);
    for (declared, class) in [(starter.as_str(), 2), (&starter, 12), ("", 12)] {
        let class = works("a.c", declared, &texts[..class]);
        let comparison = Comparison::new(&class);
        for pair in comparison.pairs() {
            assert!(pair.score < 0.2, "{pair:?}");
            let passages = comparison.passages(&pair);
            assert!(passages.iter().all(|it| it.a.last > 80), "{passages:?}");
        }
    }
}

#[test]
fn identical_submissions_that_contain_starter_code_score_1() {
    let starter = function(1000, 80);
    for students in [&[0, 0][..], &[0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]] {
        let texts: Vec<_> = students.iter().map(|&it| edited(&starter, it)).collect();
        assert_eq!(score(&works("a.c", &starter, &texts), 0, 1), 1.0);
        assert_eq!(score(&works("a.c", "", &texts), 0, 1), 1.0);
    }
}

#[test]
fn a_match_counts_for_less_the_more_students_have_it() {
    let score_when_shared_by = |sharers| {
        let text = |student| match student < sharers {
            true => function(1000, 20) + &function(student, 20),
            false => function(student, 40),
        };
        score(&works("a.c", "", &Vec::from_iter((0..20).map(text))), 0, 1)
    };
    let scores = [2, 6, 14].map(score_when_shared_by);
    assert!(
        scores[0] > 0.4 && scores[1] < scores[0] && scores[2] < 0.15,
        "{scores:?}"
    );
}

#[test]
fn a_known_source_counts_in_full_though_everyone_copied_it() {
    let mut class = works("a.c", "", &vec![function(1, 30); 13]);
    class[12].role = Role::Known;
    let comparison = Comparison::new(&class);
    let found = comparison.pairs();
    assert_eq!(found.len(), 12);
    assert!(found.iter().all(|pair| (pair.b, pair.score) == (12, 1.0)));
    assert_eq!(comparison.passages(&found[0]).len(), 1);
    assert!(comparison.is_all_common(0));
}

#[test]
fn only_current_work_is_examined_and_never_against_its_own_authors() {
    use Role::{Current, Earlier, Known};
    let mut class = works("a.c", "", &vec![function(1, 30); 6]);
    let people: [(_, &[i64]); 6] = [
        (Earlier, &[1]),
        (Earlier, &[7]),
        (Current, &[1, 2]),
        (Current, &[2]),
        (Known, &[]),
        (Known, &[]),
    ];
    for (work, (role, authors)) in class.iter_mut().zip(people) {
        (work.role, work.authors) = (role, authors.to_vec());
    }
    let found: Vec<_> = pairs(&class).iter().map(|it| (it.a, it.b)).collect();
    assert_eq!(
        found,
        [(2, 1), (2, 4), (2, 5), (3, 0), (3, 1), (3, 4), (3, 5)]
    );
}

#[test]
fn a_class_too_large_for_all_pairs_still_ranks_its_copies_first() {
    let size = ALL_PAIRS_UP_TO as u64 + 1;
    let mut texts: Vec<_> = (0..size).map(|student| function(student, 3)).collect();
    texts[1500] = texts[7].clone();
    texts[40] = texts[1999].replace("return a", "b = 4; return a");
    let found = pairs(&works("a.c", "", &texts));
    assert_eq!((found[0].a, found[0].b, found[0].score), (7, 1500, 1.0));
    assert_eq!((found[1].a, found[1].b), (40, 1999));
    assert!(found.len() <= 30 * texts.len());
}

#[test]
fn clusters_join_chains_of_pairs() {
    let found = clusters([(1, 2), (7, 5), (3, 7), (5, 3), (9, 3)]);
    assert_eq!(found, [vec![3, 5, 7, 9], vec![1, 2]]);
}
