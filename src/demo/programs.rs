//! The sample students' programs, which must look like independent work to the search for copies.
//!
//! A program has five routines, and `othello/` has five ways to write each, separated by `# ---`.
//! A line marked `#-NAME` is left out by a student who makes the mistake NAME, and one marked
//! `#+NAME` is written only by such a student.

const START: &str = include_str!("othello/start.asm");
const ROUTINES: [&str; 5] = [
    include_str!("othello/game.asm"),
    include_str!("othello/directions.asm"),
    include_str!("othello/capture.asm"),
    include_str!("othello/print.asm"),
    include_str!("othello/result.asm"),
];

/// The mistakes that the class makes; a repeated one is more common.
pub const MISTAKES: [&str; 12] = [
    "wraps",
    "wraps",
    "wraps",
    "draw-goes-to-white",
    "draw-goes-to-white",
    "first-only",
    "first-only",
    "north-west",
    "occupied",
    "loses-turn",
    "no-blank-line",
    "unaligned",
];

/// The program of the student with this number, with one mistake or none.
pub fn program(student: usize, mistake: Option<&str>) -> String {
    let mut program = START.to_owned();
    for (place, ways) in ROUTINES.iter().enumerate() {
        let routine = ways.split("# ---").nth(1 + way(student, place));
        for line in routine.unwrap_or_default().trim_end().lines() {
            let (code, mark) = line.split_once('#').unwrap_or((line, ""));
            let is_written = match mark.split_at_checked(1) {
                Some((sign, name)) => (sign == "+") == (Some(name) == mistake),
                None => true,
            };
            if is_written {
                program += &format!("{}\n", code.trim_end());
            }
        }
    }
    program
}

/// The student's digits in base 5 are a polynomial, and its value at `place` picks the way. Two
/// polynomials of degree 2 agree in at most two places, so among 125 students no two share more
/// than two routines.
fn way(student: usize, place: usize) -> usize {
    let digits = (0..5).rev().map(|power| student / 5_usize.pow(power) % 5);
    digits.fold(0, |value, digit| value * place + digit) % 5
}

/// The same program with other temporary registers and Italian labels, as a copier hides it.
pub fn disguised(program: &str) -> String {
    let mut copy = (0..10).fold(program.to_owned(), |copy, number| {
        copy.replace(&format!("$t{number}"), &format!("$T{}", 9 - number))
    });
    for (name, other) in [
        ("$T", "$t"),
        ("board", "campo"),
        ("capture", "cattura"),
        ("flip_all", "gira_tutto"),
        ("announce", "annuncia"),
        ("wrong", "errore"),
    ] {
        copy = copy.replace(name, other);
    }
    copy
}
