//! Seeded programs that print everything they change.

mod instructions;
mod syntax;
mod syscalls;

use fastrand::Rng;

use crate::case::Case;

/// Prints the 64 words at the start of the data segment and the `$a1` words at `$gp`, then exits.
const DUMP: &str = "
.text
dump: li $t0, 0x10010000
 li $t1, 64
 jal dump_words
 nop
 move $t0, $gp
 move $t1, $a1
 jal dump_words
 nop
 li $v0, 10
 syscall
dump_words: lw $a0, ($t0)
 li $v0, 34
 syscall
 li $a0, 10
 li $v0, 11
 syscall
 addiu $t0, $t0, 4
 addiu $t1, $t1, -1
 bgtz $t1, dump_words
 nop
 jr $ra
 nop
";

/// Folds each exception into `$k1`, and resumes after the instruction that raised it.
const HANDLER: &str = "
.ktext 0x80000180
 mfc0 $k0, $13
 addu $k1, $k1, $k0
 mfc0 $k0, $12
 xor $k1, $k1, $k0
 mfc0 $k0, $8
 addu $k1, $k1, $k0
 mfc0 $k0, $14
 xor $k1, $k1, $k0
 addiu $k0, $k0, 4
 mtc0 $k0, $14
 eret
";

pub fn program(seed: u64, forms: &[String]) -> Case {
    let rng = &mut Rng::with_seed(seed);
    let mut case = match seed % 8 {
        0..4 => instructions::program(rng, forms, (seed / 8 * 4 + seed % 8) as usize),
        4 if seed % 32 == 4 => syscalls::print_reals(rng),
        4 => syscalls::program(rng),
        5 => syntax::program(rng),
        6 => syntax::with_slip(syntax::program(rng), 32, rng),
        _ => syntax::one_statement(rng, forms),
    };
    case.name = format!("seed {seed}");
    case
}

/// A real program with one slip of the hand.
pub fn damaged(case: &Case, seed: u64) -> Case {
    let mut damaged = syntax::with_slip(case.clone(), usize::MAX, &mut Rng::with_seed(seed));
    damaged.name += &format!(", slip {seed}");
    // A slip often makes a loop endless.
    damaged.max_steps = 20_000;
    damaged
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Often at the edge of a range.
fn integer(rng: &mut Rng) -> i32 {
    let edge = pick(
        rng,
        &[
            0,
            32,
            128,
            256,
            0x8000,
            -0x8000,
            0x10000,
            0x7fff_8000,
            i32::MIN,
        ],
    );
    match rng.u8(..4) {
        0 => rng.i32(..),
        1 => rng.i32(-40..40),
        2 => rng.i32(..) >> rng.u8(..32),
        _ => edge.wrapping_add(rng.i32(-4..=2)),
    }
}

fn real(rng: &mut Rng) -> f64 {
    match rng.u8(..8) {
        0 => pick(
            rng,
            &[
                0.0,
                -0.0,
                f64::NAN,
                f64::INFINITY,
                f64::NEG_INFINITY,
                2_147_483_647.5,
                -2_147_483_648.5,
                0.499_999_999_999_999_94,
            ],
        ),
        1 => f64::from(integer(rng)) / 2.0,
        2 => f64::from(rng.i32(-20..20)) / 4.0,
        3 => f64::from_bits(rng.u64(..)),
        4 => f32::from_bits(rng.u32(..)).into(),
        5 => 2_f64.powi(rng.i32(-150..130)),
        6 => f64::from(rng.i32(1..100)) * 10_f64.powi(rng.i32(-12..30)),
        _ => rng.f64() * 10_f64.powi(rng.i32(-5..25)),
    }
}
