use pagella_mips::{Limits, Machine, Options, Source, assemble};
use pagella_similarity::Comparison;

use crate::disguise::{TRICKS, disguise};
use crate::{pairs, score, works};

const OTHELLOS: [&str; 3] = [
    include_str!("../../../../assignments/othello/solutions/accepted/plain.asm"),
    include_str!("../../../../assignments/othello/solutions/accepted/tuned.asm"),
    concat!(
        ".eqv ROUNDS 1\n",
        include_str!("../../../pagella-mips/benches/programs/othello.asm")
    ),
];
const GAME: &str = include_str!("../../../../assignments/othello/tests/public/long-game.in");
const STARTER: &str = include_str!("../../../../assignments/othello/starter/othello.asm");

const SORTS: [&str; 5] = [
    include_str!("sorts/bubble.asm"),
    include_str!("sorts/exchange.asm"),
    include_str!("sorts/gnome.asm"),
    include_str!("sorts/insertion.asm"),
    include_str!("sorts/selection.asm"),
];

fn output(program: &str, input: &str) -> String {
    let assembled = assemble(&[Source::new("a.asm", program)], &Options::default());
    let assembled = assembled.unwrap_or_else(|errors| panic!("{}\n{program}", errors[0]));
    let run = Machine::new(&assembled).run(input.as_bytes(), &Limits::default());
    String::from_utf8(run.output).unwrap()
}

#[test]
fn a_disguised_program_does_what_the_original_does() {
    for seed in 0..5 {
        for sort in SORTS {
            let copy = disguise(sort, &TRICKS, seed);
            assert_eq!(output(&copy, "4\n7\n-2\n9\n0\n"), "-2\n0\n7\n9\n", "{copy}");
        }
        for othello in OTHELLOS {
            let copy = disguise(othello, &TRICKS, seed);
            assert_eq!(output(&copy, GAME), output(othello, GAME), "{copy}");
        }
    }
}

#[test]
fn no_disguise_hides_a_copy() {
    for (at, program) in OTHELLOS.iter().chain(&SORTS).enumerate() {
        for trick in TRICKS {
            let copy = disguise(program, &[trick], at as u64);
            let score = score(&works("a.asm", "", &[program, copy.as_str()]), 0, 1);
            assert!(score > 0.8, "{} gave {score}:\n{copy}", trick.0);
        }
    }
}

#[test]
fn every_disguised_copy_ranks_above_every_independent_pair() {
    for (programs, seed) in [&OTHELLOS[..], &SORTS]
        .iter()
        .flat_map(|it| (0..10).map(move |seed| (it, seed)))
    {
        let count = programs.len();
        let text = |at: usize| match at / count {
            0 => programs[at].to_owned(),
            round => disguise(programs[at % count], &TRICKS, seed * 10 + round as u64),
        };
        let texts: Vec<_> = (0..3 * count).map(text).collect();
        let pairs = pairs(&works("a.asm", "", &texts));
        let copies = pairs.iter().take_while(|it| it.a % count == it.b % count);
        assert_eq!(copies.count(), 3 * count, "seed {seed}: {pairs:?}");
    }
}

#[test]
fn a_large_routine_that_nothing_calls_hides_little() {
    let padding = SORTS[4]
        .split_once("main:")
        .unwrap()
        .1
        .replace("values", "list");
    let padded = format!("{}unused:{padding}", SORTS[0]);
    assert!(score(&works("a.asm", "", &[SORTS[0], &padded]), 0, 1) > 0.9);
}

#[test]
fn no_amount_of_dead_code_hides_a_copy() {
    let padded = disguise(SORTS[0], &[TRICKS[1]; 8], 0);
    assert!(padded.lines().count() > 6 * SORTS[0].lines().count());
    assert!(score(&works("a.asm", "", &[SORTS[0], &padded]), 0, 1) > 0.8);
}

#[test]
fn a_program_that_does_not_assemble_is_still_compared() {
    let broken = disguise(OTHELLOS[0], &TRICKS, 1).replacen("syscall", "siscall", 2) + "j nowhere";
    let class = works("a.asm", "", &[OTHELLOS[0], &broken, OTHELLOS[1]]);
    assert!(score(&class, 0, 1) > 0.6, "{:?}", pairs(&class));

    let hopeless = |name: &str| SORTS[0].replace('$', name);
    let class = works("a.asm", "", &[hopeless("r_"), hopeless("reg_")]);
    assert_eq!(score(&class, 0, 1), 1.0);
}

#[test]
fn a_program_that_leaves_its_result_in_a_register_is_compared() {
    let sum = "li $t0, 3\nli $t1, 9\nmul $t2, $t0, $t1\nsub $t2, $t2, $t0\nsll $s0, $t2, 1\n";
    let class = works("a.asm", "", &[sum, &sum.replace("$t", "$a")]);
    assert_eq!(score(&class, 0, 1), 1.0);
}

#[test]
fn starter_instructions_that_a_student_brings_to_life_are_no_evidence() {
    let play = "# Gioca la mossa";
    let edits = [
        "mul $a0, $t1, $t0\n li $v0, 1\n syscall\n sb $t1, line($a0)\n xori $s0, $s0, 12\n sw $s0, ($sp)\n#",
        "srl $t3, $t1, 4\n bltz $t3, finish\n nor $t4, $t1, $t1\n sh $t4, 6($gp)\n beq $t4, $t3, main\n#",
    ];
    let texts = edits.map(|edit| STARTER.replace(play, edit));
    assert!(score(&works("a.asm", "", &texts), 0, 1) > 0.25);
    let class = works("a.asm", STARTER, &texts);
    assert!(class.iter().all(|work| !work.document.is_empty()));
    assert!(score(&class, 0, 1) < 0.1);
}

#[test]
fn passages_follow_a_routine_to_where_it_was_moved() {
    let (head, routine) = OTHELLOS[0].split_once("print_board:\n").unwrap();
    let moved = head.replace("capture:", &format!("print_board:\n{routine}capture:"));
    let class = works("a.asm", "", &[OTHELLOS[0], &moved]);
    let comparison = Comparison::new(&class);
    let passages = comparison.passages(&comparison.pairs()[0]);
    let line_of = |text: &str| text.lines().position(|it| it == "each_row:").unwrap() as u32 + 4;
    let (here, there) = (line_of(OTHELLOS[0]), line_of(&moved));
    let passage = passages
        .iter()
        .find(|it| (it.a.first..=it.a.last).contains(&here));
    let lines = &passage.unwrap().b;
    assert!((lines.first..=lines.last).contains(&there), "{passages:?}");
    assert!(lines.last < here);
}
