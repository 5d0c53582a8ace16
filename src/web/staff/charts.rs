//! Column charts in SVG. Widths are percentages, so text keeps its size on any screen.

use askama::Template;
use chrono::{DateTime, NaiveTime, TimeDelta, Utc};

use crate::dashboard::{InstructionBand, Period, Selection, TotalBand};
use crate::web::{Text, Visit};

/// The height of the tallest column, and where all of them stand, in pixels.
const TALLEST: usize = 130;
const BASE: usize = 152;
const TIME_LABELS: usize = 8;

#[derive(Template)]
#[template(path = "staff/columns.html")]
pub struct Columns {
    title: Text,
    columns: Vec<Column>,
    /// A line across the chart: how far along, in percent, and its name.
    marker: Option<(f64, Text)>,
}

struct Column {
    value: usize,
    /// Stands under its left edge.
    edge: String,
    /// What it stands for, for a pointer and for a screen reader.
    meaning: String,
    address: String,
}

impl Columns {
    pub fn of_totals(v: &Visit, bands: &[TotalBand]) -> Self {
        let column = |band: &TotalBand| Column {
            value: band.students,
            edge: v.number(band.from),
            meaning: band_meaning(v, band.from, band.below, band.students),
            address: v.selected(&Selection {
                total_from: Some(band.from),
                total_below: band.below,
                ..Selection::default()
            }),
        };
        Self {
            title: v.t("st-chart-totals"),
            columns: bands.iter().map(column).collect(),
            marker: None,
        }
    }

    pub fn of_instructions(v: &Visit, bands: &[InstructionBand]) -> Self {
        let column = |band: &InstructionBand| Column {
            value: band.students,
            edge: short(v, band.from),
            meaning: band_meaning(v, band.from, band.below, band.students),
            address: v.selected(&Selection {
                instructions_from: Some(band.from),
                instructions_below: band.below,
                ..Selection::default()
            }),
        };
        Self {
            title: v.t("st-chart-instructions"),
            columns: bands.iter().map(column).collect(),
            marker: None,
        }
    }

    /// Each band is a tenth of the scale.
    pub fn of_similarity(v: &Visit, bands: &[i32]) -> Self {
        let column = |(percent, &count): (usize, &i32)| Column {
            value: count as usize,
            edge: percent.to_string(),
            meaning: v
                .t("sim-band")
                .with("percent", percent)
                .with("n", count)
                .to_string(),
            address: v.assignment(format_args!("/similarity?from={percent}")),
        };
        Self {
            title: v.t("sim-distribution"),
            columns: (0..).step_by(10).zip(bands).map(column).collect(),
            marker: None,
        }
    }

    pub fn of_timeline(v: &Visit, periods: &[Period], due: Option<DateTime<Utc>>) -> Self {
        let every = periods.len().div_ceil(TIME_LABELS);
        let column = |(index, period): (usize, &Period)| Column {
            value: period.uploads as usize,
            edge: if index % every == 0 {
                short_time(v, period, index == 0)
            } else {
                String::new()
            },
            meaning: (v.t("st-period").with("n", period.uploads))
                .with("since", v.time_text(&period.since))
                .with("until", v.time_text(&period.until))
                .to_string(),
            address: v.selected(&Selection {
                since: Some(period.since),
                until: Some(period.until),
                ..Selection::default()
            }),
        };
        let marker = due.and_then(|due| {
            let index = periods
                .iter()
                .position(|period| period.since <= due && due <= period.until)?;
            let Period { since, until, .. } = periods[index];
            let along =
                index as f64 + (due - since).as_seconds_f64() / (until - since).as_seconds_f64();
            Some((100.0 * along / periods.len() as f64, v.t("st-deadline")))
        });
        Self {
            title: v.t("st-chart-timeline"),
            columns: periods.iter().enumerate().map(column).collect(),
            marker,
        }
    }

    /// A horizontal place, `part` of the way through the column at `index`.
    fn x(&self, index: impl std::borrow::Borrow<usize>, part: f64) -> String {
        format!(
            "{:.2}%",
            100.0 * (*index.borrow() as f64 + part) / self.columns.len() as f64
        )
    }

    fn height(&self, column: &Column) -> usize {
        let most = self
            .columns
            .iter()
            .map(|column| column.value)
            .max()
            .unwrap_or(0);
        (TALLEST * column.value / most.max(1)).max(2)
    }
}

fn band_meaning<T: std::fmt::Display>(
    v: &Visit,
    from: T,
    below: Option<T>,
    students: usize,
) -> String {
    format!(
        "{}: {}",
        range(v, Some(from), below),
        v.t("st-students").with("n", students)
    )
}

/// A range of numbers in words.
pub fn range<T: std::fmt::Display>(v: &Visit, from: Option<T>, below: Option<T>) -> Text {
    let from = from.map_or("0".into(), |from| v.number(from));
    match below {
        Some(below) => v
            .t("st-range")
            .with("from", from)
            .with("below", v.number(below)),
        None => v.t("st-range-open").with("from", from),
    }
}

fn short(v: &Visit, count: u64) -> String {
    let units = [(1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")];
    let (size, unit) = units
        .into_iter()
        .find(|(size, _)| count >= *size)
        .unwrap_or((1, ""));
    format!("{}{unit}", v.number(count as f64 / size as f64))
}

fn short_time(v: &Visit, period: &Period, is_first: bool) -> String {
    let day = v.day(&period.since);
    let day = day.rsplit_once(' ').map_or("", |(day, _year)| day);
    let local = period.since.with_timezone(&v.zone());
    match local.format("%H:%M") {
        _ if local.time() == NaiveTime::MIN => day.into(),
        clock if is_first || period.until - period.since > TimeDelta::hours(1) => {
            format!("{day} {clock}")
        }
        clock => clock.to_string(),
    }
}
