//! The syscalls, on good and bad arguments and input.

use fastrand::Rng;

use super::{DUMP, HANDLER, integer, pick, real};
use crate::case::Case;

const LINES: [&str; 26] = [
    "",
    " ",
    "42",
    " -7 ",
    "+3",
    "007",
    "2147483648",
    "-2147483648",
    "1 2",
    "0x10",
    "3.5",
    "1e3",
    "-.5",
    "2.",
    "1f",
    "NaN",
    "-Infinity",
    "inf",
    "1e400",
    "0x1.8p1",
    "1,5",
    "hello, world",
    "è€😀",
    "\t9",
    "a",
    "16777217",
];

pub fn program(rng: &mut Rng) -> Case {
    let mut text = String::from(
        ".data\nbuffer: .byte 42:250\n.space 6\none: .asciiz \"one\"\ntwo: .asciiz \"twò\"\n.text\n",
    );
    let mut input = String::new();
    // Seeded, so that MARS's own command line agrees too.
    text += &format!("li $a0, 0\nli $a1, {}\nli $v0, 40\nsyscall\n", integer(rng));
    for result in 0..16 {
        let number = pick(
            rng,
            &[
                1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 8, 9, 11, 12, 13, 13, 14, 15, 15, 16, 32, 34, 35, 36,
                40, 41, 42, 43, 44,
            ],
        );
        let number = if rng.u8(..150) == 0 {
            pick(rng, &[0, 10, 17, 18, 31, 55])
        } else {
            number
        };
        text += &arguments(rng, number);
        text += &format!("\nli $v0, {number}\nsyscall\n");
        text += &format!(
            "sw $v0, {}($gp)\nsw $a0, {}($gp)\n",
            16 * result,
            16 * result + 4
        );
        text += &format!(
            "sdc1 $f0, {}($gp)\nli $a0, 10\nli $v0, 11\nsyscall\n",
            16 * result + 8
        );
        if matches!(number, 5..=8 | 12) && rng.u8(..30) > 0 {
            input += pick(rng, &LINES);
            input += pick(rng, &["\n", "\n", "\r\n", "\r"]);
        }
    }
    if rng.bool() {
        input.pop();
    }
    text += &format!(
        "sw $k1, 256($gp)\nli $a1, 65{DUMP}{}",
        if rng.u8(..5) > 0 { HANDLER } else { "" }
    );
    Case {
        input: input.into(),
        ..Case::new(text)
    }
}

/// Prints 300 numbers, each as a double and as a float.
pub fn print_reals(rng: &mut Rng) -> Case {
    let values: Vec<String> = (0..300)
        .map(|_| real(rng).to_bits())
        .map(|bits| format!("{} {}", bits as i32, (bits >> 32) as i32))
        .collect();
    Case::new(format!(
        ".data\nvalues: .word {}\n.text\nli $a0, 10\nnext: l.d $f12, values($t0)
        li $v0, 3\nsyscall\nli $v0, 11\nsyscall\ncvt.s.d $f12, $f12\nli $v0, 2\nsyscall\nli $v0, 11\nsyscall
        addi $t0, $t0, 8\nblt $t0, 2400, next",
        values.join(" ")
    ))
}

fn arguments(rng: &mut Rng, number: i32) -> String {
    let address = match rng.u8(..12) {
        0 => pick(rng, &[0, 0x0040_0000, 0x103f_fffd, 0x7fff_fffa]),
        _ => 0x1001_0000 + rng.i32(0..240),
    };
    let descriptor = pick(rng, &[0, 1, 3, 3, 3, 4, 4, 2, -1, 40]);
    match number {
        2 => format!("li $t0, {}\nmtc1 $t0, $f12", (real(rng) as f32).to_bits()),
        3 => {
            let bits = real(rng).to_bits();
            format!(
                "li $t0, {}\nli $t1, {}\nmtc1.d $t0, $f12",
                bits as u32,
                bits >> 32
            )
        }
        4 | 8 => format!("li $a0, {address}\nli $a1, {}", rng.i32(-1..12)),
        9 => format!(
            "li $a0, {}",
            pick(rng, &[0, 1, 7, 4096, -1, 3_932_156, 3_932_160])
        ),
        13 => format!(
            "la $a0, {}\nli $a1, {}",
            pick(rng, &["one", "one", "two"]),
            pick(rng, &[0, 0, 1, 1, 9, 2])
        ),
        14..=16 => format!(
            "li $a0, {descriptor}\nli $a1, {address}\nli $a2, {}",
            rng.i32(0..9)
        ),
        32 => format!("li $a0, {}", rng.i32(0..3)),
        40..=44 => format!("li $a0, 0\nli $a1, {}", integer(rng)),
        _ => format!("li $a0, {}", integer(rng)),
    }
}
