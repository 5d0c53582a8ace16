//! A side's files, cut into blocks where passages start and end.

use pagella_similarity::Lines;

use crate::similarity::{Evidence, SourceFile};

const COLOURS: usize = 5;

pub struct Listing {
    /// What the ids of its passages start with, and those of the other side's.
    pub own: char,
    pub other: char,
    pub files: Vec<File>,
}

pub struct File {
    pub name: String,
    pub blocks: Vec<Block>,
}

pub struct Block {
    /// The passage that it lies in, counted from 1.
    passage: Option<usize>,
    /// The passages that start here. One line, such as a macro's call, can start several.
    pub starts: Vec<usize>,
    pub lines: Vec<(usize, String)>,
}

impl Block {
    pub fn class(&self) -> String {
        (self.passage).map_or(String::new(), |number| {
            format!("match hue{}", number % COLOURS)
        })
    }
}

pub fn both(evidence: &Evidence) -> [Listing; 2] {
    let (a, b): (Vec<_>, Vec<_>) = evidence.passages.iter().map(|it| (&it.a, &it.b)).unzip();
    let listing = |own, other, files: &[SourceFile], passages: &[&Lines]| Listing {
        own,
        other,
        files: files.iter().map(|file| cut(file, passages)).collect(),
    };
    [
        listing('a', 'b', &evidence.a_files, &a),
        listing('b', 'a', &evidence.b_files, &b),
    ]
}

fn cut(file: &SourceFile, passages: &[&Lines]) -> File {
    let mut here: Vec<_> = (1..)
        .zip(passages)
        .filter(|(_, it)| it.file == file.name)
        .collect();
    here.sort_by_key(|(_, lines)| lines.first);
    let mut blocks: Vec<Block> = Vec::new();
    for (number, text) in (1..).zip(file.text.lines()) {
        let holding = here
            .iter()
            .filter(|(_, it)| (it.first..=it.last).contains(&number));
        let passage = holding.clone().next_back().map(|(passage, _)| *passage);
        let starting = holding.filter(|(_, lines)| lines.first == number);
        let starts: Vec<_> = starting.map(|(passage, _)| *passage).collect();
        let line = (number as usize, text.to_owned());
        match blocks.last_mut() {
            Some(block) if block.passage == passage && starts.is_empty() => block.lines.push(line),
            _ => blocks.push(Block {
                passage,
                starts,
                lines: vec![line],
            }),
        }
    }
    File {
        name: file.name.clone(),
        blocks,
    }
}
