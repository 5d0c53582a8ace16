//! A place in a search, as text that can travel in a URL.

use std::fmt;
use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::SearchError;
use crate::anagrams::letters::MAX_LETTERS;

/// Where a search goes on. It holds the search's stack, so nothing is kept between pages
/// and any server with the same dictionary can continue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// A hash of the search and of the numbers that follow it.
    seal: u32,
    /// The round, the depth, each level's position, then the spelling if one is under way.
    numbers: Vec<u32>,
}

/// What a cursor holds.
pub(super) struct Place<'a> {
    pub round: usize,
    pub position: &'a [u32],
    pub spelling: &'a [u32],
}

impl Cursor {
    pub(super) fn new(search: u64, place: Place) -> Self {
        let sizes = [place.round as u32, place.position.len() as u32];
        let numbers = [&sizes, place.position, place.spelling].concat();
        Self {
            seal: seal(search, &numbers),
            numbers,
        }
    }

    /// The place, if the cursor was made by this search.
    pub(super) fn place(&self, search: u64) -> Option<Place<'_>> {
        let (&[round, depth], rest) = self.numbers.split_first_chunk()?;
        let (position, spelling) = rest.split_at_checked(depth as usize)?;
        (self.seal == seal(search, &self.numbers)).then_some(Place {
            round: round as usize,
            position,
            spelling,
        })
    }
}

fn seal(search: u64, numbers: &[u32]) -> u32 {
    let bytes: Vec<u8> = numbers
        .iter()
        .flat_map(|number| number.to_le_bytes())
        .collect();
    xxh3_64_with_seed(&bytes, search) as u32
}

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.seal)?;
        self.numbers
            .iter()
            .try_for_each(|number| write!(out, "-{number:x}"))
    }
}

impl FromStr for Cursor {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        let fields = text.splitn(3 + 2 * MAX_LETTERS, '-');
        let mut numbers = fields.map(|field| u32::from_str_radix(field, 16).ok());
        let parsed = numbers.next().flatten().zip(numbers.collect());
        let (seal, numbers) = parsed.ok_or(SearchError::ForeignCursor)?;
        Ok(Self { seal, numbers })
    }
}
