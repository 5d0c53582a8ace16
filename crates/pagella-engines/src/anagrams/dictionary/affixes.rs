//! The rules of a hunspell `.aff` file that make words. Compounding is left out.

use std::cell::Cell;
use std::collections::HashMap;

use crate::anagrams::letters::is_apostrophe;

/// The name of a class of rules, or of a mark on a word.
pub type Flag = u64;

/// How much expanding may read, roughly in bytes. Rules that are tried and fail make no word, so
/// the limit on words does not bound the time.
const MAX_WORK: u64 = 8 << 30;
/// What looking up one flag costs.
const FLAG_WORK: usize = 32;

/// One way to begin or end a word.
pub struct Rule {
    /// Whether a prefix and a suffix may go on one word.
    pub combines: bool,
    /// The flags that the affixed word has.
    pub flags: Vec<Flag>,
    /// What trying it costs.
    pub work: usize,
    is_prefix: bool,
    strip: String,
    add: String,
    condition: Vec<Allowed>,
}

/// One position of a rule's condition: `a`, `[abc]`, `[^abc]` or `.`.
struct Allowed {
    letters: Vec<char>,
    negated: bool,
}

impl Rule {
    /// The affixed word, if the rule applies to `word`.
    pub fn apply(&self, word: &str) -> Option<String> {
        if self.is_prefix {
            let stem = word.strip_prefix(&self.strip)?;
            meets(self.condition.iter(), word.chars()).then(|| [&self.add, stem].concat())
        } else {
            let stem = word.strip_suffix(&self.strip)?;
            meets(self.condition.iter().rev(), word.chars().rev())
                .then(|| [stem, &self.add].concat())
        }
    }
}

fn meets<'a>(
    mut condition: impl Iterator<Item = &'a Allowed>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    condition.all(|allowed| {
        word.next()
            .is_some_and(|c| allowed.letters.contains(&c) != allowed.negated)
    })
}

/// How flags are written.
#[derive(Default)]
enum Notation {
    #[default]
    Single,
    Pairs,
    Numbers,
}

/// A parsed `.aff` file.
#[derive(Default)]
pub struct Affixes {
    /// Marks what is not a word until it has a further affix.
    pub needs_affix: Option<Flag>,
    /// Marks a misspelling that the rules would otherwise make.
    pub forbidden: Option<Flag>,
    /// Marks what occurs only inside compounds.
    pub only_in_compound: Option<Flag>,
    /// Marks a prefix and a suffix that occur only together.
    pub circumfix: Option<Flag>,
    notation: Notation,
    /// Numbered sets of flags. The first line of the table is its size, so they count from 1.
    aliases: Vec<Vec<Flag>>,
    /// By side and flag: whether the class combines, and its rules.
    classes: HashMap<(bool, Flag), (bool, Vec<Rule>)>,
    work: Cell<u64>,
}

impl Affixes {
    /// Parses the file, or gives the number of the line that is wrong.
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut affixes = Self::default();
        for (index, line) in text.lines().enumerate() {
            let fields: Vec<&str> = line.split_whitespace().collect();
            affixes.read_line(&fields).ok_or(index + 1)?;
        }
        Ok(affixes)
    }

    /// Accounts for `work`, and says whether the limit still holds. Past it there are no more
    /// flags or rules.
    pub fn spend(&self, work: usize) -> bool {
        self.work.update(|spent| spent + work as u64);
        self.work.get() <= MAX_WORK
    }

    /// The flags written after a slash.
    pub fn flags(&self, written: &str) -> Vec<Flag> {
        let alias = written
            .parse()
            .ok()
            .and_then(|number: usize| self.aliases.get(number));
        match alias {
            Some(flags) if self.spend(FLAG_WORK * flags.len()) => flags.clone(),
            Some(_) => Vec::new(),
            None => self.split(written),
        }
    }

    /// The prefix rules, or the suffix rules, that `flags` allow.
    pub fn rules<'a>(
        &'a self,
        prefixes: bool,
        flags: &'a [Flag],
    ) -> impl Iterator<Item = &'a Rule> {
        let classes = flags
            .iter()
            .take_while(|_| self.spend(FLAG_WORK))
            .filter_map(move |&flag| self.classes.get(&(prefixes, flag)));
        let rules = classes.flat_map(|(_, rules)| rules);
        rules.take_while(|rule| self.spend(rule.work))
    }

    fn split(&self, written: &str) -> Vec<Flag> {
        let join = |pair: &[Flag]| pair.iter().fold(0, |flag, half| flag << 32 | half);
        let singles = written.chars().map(Flag::from);
        match self.notation {
            Notation::Single => singles.collect(),
            Notation::Pairs => singles.collect::<Vec<_>>().chunks(2).map(join).collect(),
            Notation::Numbers => written.split(',').filter_map(|n| n.parse().ok()).collect(),
        }
    }

    fn flag(&self, written: &str) -> Option<Flag> {
        self.split(written).first().copied()
    }

    fn read_line(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            ["FLAG", "long", ..] => self.notation = Notation::Pairs,
            ["FLAG", "num", ..] => self.notation = Notation::Numbers,
            ["AF", flags, ..] => self.aliases.push(self.split(flags)),
            ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => self.needs_affix = self.flag(flag),
            ["FORBIDDENWORD", flag, ..] => self.forbidden = self.flag(flag),
            ["ONLYINCOMPOUND", flag, ..] => self.only_in_compound = self.flag(flag),
            ["CIRCUMFIX", flag, ..] => self.circumfix = self.flag(flag),
            [side @ ("PFX" | "SFX"), ref rule @ ..] => self.read_rule(side == "PFX", rule)?,
            _ => {}
        }
        Some(())
    }

    fn read_rule(&mut self, is_prefix: bool, fields: &[&str]) -> Option<()> {
        let [flag, strip, add, ref rest @ ..] = *fields else {
            return None;
        };
        let class = (is_prefix, self.flag(flag)?);
        if matches!(strip, "Y" | "N") && add.parse::<u32>().is_ok_and(|rules| rules > 0) {
            self.classes.entry(class).or_default().0 = strip == "Y";
            return Some(());
        }
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let flags = self.flags(flags);
        let condition = parse_condition(rest.first().unwrap_or(&"."))?;
        let (combines, rules) = self.classes.get_mut(&class)?;
        let spelled = |text: &str| if text == "0" { "" } else { text }.to_owned();
        // An elision such as dell'anno is two words, and would multiply the dictionary.
        if !add.contains(is_apostrophe) {
            rules.push(Rule {
                work: FLAG_WORK
                    + flags.len()
                    + fields.iter().map(|field| field.len()).sum::<usize>(),
                is_prefix,
                combines: *combines,
                flags,
                strip: spelled(strip),
                add: spelled(add),
                condition,
            });
        }
        Some(())
    }
}

fn parse_condition(mut rest: &str) -> Option<Vec<Allowed>> {
    let mut condition = Vec::new();
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let (letters, negated) = match first {
            '.' => (Vec::new(), true),
            '[' => {
                let (set, after) = rest.split_once(']')?;
                rest = after;
                (
                    set.trim_start_matches('^').chars().collect(),
                    set.starts_with('^'),
                )
            }
            letter => (vec![letter], false),
        };
        condition.push(Allowed { letters, negated });
    }
    Some(condition)
}
