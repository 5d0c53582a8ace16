//! `pagella anagram`: anagrams of a phrase, its permutations, or the check of two phrases.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use pagella_engines::anagrams::{
    Cache, Dictionary, Permutations, Query, Search, Source, Step, compare,
};

/// Some tens of milliseconds of searching: how long a result may wait in the buffer.
const WORK_PER_FLUSH: u64 = 20_000_000;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("words").multiple(true)))]
pub struct Args {
    /// Case, accents, apostrophes and punctuation do not matter
    #[arg(required = true)]
    phrase: Vec<String>,
    /// A word list, a hunspell .dic file, `it` or `en`; several add up
    #[arg(
        long,
        short,
        value_name = "FILE",
        default_value = "it",
        group = "words"
    )]
    dictionary: Vec<PathBuf>,
    /// Use at most N words
    #[arg(long, value_name = "N", group = "words")]
    max_words: Option<NonZeroUsize>,
    /// Use only words of at least N letters
    #[arg(long, value_name = "N", default_value_t = 1, group = "words")]
    min_length: usize,
    /// Put these words, parted by commas, in every anagram
    #[arg(long, value_name = "WORDS", group = "words")]
    include: Vec<String>,
    /// Never use these words, parted by commas
    #[arg(long, value_name = "WORDS", group = "words")]
    exclude: Vec<String>,
    /// Stop after N results
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print only how many results there are
    #[arg(long)]
    count: bool,
    /// List every distinct order of the letters, with no dictionary
    #[arg(long, conflicts_with = "words")]
    permutations: bool,
    /// Tell whether OTHER is an anagram of the phrase; exit with 1 if not
    #[arg(long, value_name = "OTHER", conflicts_with_all = ["words", "limit", "count", "permutations"])]
    check: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let phrase = args.phrase.join(" ");
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut exit = ExitCode::SUCCESS;
    match &args.check {
        Some(other) => exit = check(&phrase, other, &mut out)?,
        None if args.permutations => permutations(&phrase, &args, &mut out)?,
        None => anagrams(phrase, args, &mut out)?,
    }
    out.flush()?;
    Ok(exit)
}

fn anagrams(phrase: String, args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let query = Query {
        phrase,
        max_words: args.max_words.map(NonZeroUsize::get),
        min_length: args.min_length,
        include: args.include,
        exclude: args.exclude,
    };
    query.check()?;
    let cache = Cache::from_environment();
    let open = |name: &PathBuf| Dictionary::open(Source::named(name), &cache);
    let dictionaries = args
        .dictionary
        .iter()
        .map(open)
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(warning) = dictionaries.iter().find_map(Dictionary::warning) {
        eprintln!("pagella: {warning}");
    }
    let mut search = Search::start(&Vec::from_iter(&dictionaries), &query, &|| false)?;
    let (mut found, mut work) = (0, 0);
    while args.limit != Some(found) {
        match search.advance(&mut work) {
            Step::Found => {
                found += 1;
                if !args.count {
                    write_line(search.words(), out)?;
                }
            }
            Step::Paused => {
                out.flush()?;
                work = WORK_PER_FLUSH;
            }
            Step::Done => break,
        }
    }
    if args.count {
        writeln!(out, "{found}")?;
    }
    Ok(())
}

fn write_line<'a>(words: impl Iterator<Item = &'a str>, out: &mut impl Write) -> io::Result<()> {
    for (place, word) in words.enumerate() {
        if place > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(word.as_bytes())?;
    }
    out.write_all(b"\n")
}

fn permutations(phrase: &str, args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let permutations = Permutations::of(phrase)?;
    if args.count {
        let total = permutations.total();
        let limit = args.limit.map_or(total.clone(), Into::into);
        return Ok(writeln!(out, "{}", total.min(limit))?);
    }
    for (_, permutation) in (0..args.limit.unwrap_or(u64::MAX)).zip(permutations) {
        writeln!(out, "{permutation}")?;
    }
    Ok(())
}

fn check(phrase: &str, other: &str, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let comparison = compare(phrase, other)?;
    if comparison.are_anagrams() {
        writeln!(out, "anagrams")?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(out, "not anagrams")?;
    for (side, letters) in [
        ("first", comparison.only_in_first),
        ("second", comparison.only_in_second),
    ] {
        if !letters.is_empty() {
            writeln!(out, "only in the {side}: {letters}")?;
        }
    }
    Ok(ExitCode::FAILURE)
}
