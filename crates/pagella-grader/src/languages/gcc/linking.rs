//! From C and C++ files to one executable. Each file is compiled alone, and the symbols of the
//! objects say which of them are the program.

use std::collections::BTreeSet;

use pagella_core::report::{Linked, Origin};
use pagella_core::{Files, Language};
use pagella_sandbox::Ending;

use super::session::Session;
use super::{EXECUTABLE, FLAGS};
use crate::languages::compiler::{Compiler, DISK, PRODUCTS, STOPPED, words};
use crate::languages::{Compiled, Told, ToolchainError};
use crate::selection::link::{Claim, Linker, Unit, files_of};
use crate::selection::{Rank, Rivals, paths};

const NO_MAIN: &str = "There is no function main to start from.\n";

/// An executable, and how to make it again without the sanitizers.
pub struct Executable {
    pub products: Files,
    pub messages: String,
    pub linked: Linked,
    pub plain: Compiler,
}

type Made = Result<Executable, Box<Compiled>>;

impl<'a> Session<'a> {
    /// The files to compile, the instructor's first.
    pub fn unit_names(&self) -> Vec<&'a str> {
        let pool = self.pool;
        let mut names = pool.sources_of(self.language);
        let sibling = if self.language == Language::C {
            Language::Cpp
        } else {
            Language::C
        };
        // An assignment in both languages gives its files in both.
        let is_given = |name: &str| {
            let alike = names
                .iter()
                .filter(|it| pool.origin(it) == pool.origin(name));
            let mut stems = alike.map(|it| paths::stem(it));
            stems.any(|stem| sibling == Language::Cpp || stem == paths::stem(name))
        };
        let mut siblings = pool.sources_of(sibling);
        siblings.retain(|name| match pool.is_own(name) {
            true => sibling == Language::C,
            false => !is_given(name),
        });
        names.extend(siblings);
        names.sort_by_key(|name| pool.standing(name));
        names
    }

    pub fn make(&mut self) -> Result<Made, ToolchainError> {
        let (pool, names) = (self.pool, self.unit_names());
        if let [name] = names[..] {
            return self.make_alone(name);
        }
        // Tests and old copies are compiled only if the rest is not a program.
        let (likely, others): (Vec<&str>, Vec<&str>) = names
            .iter()
            .partition(|name| pool.rank(name) <= Rank::Starter);
        let mut units = Vec::new();
        self.add(&likely, &mut units)?;
        let mut first = match self.link(&units)? {
            Err(failure) if may_lack_a_file(&failure) => failure,
            made => return Ok(made),
        };
        if !others.is_empty() {
            let had_start = units.iter().any(|unit| unit.claim == Claim::Declared);
            self.add(&others, &mut units)?;
            self.credit_broken_files(&mut units);
            match self.link(&units)? {
                Err(_) if had_start => {}
                Err(failure) => first = failure,
                made => return Ok(made),
            }
        }
        let is_own_c =
            |name: &str| pool.is_own(name) && Language::of_file(name) == Some(Language::C);
        let in_c: Vec<_> = names.into_iter().filter(|name| is_own_c(name)).collect();
        if self.language == Language::Cpp && !in_c.is_empty() {
            self.c_as_cpp = true;
            units.retain(|unit| !is_own_c(&unit.name));
            self.add(&in_c, &mut units)?;
            return Ok(self.link(&units)?.or(Err(first)));
        }
        Ok(Err(first))
    }

    /// A file that does not compile has no symbols. It gets those of tests and old copies that it
    /// seems to define, so that its error shows and no mock is graded in its place.
    fn credit_broken_files(&self, units: &mut [Unit]) {
        let is_likely = |unit: &Unit| self.pool.rank(&unit.name) <= Rank::Starter;
        let others = units.iter().filter(|unit| !is_likely(unit));
        let symbols: Vec<_> = others.flat_map(|unit| &unit.defines).cloned().collect();
        for unit in units.iter_mut() {
            if unit.is_broken && self.pool.rank(&unit.name) == Rank::Work {
                let text = self.pool.text(&unit.name);
                let names: BTreeSet<_> = text.lines().filter_map(function_begun).collect();
                // C++ writes each part of a name after its length.
                let mangled: Vec<_> = names.iter().map(|it| format!("{}{it}", it.len())).collect();
                let is_defined = |symbol: &&String| {
                    names.contains(symbol.as_str())
                        || symbol.starts_with("_Z") && mangled.iter().any(|it| symbol.contains(it))
                };
                unit.defines
                    .extend(symbols.iter().filter(is_defined).cloned());
            }
        }
    }

    /// One file is compiled and linked in one run.
    fn make_alone(&mut self, name: &str) -> Result<Made, ToolchainError> {
        let goal = format!("-o {EXECUTABLE}");
        let (products, unit) = self.compile(name, &goal)?;
        let Some(products) = products else {
            return Ok(Err(self.failure(&[&unit], "")));
        };
        if let Some(rivals) = self.rival_headers(&[&unit]) {
            return Ok(Err(Box::new(Compiled::ambiguous(self.pool, rivals))));
        }
        Ok(Ok(Executable {
            products,
            messages: self.messages_of(&[&unit]),
            linked: self.pool.linked(Some(name), files_of(&[&unit]), None),
            plain: self.compiler(self.language_of(name), self.args(name, &goal))?,
        }))
    }

    /// Compiles `names` to objects, and reads their symbols.
    fn add(&mut self, names: &[&str], units: &mut Vec<Unit>) -> Result<(), ToolchainError> {
        let first = units.len();
        for name in names {
            let is_part =
                |unit: &Unit| !self.pool.is_own(&unit.name) && unit.includes.contains(*name);
            if units.iter().any(is_part) {
                continue;
            }
            let object = self.object_of(name);
            let (products, mut unit) = self.compile(name, &format!("-c -o {object}"))?;
            self.objects.extend(products.into_iter().flatten());
            // The objects wait in our memory, so together they get the room of one box.
            let held: u64 = self.objects.iter().map(|it| it.1.len() as u64).sum();
            if held > DISK {
                self.objects.remove(&object);
                let message = format!("{STOPPED}{}.\n", Ending::DiskLimit);
                self.messages.insert(unit.name.clone(), message);
                unit.is_broken = true;
            }
            units.push(unit);
        }
        let compiled = units[first..].iter().filter(|unit| !unit.is_broken);
        let objects: Vec<_> = compiled.map(|unit| self.object_of(&unit.name)).collect();
        if objects.is_empty() {
            return Ok(());
        }
        let listing = self.list_symbols("--portability --print-file-name", objects)?;
        for unit in &mut units[first..] {
            let prefix = format!("{}: ", self.object_of(&unit.name));
            for line in listing
                .lines()
                .filter_map(|line| line.strip_prefix(&prefix))
            {
                add_symbol(unit, line);
            }
        }
        // Of the instructor's two drivers, one in each language, the submission's is meant.
        let is_driver =
            |unit: &Unit| !self.pool.is_own(&unit.name) && unit.claim == Claim::Declared;
        let is_sibling = |unit: &Unit| self.language_of(&unit.name) != self.language;
        let drivers = units.iter().filter(|it| is_driver(it) && !is_sibling(it));
        let origins: Vec<_> = drivers.map(|it| self.pool.origin(&it.name)).collect();
        units.retain(|it| {
            !(is_driver(it) && is_sibling(it) && origins.contains(&self.pool.origin(&it.name)))
        });
        Ok(())
    }

    fn object_of(&self, name: &str) -> String {
        let number = self.pool.files.names().position(|it| it == name);
        format!("{PRODUCTS}/{}.o", number.unwrap_or_default())
    }

    fn link(&self, units: &[Unit]) -> Result<Made, ToolchainError> {
        let made = self.link_chosen(units)?;
        if made.is_ok() || !units.iter().any(|unit| unit.is_active) {
            return Ok(made);
        }
        // A file that nothing calls was taken for its global objects, and may be what fails.
        let idle = |unit: &Unit| Unit {
            is_active: false,
            ..unit.clone()
        };
        self.link_chosen(&units.iter().map(idle).collect::<Vec<_>>())
    }

    fn link_chosen(&self, units: &[Unit]) -> Result<Made, ToolchainError> {
        let pool = self.pool;
        let linker = Linker::new(pool, units);
        let chosen = linker
            .start()
            .and_then(|start| Ok((start, linker.program(start)?)));
        let (start, used) = match chosen {
            Ok(chosen) => chosen,
            Err(rivals) => return Ok(Err(Box::new(Compiled::ambiguous(pool, rivals)))),
        };
        let is_part = |unit: &Unit| units.iter().any(|it| it.includes.contains(&unit.name));
        let broken: Vec<_> = units
            .iter()
            .filter(|it| it.is_broken && !is_part(it))
            .collect();
        let mut suspects = broken.clone();
        suspects.retain(|unit| pool.rank(&unit.name) <= Rank::Starter);
        if used.iter().any(|unit| unit.is_broken) {
            suspects.retain(|it| !used.iter().any(|unit| unit.name == it.name));
            return Ok(Err(self.failure(&[used, suspects].concat(), "")));
        }
        let Some(start) = start else {
            return Ok(Err(match suspects.is_empty() {
                true => Box::new(Compiled::refused(NO_MAIN.into())),
                false => self.failure(&suspects, ""),
            }));
        };
        if let Some(rivals) = self.rival_headers(&used) {
            return Ok(Err(Box::new(Compiled::ambiguous(pool, rivals))));
        }
        let mut plain = self.linker_command(&used)?;
        let mut command = plain.clone();
        command.sources.extend(self.objects.clone());
        let compilation = self.run(command)?;
        let mut said = compilation.messages;
        for unit in &used {
            said = said.replace(&self.object_of(&unit.name), &unit.name);
        }
        let Some(products) = compilation.products else {
            let mut failure = self.failure(&suspects, &said);
            if let Told::Missing(missing) = &mut failure.told {
                missing.extend(self.undefined(&used, &said)?);
            }
            return Ok(Err(failure));
        };
        let step =
            |unit: &&Unit| self.args(&unit.name, &format!("-c -o {}", self.object_of(&unit.name)));
        plain.first = used.iter().map(step).collect();
        let broken = broken.iter().map(|unit| unit.name.as_str());
        Ok(Ok(Executable {
            products,
            messages: self.messages_of(&used) + &said,
            linked: pool.linked(Some(&start.name), files_of(&used), broken),
            plain,
        }))
    }

    /// Links `used`, whose first unit is the start.
    fn linker_command(&self, used: &[&Unit]) -> Result<Compiler, ToolchainError> {
        let mut args = words(&format!("{FLAGS} -o {EXECUTABLE}"));
        let mut seen = BTreeSet::new();
        let symbols = used.iter().flat_map(|unit| &unit.defines);
        let twice: BTreeSet<_> = symbols.filter(|it| !seen.insert(*it)).collect();
        // The linker then keeps the first `main`. Any other clash is still its to report.
        if twice.len() == 1 && twice.iter().all(|symbol| *symbol == "main") {
            args.push("-Wl,--allow-multiple-definition".into());
        }
        args.extend(used.iter().map(|unit| self.object_of(&unit.name)));
        let languages = used.iter().map(|unit| self.language_of(&unit.name));
        let language = languages.fold(self.language, Language::max);
        args.extend(self.flags(language).iter().cloned());
        args.push("-lm".into());
        self.compiler(language, args)
    }

    /// The student's headers of one name, when the instructor's file includes that name.
    fn rival_headers(&self, used: &[&Unit]) -> Option<Rivals> {
        let (pool, files) = (self.pool, files_of(used));
        let instructors = used.iter().filter(|unit| !pool.is_own(&unit.name));
        let mut headers = instructors.flat_map(|unit| &unit.includes);
        headers.find_map(|header| {
            let rivals = pool.namesake(paths::base(header)).err()?;
            let is_doubt = pool.is_own(header) && !rivals.0.iter().all(|it| files.contains(&**it));
            is_doubt.then_some(rivals)
        })
    }

    /// The functions that the harness calls and that the linker did not find. A student's header
    /// could put any text of the harness into a name, so a file that includes one is not asked.
    fn undefined(&self, used: &[&Unit], said: &str) -> Result<Vec<String>, ToolchainError> {
        let is_untouched = |unit: &&&Unit| {
            self.pool.origin(&unit.name) == Origin::Harness
                && !unit.includes.iter().any(|it| self.pool.is_own(it))
        };
        let harness = used.iter().filter(is_untouched);
        let objects: Vec<_> = harness.map(|unit| self.object_of(&unit.name)).collect();
        if objects.is_empty() {
            return Ok(Vec::new());
        }
        let listing = self.list_symbols("--undefined-only --demangle", objects)?;
        let names = listing
            .lines()
            .filter_map(|line| line.trim().strip_prefix("U "));
        let names = names.filter(|name| said.contains(&format!("undefined reference to `{name}'")));
        Ok(names.map(str::to_owned).collect())
    }

    pub fn messages_of(&self, units: &[&Unit]) -> String {
        units
            .iter()
            .map(|unit| self.messages[&unit.name].as_str())
            .collect()
    }

    /// The errors of the broken ones among `units`, and then what the linker `said`.
    fn failure(&self, units: &[&Unit], said: &str) -> Box<Compiled> {
        if let Some(rivals) = &self.rivals {
            return Box::new(Compiled::ambiguous(self.pool, rivals.clone()));
        }
        let broken: Vec<_> = units.iter().copied().filter(|it| it.is_broken).collect();
        let messages = self.messages_of(&broken) + said;
        Box::new(Compiled {
            told: Told::Missing(self.missing.clone()),
            ..Compiled::failed(messages)
        })
    }
}

fn may_lack_a_file(failure: &Compiled) -> bool {
    failure.messages == NO_MAIN || failure.messages.contains("undefined reference")
}

/// The name of the function whose definition seems to begin on `line`.
fn function_begun(line: &str) -> Option<&str> {
    let (before, after) = line.split_once('(')?;
    let is_call = before.contains(['=', '#', '/']) || after.contains(';') && !after.contains('{');
    let mut words = before
        .trim_end()
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().filter(|name| !is_call && !name.is_empty())
}

/// Reads a line of `nm --portability`: a name, then a letter for its kind.
fn add_symbol(unit: &mut Unit, line: &str) {
    let mut fields = line.split(' ');
    let (Some(name), Some(kind)) = (fields.next(), fields.next()) else {
        return;
    };
    match kind {
        "U" | "w" | "v" => _ = unit.needs.insert(name.into()),
        "W" | "V" | "u" | "C" => {
            unit.offers.insert(name.into());
            unit.needs.insert(name.into());
        }
        "T" | "D" | "B" | "R" | "G" | "S" | "i" => _ = unit.defines.insert(name.into()),
        // Its global objects may register themselves with the classes of a shared header.
        _ => unit.is_active |= name.starts_with("_GLOBAL__sub_I") && !unit.includes.is_empty(),
    }
    if name == "main" && kind == "T" {
        unit.claim = Claim::Declared;
    }
}
