//! The runs of gcc that make one build, and what they say of each file.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use pagella_core::{Files, Language};
use pagella_sandbox::Sandbox;

use super::{C, CPP, FLAGS, SANITIZERS, is_header};
use crate::languages::compiler::{Compilation, Compiler, operand, words};
use crate::languages::tool::Tool;
use crate::languages::{Build, ToolchainError};
use crate::selection::link::{Claim, Unit, mentions_call};
use crate::selection::{Pool, Rivals, is_code, paths};

const NM: Tool = Tool {
    path: "/usr/bin/nm",
    package: "binutils",
};

/// Leads to the project's own headers that are asked for in angle brackets.
const BRACKETED: &str = ".include/";

const DEPENDENCIES: &str = ".build/unit.d";

/// A file is compiled once more for each header that it spells in another way.
const MOST_MENDS: usize = 30;

/// What is left of the limit may not be nothing, which would read as no limit.
const LEAST_CPU: Duration = Duration::from_millis(10);

/// The warnings that a `main` earns once it is an ordinary function.
const RENAMING_WARNINGS: [&str; 4] = [
    "pragmas",
    "return-type",
    "old-style-declaration",
    "unused-function",
];

pub struct Session<'a> {
    sandbox: &'a Sandbox,
    pub build: &'a Build<'a>,
    pub pool: &'a Pool<'a>,
    pub language: Language,
    /// The pool's files, with what had to be added for their `#include`s.
    pub sources: Files,
    /// Whether the student's C files are compiled as C++, as `g++ *.c *.cpp` does.
    pub c_as_cpp: bool,
    pub objects: Files,
    /// What gcc said of each file.
    pub messages: BTreeMap<String, String>,
    /// Headers of which any could be the one that a file includes.
    pub rivals: Option<Rivals>,
    /// What an `#include` of the instructor's asked for in vain.
    pub missing: Vec<String>,
    cpu_left: Duration,
    has_renamed_main: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        build: &'a Build<'a>,
        pool: &'a Pool<'a>,
        language: Language,
    ) -> Self {
        Self {
            sandbox,
            build,
            pool,
            language,
            sources: pool.files.clone(),
            c_as_cpp: false,
            objects: Files::new(),
            messages: BTreeMap::new(),
            rivals: None,
            missing: Vec::new(),
            cpu_left: build.cpu,
            has_renamed_main: false,
        }
    }

    pub fn language_of(&self, name: &str) -> Language {
        match Language::of_file(name) {
            Some(Language::C) if self.c_as_cpp && self.pool.is_own(name) => Language::Cpp,
            found => found.unwrap_or(self.language),
        }
    }

    /// The assignment's flags for files in `language`.
    pub fn flags(&self, language: Language) -> &'a [String] {
        match language == self.language {
            true => self.build.flags,
            false => self.build.sibling_flags,
        }
    }

    /// The arguments that take one file to `goal`, sanitizers aside.
    pub fn args(&self, name: &str, goal: &str) -> Vec<String> {
        let language = self.language_of(name);
        let dialect = if language == Language::C {
            C.dialect
        } else {
            CPP.dialect
        };
        let mut args = words(&format!("{dialect} {FLAGS} {goal} -iquote."));
        let mut headers: Vec<_> = self.sources.names().filter(|it| is_header(it)).collect();
        headers.sort_by_key(|name| self.pool.standing(name));
        let mut seen = BTreeSet::new();
        let folders = headers.iter().map(|name| paths::folder(name));
        for folder in folders.filter(|folder| seen.insert(*folder)) {
            let folder = if folder.is_empty() { "." } else { folder };
            args.extend(["-iquote".into(), operand(folder)]);
        }
        if headers.iter().any(|it| it.starts_with(BRACKETED)) {
            args.push(format!("-I{BRACKETED}"));
        }
        args.push(operand(name));
        args.extend(self.flags(language).iter().cloned());
        args.push("-lm".into());
        args
    }

    /// gcc, or g++ for `language` C++, with the sources and the objects.
    pub fn compiler(
        &self,
        language: Language,
        args: Vec<String>,
    ) -> Result<Compiler, ToolchainError> {
        let tool = if language == Language::C {
            C.tool
        } else {
            CPP.tool
        };
        Ok(Compiler {
            readable: vec!["/etc/alternatives".into()],
            ..Compiler::new(tool.locate()?, args, self.sources.clone(), self.build.cpu)
        })
    }

    pub fn run(&self, mut compiler: Compiler) -> Result<Compilation, ToolchainError> {
        if self.build.sanitizers {
            compiler.args.splice(..0, words(SANITIZERS));
        }
        compiler.run(self.sandbox)
    }

    /// Takes one file to `goal`. Returns its products, and the unit without its symbols.
    pub fn compile(
        &mut self,
        name: &str,
        goal: &str,
    ) -> Result<(Option<Files>, Unit), ToolchainError> {
        let goal = format!("{goal} -MMD -MF {DEPENDENCIES}");
        let mut mends = 0..MOST_MENDS;
        let mut warnings = None;
        let Compilation {
            mut products,
            messages,
            ..
        } = loop {
            let compiler = self.compiler(self.language_of(name), self.args(name, &goal))?;
            let cpu = self.cpu_left.max(LEAST_CPU);
            let compilation = self.run(Compiler { cpu, ..compiler })?;
            self.cpu_left = self.cpu_left.saturating_sub(compilation.cpu);
            if compilation.products.is_some()
                && warnings.is_none()
                && self.wrap_void_main(name, &compilation.messages)
            {
                warnings = Some(compilation.messages);
                continue;
            }
            if compilation.products.is_some()
                || mends.next().is_none()
                || !self.mend(name, &compilation.messages)
            {
                break compilation;
            }
        };
        let warnings = warnings.filter(|_| products.is_some());
        self.messages
            .insert(name.into(), warnings.unwrap_or(messages));
        let rule = products.as_mut().and_then(|it| it.remove(DEPENDENCIES));
        let mut includes = prerequisites(&String::from_utf8_lossy(&rule.unwrap_or_default()));
        includes.retain(|it| it != name && self.pool.files.get(it).is_some());
        let is_broken = products.is_none();
        let may_start = is_broken && mentions_call(&self.pool.text(name), "main");
        let unit = Unit {
            name: name.into(),
            claim: if may_start {
                Claim::Declared
            } else {
                Claim::None
            },
            includes,
            is_broken,
            ..Unit::default()
        };
        Ok((products, unit))
    }

    /// Changes the sources where an error is only about how the files were put together.
    fn mend(&mut self, unit: &str, messages: &str) -> bool {
        let absent = messages.lines().find_map(|line| {
            let (place, wanted) = line.split_once(": fatal error: ")?;
            let includer = paths::normal(place.rsplitn(3, ':').last()?)?;
            Some((
                includer,
                wanted.strip_suffix(": No such file or directory")?,
            ))
        });
        if let Some((includer, wanted)) = absent {
            return self.lead_to_header(&includer, wanted);
        }
        let is_clash = |line: &str| {
            let about_main = line.contains("main(") || line.contains("main’");
            about_main
                && (line.contains("error: redefinition") || line.contains("error: conflicting"))
        };
        let clashes = !self.pool.is_own(unit) && messages.lines().any(is_clash);
        clashes && !std::mem::replace(&mut self.has_renamed_main, true) && self.rename_main()
    }

    /// Puts a line that includes the file of that name where `includer` looked for `wanted`.
    fn lead_to_header(&mut self, includer: &str, wanted: &str) -> bool {
        let pool = self.pool;
        let found = pool.namesake(wanted).unwrap_or_else(|rivals| {
            self.rivals = Some(rivals);
            None
        });
        let Some(found) = found.filter(|found| *found != includer) else {
            // A student's header can forge gcc's message, to have any string of a harness named.
            let quoted = format!("\"{wanted}\"");
            let includes_it = |line: &str| {
                let parts = line.split_once("include");
                parts.is_some_and(|(sign, rest)| {
                    sign.trim() == "#" && rest.trim_start().starts_with(&quoted)
                })
            };
            if !pool.is_own(includer) && pool.text(includer).lines().any(includes_it) {
                self.missing.push(wanted.into());
            }
            return false;
        };
        let mut folder = paths::folder(includer);
        if pool.text(includer).contains(&format!("<{wanted}>")) {
            // A folder of its own, so that no other file of the student's hides a system header.
            folder = BRACKETED;
        }
        let place = paths::normal(&format!("{folder}{wanted}"));
        let Some(place) = place.filter(|it| it.len() <= 255 && paths::is_free(&self.sources, it))
        else {
            return false;
        };
        let up = "../".repeat(place.matches('/').count());
        self.sources
            .insert(place, format!("#include \"{up}{found}\"\n"));
        true
    }

    /// Students keep a `main` for trying their code. The linker passes over one in a file of its
    /// own, but one in a file that the instructor's includes must have another name.
    fn rename_main(&mut self) -> bool {
        let pool = self.pool;
        let own = pool
            .files
            .names()
            .filter(|it| is_code(it) && pool.is_own(it));
        let texts = own.map(|name| (name, pool.text(name)));
        let with_main: Vec<_> = texts.filter(|it| mentions_call(&it.1, "main")).collect();
        let quiet =
            RENAMING_WARNINGS.map(|it| format!("#pragma GCC diagnostic ignored \"-W{it}\"\n"));
        let quiet = quiet.concat();
        for (number, (name, text)) in with_main.iter().enumerate() {
            let wrapped = format!(
                "#pragma GCC diagnostic push\n{quiet}#pragma push_macro(\"main\")\n#undef main\n\
                 #define main(...) static unused_main_{number}(__VA_ARGS__)\n#line 1\n{text}\n\n\
                 #pragma pop_macro(\"main\")\n#pragma GCC diagnostic pop\n"
            );
            self.sources.insert(*name, wrapped);
        }
        !with_main.is_empty()
    }

    /// C's `void main()` exits with whatever a register held, so it gets a caller that returns 0.
    fn wrap_void_main(&mut self, name: &str, messages: &str) -> bool {
        let text = String::from_utf8_lossy(self.sources.get(name).unwrap_or_default());
        let is_void = |(at, _): (usize, &str)| text[..at].trim_end().ends_with("void");
        let is_warning = |line: &str| line.contains("return type of") && line.contains("[-Wmain]");
        if !messages.lines().any(is_warning) || !text.match_indices("main").any(is_void) {
            return false;
        }
        let number = self.pool.files.names().position(|it| it == name);
        let inner = format!("void_main_{}", number.unwrap_or_default());
        // The pointer hides from gcc that the function may take fewer arguments.
        let wrapped = format!(
            "#define main {inner}\n#line 1\n{text}\n\n#undef main\n\
             int main(int argc, char **argv, char **envp) {{\n\
             void (*volatile main_pointer)(void) = (void (*)(void)){inner};\n\
             ((void (*)(int, char **, char **))main_pointer)(argc, argv, envp);\n\
             return 0;\n}}\n"
        );
        self.sources.insert(name, wrapped);
        true
    }

    /// What `nm` prints for `objects` with `flags`.
    pub fn list_symbols(
        &self,
        flags: &str,
        objects: Vec<String>,
    ) -> Result<String, ToolchainError> {
        let args = [words(flags), objects].concat();
        let nm = Compiler::new(NM.locate()?, args, self.objects.clone(), self.build.cpu);
        Ok(nm.run(self.sandbox)?.messages)
    }
}

/// The files after the colon of a rule that gcc wrote for `make`.
fn prerequisites(rule: &str) -> BTreeSet<String> {
    let rule = rule.replace("\\\n", " ").replace("\\ ", "\0");
    let unescape = |word: &str| {
        word.replace('\0', " ")
            .replace("\\#", "#")
            .replace("$$", "$")
    };
    let words = rule.split_ascii_whitespace().skip(1);
    words
        .filter_map(|word| paths::normal(&unescape(word)))
        .collect()
}
