//! Floating-point numbers as Java 17 prints them, which is not always in the fewest digits.

use std::f64::consts::{LOG10_2, LOG10_E};

use num_bigint::BigUint;

pub fn single(value: f32) -> String {
    print(value.into(), f32::MANTISSA_DIGITS, f32::MIN_EXP)
}

pub fn double(value: f64) -> String {
    print(value, f64::MANTISSA_DIGITS, f64::MIN_EXP)
}

fn print(value: f64, precision: u32, min_exponent: i32) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_nan() {
        return "NaN".into();
    } else if value.is_infinite() {
        return format!("{sign}Infinity");
    } else if value == 0.0 {
        return format!("{sign}0.0");
    }
    let binary = Binary::new(value.abs(), precision, min_exponent);
    let (number, scale) = binary
        .whole_digits()
        .unwrap_or_else(|| binary.nearest_digits());
    let digits = number.to_string();
    let exponent = scale + digits.len() as i32 - 1;
    let digits = digits.trim_end_matches('0');
    let with_point = |point: usize| {
        let digits = format!("{digits:0<width$}", width = point + 1);
        format!("{sign}{}.{}", &digits[..point], &digits[point..])
    };
    match exponent {
        -3..0 => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..7 => with_point(exponent as usize + 1),
        _ => format!("{}E{exponent}", with_point(1)),
    }
}

/// A positive number as `units` of its last place, which is 2 to the `place`.
struct Binary {
    value: f64,
    units: u64,
    place: i32,
}

impl Binary {
    fn new(value: f64, precision: u32, min_exponent: i32) -> Self {
        let (biased, fraction) = (
            (value.to_bits() >> 52) as i32,
            value.to_bits() & ((1 << 52) - 1),
        );
        let (units, own_place) = if biased == 0 {
            (fraction, -1074)
        } else {
            (fraction | 1 << 52, biased - 1075)
        };
        let place = (own_place + 53).max(min_exponent) - precision as i32;
        Self {
            value,
            units: units >> (place - own_place),
            place,
        }
    }

    /// A whole number that fits in 63 bits keeps every digit but those below a quarter of its
    /// last place. Returns the digits and their power of ten.
    fn whole_digits(&self) -> Option<(u64, i32)> {
        if self.value.fract() != 0.0 || self.value >= 2_f64.powi(63) {
            return None;
        }
        let dropped = (1_u64 << (self.place - 2).max(0)).ilog10();
        let unit = 10_u64.pow(dropped);
        Some(((self.value as u64 + unit / 2) / unit, dropped as i32))
    }

    /// Takes digits until the number is less than half a place away, or a quarter from a power
    /// of two. Scientific notation gets two at least.
    fn nearest_digits(&self) -> (u64, i32) {
        let mut first = self.estimated_power();
        let (mut rest, mut margin, weight) = self.in_units_of(first);
        // Java works in a machine word when it can, and does not round up if a sum overflows it.
        let word = [31, 63]
            .into_iter()
            .find(|&bits| rest.bits().max((&weight * 10_u32).bits()) <= bits);
        let overflows = |value: &BigUint| word.is_some_and(|bits| (value * 10_u32).bits() > bits);
        let (mut digits, mut scale) = (0, first);
        loop {
            digits *= 10;
            while rest >= weight {
                rest -= &weight;
                digits += 1;
            }
            let reach = &rest + &margin;
            let down = rest < margin;
            let up = reach > weight && overflows(&reach) == overflows(&margin);
            if digits == 0 && !up {
                first = scale - 1;
            } else if (down || up) && (scale < first || (-3..8).contains(&first)) {
                let twice = rest * 2_u32;
                let nearer_up = twice > weight || twice == weight && digits % 2 == 1;
                return (digits + u64::from(up && (!down || nearer_up)), scale);
            }
            (rest, margin, scale) = (rest * 10_u32, margin * 10_u32, scale - 1);
        }
    }

    /// The power of ten of the first digit, or one more: the logarithm's tangent at 1.5.
    fn estimated_power(&self) -> i32 {
        let top = self.units.ilog2();
        let mantissa = self.units as f64 / (1_u64 << top) as f64;
        let tangent = (mantissa - 1.5) * LOG10_E / 1.5 + 1.5_f64.log10();
        (tangent + f64::from(self.place + top as i32) * LOG10_2).floor() as i32
    }

    /// The number, its margin and ten to the `exponent`, as whole numbers in the same ratio.
    fn in_units_of(&self, exponent: i32) -> (BigUint, BigUint, BigUint) {
        let power = |base: u32, exponent: i32| BigUint::from(base).pow(exponent.max(0) as u32);
        let halvings: u32 = if self.units.is_power_of_two() { 2 } else { 1 };
        let twos = self.place - halvings as i32 - exponent;
        let margin = power(2, twos) * power(5, -exponent);
        (
            (&margin * self.units) << halvings,
            margin,
            power(2, -twos) * power(5, exponent),
        )
    }
}
