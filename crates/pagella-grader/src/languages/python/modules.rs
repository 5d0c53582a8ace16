//! What Python files import, and putting each module where its importer will look for it.

use std::collections::{BTreeMap, BTreeSet};

use pagella_core::report::Origin;
use pagella_core::{Files, Language};
use serde::Deserialize;

use crate::selection::link::{Claim, Linker, Unit};
use crate::selection::paths::{self, fold};
use crate::selection::{MOST_COPIED_BYTES, Pool, Rank, Rivals, is_code, keep_least};

/// Modules are copied, and a circle of imports could copy without end.
const MOST_PLACED: usize = 1000;

/// What `survey.py` says of one file.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Module {
    pub error: Option<String>,
    pub imports: Vec<Import>,
    /// Its strings, one of which may name a module.
    texts: Vec<String>,
    /// Whether running it does more than define things.
    acts: bool,
    /// Whether it loads code by a name or a path that it computes.
    loads: bool,
    /// Whether it imports `unittest` or `pytest`.
    has_framework: bool,
    /// Whether it reads input anywhere, and which of its functions and classes do.
    reads: bool,
    readers: BTreeSet<String>,
    /// The names of the variables and attributes that it uses.
    words: BTreeSet<String>,
    /// Each `module.name` that it uses.
    members: BTreeSet<String>,
    /// The names that it gives to an importer.
    defines: BTreeSet<String>,
    /// Whether it has the name of an installed module.
    shadows: bool,
}

#[derive(Debug, Deserialize)]
pub struct Import {
    module: Vec<String>,
    names: Vec<String>,
    pub level: usize,
    /// Whether it is in no function, condition or `try`.
    is_certain: bool,
    is_installed: bool,
}

pub type Modules<'a> = BTreeMap<&'a str, Module>;

/// The name by which a file is imported.
fn module_name(file: &str) -> String {
    match paths::stem(file) {
        "__init__" => fold(paths::base(paths::folder(file).trim_end_matches('/'))),
        stem => fold(stem),
    }
}

impl Module {
    /// The names of the modules that it may use.
    fn mentions(&self) -> BTreeSet<String> {
        let imported = self.imports.iter().flat_map(|import| {
            let names = import.names.iter().filter(|_| !import.is_installed);
            import.module.iter().chain(names).map(|name| fold(name))
        });
        let texts = self.texts.iter().filter(|_| self.loads);
        let loaded = texts.flat_map(|text| text.split(['.', '/'])).map(fold);
        imported.chain(loaded).collect()
    }

    /// Whether it may import `file`. In `from solution import run`, `run` can be a module only in
    /// a folder called `solution`.
    fn may_import(&self, file: &str) -> bool {
        let name = module_name(file);
        let is_among = |words: &[String]| words.iter().any(|word| fold(word) == name);
        let is_elsewhere = |package: &String| !fold(file).contains(&format!("{}/", fold(package)));
        let is_function = |import: &Import| {
            is_among(&import.names) && import.module.last().is_some_and(is_elsewhere)
        };
        let is_module = |import: &Import| is_among(&import.module);
        self.mentions().contains(&name)
            && (self.imports.iter().any(is_module) || !self.imports.iter().any(is_function))
    }
}

/// The files as a linker would see them.
pub fn units(pool: &Pool, modules: &Modules) -> Vec<Unit> {
    let mut units: Vec<_> = (modules.iter())
        .map(|(name, module)| Unit {
            name: (*name).into(),
            defines: [module_name(name)].into(),
            needs: module.mentions(),
            is_broken: module.error.is_some(),
            ..Unit::default()
        })
        .collect();
    let claims: Vec<_> = (units.iter())
        .map(|unit| claim(pool, unit, modules, &units))
        .collect();
    for (unit, claim) in units.iter_mut().zip(claims) {
        unit.claim = claim;
    }
    units
}

/// `start`, unless it reads nothing while another of the student's scripts reads the input. It may
/// then be a helper that only shows how it works.
pub fn prefer_reader<'u>(
    pool: &Pool,
    modules: &Modules,
    linker: &Linker<'u>,
    units: &'u [Unit],
    start: &'u Unit,
) -> Result<&'u Unit, Rivals> {
    let reaches = |unit: &'u Unit, test: &dyn Fn(&Unit, &Module) -> bool| {
        let reached = linker.reach(vec![unit]).0;
        reached.iter().any(|it| test(it, &modules[&*it.name]))
    };
    if !pool.is_own(&start.name)
        || pool.hints.asked.contains_key(&start.name)
        || reaches(start, &|unit, it| unit.is_broken || it.reads || it.loads)
    {
        return Ok(start);
    }
    let mut readers = Vec::new();
    for unit in units.iter().filter(|it| pool.is_own(&it.name)) {
        let module = &modules[&*unit.name];
        if matches!(pool.rank(&unit.name), Rank::Work | Rank::Test)
            && module.acts
            && !module.has_framework
            && reaches(unit, &|_, it| {
                it.words.contains("input") || it.words.contains("stdin")
            })
        {
            readers.push(unit);
        }
    }
    let is_meant = |reader: &'u Unit| {
        let is_trial_of_main =
            pool.rank(&reader.name) == Rank::Test && module_name(&start.name) == "main";
        !is_trial_of_main && reaches(reader, &|unit, _| unit.name == start.name)
    };
    match readers[..] {
        [] => Ok(start),
        [reader] if is_meant(reader) => Ok(reader),
        _ => {
            let names = readers.iter().chain([&start]).map(|it| it.name.clone());
            Err(Rivals(Vec::from_iter(names.collect::<BTreeSet<_>>())))
        }
    }
}

/// Whether a script is a test by its contents: it reads no input, and uses a framework or tries the
/// functions of one program that does read.
fn only_checks(unit: &Unit, modules: &Modules) -> bool {
    let module = &modules[&*unit.name];
    let imported = modules
        .iter()
        .filter(|it| unit.needs.contains(&module_name(it.0)));
    let tries_a_program = match imported.map(|it| it.1).collect::<Vec<_>>()[..] {
        [program] => program.acts && program.reads && program.readers.is_disjoint(&module.words),
        _ => false,
    };
    !module.reads && (module.has_framework || tries_a_program)
}

fn claim(pool: &Pool, unit: &Unit, modules: &Modules, units: &[Unit]) -> Claim {
    let module = &modules[&*unit.name];
    let (name, origin) = (&*unit.name, pool.origin(&unit.name));
    let stem = fold(paths::stem(name));
    if stem == "__init__" {
        return Claim::None;
    }
    let is_main = matches!(&*stem, "main" | "__main__");
    if origin == Origin::Student {
        // A file that does not compile cannot be asked.
        let looks_whole = || ["input(", "stdin", "__main__"].map(|it| pool.text(name).contains(it));
        let is_blank = !unit.is_broken && module.words.is_empty() && module.imports.is_empty();
        return match module.acts {
            false if is_blank => Claim::Possible,
            _ if is_main || unit.is_broken && looks_whole().contains(&true) => Claim::Declared,
            _ if unit.is_broken => Claim::Likely,
            true if !only_checks(unit, modules) => Claim::Declared,
            _ => Claim::Possible,
        };
    }
    let others = || units.iter().filter(|other| other.name != name);
    let is_imported_by = |own: bool| {
        others().any(|it| pool.is_own(&it.name) == own && !it.needs.is_disjoint(&unit.defines))
    };
    let is_instructors = |wanted: &str| {
        let mut files = units.iter().filter(|it| !pool.is_own(&it.name));
        files.any(|it| fold(&it.name).split(['/', '.']).any(|part| part == wanted))
    };
    let uses_own = others().any(|it| pool.is_own(&it.name) && !it.defines.is_disjoint(&unit.needs));
    // It asks for code that only a student can give, whether or not they gave it.
    let asks_for_code = |module: &Module| {
        module.loads
            || module.imports.iter().any(|import| {
                let first = import.module.first();
                !import.is_installed && first.is_some_and(|first| !is_instructors(&fold(first)))
            })
    };
    let asks = asks_for_code(module);
    let acts = module.acts || unit.is_broken;
    let starts = match origin {
        // Nothing that the student writes may turn a harness into a library.
        Origin::Harness => {
            let instructors = || others().filter(|it| !pool.is_own(&it.name));
            let is_library = instructors().any(|it| modules[&*it.name].may_import(name));
            let through_another = instructors().any(|it| {
                !it.defines.is_disjoint(&unit.needs)
                    && (pool.origin(&it.name) == Origin::Harness
                        || asks_for_code(&modules[&*it.name]))
            });
            !is_library && (uses_own || asks || acts && (through_another || !is_imported_by(true)))
        }
        _ => acts && (uses_own || asks && !is_imported_by(true)),
    };
    // A driver that reaches the student only through one of the instructor's libraries.
    let leads = || {
        let calls = |it: &&Unit| !pool.is_own(&it.name) && !it.defines.is_disjoint(&unit.needs);
        let own_needed = |it: &Unit| {
            others().any(|own| pool.is_own(&own.name) && !own.defines.is_disjoint(&it.needs))
        };
        acts && !is_imported_by(true)
            && !is_imported_by(false)
            && others().filter(calls).any(own_needed)
    };
    match is_main || starts || leads() {
        true if acts => Claim::Declared,
        true => Claim::Likely,
        false => Claim::None,
    }
}

/// The box of a program, as its imports are followed from its start.
pub struct Layout<'a> {
    pool: &'a Pool<'a>,
    modules: &'a Modules<'a>,
    /// The folder that Python searches.
    search: &'a str,
    pub files: Files,
    /// The file that each module of the box is, or is a copy of.
    originals: BTreeMap<String, &'a str>,
    /// Places in the box whose imports are yet to be followed.
    waiting: Vec<String>,
    followed: BTreeSet<String>,
    /// Places of the student's that would hide an installed module from the instructor's code.
    strays: BTreeSet<String>,
    copied_bytes: usize,
    /// The names of all modules and folders, which most imports and strings are not.
    known: BTreeSet<String>,
    /// The files that are imported, and whether an `import` line names them for sure.
    pub used: BTreeMap<&'a str, bool>,
    /// The modules that the instructor's files cannot do without, and that nobody gave.
    pub missing: BTreeSet<String>,
}

impl<'a> Layout<'a> {
    pub fn of(
        pool: &'a Pool<'a>,
        modules: &'a Modules<'a>,
        start: &'a str,
        search: &'a str,
    ) -> Result<Self, Rivals> {
        let names = modules.keys().map(|name| module_name(name));
        let folders = modules.keys().flat_map(|name| name.split('/'));
        let mut layout = Self {
            pool,
            modules,
            search,
            files: pool.files.clone(),
            originals: modules.keys().map(|&name| (name.into(), name)).collect(),
            waiting: Vec::new(),
            followed: BTreeSet::new(),
            strays: BTreeSet::new(),
            copied_bytes: 0,
            known: folders.map(fold).chain(names).collect(),
            used: BTreeMap::new(),
            missing: BTreeSet::new(),
        };
        for (name, spelling) in &pool.hints.asked {
            let module = modules.get_key_value(name.as_str()).map(|(name, _)| *name);
            if let Some(module) =
                module.filter(|it| pool.namesake(spelling).ok() == Some(Some(*it)))
            {
                layout.copy(module, spelling);
            }
        }
        layout.take(start, true);
        while let Some(place) = layout.waiting.pop() {
            layout.follow(&place)?;
        }
        // Installed modules import each other, so a namesake that nothing imports does harm too.
        for (place, file) in &layout.originals {
            let package = place.strip_suffix("/__init__.py");
            let is_idle = modules[file].shadows
                && !layout.used.contains_key(file)
                && paths::folder(package.unwrap_or(place)) == search
                && (package.is_none() || !start.starts_with(paths::folder(place)));
            if pool.is_own(file) && *file != start && (is_idle || layout.strays.contains(place)) {
                layout.files.remove(place);
                layout.used.remove(file);
            }
        }
        Ok(layout)
    }

    /// Whether the student's code opens data by a path that goes up from the folder of `start`.
    pub fn opens_from_above(&self, start: &str) -> bool {
        let (pool, home) = (self.pool, paths::folder(start));
        let is_data = |path: String| {
            let mut data = pool.files.names().filter(|name| !is_code(name));
            data.any(|name| name.starts_with(&path))
        };
        let opens = |name: &&str| {
            let module = &self.modules[name];
            let joins = module.words.contains("open") && !pool.text(name).contains("sys.path");
            let goes_up = |text: &String| match text.as_str() {
                ".." | "../" => joins,
                _ => {
                    text.starts_with("../")
                        && paths::normal(&format!("{home}{text}")).is_some_and(is_data)
                }
            };
            pool.is_own(name)
                && !module.words.contains("__file__")
                && module.texts.iter().any(goes_up)
        };
        pool.is_own(start) && !home.is_empty() && self.used.keys().any(opens)
    }

    /// Whether the student's `file` only happens to have the name that the instructor's `user`
    /// imports: it gives nothing that `user` takes from it, and the work is in another file.
    fn is_stray(&self, user: &str, import: &Import, file: &str) -> bool {
        let (pool, importer) = (self.pool, &self.modules[user]);
        let takes_all = import.names.iter().any(|name| name == "*");
        let is_taken = |name: &String| {
            import.names.contains(name)
                || importer
                    .members
                    .contains(&format!("{}.{name}", import.module[0]))
                || takes_all && importer.words.contains(name)
        };
        let is_wanted = |name: &str| {
            let mut instructors = self.modules.iter().filter(|it| !pool.is_own(it.0));
            instructors.any(|(_, it)| it.loads || it.mentions().contains(&module_name(name)))
        };
        let mut others = self.modules.iter().filter(|(_, it)| !it.shadows);
        !pool.is_own(user)
            && pool.is_own(file)
            && (import.module.len() == 1 || paths::stem(file) != "__init__")
            && !self.modules[file].defines.iter().any(is_taken)
            && others.any(|(name, _)| {
                pool.is_own(name) && (self.used.contains_key(name) || is_wanted(name))
            })
    }

    fn follow(&mut self, place: &str) -> Result<(), Rivals> {
        let (pool, modules) = (self.pool, self.modules);
        let user = self.originals[place];
        let module = &modules[user];
        for import in &module.imports {
            let mut folder = self.search.to_owned();
            if import.level > 0 {
                let above = format!(
                    "{}{}x",
                    paths::folder(place),
                    "../".repeat(import.level - 1)
                );
                folder = paths::folder(&paths::normal(&above).unwrap_or_default()).to_owned();
            }
            let is_found = self.import(user, folder, import)?;
            // Changing `sys.path` is beyond us, and so is a hook on imports.
            if !is_found
                && import.is_certain
                && !pool.is_own(user)
                && !pool.text(user).contains("sys.")
            {
                self.missing.insert(import.module.join("."));
            }
        }
        if module.loads {
            let mentions = module.mentions();
            for (name, _) in modules.iter().filter(|(name, _)| pool.is_own(name)) {
                if pool.rank(name) == Rank::Work || mentions.contains(&module_name(name)) {
                    self.take(name, false);
                }
            }
            for text in &module.texts {
                let name = text.strip_suffix(".py").unwrap_or(text);
                let parts: Vec<_> = name.split('.').map(str::to_owned).collect();
                let is_name = |part: &String| !part.is_empty() && !part.contains(['/', ' ']);
                if parts.iter().all(is_name) {
                    self.find(user, self.search.to_owned(), &parts, &[], false)?;
                }
            }
        }
        Ok(())
    }

    fn import(&mut self, user: &str, folder: String, import: &Import) -> Result<bool, Rivals> {
        if import.is_installed {
            let first = &import.module[0];
            let is_asked = |it: &String| module_name(it) == fold(first);
            if !self.pool.hints.asked.keys().any(is_asked) {
                let Some(place) = self.module_at(&format!("{folder}{first}")) else {
                    return Ok(true);
                };
                if self.is_stray(user, import, self.originals[&place]) {
                    self.strays.insert(place);
                    return Ok(true);
                }
            }
        }
        // A student's import in a function or a `try` may never run, as at home.
        let is_sure = import.is_certain || !self.pool.is_own(user);
        self.find(user, folder, &import.module, &import.names, is_sure)
    }

    /// Makes the dotted `parts`, and those of `names` that are modules, importable from `folder`.
    fn find(
        &mut self,
        user: &str,
        mut folder: String,
        parts: &[String],
        names: &[String],
        is_sure: bool,
    ) -> Result<bool, Rivals> {
        let mut is_found = true;
        for (at, part) in parts.iter().enumerate() {
            let path = format!("{folder}{part}");
            folder = format!("{path}/");
            let inner = parts.get(at + 1).map_or(names, std::slice::from_ref);
            let holds = |name: &String| self.module_at(&format!("{folder}{name}")).is_some();
            if self.module_at(&path).is_none() && !inner.iter().any(holds) {
                self.bring(user, part, &path)?;
            }
            match self.module_at(&path) {
                Some(place) if place.ends_with("/__init__.py") => self.take(&place, is_sure),
                Some(place) => {
                    self.take(&place, is_sure);
                    return Ok(true);
                }
                None => {}
            }
            is_found = self.files.names().any(|name| name.starts_with(&folder));
        }
        for name in names {
            let path = format!("{folder}{name}");
            let was_there = self.module_at(&path).is_some();
            if !was_there {
                // The name may as well be a function's, so doubt refuses nothing.
                _ = self.bring(user, name, &path);
            }
            if let Some(place) = self.module_at(&path) {
                self.take(&place, is_sure && was_there);
                is_found = true;
            }
        }
        Ok(is_found)
    }

    fn module_at(&self, path: &str) -> Option<String> {
        let places = [format!("{path}/__init__.py"), format!("{path}.py")];
        (places.into_iter()).find(|place| self.originals.contains_key(place))
    }

    /// Copies the module or package called `name` to `path`, from whatever folder it lies in.
    fn bring(&mut self, user: &str, name: &str, path: &str) -> Result<(), Rivals> {
        let (pool, name) = (self.pool, fold(name));
        if !self.known.contains(&name) {
            return Ok(());
        }
        let all = self.modules.keys().copied();
        let mut found: Vec<_> = all.clone().filter(|it| module_name(it) == name).collect();
        found.retain(|it| *it != user);
        keep_least(&mut found, |it| {
            let beside = it.strip_prefix(paths::folder(user)).unwrap_or("//");
            !pool.is_own(user) || beside.trim_end_matches("/__init__.py").contains('/')
        });
        let package = match pool.best(found)? {
            Some(file) if paths::stem(file) != "__init__" => {
                self.copy(file, &format!("{path}.py"));
                return Ok(());
            }
            Some(file) => Some(paths::folder(file)),
            // A folder is a package even without `__init__.py`.
            None => {
                let mut files: Vec<_> = all.collect();
                files.sort_by_key(|file| pool.standing(file));
                let mut folders = files.into_iter().flat_map(paths::ancestors);
                folders.find(|it| fold(paths::base(it.trim_end_matches('/'))) == name)
            }
        };
        for file in pool.files.names() {
            if let Some(inner) = package.and_then(|package| file.strip_prefix(package)) {
                self.copy(file, &format!("{path}/{inner}"));
            }
        }
        Ok(())
    }

    fn copy(&mut self, file: &'a str, place: &str) {
        let bytes = self.pool.files.get(file).unwrap_or_default();
        let has_room = self.files.len() < MOST_PLACED && self.copied_bytes < MOST_COPIED_BYTES;
        if has_room && place.len() <= 255 && paths::is_free(&self.files, place) {
            self.copied_bytes += bytes.len();
            self.files.insert(place, bytes);
            if Language::of_file(file) == Some(Language::Python) {
                self.originals.insert(place.into(), file);
            }
        }
    }

    fn take(&mut self, place: &str, is_sure: bool) {
        *self.used.entry(self.originals[place]).or_default() |= is_sure;
        if self.followed.insert(place.into()) {
            self.waiting.push(place.into());
        }
    }
}
