//! Histograms, with edges at round numbers.

use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

/// More would be too narrow to touch on a phone.
const MAX_BANDS: usize = 12;

/// The students whose total lies in a range.
#[derive(Debug, Serialize, ToSchema)]
pub struct TotalBand {
    /// The lowest total in it.
    #[serde(with = "pagella_core::decimal")]
    pub from: Decimal,
    /// Where the next begins; null for the last.
    #[serde(with = "pagella_core::decimal::option")]
    pub below: Option<Decimal>,
    /// How many.
    pub students: usize,
}

/// The students whose count of instructions lies in a range.
#[derive(Debug, Serialize, ToSchema)]
pub struct InstructionBand {
    /// The lowest count in it.
    pub from: u64,
    /// Where the next begins; null for the last.
    pub below: Option<u64>,
    /// How many.
    pub students: usize,
}

/// Bands of one width, from 0 to `max`. The totals are sorted.
pub(super) fn of_totals(totals: &[Decimal], max: Decimal) -> Vec<TotalBand> {
    let widths = (0..12)
        .flat_map(|power| [1, 2, 3, 5].map(|digit| Decimal::new(digit * 10_i64.pow(power), 1)));
    let width = { widths }
        .find(|width| *width * Decimal::from(MAX_BANDS) >= max)
        .unwrap_or(max);
    let edges = (0..MAX_BANDS).map(|index| (width * Decimal::from(index)).normalize());
    let edges: Vec<_> = edges.filter(|edge| edge.is_zero() || *edge < max).collect();
    tally(totals, &edges)
        .map(|(from, below, students)| TotalBand {
            from,
            below,
            students,
        })
        .collect()
}

/// Bands that grow by a factor, since programs differ by factors. The counts are sorted.
pub(super) fn of_instructions(counts: &[u64]) -> Vec<InstructionBand> {
    let (Some(least), Some(most)) = (counts.first(), counts.last()) else {
        return Vec::new();
    };
    let edges_of = |digits: &[u64]| {
        let round =
            (0..18).flat_map(|power| digits.iter().map(move |digit| digit * 10_u64.pow(power)));
        let edges: Vec<_> = [0]
            .into_iter()
            .chain(round)
            .take_while(|edge| edge <= most)
            .collect();
        edges[edges.partition_point(|edge| edge <= least) - 1..].to_vec()
    };
    let scales = [
        &[10, 12, 15, 20, 25, 30, 40, 50, 60, 80][..],
        &[10, 15, 20, 30, 50, 70],
        &[10, 20, 50],
    ];
    let edges = scales
        .into_iter()
        .map(edges_of)
        .find(|edges| edges.len() <= MAX_BANDS);
    let edges = edges.unwrap_or_else(|| edges_of(&[10]));
    tally(counts, &edges)
        .map(|(from, below, students)| InstructionBand {
            from,
            below,
            students,
        })
        .collect()
}

fn tally<T: Copy + Ord>(sorted: &[T], edges: &[T]) -> impl Iterator<Item = (T, Option<T>, usize)> {
    let under = |edge: T| sorted.partition_point(|value| *value < edge);
    edges.iter().enumerate().map(move |(index, &from)| {
        let below = edges.get(index + 1).copied();
        (from, below, below.map_or(sorted.len(), under) - under(from))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_on_an_edge_is_in_the_upper_band_and_the_maximum_in_the_last() {
        let totals = ["0", "17.99", "18", "30", "32"].map(|total| total.parse().unwrap());
        let bands = of_totals(&totals, 32.into());

        let students: Vec<_> = bands.iter().map(|band| band.students).collect();
        assert_eq!(students, [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 2]);
        assert_eq!(of_totals(&[Decimal::ZERO], Decimal::ZERO)[0].students, 1);
    }

    #[test]
    fn every_count_is_in_one_band_however_far_apart_they_lie() {
        for counts in [
            &[0][..],
            &[5081, 5081],
            &[5081, 38_745, 81_577],
            &[3, u64::MAX],
        ] {
            let bands = of_instructions(counts);
            assert_eq!(
                bands.iter().map(|band| band.students).sum::<usize>(),
                counts.len()
            );
            assert!(bands[0].students > 0 && bands[bands.len() - 1].students > 0);
        }
    }
}
