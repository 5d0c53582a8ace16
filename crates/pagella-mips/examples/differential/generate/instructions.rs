//! Each of MARS's forms in turn, on random registers and memory.

use fastrand::Rng;

use super::{DUMP, HANDLER, integer, pick, real};
use crate::case::Case;

const STATEMENTS: usize = 12;
const BUFFER: i32 = 0x1001_0000;
/// `$k0`, `$k1` and `$gp` belong to the handler and the dump.
const REGISTERS: [&str; 16] = [
    "$0", "$at", "$v0", "$a0", "$a3", "$t0", "$t1", "$10", "$t7", "$s0", "$17", "$t8", "$t9",
    "$sp", "$fp", "$ra",
];

/// The `number`th program goes on through the forms from where the last one stopped.
pub fn program(rng: &mut Rng, forms: &[String], number: usize) -> Case {
    let mut lines = vec![".data".to_owned(), "buffer:".to_owned()];
    for word in 0..32 {
        let (first, second) = (real(rng), real(rng));
        let bits = match word % 2 {
            0 => first.to_bits(),
            _ => u64::from((first as f32).to_bits()) << 32 | u64::from((second as f32).to_bits()),
        };
        lines.push(format!(
            "cell{word}: .word {}, {}",
            bits as i32,
            (bits >> 32) as i32
        ));
    }
    lines.push(".text".into());
    lines.extend((0..4).map(|pair| format!("ldc1 $f{}, cell{pair}", 2 * pair)));
    lines.extend(REGISTERS.map(|register| format!("li {register}, {}", integer(rng))));
    lines.extend((0..3).map(|flag| format!("c.lt.s {flag}, $f{}, $f{}", rng.u8(..8), rng.u8(..8))));
    for statement in 0..STATEMENTS {
        let form = match statement % 3 {
            0 => &forms[(number * STATEMENTS + statement) / 3 % forms.len()],
            // Loads and stores make up most forms, but the arithmetic has more to get wrong.
            _ => loop {
                let form = &forms[rng.usize(..forms.len())];
                if !is_access(form) || rng.u8(..4) == 0 {
                    break form;
                }
            },
        };
        instantiate(rng, form, &format!("after{statement}"), &mut lines);
    }
    lines.extend(["mfhi $t2", "mflo $t3"].map(String::from));
    lines.extend((0..4).map(|flag| format!("movt $s{}, $gp, {flag}", flag + 2)));
    lines.extend((1..32).map(|register| format!("sw ${register}, {}($gp)", 4 * register)));
    lines.extend((0..4).map(|pair| format!("sdc1 $f{}, {}($gp)", 2 * pair, 128 + 8 * pair)));
    lines.push(format!(
        "li $a1, 40{DUMP}{}",
        if rng.u8(..5) > 0 { HANDLER } else { "" }
    ));
    Case {
        delayed_branching: rng.u8(..5) == 0,
        max_steps: 4000,
        ..Case::new(lines.join("\n"))
    }
}

fn is_access(form: &str) -> bool {
    let mnemonic = form.split(' ').next().unwrap_or(form);
    let prefixes = ["l", "sb", "sc", "sd", "sh", "sw", "s.", "ul", "us"];
    prefixes.iter().any(|prefix| mnemonic.starts_with(prefix)) && !["li", "lui"].contains(&mnemonic)
}

/// Fills in an example such as `lw $t1,label+100000($t2)`, whose numbers stand for ranges. What
/// comes before it makes its address or its target a valid one, most of the time.
fn instantiate(rng: &mut Rng, form: &str, after: &str, lines: &mut Vec<String>) {
    let (mnemonic, example) = form.split_once(' ').unwrap_or((form, ""));
    let (access, based) = (is_access(form), form.contains('('));
    let alignment = pick(rng, &[8, 8, 8, 8, 4, 2, 1]);
    let place = pick(
        rng,
        &[
            BUFFER,
            BUFFER,
            BUFFER,
            BUFFER,
            BUFFER,
            BUFFER,
            0x7fff_ff10,
            0x9000_0000_u32 as i32,
            -256,
        ],
    );
    let mut missing = place.wrapping_add(rng.i32(0..248) / alignment * alignment);
    let (mut statement, mut last_register) = (format!("{mnemonic} "), "");
    for part in example.split_inclusive([',', '(', ')', '+']) {
        let word = part.trim_end_matches([',', '(', ')', '+']).trim();
        let value = match word {
            "-100" => i32::from(integer(rng) as i16),
            "100" => i32::from(integer(rng) as u16),
            "100000" if access && !based && rng.u8(..8) > 0 => missing,
            "100000" => integer(rng),
            "10" => rng.i32(0..32),
            "1" => pick(rng, &[0, 1, 2, 3, 9]),
            "label" if access => BUFFER + 8 * rng.i32(0..31),
            _ => 0,
        };
        missing = missing.wrapping_sub(value);
        statement += &match word {
            "" => String::new(),
            "label" if access => format!("cell{}", (value - BUFFER) / 8),
            "label" | "target" => after.to_owned(),
            "$8" => pick(rng, &["$8", "$12", "$13", "$14", "$9"]).to_owned(),
            _ if word.starts_with("$f") => {
                let even = mnemonic.contains('d') && rng.u8(..30) > 0;
                format!("$f{}", rng.u8(..8) & if even { 6 } else { 7 })
            }
            _ if word.starts_with('$') => {
                last_register = pick(
                    rng,
                    &REGISTERS[..if mnemonic.ends_with('d') { 15 } else { 16 }],
                );
                last_register.to_owned()
            }
            _ if rng.bool() => format!("{value:#x}"),
            _ => value.to_string(),
        };
        statement += &part[part.trim_end_matches([',', '(', ')', '+']).len()..];
    }
    match mnemonic {
        "jr" | "jalr" => lines.push(format!("la {last_register}, {after}")),
        "eret" => lines.push(format!("la $k0, {after}\nmtc0 $k0, $14")),
        "syscall" => lines.push(format!("li $v0, {}", pick(rng, &[1, 34, 99]))),
        _ if based => lines.push(format!("li {last_register}, {missing}")),
        _ => {}
    }
    lines.push(statement);
    // The first runs in a delay slot; the second shows whether a branch was taken.
    lines.push(format!(
        "addu $k1, $k1, $at\naddiu $k1, $k1, {}\n{after}:",
        rng.u8(1..)
    ));
}
