use pagella_core::Spec;
use pagella_core::spec::matches_pattern;

use crate::spec_with;

#[test]
fn a_title_and_a_language_are_enough() {
    let spec = spec_with("");
    assert_eq!((spec.max_grade, spec.max_bonus()), (30.into(), 0.into()));
    assert_eq!(
        (spec.limits.cpu().as_secs(), spec.limits.memory_mib),
        (2, 256)
    );
}

#[test]
fn a_mistake_is_shown_with_its_line_and_the_likely_fix() {
    for (lines, line, advice) in [
        ("max_grde = 10", 3, "did you mean `max_grade`?"),
        (
            "\ntime_limit = 1",
            4,
            "did you mean `cpu_seconds` under [limits]?",
        ),
        ("[limits]\nmemory_mb = 64", 4, "did you mean `memory_mib`?"),
        ("[limits]\ncpu_seconds = -1", 4, "must be from 0.01 to 300"),
        ("[limits]\ncpu_seconds = nan", 4, "must be from 0.01 to 300"),
        ("[compare]\nmode = 'token'", 4, "did you mean `tokens`?"),
        (
            "[compare]\nabsolute_tolerance = 0.1",
            4,
            "needs mode = \"tokens\"",
        ),
        ("[compare]\nmode = 'checker'", 4, "needs `program`"),
        ("[groups.a]\nrequires = ['b']", 4, "there is no [groups.b]"),
        (
            "[groups.a]\nrequires = ['b']\n[groups.b]\nrequires = ['a']",
            4,
            "wait for each other",
        ),
        (
            "[bonus]\nsteps = [{at_most = 1, points = 1}, {at_most = 2, points = 2}]",
            4,
            "fewer",
        ),
        ("project = 9", 3, "from 0 to 8"),
        ("project = 1", 3, "[groups.number]"),
        (
            "[groups.a]\nbonus = [{at_least = 0, points = 1}]",
            4,
            "per cent",
        ),
        (
            "[groups.a]\nbonus = [{at_least = 9, points = 1}]\nweight = 1",
            4,
            "no weight",
        ),
        (
            "[groups]\na = {bonus = [{at_least = 9, points = 1}]}\nb.requires = ['a']",
            4,
            "wait for it",
        ),
        ("max_grade = 30 30", 3, ""),
    ] {
        let error = Spec::parse(&format!("title = 'Sum'\nlanguages = ['c']\n{lines}")).unwrap_err();
        assert_eq!(
            error.place.as_ref().map(|place| place.0),
            Some(line),
            "{error}"
        );
        assert!(error.message.contains(advice), "{error}");
    }
}

#[test]
fn a_missing_key_is_named() {
    assert!(
        Spec::parse("title = 'Sum'")
            .unwrap_err()
            .to_string()
            .contains("`languages`")
    );
}

#[test]
fn a_star_stands_for_any_characters() {
    for (pattern, name, matches) in [
        ("*.pdf", "report.pdf", true),
        ("a*b*c", "a-b-b-c", true),
        ("a*a", "a", false),
        ("a*b*c", "a-c", false),
        ("a", "ab", false),
    ] {
        assert_eq!(matches_pattern(pattern, name), matches, "{pattern} {name}");
    }
}
