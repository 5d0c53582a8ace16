//! The assignment `matrix`: scripts of operations, which a driver runs on the student's class.

mod algebra;
mod commands;
mod scenarios;

use commands::Variables;

use crate::games::{Rules, Script, scripted};
use crate::seeded::Seeded;
use crate::{Case, Engine, GeneratedTest, InputError, project_number};

/// The engine of the assignment `matrix`.
pub struct Project;

impl Engine for Project {
    fn name(&self) -> &'static str {
        Variables::NAME
    }

    fn answer(&self, input: &str) -> Result<Case, InputError> {
        scripted::answer::<Variables>(input)
    }

    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest> {
        let random = &mut Seeded::from_key(*key);
        let mut tests = project_number::tests(random);
        tests.extend(Variables::SCENARIOS.iter().map(|scenario| GeneratedTest {
            name: scenario.name.into(),
            case: (scenario.draw)(random).case(),
        }));
        tests
    }

    fn size(&self, input: &str) -> usize {
        scripted::size::<Variables>(input)
    }

    fn random_case(&self, random: &mut Seeded, size: usize) -> Case {
        Script::<Variables>::random(random, size).case()
    }

    fn similar_case(&self, random: &mut Seeded, input: &str) -> Result<Case, InputError> {
        Ok(self.random_case(random, self.size(input)))
    }

    fn smaller_inputs(&self, input: &str) -> Vec<String> {
        scripted::smaller_inputs::<Variables>(input)
    }
}

#[cfg(test)]
mod tests {
    use super::algebra::Matrix;
    use super::*;

    fn run(script: &str) -> String {
        match Project.answer(&format!("RULES\n{}", script.replace("; ", "\n"))) {
            Ok(case) => case.expected.trim_end().replace('\n', "; "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn operations_give_the_textbook_values() {
        let both = "LOAD A 2 2 1 2 3 4; LOAD B 2 1 5 6";
        assert_eq!(
            run(&format!("{both}; A * B; B * A")),
            "MATRIX 2 1; 17; 39; ERROR DIMENSIONS"
        );
        assert_eq!(
            run(&format!("{both}; INVERSE A")),
            "MATRIX 2 2; -2 1; 1.5 -0.5"
        );
        assert_eq!(
            run(&format!("{both}; TRANSPOSE B; GET B -1 0")),
            "MATRIX 1 2; 5 6; ERROR INDEX"
        );
        assert_eq!(
            run(&format!("{both}; B -= B; A = B; PRINT B")),
            "ERROR DIMENSIONS; MATRIX 2 1; 0; 0"
        );
    }

    #[test]
    fn a_question_about_several_names_shrinks_to_each_name_alone() {
        let smaller = Project.smaller_inputs("NUMBER\nSecond Student\nFirst Student\nEND\n");
        assert_eq!(
            smaller,
            [
                "NUMBER\nFirst Student\nEND\n",
                "NUMBER\nSecond Student\nEND\n"
            ]
        );
    }

    #[test]
    fn a_matrix_times_its_inverse_is_the_identity() {
        let random = &mut Seeded::from_seed(1);
        for size in 1..=10 {
            let row = |_| {
                (0..size)
                    .map(|_| random.below(1000) as f64 / 10.0 - 49.95)
                    .collect()
            };
            let matrix = Matrix((0..size).map(row).collect());
            let identity = Matrix::from_fn(size, size, |row, column| f64::from(row == column));
            let rest = matrix
                .times(&matrix.inverse().unwrap())
                .unwrap()
                .plus(-1.0, &identity)
                .unwrap();
            assert!(rest.0.iter().flatten().all(|value| value.abs() < 1e-9));
        }
    }

    #[test]
    fn a_script_that_correct_classes_could_answer_differently_is_refused() {
        assert!(
            run("LOAD A 2 2 1 1 1 1.000001; INVERSE A")
                .contains("line 3 of the input: this matrix is too close")
        );
        assert!(run("LOAD A 1 1 nan").contains("keep every element"));
        assert!(run("PRINT A").contains("there is no matrix A"));
    }

    #[test]
    fn every_key_meets_each_error_in_its_own_tests_alone() {
        for key in 0..50 {
            for GeneratedTest { name, case } in Project.tests(&[key; 32]) {
                let errors = |kind| case.expected.matches(kind).count();
                assert_eq!(
                    errors("SINGULAR"),
                    if name.ends_with("singular") { 4 } else { 0 },
                    "{name}"
                );
                assert_eq!(
                    errors("DIMENSIONS") > 0,
                    name.ends_with("dimensions"),
                    "{name}"
                );
            }
        }
    }
}
