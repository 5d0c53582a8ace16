//! What the command prints. Names come from students, so none can steer a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use pagella_similarity::{CLOSE, Comparison, Lines, Pair, Role, Work, clusters};

use super::class::Entry;
use crate::exports::text_cell;

const PASSAGES_SHOWN: usize = 8;

fn shown(name: &str) -> String {
    name.replace(char::is_control, "\u{fffd}")
}

pub fn left_out(entry: &str, file: Option<&str>, reason: impl Display) {
    let file = file.filter(|file| !entry.ends_with(file));
    let path = file.map_or(entry.to_owned(), |file| format!("{entry}/{file}"));
    eprintln!("left out: {}", shown(&format!("{path}: {reason}")));
}

pub fn csv(entries: &[Entry], pairs: &[Pair]) -> io::Result<()> {
    let quoted = |entry: &Entry| match text_cell(&entry.name) {
        cell if cell.contains([',', '"', '\n', '\r']) => {
            format!("\"{}\"", cell.replace('"', "\"\""))
        }
        cell => cell,
    };
    let names: Vec<_> = entries.iter().map(quoted).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    writeln!(out, "a,b,similarity")?;
    for tied in pairs.chunk_by(|x, y| x.score == y.score) {
        let score = format!(",{:.4}\n", tied[0].score);
        for pair in tied {
            for part in [names[pair.a].as_str(), ",", &names[pair.b], &score] {
                out.write_all(part.as_bytes())?;
            }
        }
    }
    out.flush()
}

pub fn ranking(
    entries: &[Entry],
    works: &[Work],
    comparison: &Comparison,
    pairs: &[Pair],
    top: usize,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let name = |place: usize| shown(&entries[place].name);
    let mut highest = pagella_similarity::highest_scores(works, pairs);
    highest.sort_by(f32::total_cmp);
    write!(out, "Submissions compared: {}.", highest.len())?;
    match highest.get(highest.len() / 2) {
        Some(median) => writeln!(
            out,
            " The median one's closest match is {:.0}%.",
            median * 100.0
        )?,
        None => writeln!(out)?,
    }
    for pair in pairs.iter().take(top) {
        let origin = match entries[pair.b].role {
            Role::Current => "",
            Role::Earlier => " (earlier year)",
            Role::Known => " (known source)",
        };
        let percent = pair.score * 100.0;
        writeln!(
            out,
            "\n{percent:3.0}%  {}  {}{origin}",
            name(pair.a),
            name(pair.b)
        )?;
        let passages = comparison.passages(pair);
        let lines = |it: &Lines| format!("{}:{}-{}", shown(&it.file), it.first, it.last);
        for passage in passages.iter().take(PASSAGES_SHOWN) {
            writeln!(out, "      {}  {}", lines(&passage.a), lines(&passage.b))?;
        }
        if passages.len() > PASSAGES_SHOWN {
            writeln!(out, "      and {} more", passages.len() - PASSAGES_SHOWN)?;
        }
    }
    let close = pairs.iter().take_while(|pair| pair.score >= CLOSE);
    for cluster in clusters(close.map(|pair| (pair.a, pair.b))) {
        if cluster.len() > 2 {
            let names: Vec<_> = cluster.into_iter().map(name).collect();
            writeln!(out, "\nA cluster of {}: {}", names.len(), names.join(", "))?;
        }
    }
    writeln!(out, "\nA score is not proof of copying: read the code.")?;
    out.flush()
}
