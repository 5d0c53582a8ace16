//! Times as people write them in a course's zone, and days as its clocks count them.

use chrono::{
    DateTime, Datelike, Days, MappedLocalTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta,
    TimeZone, Utc,
};
use chrono_tz::Tz;

use crate::error::{Error, Result};
use crate::names;

/// Which end of a period a time is. Where the text leaves a choice, the period is the longer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// A bare date means 00:00.
    Start,
    /// A bare date means 24:00.
    End,
}

/// Reads `2027-04-29`, `2027-04-29 24:00`, `2027-04-29T18:30:00`, or RFC 3339 with an offset.
pub fn read_time(text: &str, zone: Tz, edge: Edge) -> Result<DateTime<Utc>> {
    let text = text.trim();
    let refuse = |why: &str| Error::Invalid(format!("{} {why}", names::quoted(text)));
    let time = match read_exact(text) {
        Some(exact) => exact,
        None => {
            let local = read_local(text, edge)
                .ok_or_else(|| refuse("is not a time. Write it like \"2027-04-29 24:00\"."))?;
            // Midnight can be skipped too, but "the end of that day" still has a meaning.
            let skipped = zone.from_local_datetime(&local) == MappedLocalTime::None;
            if skipped && local.time() != NaiveTime::MIN {
                return Err(refuse(&format!(
                    "never happens in {zone}: the clocks skip it."
                )));
            }
            resolve(local, zone, edge)
        }
    };
    if !(2000..=2200).contains(&time.year()) {
        return Err(refuse("is not between the years 2000 and 2200."));
    }
    Ok(time)
}

fn read_exact(text: &str) -> Option<DateTime<Utc>> {
    let read = |text: &str| Some(DateTime::parse_from_rfc3339(text).ok()?.to_utc());
    match text.split_once("24:00:00") {
        Some((date, offset)) if offset.starts_with(['+', '-', 'Z', 'z']) => {
            Some(read(&format!("{date}00:00:00{offset}"))? + TimeDelta::days(1))
        }
        _ => read(text),
    }
}

fn read_local(text: &str, edge: Edge) -> Option<NaiveDateTime> {
    let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
    let date = NaiveDate::parse_from_str(date, "%Y-%m-%d").ok()?;
    match (time.trim(), edge) {
        ("", Edge::Start) => Some(date.into()),
        ("", Edge::End) | ("24:00" | "24:00:00", _) => Some(date.succ_opt()?.into()),
        (time, _) => {
            let formats = ["%H:%M", "%H:%M:%S"].into_iter();
            formats
                .filter_map(|format| NaiveTime::parse_from_str(time, format).ok())
                .next()
                .map(|time| date.and_time(time))
        }
    }
}

/// A time that the clocks skip means the moment when they jump.
fn resolve(mut local: NaiveDateTime, zone: Tz, edge: Edge) -> DateTime<Utc> {
    loop {
        let mapped = zone.from_local_datetime(&local);
        let time = if edge == Edge::Start {
            mapped.earliest()
        } else {
            mapped.latest()
        };
        match time {
            Some(time) => return time.to_utc(),
            None => local += TimeDelta::minutes(1),
        }
    }
}

/// The same time of day, some days later or earlier, whatever the clocks did in between.
pub(super) fn add_days(time: DateTime<Utc>, days: i64, zone: Tz) -> DateTime<Utc> {
    let local = time.with_timezone(&zone).naive_local();
    let distance = Days::new(days.unsigned_abs());
    resolve(
        if days < 0 {
            local - distance
        } else {
            local + distance
        },
        zone,
        Edge::End,
    )
}

/// Days of lateness, each one begun counting whole. The due time itself is on time.
pub fn days_late(due: DateTime<Utc>, arrived: DateTime<Utc>, zone: Tz) -> u32 {
    if arrived <= due {
        return 0;
    }
    let at_least = ((arrived - due).num_days() - 1).max(1);
    let days = (at_least..).find(|days| arrived <= add_days(due, *days, zone));
    days.and_then(|days| days.try_into().ok())
        .unwrap_or(u32::MAX)
}

/// A time with its zone. The midnight that ends a period is 24:00 of its last day.
pub fn show_time(time: DateTime<Utc>, zone: Tz, edge: Edge) -> String {
    let local = time.with_timezone(&zone);
    if edge == Edge::End && local.time() == NaiveTime::MIN {
        (local - TimeDelta::seconds(1))
            .format("%Y-%m-%d 24:00 %Z")
            .to_string()
    } else {
        local.format("%Y-%m-%d %H:%M %Z").to_string()
    }
}

#[cfg(test)]
mod tests {
    use chrono_tz::America::Santiago;
    use chrono_tz::Europe::Rome;

    use super::*;

    fn end(text: &str) -> DateTime<Utc> {
        read_time(text, Rome, Edge::End).unwrap()
    }

    #[test]
    fn times_are_read_in_the_courses_zone() {
        for (text, edge, utc) in [
            ("2027-04-29 24:00", Edge::End, "2027-04-29T22:00:00Z"),
            (
                "2027-04-29T24:00:00-03:00",
                Edge::End,
                "2027-04-30T03:00:00Z",
            ),
            ("2027-04-29", Edge::End, "2027-04-29T22:00:00Z"),
            ("2027-04-29", Edge::Start, "2027-04-28T22:00:00Z"),
            ("2027-01-10T09:30", Edge::Start, "2027-01-10T08:30:00Z"),
            ("2026-10-25 02:30", Edge::Start, "2026-10-25T00:30:00Z"),
            ("2026-10-25 02:30", Edge::End, "2026-10-25T01:30:00Z"),
            (
                "2027-04-29T12:00:00-03:00",
                Edge::End,
                "2027-04-29T15:00:00Z",
            ),
        ] {
            assert_eq!(
                read_time(text, Rome, edge).unwrap(),
                utc.parse::<DateTime<Utc>>().unwrap(),
                "{text}"
            );
        }
    }

    #[test]
    fn a_skipped_or_unclear_time_is_refused() {
        for text in [
            "2027-03-28 02:30",
            "29/04/2027",
            "2027-04-29 24:01",
            "2027-02-30",
            "0001-01-01",
        ] {
            assert!(read_time(text, Rome, Edge::End).is_err(), "{text}");
        }
    }

    #[test]
    fn a_day_whose_midnight_is_skipped_still_ends() {
        let due = read_time("2026-09-05 24:00", Santiago, Edge::End).unwrap();
        assert_eq!(due.to_rfc3339(), "2026-09-06T04:00:00+00:00");
    }

    #[test]
    fn lateness_follows_the_clocks() {
        for (due, arrived, days) in [
            ("2027-04-29 24:00", "2027-04-30 00:00:00", 0),
            ("2027-04-29 24:00", "2027-04-30 00:00:01", 1),
            ("2026-10-24 20:00", "2026-10-25 19:30", 1),
            ("2026-10-24 20:00", "2026-10-25 20:00:01", 2),
            ("2027-03-27 20:00", "2027-03-28 20:30", 2),
            ("2026-10-24 20:00", "2026-11-23 20:00", 30),
        ] {
            assert_eq!(
                days_late(end(due), end(arrived), Rome),
                days,
                "{due} to {arrived}"
            );
        }
    }

    #[test]
    fn midnight_ends_the_day_before() {
        assert_eq!(
            show_time(end("2027-04-29"), Rome, Edge::End),
            "2027-04-29 24:00 CEST"
        );
    }
}
