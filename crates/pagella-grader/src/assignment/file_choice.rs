//! What a report says of a submission's files.

use std::collections::BTreeSet;

use pagella_core::report::{Exclusion, Linked, Origin, Selection, SetAside};
use pagella_core::{Language, Report, Results};

use super::Build;
use crate::selection::{Pool, Rank, Sifted, dropped, is_code};

/// What `builds` made of the files, as far as `results` tell.
pub(super) fn describe(sifted: &Sifted, builds: &[&Build], results: &Results) -> Selection {
    let of_build = |build: &&Build| results.builds.get(&build.key)?.linked.as_ref();
    let linked: Vec<&Linked> = builds.iter().filter_map(of_build).collect();
    let used: BTreeSet<_> = linked
        .iter()
        .flat_map(|it| &it.used)
        .map(String::as_str)
        .collect();
    let mut compilations = builds.iter().filter_map(|it| results.builds.get(&it.key));
    let has_failed = compilations.any(|it| !it.succeeded);
    let pool = Pool::new(&sifted.own, &[], &[], &sifted.hints);
    let mut selection = Selection {
        set_aside: sifted.set_aside.clone(),
        ..Selection::default()
    };
    for start in linked.iter().filter_map(|it| it.start.as_ref()) {
        if !selection.starts.contains(start) {
            selection.starts.push(start.clone());
        }
    }
    let is_open = |name: &&str| !sifted.set_aside.iter().any(|it| it.name == *name);
    for name in sifted.own.names().filter(is_open) {
        let is_replaced = |build: &&Build| build.recipe.replacement(name).is_some();
        let is_foreign = match (Language::of_file(name), sifted.language) {
            (Some(Language::C), Language::Cpp) => false,
            (None, language) => !matches!(language, Language::C | Language::Cpp),
            (Some(own), language) => own != language,
        };
        let reason = match pool.rank(name) {
            _ if used.contains(name) => None,
            _ if !builds.is_empty() && builds.iter().all(is_replaced) => Some(Exclusion::Replaced),
            _ if !is_code(name) => {
                selection.data.push(name.into());
                continue;
            }
            _ if is_foreign => Some(Exclusion::OtherLanguage),
            // Without a program, nothing says that a file was not needed.
            _ if linked.is_empty() && has_failed => continue,
            _ if linked.is_empty() => None,
            Rank::Test => Some(Exclusion::OwnTest),
            Rank::Old => Some(Exclusion::OldCopy),
            _ if sifted.hints.untouched.contains(name) => Some(Exclusion::Starter),
            _ if linked
                .iter()
                .any(|it| it.broken.iter().any(|it| it == name)) =>
            {
                Some(Exclusion::Broken)
            }
            // It may be the very file that the failed build was meant to use.
            _ if has_failed => continue,
            _ => Some(Exclusion::Unused),
        };
        let name = name.to_owned();
        match reason {
            None => selection.used.push(name),
            Some(reason) => selection.set_aside.push(SetAside { name, reason }),
        }
    }
    selection.set_aside.sort_by(|a, b| a.name.cmp(&b.name));
    selection
}

/// The same without the names of a harness's files.
pub(super) fn for_student(mut selection: Selection) -> Selection {
    for start in &mut selection.starts {
        start.file.take_if(|_| start.origin == Origin::Harness);
    }
    selection.starts.sort_by_key(|start| start.origin);
    selection.starts.dedup();
    selection
}

/// Adds what was dropped as the upload arrived, which the stored files no longer show.
pub fn note_dropped(report: &mut Report, names: &[String]) {
    let views = report.selection.iter_mut();
    for view in views.chain(&mut report.student_selection) {
        view.set_aside
            .extend(names.iter().map(|name| dropped(name)));
    }
}
