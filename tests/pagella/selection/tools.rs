//! What tools write is dropped before the limits are counted.

use std::os::unix::fs::symlink;
use std::process::Command;

use pagella_core::{Files, Key, Results};
use pagella_grader::upload::{self, SUBMISSION};

use crate::folder::{Folder, GRADER, files};

/// Each project, with `+` before the files that are the student's.
const PROJECTS: [&str; 16] = [
    "+main.cpp +CMakeLists.txt cmake-build-release/x.cpp anything/CMakeCache.txt anything/gen.cpp",
    "+main.cpp +CMakeLists.txt CMakeCache.txt CMakeFiles/3.28/id.cpp cmake_install.cmake",
    "+hw.sln +hw/hw.vcxproj +hw/hw.cpp .vs/hw/v17/Browse.VC.db x64/Debug/hw.pdb hw/Debug/hw.obj",
    "+a.c tempCodeRunnerFile.c .history/a_20250101.c .vscode/tasks.json a.exe a.out a.dSYM/Info.plist",
    "+hw/main.cpp hw.xcodeproj/project.pbxproj DerivedData/a.cpp build/Debug/hw",
    "+hw.cbp +main.c hw.depend hw.layout bin/Debug/hw obj/Debug/main.d main.c.save",
    "+hw.dev +main.c Makefile.win hw_private.h main.o",
    "+src/A.java .classpath .project .settings/prefs bin/A.java src/module-info.java",
    "+src/A.java hw.iml out/production/hw/words.txt",
    "+src/A.java +build.xml nbproject/project.xml build/generated/B.java dist/hw.jar",
    "+A.java +package.bluej A.ctxt A.class doc/index.html __SHELL1.java",
    "+app/src/A.java +app/build.gradle.kts +settings.gradle app/build/B.java gradle/wrapper.jar gradlew",
    "+a.py +env/mine.py env/pyvenv.cfg env/Scripts/activate_this.py env/Lib/x.py .spyproject/config.ini",
    "+a.py e/lib/python3.12/site-packages/pip/__main__.py e/bin/pip.py",
    "+a.py py39/conda-meta/history py39/lib/os.py a.py~ #a.py# .#a.py .a.py.swp a.py.bak",
    "+build/a.py +bin/b.py +target/c.py +out/d.txt +debug/e.py +lib/f.py +tests/public/mine.py",
];

#[test]
fn each_ides_project_is_cut_down_to_the_students_files() {
    for project in PROJECTS {
        let names = project.split(' ');
        let sent = names
            .clone()
            .map(|name| format!("folder/{}", name.trim_start_matches('+')));
        let zip = upload::zip(&sent.map(|name| (name, b"x".to_vec())).collect());
        let received = upload::receive(vec![("hw.zip".into(), zip)], SUBMISSION).unwrap();
        let mut expected: Vec<_> = names.filter_map(|name| name.strip_prefix('+')).collect();
        expected.sort_unstable();
        assert_eq!(
            received.files.len(),
            expected.len(),
            "{project}: {received:?}"
        );
        for (kept, expected) in received.files.names().zip(expected) {
            assert!(expected.ends_with(kept), "{project}: {kept}");
        }
    }
}

fn sum() -> Folder {
    Folder::with(&[
        ("a/assignment.toml", "title = 'Sum'\nlanguages = ['python']"),
        ("a/tests/public/t.in", "2 3\n"),
        ("a/tests/public/t.out", "5\n"),
        ("hw/sum.py", "print(sum(map(int, input().split())))"),
    ])
}

#[test]
fn a_virtual_environment_with_links_counts_for_no_limit() {
    let folder = sum();
    folder.write("hw/myenv/pyvenv.cfg", "home = /usr/bin");
    folder.write("hw/myenv/bin/large", vec![0; SUBMISSION.bytes + 1]);
    for number in 0..SUBMISSION.files {
        folder.write(&format!("hw/myenv/lib/python3/m{number}.py"), "print(0)");
    }
    symlink("/usr/bin/python3", folder.path("hw/myenv/bin/python")).unwrap();
    symlink("lib", folder.path("hw/myenv/lib64")).unwrap();
    let mut tar = Command::new("tar");
    let packed = tar
        .args(["-czf", "hw.tar.gz", "./hw"])
        .current_dir(folder.path(""));
    assert!(packed.status().unwrap().success());
    for sent in ["hw", "hw.tar.gz"] {
        let told = ["Grade  30", "Set aside   myenv/lib/: written by a tool"];
        folder.pagella(&["grade", "a", sent]).expect(0, &told);
    }

    symlink("sum.py", folder.path("hw/link.py")).unwrap();
    let refused = folder.pagella(&["grade", "a", "hw"]);
    refused.expect(2, &["\"link.py\" is a link", "cp -rL"]);
}

#[test]
fn an_archive_of_too_many_entries_is_refused_whatever_they_are() {
    let names = (0..=upload::ARRIVING.files).map(|number| (format!(".venv/{number}"), Vec::new()));
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, _) in names.collect::<Files>() {
        writer.start_file(name, stored).unwrap();
    }
    let parts = vec![("hw.zip".into(), writer.finish().unwrap().into_inner())];
    let refusal = upload::receive(parts, SUBMISSION).unwrap_err();
    assert!(refusal.to_string().contains("more than 50000 files"));
}

#[test]
fn files_that_were_stored_with_tools_output_are_graded_without_it() {
    let folder = sum();
    let assignment = GRADER.load_path(&folder.path("a"), &Key::PUBLIC).unwrap();
    let stored = files(&[("sum.py", "print(5)"), (".venv/bin/main.py", "print(0)")]);
    let results = GRADER
        .run(&assignment, &stored, &Results::default())
        .unwrap();
    let report = assignment.report(&stored, &results);
    assert_eq!(report.grade, 30.into());
    assert_eq!(report.selection.unwrap().set_aside[0].name, ".venv/");
    assert_eq!(
        Vec::from_iter(assignment.own_work(&stored).names()),
        ["sum.py"]
    );
}

#[test]
fn a_student_is_told_nothing_of_what_a_secret_harness_took() {
    let told = |harness| {
        let folder = files(&[
            (
                "assignment.toml",
                "title = 'T'\nlanguages = ['python']\ngroups.g.harness = 'h'",
            ),
            ("tests/public/a.in", ""),
            ("tests/public/a.out", "5"),
            ("tests/secret/g/b.in", ""),
            ("tests/secret/g/b.out", "5"),
            ("harnesses/h/hush.py", harness),
        ]);
        let assignment = GRADER.load(&folder, &Key::PUBLIC).unwrap();
        let work = files(&[
            ("main.py", "print(5)"),
            ("a.py", "x = 5"),
            ("b.py", "x = 5"),
        ]);
        let results = GRADER.run(&assignment, &work, &Results::default()).unwrap();
        let report = assignment.report(&work, &results);
        (report.for_student().selection, report.selection)
    };
    let (first, second) = (told("import a\nprint(a.x)"), told("import b\nprint(b.x)"));
    assert_eq!(first.0, second.0);
    assert_eq!(first.1.unwrap().used, ["a.py", "main.py"]);
}
