//! What names and contents alone rule out.

use std::collections::BTreeSet;

use pagella_core::report::{Exclusion, SetAside};
use pagella_core::{Files, Language, text};
use unicode_normalization::UnicodeNormalization;

use super::paths::{self, fold};
use super::{Hints, Rank, as_saved_anywhere, keep_least, rank};
use crate::Refusal;
use crate::upload::{ToolOutput, is_handout, is_metadata};

const HEADERS: [&str; 9] = ["h", "hh", "hpp", "hxx", "h++", "tpp", "ipp", "inl", "tcc"];
const DOCUMENTS: [&str; 10] = [
    "pdf", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "odp", "ipynb",
];
/// Every package has one of its own.
const PER_FOLDER: [&str; 3] = ["__init__.py", "__main__.py", "package-info.java"];

/// What an assignment says about the files of a submission.
pub(crate) struct Terms<'a> {
    pub languages: &'a [Language],
    pub required: &'a [String],
    /// The starters, as a build would get them.
    pub starters: Vec<(&'a str, Vec<u8>)>,
    /// Whether the instructor adds source, so that a header alone is a submission.
    pub adds_source: bool,
}

/// A submission, ready to build.
#[derive(Clone, Debug)]
pub(crate) struct Sifted {
    pub language: Language,
    /// What may be part of the program, or be opened by it.
    pub own: Files,
    pub hints: Hints,
    pub set_aside: Vec<SetAside>,
}

impl Sifted {
    /// No files at all.
    pub fn nothing(language: Language) -> Self {
        Self {
            language,
            own: Files::new(),
            hints: Hints::default(),
            set_aside: Vec::new(),
        }
    }
}

/// Whether a file is named as source code or as a header.
pub(crate) fn is_code(name: &str) -> bool {
    Language::of_file(name).is_some() || HEADERS.contains(&&*paths::ending(name))
}

/// The files that are a person's work as far as their names tell, and the rest.
pub(crate) fn sift_names(files: &Files) -> (Vec<(&str, &[u8])>, Vec<SetAside>) {
    let tools = ToolOutput::among(files.names());
    let (mut kept, mut roots) = (Vec::new(), BTreeSet::new());
    for (name, bytes) in files.iter() {
        match tools.root_of(name) {
            Some(root) => _ = roots.insert(root),
            None if name.split('/').any(is_metadata) => {}
            None => kept.push((name, bytes)),
        }
    }
    (kept, roots.into_iter().map(dropped).collect())
}

/// Sifts a submission. `provided` gives the names of the files that are added in a language.
pub(crate) fn sift<'a>(
    files: &Files,
    terms: &Terms,
    provided: impl Fn(Language) -> Vec<&'a str>,
) -> Result<Sifted, Refusal> {
    let (kept, mut set_aside) = sift_names(files);
    // macOS stores an accent apart from its letter, and source code holds the two as one.
    let convert = |(name, bytes): (&str, &[u8])| {
        (
            name.nfc().collect::<String>(),
            as_saved_anywhere(name, bytes),
        )
    };
    let mut own: Files = kept.into_iter().map(convert).collect();
    let mut hints = hints(&own, terms);
    let language = language_of(&own, &hints, terms.languages, terms.adds_source)?;
    let provided = provided(language);
    let reason = |name: &str, bytes: &[u8]| {
        let is_edited_copy =
            |other: &str| !hints.untouched.contains(other) && is_namesake(other, name);
        if provided.iter().any(|it| is_replaced_by(name, it)) {
            Some(Exclusion::Replaced)
        } else if hints.untouched.contains(name) && own.names().any(is_edited_copy) {
            Some(Exclusion::Starter)
        } else if DOCUMENTS.contains(&&*paths::ending(name)) {
            Some(Exclusion::Document)
        } else if is_executable(bytes) {
            Some(Exclusion::ToolOutput)
        } else {
            (is_code(name) && text::is_binary(bytes)).then_some(Exclusion::Broken)
        }
    };
    let ruled_out = own.iter().filter_map(|(name, bytes)| {
        let (name, reason) = (name.to_owned(), reason(name, bytes)?);
        Some(SetAside { name, reason })
    });
    set_aside.extend(ruled_out);
    for SetAside { name, reason } in &set_aside {
        own.remove(name);
        if *reason == Exclusion::Replaced && !is_code(name) {
            // Only its name is kept, as the place for the provided file.
            own.insert(name, "");
        }
        hints.untouched.remove(name);
        hints.asked.remove(name);
    }
    let is_replaced = |it: &&SetAside| it.reason == Exclusion::Replaced && is_code(&it.name);
    if !own.names().any(is_code)
        && let Some(replaced) = set_aside.iter().find(is_replaced)
    {
        return Err(Refusal::Replaced(replaced.name.clone()));
    }
    Ok(Sifted {
        language,
        own,
        hints,
        set_aside,
    })
}

/// Whether `name` is a copy of `other`, in whatever folder and letter case.
pub(crate) fn is_namesake(name: &str, other: &str) -> bool {
    let (name, other) = (fold(name), fold(other));
    if PER_FOLDER.contains(&paths::base(&other)) {
        return name == other || other.contains('/') && paths::ends_in(&name, &other);
    }
    paths::base(&name) == paths::base(&other)
}

/// Whether the instructor's `other` takes the place of `name`. To Python, `lib.py` and
/// `lib/__init__.py` are one name.
pub(crate) fn is_replaced_by(name: &str, other: &str) -> bool {
    let hides = |package: &str, module: &str| {
        let (package, module) = (fold(package), fold(module));
        paths::ending(&module) == "py"
            && paths::ends_in(&package, &format!("{}/__init__.py", paths::stem(&module)))
            && !paths::ends_in(&module, &format!("{0}/{0}.py", paths::stem(&module)))
    };
    is_namesake(name, other)
        || !other.contains('/') && hides(name, other)
        || name.contains('/') && other.matches('/').count() == 1 && hides(other, name)
}

/// ELF, or Mach-O for one processor or for several.
fn is_executable(bytes: &[u8]) -> bool {
    let signs = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
    signs.iter().any(|sign| bytes.starts_with(*sign))
}

fn hints(own: &Files, terms: &Terms) -> Hints {
    let mut hints = Hints::default();
    let required = terms.required.iter().map(String::as_str);
    let starters = terms.starters.iter().map(|(name, _)| *name);
    let asked: Vec<_> = (required.filter(|name| !name.contains('*')))
        .chain(starters.filter(|name| !rank::is_test(paths::stem(name))))
        .collect();
    for (name, bytes) in own.iter() {
        // Editors trim blanks in a file that was only opened, and students sign it in a comment.
        let mark: &[u8] = match Language::of_file(name) {
            Some(Language::Python | Language::Mips) => b"#",
            _ => b"//",
        };
        let is_same = |(_, starter): &(&str, Vec<u8>)| {
            uncommented(starter, mark).eq(uncommented(bytes, mark))
        };
        if is_code(name) && inked(bytes).next().is_some() && terms.starters.iter().any(is_same) {
            hints.untouched.insert(name.into());
        }
        let spelling = asked.iter().find(|it| is_namesake(name, it));
        if let Some(spelling) = spelling.and_then(|it| paths::normal(it)) {
            hints.asked.insert(name.into(), spelling.nfc().collect());
        }
    }
    hints
}

fn inked(bytes: &[u8]) -> impl Iterator<Item = &u8> {
    bytes.iter().filter(|byte| !byte.is_ascii_whitespace())
}

/// What is [`inked`] on the lines that do not start with `mark`.
fn uncommented<'a>(bytes: &'a [u8], mark: &'a [u8]) -> impl Iterator<Item = &'a u8> {
    let lines = bytes.split(|byte| *byte == b'\n');
    let lines = lines.filter(move |line| !line.trim_ascii_start().starts_with(mark));
    lines.flat_map(inked)
}

/// The language of one of the instructor's programs.
pub(crate) fn language_among(
    files: &Files,
    allowed: &[Language],
    headers_suffice: bool,
) -> Result<Language, Refusal> {
    language_of(files, &Hints::default(), allowed, headers_suffice)
}

/// With `headers_suffice`, a class written wholly in its header is a submission.
fn language_of(
    files: &Files,
    hints: &Hints,
    allowed: &[Language],
    headers_suffice: bool,
) -> Result<Language, Refusal> {
    let of_source = |name: &str| Language::of_file(name).filter(|it| allowed.contains(it));
    let of_header = |name: &str| {
        let is_header = headers_suffice && is_code(name) && Language::of_file(name).is_none();
        let mut family = [Language::Cpp, Language::C].into_iter();
        family.find(|it| is_header && allowed.contains(it))
    };
    let sources = files.iter();
    let sources = sources.filter(|(name, _)| of_source(name).or(of_header(name)).is_some());
    let ranks = rank::of(sources.clone(), hints);
    let mut sources: Vec<_> = sources.collect();
    keep_least(&mut sources, |(name, _)| ranks[name] != Rank::Work);
    let mut found: BTreeSet<_> = sources.iter().filter_map(|it| of_source(it.0)).collect();
    if found.is_empty() {
        // The header may go with a source that is still the starter.
        let any = files.names().filter_map(of_source);
        found.extend(any.filter(|it| matches!(it, Language::C | Language::Cpp)));
    }
    if found.is_empty() {
        found.extend(sources.iter().find_map(|it| of_header(it.0)));
    }
    if found.contains(&Language::Cpp) {
        found.remove(&Language::C);
    }
    let mut languages = found.into_iter();
    let language = match (languages.next(), languages.next()) {
        (Some(first), Some(second)) => return Err(Refusal::TwoLanguages(first, second)),
        (Some(language), None) => language,
        (None, _) => {
            // Notepad adds `.txt`, and Windows hides it.
            let mut texts = files.iter().filter(|(_, bytes)| !text::is_binary(bytes));
            let misnamed = texts.find_map(|(name, _)| {
                let meant = paths::stem(name);
                of_source(meant).map(|_| Refusal::Misnamed(name.into(), meant.into()))
            });
            return Err(match files.iter().next() {
                Some((name, bytes)) if files.len() == 1 && text::is_binary(bytes) => {
                    Refusal::Binary(name.into())
                }
                _ => misnamed.unwrap_or_else(|| Refusal::NoSource(allowed.to_vec())),
            });
        }
    };
    if let Some((name, _)) = sources.iter().find(|(_, bytes)| text::is_binary(bytes)) {
        return Err(Refusal::Binary((*name).into()));
    }
    let is_blank = |(_, bytes): &(&str, &[u8])| text::decode(bytes).trim().is_empty();
    match sources.first() {
        Some((name, _)) if sources.iter().all(is_blank) => Err(Refusal::Empty((*name).into())),
        _ => Ok(language),
    }
}

/// A file or folder that is dropped by its name, with the reason.
pub(crate) fn dropped(name: &str) -> SetAside {
    let reason = match is_handout(name) {
        true => Exclusion::Handout,
        false => Exclusion::ToolOutput,
    };
    let name = name.into();
    SetAside { name, reason }
}
