//! Disguises a MIPS program as a copier would, leaving what it does unchanged.

use std::collections::HashMap;

use fastrand::Rng;

/// One disguise, from lines without comments to other such lines.
pub type Trick = fn(Vec<String>, &mut Rng) -> Vec<String>;

pub const TRICKS: [(&str, Trick); 6] = [
    ("swapped pseudo-instructions", swap_pseudo_instructions),
    ("dead instructions", insert_dead_instructions),
    ("reordered routines", reorder_routines),
    ("permuted registers", permute_registers),
    ("macros", wrap_in_macros),
    ("renamed labels", rename_labels),
];

const FREE_REGISTERS: [&str; 18] = [
    "$t0", "$t1", "$t2", "$t3", "$t4", "$t5", "$t6", "$t7", "$t8", "$t9", "$s0", "$s1", "$s2",
    "$s3", "$s4", "$s5", "$s6", "$s7",
];

/// The program under these tricks, with new comments.
pub fn disguise(program: &str, tricks: &[(&str, Trick)], seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut lines = Vec::new();
    for line in program.lines() {
        let code: String = words(line).take_while(|word| *word != "#").collect();
        let rest = match words(code.trim()).collect::<Vec<_>>()[..] {
            [label, ":", ref rest @ ..] => {
                lines.push(format!("{label}:"));
                rest.concat()
            }
            _ => code.clone(),
        };
        lines.extend(Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty()));
    }
    for (_, trick) in tricks {
        lines = trick(lines, &mut rng);
    }
    let comment = |line| match rng.u8(..3) {
        0 => format!("{line} # step {}\n", rng.u16(..)),
        _ => format!("{line}\n"),
    };
    lines.into_iter().map(comment).collect()
}

/// Names, quoted text, and single other characters.
fn words(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let in_name = |c: char| c.is_alphanumeric() || "_$.%".contains(c);
        let length = match line.chars().next()? {
            quote @ ('"' | '\'') => {
                let mut escaped = true;
                let closing = line.find(|c| {
                    let closes = c == quote && !escaped;
                    escaped = c == '\\' && !escaped;
                    closes
                });
                closing.map_or(line.len(), |at| at + 1)
            }
            first if in_name(first) => line.find(|c| !in_name(c)).unwrap_or(line.len()),
            first => first.len_utf8(),
        };
        let word;
        (word, line) = line.split_at(length);
        Some(word)
    })
}

fn parts(line: &str) -> Vec<&str> {
    let (mnemonic, operands) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let operands = operands.split(',').map(str::trim);
    std::iter::once(mnemonic).chain(operands).collect()
}

/// Each line, and whether it is an instruction or a macro call outside any macro.
fn marked(lines: Vec<String>) -> impl Iterator<Item = (String, bool)> {
    let (mut in_data, mut in_macro) = (false, false);
    lines.into_iter().map(move |line| {
        match parts(&line)[0] {
            section @ (".data" | ".text") => in_data = section == ".data",
            edge @ (".macro" | ".end_macro") => in_macro = edge == ".macro",
            _ => {}
        }
        let is_code = !in_data && !in_macro && !line.starts_with('.') && !line.ends_with(':');
        (line, is_code)
    })
}

fn replace_words(lines: &[String], names: &HashMap<&str, String>) -> Vec<String> {
    let renamed = |word| names.get(word).map_or(word, String::as_str);
    (lines.iter().map(|line| words(line).map(renamed).collect())).collect()
}

fn rename_labels(lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let labels = lines.iter().filter_map(|line| line.strip_suffix(':'));
    let renamed = labels.filter(|label| *label != "main");
    let names = renamed.map(|label| (label, format!("at{}", rng.u32(..))));
    replace_words(&lines, &names.collect())
}

fn permute_registers(lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let mut others = FREE_REGISTERS.map(String::from);
    rng.shuffle(&mut others);
    replace_words(&lines, &FREE_REGISTERS.into_iter().zip(others).collect())
}

/// `$k0` serves as a helper, since programs leave it to the kernel.
fn swap_pseudo_instructions(lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let mut swapped = Vec::new();
    for (line, is_code) in marked(lines) {
        let is_small = |value: &str| value.parse::<u16>().is_ok_and(|value| value < 1 << 15);
        let is_register = |operand: &str| FREE_REGISTERS.contains(&operand);
        let spellings = match parts(&line)[..] {
            _ if !is_code => String::new(),
            ["li", d, n] if is_small(n) => format!("addi {d}, $zero, {n}|ori {d}, $0, {n}"),
            ["move", d, s] => format!("add {d}, {s}, $zero|or {d}, $0, {s}|addi {d}, {s}, 0"),
            ["addi", d, s, n] if is_small(n) => {
                format!("addiu {d}, {s}, {n}|subi {d}, {s}, -{n}|li $k0, {n};add {d}, {s}, $k0")
            }
            ["subi", d, s, n] if is_small(n) => format!("addi {d}, {s}, -{n}"),
            ["add", d, s, t] if is_register(t) => format!("addu {d}, {s}, {t}"),
            ["sll", d, s, "2"] => format!("mul {d}, {s}, 4"),
            ["mul", d, s, t] if is_register(t) => format!("mult {s}, {t};mflo {d}"),
            ["j", to] => format!("b {to}|beq $zero, $zero, {to}"),
            ["beqz", s, to] => format!("beq {s}, $zero, {to}|beq {s}, 0, {to}"),
            ["bnez", s, to] => format!("bne $zero, {s}, {to}"),
            ["bltz", s, to] => format!("blt {s}, $zero, {to}|blt {s}, 0, {to}"),
            ["bgtz", s, to] => format!("bgt {s}, $zero, {to}|bge {s}, 1, {to}"),
            ["blt", s, t, to] if is_register(t) => {
                format!("bgt {t}, {s}, {to}|slt $k0, {s}, {t};bnez $k0, {to}")
            }
            ["bge", s, t, to] if is_register(t) => {
                format!("ble {t}, {s}, {to}|slt $k0, {s}, {t};beqz $k0, {to}")
            }
            ["beq", s, t, to] => {
                let past = format!("past{}", swapped.len());
                format!("bne {s}, {t}, {past};j {to};{past}:")
            }
            _ => String::new(),
        };
        let spellings: Vec<_> = spellings.split_terminator('|').collect();
        match rng.choice(spellings).filter(|_| !line.contains('\'')) {
            Some(spelling) => swapped.extend(spelling.split(';').map(String::from)),
            None => swapped.push(line),
        }
    }
    swapped
}

fn insert_dead_instructions(lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let text = lines.concat();
    let unused = FREE_REGISTERS.into_iter().filter(|it| !text.contains(it));
    let unused: Vec<_> = unused.chain(["$k1"]).collect();
    let mut padded = Vec::new();
    for (line, is_code) in marked(lines) {
        if is_code && rng.u8(..3) == 0 {
            let spare = unused[rng.usize(..unused.len())];
            let (any, number) = (FREE_REGISTERS[rng.usize(..18)], rng.u8(1..));
            let dead = match rng.u8(..8) {
                0 => "nop".to_owned(),
                1 => format!("move {any}, {any}"),
                2 => format!("addu $zero, {any}, {spare}"),
                3 => format!("li {spare}, {number}"),
                4 => format!("xor {spare}, {any}, {spare}"),
                5 => format!("addiu {spare}, {spare}, {number}"),
                6 => format!("addiu {any}, {any}, {number};addiu {any}, {any}, -{number}"),
                _ => format!("j over{0};sb {any}, ($sp);over{0}:", rng.u32(..)),
            };
            padded.extend(dead.split(';').map(String::from));
        }
        padded.push(line);
    }
    padded
}

/// Shuffles the stretches that begin after a jump and end with one.
fn reorder_routines(mut lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let jumps = |line: &String| matches!(parts(line)[0], "j" | "jr" | "b");
    let start = lines.iter().rposition(|line| line.starts_with('.'));
    let code = lines.split_off(start.map_or(0, |at| at + 1));
    let mut routines: Vec<_> = code.split_inclusive(jumps).collect();
    let movable = routines.len() - usize::from(code.last().is_some_and(|last| !jumps(last)));
    if let Some(routines) = routines.get_mut(1..movable) {
        rng.shuffle(routines);
    }
    lines.extend(routines.concat());
    lines
}

fn wrap_in_macros(lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let lines: Vec<_> = marked(lines).collect();
    let (mut macros, mut rest) = (Vec::new(), Vec::new());
    for three in lines.chunks(3) {
        let is_plain = |(line, is_code): &(String, bool)| *is_code && line.contains(", $");
        let body = three.iter().map(|(line, _)| line.clone());
        if three.iter().any(is_plain)
            && three.iter().all(|it| it.1 && !it.0.contains('('))
            && rng.bool()
        {
            let name = format!("part{}", rest.len());
            macros.push(format!(".macro {name}"));
            macros.extend(body.chain([".end_macro".into()]));
            rest.push(name);
        } else {
            rest.extend(body);
        }
    }
    [macros, rest].concat()
}
