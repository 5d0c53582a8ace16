//! What students read: the statement in each language, and the files that it shows or links to.

mod icpc;
mod latex;
mod links;
mod samples;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use pagella_core::spec::matches_pattern;
use pulldown_cmark::{Event, LinkType, Tag};

use self::links::Readable;
use super::Assignment;
use super::draft::Draft;
use super::package::Package;
use crate::LoadError;
use crate::blob::Blob;
use crate::markdown::{self, Destination};

/// The most that a picture, an attachment or a PDF may hold.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// An assignment's statement. Nothing in it is secret.
#[derive(Default)]
pub struct Statement {
    /// Markdown, by language code.
    texts: BTreeMap<String, String>,
    /// The name of each PDF, by language code.
    pdfs: BTreeMap<String, String>,
    /// The PDFs, pictures and attachments, by name.
    files: BTreeMap<String, Blob>,
    /// The name of the file that each link leads to, by the link as it is written.
    links: BTreeMap<String, String>,
    /// What an ICPC package hands out in place of a sample's files, by the handout's names.
    downloads: BTreeMap<String, Blob>,
}

/// A statement in Markdown, and the file that it was made from.
struct Text {
    file: String,
    markdown: String,
}

/// A package's statements, by language code.
#[derive(Default)]
struct Found {
    texts: BTreeMap<String, Text>,
    /// Paths in the package.
    pdfs: BTreeMap<String, String>,
    /// What a LaTeX statement calls the problem.
    title: Option<String>,
    warnings: BTreeSet<String>,
}

impl Statement {
    /// The Markdown, by language code.
    pub fn texts(&self) -> &BTreeMap<String, String> {
        &self.texts
    }

    /// A language's code and its Markdown: in `language`, or else in English, or else in any.
    pub fn text(&self, language: &str) -> Option<(&str, &str)> {
        let find = |code| self.texts.get_key_value(code);
        let (code, text) = (find(language).or(find("en"))).or(self.texts.first_key_value())?;
        Some((code.as_str(), text.as_str()))
    }

    /// The name of each PDF, by language code.
    pub fn pdfs(&self) -> &BTreeMap<String, String> {
        &self.pdfs
    }

    /// The names of its PDFs, pictures and attachments.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The content of one of them.
    pub fn read(&self, name: &str) -> Option<io::Result<Cow<'_, [u8]>>> {
        self.files.get(name).map(Blob::bytes)
    }

    /// The name of the file that a link leads to, unless it is missing or secret.
    pub fn linked(&self, link: &str) -> Option<&str> {
        self.links.get(link).map(String::as_str)
    }

    /// Adds its part to a handout. A public test that it links to is there already.
    pub(super) fn add_to(&self, handout: &mut BTreeMap<String, Blob>) {
        for (name, file) in &self.files {
            handout.entry(name.clone()).or_insert_with(|| file.clone());
        }
        for (code, text) in &self.texts {
            handout.insert(format!("statement.{code}.md"), Blob::new(text));
        }
        handout.extend(self.downloads.clone());
    }

    /// What it takes in memory, in bytes.
    pub(super) fn weight(&self) -> u64 {
        let files = self.files.values().chain(self.downloads.values());
        let texts = self.texts.values().map(|text| text.len() as u64);
        files.map(Blob::weight).chain(texts).sum()
    }

    /// Takes in the file that a link leads to, and gives its name.
    fn add(&mut self, readable: &Readable, link: &str) -> Result<String, String> {
        let (name, blob) = readable.find(link)?;
        if blob.size() > MAX_FILE_BYTES {
            return Err(format!("it holds more than {} MiB", MAX_FILE_BYTES >> 20));
        }
        self.files.insert(name.clone(), blob.clone());
        Ok(name)
    }

    /// Takes in the files of a text's links, and says which links are broken.
    fn follow_links(&mut self, readable: &Readable, text: &Text) -> Vec<String> {
        let events = markdown::parse(&text.markdown);
        let anchors = BTreeSet::from_iter(markdown::anchors(&events));
        let links = events.iter().filter_map(|event| match event {
            Event::Start(Tag::Link {
                link_type: LinkType::Email,
                ..
            }) => None,
            Event::Start(Tag::Link { dest_url, .. }) => Some((dest_url.as_ref(), false)),
            Event::Start(Tag::Image { dest_url, .. }) => Some((dest_url.as_ref(), true)),
            _ => None,
        });
        let mut warnings = Vec::new();
        for (link, is_picture) in BTreeSet::<(&str, bool)>::from_iter(links) {
            let problem = match Destination::of(link, is_picture) {
                Destination::Address if is_picture => {
                    "pages load nothing from other sites; copy it into the folder".into()
                }
                Destination::Heading(anchor)
                    if !anchor.is_empty() && !anchors.contains(&anchor) =>
                {
                    "no heading has that name".into()
                }
                Destination::Address | Destination::Heading(_) => continue,
                Destination::File => match self.add(readable, link) {
                    Err(problem) => problem,
                    Ok(name) => {
                        let is_shown = !is_picture || markdown::picture_type(&name).is_some();
                        self.links.insert(link.to_owned(), name);
                        if is_shown {
                            continue;
                        }
                        "students get a link to it; save it as PNG, JPEG or SVG".into()
                    }
                },
            };
            let link = pagella_core::text::excerpt(link.as_bytes(), 120);
            let link = link.split("#width=").next().unwrap_or_default();
            warnings.push(if is_picture {
                format!("{}: the picture {link} is not shown: {problem}", text.file)
            } else {
                format!("{}: the link to {link} is broken: {problem}", text.file)
            });
        }
        warnings
    }
}

impl Assignment {
    /// What students read.
    pub fn statement(&self) -> &Statement {
        &self.statement
    }
}

impl Draft<'_> {
    /// A broken link is only a warning, so that a stored version always loads.
    pub fn read_statement(&mut self) -> Result<(), LoadError> {
        let (package, spec) = (self.package, &self.assignment.spec);
        let is_icpc = package.get("assignment.toml").is_none();
        let readable = Readable::new(package, spec, is_icpc.then(|| icpc::folder(package)));
        let mut found = if is_icpc {
            icpc::read(package, spec, &readable)?
        } else {
            read_own(package)?
        };
        let mut statement = Statement::default();
        for (code, text) in found.texts {
            found
                .warnings
                .extend(statement.follow_links(&readable, &text));
            statement.texts.insert(code, text.markdown);
        }
        for (code, path) in found.pdfs {
            match statement.add(&readable, &path) {
                Ok(name) => _ = statement.pdfs.insert(code, name),
                Err(problem) => {
                    _ = (found.warnings).insert(format!("{path} is left out: {problem}"))
                }
            }
        }
        if let Some(title) = found.title.filter(|_| spec.title == icpc::UNNAMED) {
            self.assignment.spec.title = title;
        }
        if is_icpc {
            statement.downloads = samples::downloads(package);
            for (name, blob) in package.below("attachments") {
                (statement.files).insert(format!("attachments/{name}"), blob.clone());
            }
        }
        self.assignment.statement = statement;
        self.assignment.warnings.extend(found.warnings);
        Ok(())
    }
}

/// The statements of a folder in our own layout, each with its appendices.
fn read_own(package: &Package) -> Result<Found, LoadError> {
    let at_the_top = || package.names().filter(|name| !name.contains('/'));
    let mut found = Found::default();
    let (mut files, mut misnamed) = (BTreeMap::new(), Vec::new());
    for name in at_the_top().filter(|name| name.starts_with("statement")) {
        match (language_of(name, "statement"), name.rsplit('.').next()) {
            (Some(code), Some("md")) => _ = files.insert(code, name),
            (Some(code), Some("pdf")) => _ = found.pdfs.insert(code.into(), name.into()),
            (None, Some("md")) => misnamed.push(name),
            _ => {}
        }
    }
    if files.is_empty() {
        files.extend(misnamed.pop().map(|name| ("en", name)));
    }
    found.warnings.extend(misnamed.iter().map(|name| {
        format!("{name} is ignored: a statement is statement.md, or has a language as in statement.it.md")
    }));
    for (code, file) in files {
        let mut markdown = package.text(file)?.unwrap_or_default();
        let pattern = format!("appendix*.{code}.md");
        for appendix in at_the_top().filter(|name| matches_pattern(&pattern, name)) {
            let text = package.text(appendix)?.unwrap_or_default();
            markdown = format!("{}\n\n{text}", markdown.trim_end());
        }
        let file = file.into();
        found.texts.insert(code.into(), Text { file, markdown });
    }
    Ok(found)
}

/// The `it` of `STEM.it.md`, and English for `STEM.md`. `STEM.solved.pdf` is in no language.
fn language_of<'a>(name: &'a str, stem: &str) -> Option<&'a str> {
    let middle = name.rsplit_once('.')?.0.strip_prefix(stem)?;
    if middle.is_empty() {
        return Some("en");
    }
    let code = middle.strip_prefix('.')?;
    let is_pair = |part: &str| part.len() == 2 && part.bytes().all(|it| it.is_ascii_alphabetic());
    code.split(['-', '_']).all(is_pair).then_some(code)
}
