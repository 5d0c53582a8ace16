use super::{Refused, Right, Wrong, cases};

const SUM: &str = "#include <stdio.h>\nint main() { long a, b; if (scanf(\"%ld %ld\", &a, &b) == 2) printf(\"%ld\\n\", a + b); }\n";
const DRIVER: &str =
    "#include <stdio.h>\nlong add(long, long);\nint main() { printf(\"%ld\\n\", add(2, 3)); }\n";
const INCLUDER: &str =
    "#include <stdio.h>\n#include \"add.h\"\nint main() { printf(\"%ld\\n\", add(2, 3)); }\n";
const ADD: &str = "long add(long a, long b) { return a + b; }\n";
const STUB: &str = "long add(long a, long b) { return 0; }\n";
const IDLE: &str = "int main() {}\n";
const FIXED: &str =
    "#include <stdio.h>\n#include \"fix.h\"\nint main() { printf(\"%d\\n\", 5 + FIX); }\n";
const STRICT: &str =
    "build.c_flags = ['-Wextra', '-Werror']\nbuild.cpp_flags = ['-Wextra', '-Werror']";

cases! { "cpp";
    a_clion_project_is_its_main_file: {
        work: &[
            ("sum/main.cpp", SUM), ("sum/CMakeLists.txt", "project(sum)"), ("sum/.idea/misc.xml", "<a/>"),
            ("sum/cmake-build-debug/CMakeFiles/3.28.1/CompilerIdCXX/CMakeCXXCompilerId.cpp", IDLE),
        ],
    } => Right(&["Used        main.cpp", "cmake-build-debug/: written by a tool"]);
    an_ides_greeting_is_not_the_program: {
        work: &[("main.cpp", "#include <cstdio>\nint main() { puts(\"Hello, World!\"); }"), ("sum.cpp", SUM)],
    } => Right(&["Started in  sum.cpp"]);
    a_greeting_does_not_lose_to_its_own_old_copy: {
        work: &[("main.cpp", "#include <cstdio>\nint main() { puts(\"Hello, World!\"); }"), ("main_old.cpp", SUM)],
    } => Refused("any of main.cpp, main_old.cpp");
    own_tests_and_unused_files_break_nothing: {
        work: &[
            ("src/go.cpp", DRIVER), ("src/add.cpp", ADD), ("tests/add_test.cpp", "#include <gtest/none.h>"),
            ("src/add_old.cpp", STUB), ("src/notes.cpp", "to do"), ("src/extra.cpp", "int g(); int f() { return g(); }"),
        ],
    } => Right(&["add_test.cpp: a test", "add_old.cpp: an old", "notes.cpp: does not compile", "extra.cpp: the program does not"]);
    a_slip_is_not_hidden_by_an_old_copy: {
        work: &[("go.cpp", DRIVER), ("add.cpp", "long add(long a, long b) { return c; }"), ("old/add.cpp", ADD)],
    } => Wrong(&["add.cpp:1:"]);
    a_broken_main_is_not_replaced_by_a_trial: {
        work: &[("sum.cpp", "int main() { return c; }"), ("prova.cpp", SUM)],
    } => Wrong(&["sum.cpp:1:"]);
    an_include_in_a_comment_hides_no_file: {
        work: &[("go.cpp", &format!("/*\n#include \"add.cpp\"\n*/\n#if 0\n#include \"add.cpp\"\n#endif\n{DRIVER}")), ("add.cpp", ADD)],
    } => Right(&[]);
    a_test_that_includes_a_source_hides_no_file: {
        work: &[("go.cpp", DRIVER), ("add.cpp", ADD), ("test.cpp", "#include \"add.cpp\"\nint main() {}")],
    } => Right(&["Used        add.cpp, go.cpp"]);
    headers_are_found_as_on_windows_and_in_a_project: {
        work: &[
            ("src/go.cpp", "#include <cstdio>\n#include <lib/add.h>\n#include \"..\\inc\\Fix.h\"\n\
                int main() { printf(\"%ld\\n\", add(2, 3) + FIX); }"),
            ("include/lib/add.h", ADD), ("inc/fix.h", "#define FIX 0"),
        ],
    } => Right(&["Used        inc/fix.h, include/lib/add.h, src/go.cpp"]);
    a_file_that_only_registers_itself_is_linked: {
        work: &[
            ("go.cpp", "#include <cstdio>\n#include \"total.h\"\nint total;\nint main() { printf(\"%d\\n\", total); }"),
            ("total.h", "extern int total;"), ("five.cpp", "#include \"total.h\"\nint five = total += 5;"),
        ],
    } => Right(&[]);
    c_beside_cpp_is_compiled_as_c: {
        settings: "build.sanitizers = true",
        work: &[
            ("main.cpp", INCLUDER), ("add.h", "extern \"C\" long add(long, long);"),
            ("add.c", "long add(long new, long class) { return new + class; }"),
        ],
    } => Right(&["Used        add.c, add.h, main.cpp"]);
    c_that_is_declared_as_cpp_is_compiled_as_cpp: {
        work: &[("main.cpp", DRIVER), ("add.c", ADD)],
    } => Right(&[]);
    a_provided_header_replaces_the_copy_in_any_folder: {
        given: &[("provided/fix.h", "#define FIX 1")],
        work: &[("hw/src/main.cpp", FIXED), ("hw/src/fix.h", "#define FIX 0"), ("hw/report.pdf", "%PDF-")],
    } => Wrong(&["src/fix.h: replaced", "report.pdf: a document", "wrong_answer"]);
    a_replaced_header_is_still_found_by_its_path: {
        given: &[("provided/fix.h", "#define FIX 0")],
        work: &[("src/main.cpp", &FIXED.replace("fix.h", "../inc/fix.h")), ("inc/fix.h", "#define FIX 1")],
    } => Right(&[]);
    a_required_header_is_found_in_another_case_and_folder: {
        settings: "required_files = ['add.h']",
        given: &[("provided/driver.cpp", INCLUDER), ("starter/add.h", STUB)],
        work: &[("code/Add.H", ADD), ("starter/add.h", STUB), ("provided/driver.cpp", INCLUDER)],
    } => Right(&["Used        code/Add.H"]);
    a_main_in_a_comment_is_not_the_students: {
        given: &[("harnesses/h/hush.cpp", DRIVER)],
        work: &[("add.cpp", &format!("{ADD}int main() {{ return 1; }}\n// int main() {{ return 0; }}"))],
    } => Right(&["Started in  the code of the tests"]);
    the_students_main_in_an_included_header_gives_way: {
        settings: STRICT,
        given: &[("harnesses/h/hush.cpp", INCLUDER)],
        work: &[("add.h", &format!("#pragma once\n{ADD}{IDLE}"))],
    } => Right(&[]);
    a_harness_names_the_function_that_it_lacks: {
        given: &[("harnesses/h/hush.cpp", DRIVER)],
        work: &[("sum.cpp", SUM)],
    } => Wrong(&["needs add(long, long)"]);
    a_harness_names_the_header_that_it_lacks: {
        given: &[("harnesses/h/hush.cpp", INCLUDER)],
        work: &[("sum.cpp", SUM)],
    } => Wrong(&["needs add.h"]);
    two_programs_are_refused: {
        work: &[("main.cpp", IDLE), ("main (1).cpp", SUM)],
    } => Refused("any of main (1).cpp, main.cpp");
    two_versions_of_a_function_are_refused: {
        given: &[("harnesses/h/hush.cpp", DRIVER)],
        work: &[("add.cpp", STUB), ("add2.cpp", ADD)],
    } => Refused("any of add.cpp, add2.cpp");
    a_version_that_is_written_for_another_header_is_set_aside: {
        given: &[("provided/driver.cpp", INCLUDER)],
        work: &[
            ("add.h", "long add(long, long);"), ("add.cpp", &format!("#include \"add.h\"\n{ADD}")),
            ("bonus.h", "long add(long a, long b);"), ("bonus.cpp", &format!("#include \"bonus.h\"\n{STUB}")),
        ],
    } => Right(&["Used        add.cpp, add.h"]);
    two_versions_of_a_header_are_refused: {
        given: &[("provided/driver.cpp", INCLUDER)],
        work: &[("v1/add.h", STUB), ("v2/add.h", ADD)],
    } => Refused("any of v1/add.h, v2/add.h");
    work_in_a_provided_file_alone_is_refused: {
        given: &[("provided/main.cpp", DRIVER)],
        work: &[("main.cpp", SUM)],
    } => Refused("\"main.cpp\" is replaced");
}

cases! { "c";
    the_students_mains_in_two_files_give_way_under_werror: {
        settings: STRICT,
        given: &[("harnesses/h/hush.c", DRIVER)],
        work: &[("add.c", &format!("{ADD}int\nmain(void) {{}}")), ("run.c", IDLE)],
    } => Right(&["run.c: the program does not use it"]);
    the_students_main_in_an_included_source_gives_way: {
        settings: STRICT,
        given: &[("provided/driver.c", &INCLUDER.replace("add.h", "add.c"))],
        work: &[("add.c", &format!("{ADD}int main(int count, char **args) {{ return !args[count]; }}"))],
    } => Right(&[]);
    a_harness_called_main_leaves_the_students_file_of_that_name: {
        given: &[("harnesses/h/main.c", INCLUDER), ("harnesses/h/add.h", "long add(long, long);")],
        work: &[("main.c", &format!("{ADD}{IDLE}"))],
    } => Right(&["Used        main.c", "Started in  the code of the tests"]);
    a_void_main_has_no_exit_code: {
        work: &[("m.c", &SUM.replace("int main", "void main"))],
    } => Right(&["-Wmain"]);
    a_void_main_may_still_exit_with_a_failure: {
        work: &[("m.c", "#include <stdio.h>\n#include <stdlib.h>\nvoid main() { puts(\"5\"); exit(1); }")],
    } => Wrong(&["runtime_error"]);
    a_slip_is_not_hidden_by_a_mock: {
        work: &[("go.c", DRIVER), ("math.c", "long add(long a, long b) { return c; }"), ("tests/mocks.c", ADD)],
    } => Wrong(&["math.c:1:"]);
    a_greeting_does_not_lose_to_a_trial: {
        work: &[("main.c", "#include <stdio.h>\nint main() { puts(\"Hello, World!\"); }"), ("test.c", IDLE)],
    } => Refused("any of main.c, test.c");
    a_weak_default_of_the_harness_gives_way: {
        given: &[("harnesses/h/hush.c", DRIVER), ("harnesses/h/hush2.c", &format!("__attribute__((weak)) {STUB}"))],
        work: &[("add.c", ADD)],
    } => Right(&[]);
    an_untouched_starter_gives_way_to_a_file_of_any_name: {
        given: &[("provided/driver.c", DRIVER), ("starter/add.c", STUB)],
        work: &[("add.c", STUB), ("prova.c", ADD)],
    } => Right(&["add.c: the starter"]);
    binary_data_beside_the_source_reaches_the_working_folder: {
        work: &[("code/a.c", "#include <stdio.h>\nint main() { FILE *f = fopen(\"n.dat\", \"rb\");\n\
            int a = fgetc(f), b = fgetc(f); printf(\"%d\\n\", a - b - 237); }"), ("notes.txt", "")],
        bytes: &[("code/n.dat", &[255, 13])],
    } => Right(&[]);
    a_harness_in_another_language_is_not_skipped: {
        language: "c', 'python",
        given: &[("harnesses/h/hush.py", "import add")],
        work: &[("sum.c", SUM)],
    } => Wrong(&["need a program in python"]);
}
