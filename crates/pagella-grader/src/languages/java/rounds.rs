//! javac makes all classes or none. So the student's files that it rejects are taken out and the
//! rest compiled again, and only then is it known whether the program needed them.

use std::collections::{BTreeMap, BTreeSet};

use pagella_core::{Files, Language};
use pagella_sandbox::Sandbox;

use super::class_file::Class;
use super::{javac, packages};
use crate::languages::compiler::{Compiler, operand};
use crate::languages::{Build, ToolchainError};
use crate::selection::link::mentions_call;
use crate::selection::{Pool, Rank, paths};

const MOST_ROUNDS: usize = 8;

/// What came of compiling as many of the sources as could be.
#[derive(Default)]
pub struct Rounds<'a> {
    /// The compiled classes, unless no round succeeded.
    pub products: Option<Files>,
    /// Those classes, each with its source.
    pub classes: Vec<(&'a str, Class)>,
    pub warnings: String,
    /// The sources that were taken out, each with the classes that it declared a second time.
    pub rejected: BTreeMap<&'a str, BTreeSet<String>>,
    /// The first errors that were about more than a test or an old copy.
    pub errors: Option<String>,
    /// The first errors that were not.
    pub other_errors: Option<String>,
    /// What the instructor's files use and nobody defines.
    pub missing: Vec<String>,
}

/// A source, and the name under which javac gets it.
struct Given<'a> {
    name: &'a str,
    place: String,
}

/// Compiles `pool`'s sources, with the contents that `files` gives them.
pub fn compile<'a>(
    sandbox: &Sandbox,
    build: &Build,
    pool: &Pool<'a>,
    files: &Files,
) -> Result<Rounds<'a>, ToolchainError> {
    let mut names = pool.sources_of(Language::Java);
    // Of two files that declare one class, javac rejects the later.
    names.sort_by_key(|name| (pool.standing(name), paths::stem(name) != "Main"));
    let mut files = files.clone();
    let mut given = Vec::new();
    for name in names {
        let mut source = Given {
            name,
            place: name.into(),
        };
        // javac takes `Main.JAVA` for the name of a class.
        if !name.ends_with(".java") {
            source.rename(&mut files, paths::stem(name));
        }
        given.push(source);
    }
    let (mut rounds, mut cpu) = (Rounds::default(), build.cpu);
    let mut renamed = BTreeSet::new();
    for round in 1..=MOST_ROUNDS {
        let mut compiler = Compiler {
            cpu,
            ..javac(build, files.clone())?
        };
        (compiler.args).extend(given.iter().map(|it| operand(&it.place)));
        let compilation = compiler.run(sandbox)?;
        cpu = cpu.saturating_sub(compilation.cpu);
        let messages = compilation.messages;
        if let Some(products) = compilation.products {
            let classes = products.iter().filter_map(|(_, bytes)| Class::read(bytes));
            let traced =
                classes.filter_map(|class| Some((source_of(&class, &given, &files)?, class)));
            rounds.classes = traced.collect();
            (rounds.products, rounds.warnings) = (Some(products), messages);
            break;
        }
        let faults: Vec<_> = given.iter().map(|it| it.faults(&messages)).collect();
        let may_go_on = round < MOST_ROUNDS && !cpu.is_zero();
        let before = renamed.len();
        for (source, faults) in given.iter_mut().zip(&faults) {
            let own_class = format!("class {} ", paths::stem(source.name));
            if let Some(class) = faults.iter().find_map(|fault| wanted_name(fault))
                && pool.is_own(source.name)
                && !pool.text(source.name).contains(&own_class)
                && renamed.insert(source.name)
            {
                source.rename(&mut files, class);
            }
        }
        if renamed.len() > before && may_go_on {
            continue;
        }
        let faulty = given.iter().zip(&faults).filter(|(_, it)| !it.is_empty());
        let mut faulty: Vec<_> = faulty
            .map(|(source, faults)| (source.name, faults))
            .collect();
        // The errors of a test or of a second copy can cause others, so those go first.
        let is_minor = |name: &str| pool.rank(name) > Rank::Work;
        let is_first = |(name, faults): &(&str, &Vec<&str>)| {
            is_minor(name) || pool.is_own(name) && duplicates(faults).next().is_some()
        };
        if faulty.iter().any(is_first) {
            faulty.retain(is_first);
        }
        let is_last = faulty.is_empty() || faulty.iter().any(|(name, _)| !pool.is_own(name));
        if is_last || faulty.iter().any(|(name, _)| !is_minor(name)) {
            rounds.errors.get_or_insert_with(|| messages.clone());
        } else {
            rounds.other_errors.get_or_insert_with(|| messages.clone());
        }
        if is_last {
            rounds.missing = missing(&messages, &given, pool);
            break;
        }
        for (name, faults) in faulty {
            rounds.rejected.insert(name, duplicates(faults).collect());
        }
        for source in given.extract_if(.., |it| rounds.rejected.contains_key(it.name)) {
            files.remove(&source.place);
        }
        if !may_go_on
            || !given
                .iter()
                .any(|it| mentions_call(&pool.text(it.name), "main"))
        {
            break;
        }
    }
    Ok(rounds)
}

impl Given<'_> {
    /// Names the file after its class, as it was before a download called it `Main (1).java`.
    fn rename(&mut self, files: &mut Files, class: &str) {
        let (folder, stem) = (paths::folder(self.name), paths::stem(self.name));
        let places = [
            format!("{folder}{class}.java"),
            format!("{folder}{stem}/{class}.java"),
        ];
        if let Some(place) = places.into_iter().find(|it| paths::is_free(files, it))
            && let Some(source) = files.remove(&self.place)
        {
            files.insert(&place, source);
            self.place = place;
        }
    }

    /// What follows `error:` on a line about this file, or `warning:` where those fail the build.
    fn fault<'m>(&self, line: &'m str, kind: &str) -> Option<&'m str> {
        let rest = line
            .strip_prefix(&operand(&self.place))?
            .strip_prefix(':')?;
        Some(rest.split_once(kind)?.1)
    }

    fn faults<'m>(&self, messages: &'m str) -> Vec<&'m str> {
        let kind = match messages.contains("warnings found and -Werror") {
            true => ": warning: ",
            false => ": error: ",
        };
        messages
            .lines()
            .filter_map(|line| self.fault(line, kind))
            .collect()
    }
}

fn wanted_name(fault: &str) -> Option<&str> {
    let named = fault.split_once("should be declared in a file named ");
    let named = named.and_then(|(_, file)| file.strip_suffix(".java"));
    let named = named.filter(|class| !class.is_empty() && !class.contains(['/', '.']));
    named.or(fault.starts_with("bad file name").then_some("Main"))
}

fn duplicates<'f>(faults: &'f [&'f str]) -> impl Iterator<Item = String> + 'f {
    let classes = (faults.iter()).filter_map(|fault| fault.strip_prefix("duplicate class: "));
    classes.map(|class| class.replace('.', "/"))
}

/// The classes, methods and packages that javac could not find for the instructor's files. Java
/// has no macros, so these are names and nothing more.
fn missing(messages: &str, given: &[Given], pool: &Pool) -> Vec<String> {
    let (mut is_instructors, mut names) = (false, BTreeSet::new());
    for line in messages.lines() {
        let about = given
            .iter()
            .find_map(|it| Some((it.name, it.fault(line, ": error: ")?)));
        if let Some((name, fault)) = about {
            is_instructors = !pool.is_own(name);
            names.extend(
                fault
                    .strip_suffix(" does not exist")
                    .filter(|_| is_instructors),
            );
        }
        let symbol = line.strip_prefix("  symbol:").filter(|_| is_instructors);
        // javac takes an unknown class before a dot for a variable.
        names.extend(symbol.map(|it| it.trim().trim_start_matches("variable ")));
    }
    names.into_iter().map(str::to_owned).collect()
}

fn source_of<'a>(class: &Class, given: &[Given<'a>], files: &Files) -> Option<&'a str> {
    let outermost = class.simple_name().split('$').next()?;
    let file = (class.source.clone()).unwrap_or_else(|| format!("{outermost}.java"));
    let package = paths::folder(&class.name)
        .trim_end_matches('/')
        .replace('/', ".");
    let mut named = given.iter().filter(|it| paths::base(&it.place) == file);
    let declares = |it: &&Given| {
        let text = String::from_utf8_lossy(files.get(&it.place).unwrap_or_default());
        packages::declared(&text).1 == package
    };
    Some(named.clone().find(declares).or_else(|| named.next())?.name)
}
