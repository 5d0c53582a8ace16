use super::{Refused, Right, Wrong, cases};

const SUM: &str = "print(sum(map(int, input().split())))\n";
const ADD: &str = "def add(a, b):\n    return a + b\n";
const STUB: &str = "def add(a, b):\n    pass\n";
const DRIVER: &str = "from adder import add\nprint(add(*map(int, input().split())))\n";
const HARNESS: &[(&str, &str)] = &[("harnesses/h/hush.py", DRIVER)];
const REPORT: (&str, &str) = ("report.pdf", "%PDF-");

cases! { "python";
    own_tests_and_unused_files_break_nothing: {
        work: &[
            ("adder.py", &format!("{ADD}if __name__ == '__main__':\n    {SUM}")),
            ("test_adder.py", "from adder import add\ndef test_add():\n    assert add(1, 1) == 2"),
            ("verifica.py", "import unittest, adder\nunittest.main()"), ("notes.py", "print 'to do'"),
            ("tools.py", STUB), ("temp.py", "print(1)"), (".ipynb_checkpoints/adder-checkpoint.py", "print(1)"),
        ],
    } => Right(&["Started in  adder.py", "test_adder.py: a test", "notes.py: does not compile"]);
    a_script_that_tries_the_programs_functions_is_not_the_program: {
        work: &[
            ("adder.py", &format!("{ADD}def go():\n    {SUM}if __name__ == '__main__':\n    go()")),
            ("check.py", "import adder\nprint(adder.add(1, 1))"),
        ],
    } => Right(&["Started in  adder.py"]);
    a_script_that_reads_through_its_module_is_the_program: {
        work: &[
            ("reader.py", "def pair():\n    return input().split()\nif __name__ == '__main__':\n    print(pair())"),
            ("sum.py", "import reader\nprint(sum(map(int, reader.pair())))"),
        ],
    } => Right(&["Started in  sum.py"]);
    a_provided_tool_is_not_the_program: {
        given: &[("provided/plot.py", "import matplotlib.pyplot as plt\nplt.show()")],
        work: &[("sum.py", SUM)],
    } => Right(&["Started in  sum.py"]);
    provided_data_replaces_the_copy_where_it_lies: {
        given: &[("provided/n.txt", "5")],
        work: &[("a.py", "print(open('data/n.txt').read())"), ("data/n.txt", "0")],
    } => Right(&["data/n.txt: replaced"]);
    pycharms_sample_is_not_the_program: {
        work: &[("main.py", "def print_hi(name): print(name)\nprint_hi('PyCharm')"), ("somma.py", SUM)],
    } => Right(&["Started in  somma.py"]);
    uvs_sample_is_not_the_program: {
        work: &[("main.py", "def main():\n    print(\"Hello from hw!\")\nmain()"), ("somma.py", SUM)],
    } => Right(&["Started in  somma.py"]);
    a_main_file_with_no_code_is_not_the_program: {
        work: &[("main.py", "# Write here\n"), ("somma.py", SUM)],
    } => Right(&["Started in  somma.py"]);
    a_slip_in_an_imported_module_is_a_compile_error: {
        work: &[("go.py", DRIVER), ("adder.py", "def add(:"), ("old/adder.py", ADD)],
    } => Wrong(&["compile_error", "adder.py"]);
    a_harness_names_the_module_that_it_lacks: {
        given: HARNESS,
        work: &[("mine.py", SUM)],
    } => Wrong(&["needs module adder"]);
    a_harness_runs_even_if_the_settings_name_a_script: {
        settings: "build.main = 'main.py'",
        given: HARNESS,
        work: &[("main.py", SUM)],
    } => Wrong(&["needs module adder"]);
    a_harness_runs_even_if_the_student_imports_it: {
        given: HARNESS,
        work: &[("main.py", &format!("{SUM}def never():\n    import hu{}", "sh"))],
    } => Wrong(&["needs module adder"]);
    a_provided_driver_runs_without_its_module: {
        given: &[("provided/driver.py", DRIVER)],
        work: &[("mine.py", SUM)],
    } => Wrong(&["needs module adder"]);
    a_harness_imports_a_package: {
        given: HARNESS,
        work: &[("hw/adder/__init__.py", "from .core import add"), ("hw/adder/core.py", ADD)],
    } => Right(&["Used        adder/__init__.py, adder/core.py"]);
    a_harness_imports_from_a_folder_of_the_modules_name: {
        given: HARNESS,
        work: &[("adder/adder.py", "from util import add"), ("adder/util.py", ADD), REPORT],
    } => Right(&[]);
    a_harness_that_loads_by_name_runs: {
        given: &[("harnesses/h/hush.py", "import importlib\nprint(importlib.import_module('adder').add(2, 3))")],
        work: &[("src/adder.py", ADD), ("main.py", "print(0)")],
    } => Right(&["Started in  the code of the tests"]);
    a_harness_that_loads_by_path_runs: {
        given: &[("harnesses/h/hush.py", "exec(open('adder.py').read())\nprint(add(2, 3))")],
        work: &[("src/Adder.PY", ADD), REPORT],
    } => Right(&[]);
    a_harness_that_imports_through_its_library_runs: {
        given: &[("harnesses/h/hush.py", "import hush2\nprint(hush2.add(2, 3))"), ("harnesses/h/hush2.py", "from adder import add")],
        work: &[("adder.py", ADD), ("main.py", "print(0)")],
    } => Right(&[]);
    a_harness_may_be_a_library_of_the_students_script: {
        given: &[("harnesses/h/adder.py", ADD)],
        work: &[("go.py", DRIVER)],
    } => Right(&["Started in  go.py"]);
    a_required_module_is_imported_in_another_case_folder_and_spelling: {
        settings: "required_files = ['città.py']",
        given: &[("provided/main.py", "import città\nprint(città.add(2, 3))")],
        work: &[("hw/Citta\u{300}.py", ADD), REPORT],
    } => Right(&["Used        hw/Città.py"]);
    a_provided_module_replaces_the_copy_in_any_folder: {
        given: &[("provided/adder.py", ADD)],
        work: &[("src/go.py", DRIVER), ("src/adder.py", STUB), REPORT],
    } => Right(&["src/adder.py: replaced"]);
    a_package_runs_with_its_relative_imports: {
        work: &[("calc/__init__.py", ""), ("calc/__main__.py", &DRIVER.replace("adder", ".core")), ("calc/core.py", ADD)],
    } => Right(&[]);
    a_coding_line_holds: {
        bytes: &[("a.py", b"# -*- coding: cp1252 -*-\r\nprint(len('citt\xE0'))\r\n")],
    } => Right(&[]);
    a_coding_line_holds_for_a_codec_that_cannot_be_guessed: {
        bytes: &[("a.py", b"#!/usr/bin/python3\n# coding=koi8-r\nprint(ord('\xC5') - 1072)")],
    } => Right(&[]);
    a_coding_line_that_an_editor_made_false_is_mended: {
        work: &[("a.py", "\u{FEFF}# coding: latin-1\nprint(len('città'))")],
    } => Right(&[]);
    a_harness_runs_though_a_function_has_its_name: {
        given: &[
            ("harnesses/h/add.py", "import util\nprint(util.go())"),
            ("harnesses/h/util.py", "from adder import add\ndef go():\n    return add(2, 3)"),
        ],
        work: &[("adder.py", &format!("{STUB}if __name__ == '__main__':\n    print(5)"))],
    } => Wrong(&["wrong_answer"]);
    a_harness_runs_though_the_student_imports_it: {
        given: &[
            ("harnesses/h/check.py", "import util\nprint(util.go())"),
            ("provided/util.py", "import adder\ndef go():\n    return adder.add(2, 3)"),
        ],
        work: &[("adder.py", &format!("{STUB}def never():\n    import check\nif __name__ == '__main__':\n    print(5)"))],
    } => Wrong(&["wrong_answer"]);
    a_broken_module_whose_import_never_runs_breaks_nothing: {
        work: &[("main.py", &format!("def plot():\n    import chart\n{SUM}")), ("chart.py", "def (")],
    } => Right(&["Started in  main.py"]);
    a_script_that_keeps_its_result_is_no_library: {
        work: &[("somma.py", &format!("def solve():\n    {SUM}result = solve()")), ("prova.py", "print(1)")],
    } => Right(&["Started in  somma.py"]);
    a_saved_game_is_no_editors_backup: {
        work: &[("go.py", "print(open('game.save').read())"), ("game.save", "5"), ("go.py.save", "")],
    } => Right(&["go.py.save: written by a tool"]);
    a_provided_module_replaces_a_package_of_its_name: {
        given: &[("provided/adder.py", STUB)],
        work: &[("go.py", DRIVER), ("adder/__init__.py", ADD)],
    } => Wrong(&["adder/__init__.py: replaced"]);
    a_stray_file_hides_no_standard_module_from_a_harness: {
        given: &[("harnesses/h/hush.py", "import json, adder\nprint(json.dumps(adder.add(2, 3)))")],
        work: &[("adder.py", ADD), ("json.py", "print('lesson')"), ("re.py", "print('lesson')")],
    } => Right(&["Used        adder.py\n"]);
    the_work_may_have_a_standard_modules_name: {
        given: &[("harnesses/h/hush.py", "import statistics, adder\nprint(statistics.mean([5, 5]))")],
        work: &[("adder.py", ADD), ("statistics.py", "def mean(values):\n    return 0")],
    } => Wrong(&["wrong_answer"]);
    a_script_opens_data_above_its_folder: {
        work: &[("hw/src/main.py", "print(open('../data/k.txt').read())"), ("hw/data/k.txt", "5")],
    } => Right(&["Started in  src/main.py"]);
    two_versions_of_main_are_refused: {
        work: &[("main.py", "print(input())"), ("main (1).py", SUM)],
    } => Refused("any of main (1).py, main.py");
    a_helpers_demo_gives_way_to_the_script_that_reads: {
        work: &[("prova.py", DRIVER), ("adder.py", &format!("{ADD}if __name__ == '__main__':\n    print(add(1, 1))"))],
    } => Right(&["Started in  prova.py"]);
    a_helper_that_prints_ties_with_a_trial_that_reads: {
        work: &[("test.py", SUM), ("utils.py", "print('loaded')")],
    } => Refused("any of test.py, utils.py");
    a_failed_build_uses_no_old_copy: {
        work: &[("sum.py", "print(1 +"), ("old/sum.py", SUM)],
    } => Wrong(&["compile_error", "\"used\":[]"]);
    two_scripts_are_refused: {
        work: &[("es1.py", SUM), ("es2.py", "print(input())")],
    } => Refused("any of es1.py, es2.py");
    two_versions_of_a_module_are_refused: {
        given: HARNESS,
        work: &[("v1/adder.py", STUB), ("v2/adder.py", ADD)],
    } => Refused("any of v1/adder.py, v2/adder.py");
}
