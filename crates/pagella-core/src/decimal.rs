//! Points as plain JSON numbers: `30` and `1.25`, never `30.0` or `"30"`.
//!
//! Use it as `#[serde(with = "pagella_core::decimal")]`.

use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// Rounds half up to two places, and drops trailing zeros.
pub fn round(points: Decimal) -> Decimal {
    points
        .round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero)
        .normalize()
}

/// Writes a whole number as an integer and any other as the float nearest to it.
pub fn serialize<S: Serializer>(value: &Decimal, serializer: S) -> Result<S::Ok, S::Error> {
    match value.to_i64() {
        Some(whole) if value.is_integer() => serializer.serialize_i64(whole),
        _ => serializer.serialize_f64(value.to_string().parse().map_err(ser::Error::custom)?),
    }
}

/// Reads a number as its shortest decimal spelling, so that 1.6 is exactly 1.6.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Decimal, D::Error> {
    let number = f64::deserialize(deserializer)?;
    number
        .to_string()
        .parse()
        .map_err(|_| de::Error::custom(format_args!("{number} is not a usable number")))
}

/// The same for an `Option<Decimal>`.
pub mod option {
    use super::{Decimal, Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Number(#[serde(with = "super")] Decimal);

    /// Writes the number or null.
    pub fn serialize<S: Serializer>(value: &Option<Decimal>, to: S) -> Result<S::Ok, S::Error> {
        value.map(Number).serialize(to)
    }

    /// Reads a number or null.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Decimal>, D::Error> {
        Ok(Option::<Number>::deserialize(from)?.map(|number| number.0))
    }
}
