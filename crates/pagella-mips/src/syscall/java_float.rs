//! Floating-point numbers as Java 19 and later print them.

use std::fmt::LowerExp;

pub fn single(value: f32) -> String {
    print(value.into(), value.abs())
}

pub fn double(value: f64) -> String {
    print(value, value.abs())
}

fn print(value: f64, magnitude: impl LowerExp) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_nan() {
        return "NaN".into();
    }
    if value.is_infinite() {
        return format!("{sign}Infinity");
    }
    // The shortest digits that read back the same, but two at least: 4.9E-324, not 5.0E-324.
    let mut scientific = format!("{magnitude:e}");
    if !scientific.contains('.') {
        scientific = format!("{magnitude:.1e}");
    }
    let (mantissa, exponent) = scientific
        .split_once('e')
        .expect("the format has an exponent");
    let digits = mantissa.replace('.', "");
    match exponent.parse::<i32>().expect("the exponent is an integer") {
        exponent @ -3..0 => {
            format!(
                "{sign}0.{}{}",
                "0".repeat((-exponent - 1) as usize),
                digits.trim_end_matches('0')
            )
        }
        exponent @ 0..7 => {
            let point = exponent as usize + 1;
            let digits = format!("{digits:0<width$}", width = point + 1);
            format!("{sign}{}.{}", &digits[..point], &digits[point..])
        }
        exponent => format!("{sign}{mantissa}E{exponent}"),
    }
}
