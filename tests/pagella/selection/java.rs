use super::{Refused, Right, Wrong, cases};

fn printing(class: &str, value: &str) -> String {
    format!(
        "public class {class} {{ public static void main(String[] a) {{ System.out.println({value}); }} }}"
    )
}

const ADDER: &str = "class Adder { static int add(int a, int b) { return a + b; } }";
const CALL: &str = "Adder.add(2, 3)";

cases! { "java";
    a_maven_project_is_its_main_folder: {
        work: &[
            ("sum/pom.xml", "<project/>"), ("sum/src/main/java/module-info.java", "module sum { requires none; }"),
            ("sum/src/main/java/lab/App.java", &format!("package lab; {}",
                printing("App", "App.class.getResourceAsStream(\"/five.bin\") == null ? 0 : 5"))),
            ("sum/src/test/java/lab/AppTest.java", "package lab;\nimport org.junit.Test;\nclass AppTest { @Test void runs() {} }"),
            ("sum/target/generated-sources/Gen.java", "class"),
        ],
        bytes: &[("sum/src/main/resources/five.bin", &[5, 0])],
    } => Right(&["AppTest.java: a test", "target/: written by a tool"]);
    old_copies_and_unused_files_break_nothing: {
        work: &[
            ("Sum (1).java", &printing("Sum", CALL)), ("Adder.java", ADDER), ("Notes.java", "class Notes { Missing m; }"),
            ("backup/Adder.java", "class Adder {}"), ("AdderTest.java", &printing("AdderTest", "0")),
        ],
    } => Right(&["Used        Adder.java, Sum (1).java", "Notes.java: does not compile"]);
    a_slip_is_not_hidden_by_an_old_copy: {
        work: &[("Sum.java", &printing("Sum", CALL)), ("Adder.java", "class Adder {"), ("old/Adder.java", ADDER)],
    } => Wrong(&["Adder.java:1"]);
    a_package_line_does_not_break_a_harness: {
        given: &[("harnesses/h/hush.java", &printing("hush", CALL))],
        work: &[("src/lab/Adder.java", &format!("/* Mine. */\npackage lab;\n{ADDER}")), ("src/lab/Main.java", &format!("package lab; {}", printing("Main", "0")))],
    } => Right(&["Started in  the code of the tests"]);
    a_missing_package_line_does_not_break_a_harness: {
        given: &[("harnesses/h/hush.java", &format!("package hw; {}", printing("hush", CALL)))],
        work: &[("Adder.java", ADDER)],
    } => Right(&[]);
    a_harness_names_the_class_that_it_lacks: {
        given: &[("harnesses/h/hush.java", &printing("hush", CALL))],
        work: &[("Main.java", &printing("Main", "5"))],
    } => Wrong(&["needs Adder"]);
    a_provided_library_with_a_main_is_not_the_program: {
        given: &[("provided/Adder.java", &ADDER.replace("{ static", "{ public static void main(String[] a) {} static"))],
        work: &[("src/Sum.java", &printing("Sum", CALL)), ("src/Adder.java", "class Adder {}"), ("notes.txt", "")],
    } => Right(&["Started in  src/Sum.java", "src/Adder.java: replaced"]);
    two_copies_of_one_file_are_no_choice: {
        given: &[("harnesses/h/hush.java", &printing("hush", CALL))],
        work: &[("a/Adder.java", ADDER), ("b/Adder.java", ADDER)],
    } => Right(&["Used        a/Adder.java"]);
    a_class_that_calls_another_main_has_none: {
        work: &[("Sum.java", &printing("Sum", "5")), ("Again.java", "class Again { void go() { Sum.main(null); } }")],
    } => Right(&["Again.java: the program does not use it"]);
    two_programs_are_refused: {
        work: &[("es1/Main.java", &printing("Main", "5")), ("es2/Main.java", &printing("Main", "0"))],
    } => Refused("any of es1/Main.java, es2/Main.java");
}
