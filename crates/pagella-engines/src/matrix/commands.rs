//! The commands that the assignment's driver carries out with a student's class.

use std::collections::BTreeMap;

use super::algebra::{Matrix, Refusal};
use super::scenarios;
use crate::games::{Rules, Scenario};
use crate::seeded::Seeded;

const MAX_SIDE: usize = 10;
const MAX_VALUE: f64 = 1000.0;

/// The matrices that a script has made, by name.
#[derive(Clone, Default)]
pub struct Variables(BTreeMap<String, Matrix>);

enum Failure {
    /// The class must throw.
    Refused(Refusal),
    /// No test holds such a line.
    Malformed(String),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Variables {
    fn get(&mut self, name: &str) -> Result<&mut Matrix, Failure> {
        let missing = || {
            Failure::Malformed(format!(
                "there is no matrix {name}; make it with NEW or LOAD"
            ))
        };
        self.0.get_mut(name).ok_or_else(missing)
    }

    fn value(&mut self, name: &str) -> Result<Matrix, Failure> {
        self.get(name).cloned()
    }

    fn put(&mut self, name: &str, matrix: Matrix) -> Result<Vec<String>, Failure> {
        if !matches!(name.as_bytes(), [b'A'..=b'Z']) {
            return Err(Failure::Malformed("name a matrix with one letter".into()));
        }
        if !matrix
            .0
            .iter()
            .flatten()
            .all(|value| value.abs() <= MAX_VALUE)
        {
            return Err(Failure::Malformed(format!(
                "keep every element within {MAX_VALUE} of 0"
            )));
        }
        self.0.insert(name.into(), matrix);
        Ok(Vec::new())
    }

    fn carry_out(&mut self, words: &[&str]) -> Result<Vec<String>, Failure> {
        let sign = |operator: &str| if operator.starts_with('+') { 1.0 } else { -1.0 };
        match *words {
            ["NEW", name, rows, columns] => self.put(name, Matrix::from_fn(side(rows)?, side(columns)?, |_, _| 0.0)),
            ["LOAD", name, rows, columns, ref values @ ..] => {
                let (rows, columns) = (side(rows)?, side(columns)?);
                let values: Vec<f64> = values.iter().map(|word| number(word)).collect::<Result<_, _>>()?;
                if values.len() != rows * columns {
                    return Err(Failure::Malformed(format!("give {} elements, row by row", rows * columns)));
                }
                self.put(name, Matrix(values.chunks(columns).map(Into::into).collect()))
            }
            ["SET", name, row, column, value] => {
                let (mut matrix, value) = (self.value(name)?, number(value)?);
                *matrix.element(number(row)?, number(column)?)? = value;
                self.put(name, matrix)
            }
            ["GET", name, row, column] => Ok(vec![show(*self.get(name)?.element(number(row)?, number(column)?)?)]),
            ["PRINT", name] => Ok(print(self.get(name)?)),
            ["TRANSPOSE", name] => Ok(print(&self.get(name)?.transpose())),
            ["INVERSE", name] => Ok(print(&self.get(name)?.inverse()?)),
            ["COPY", name, source] => self.value(source).and_then(|copy| self.put(name, copy)),
            ["DROP", name] => self.value(name).map(|_| self.0.remove(name)).and(Ok(Vec::new())),
            [left, "*", right] => Ok(print(&self.value(left)?.times(self.get(right)?)?)),
            [left, operator @ ("+" | "-"), right] => Ok(print(&self.value(left)?.plus(sign(operator), self.get(right)?)?)),
            [left, operator @ ("+=" | "-="), right] => {
                let sum = self.value(left)?.plus(sign(operator), self.get(right)?)?;
                self.put(left, sum)
            }
            [left, "=", right] => {
                let source = self.value(right)?;
                if self.get(left)?.size() != source.size() {
                    return Err(Refusal::Dimensions.into());
                }
                self.put(left, source)
            }
            [left, "=", middle, "=", right] => {
                self.get(left)?;
                self.carry_out(&[middle, "=", right])?;
                self.carry_out(&[left, "=", middle])
            }
            _ => Err(Failure::Malformed("write one of the statement's commands, with blanks between its parts, such as `A + B`".into())),
        }
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, Failure> {
    word.parse()
        .map_err(|_| Failure::Malformed(format!("{word} is not a number that fits here")))
}

fn side(word: &str) -> Result<usize, Failure> {
    let side = Some(number(word)?).filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or_else(|| Failure::Malformed(format!("a matrix has 1 to {MAX_SIDE} rows and columns")))
}

/// Nine decimals at most. Adding 0 turns -0 into 0.
fn show(value: f64) -> String {
    ((value * 1e9).round() / 1e9 + 0.0).to_string()
}

fn print(matrix: &Matrix) -> Vec<String> {
    let (rows, columns) = matrix.size();
    let line = |row: &Vec<f64>| row.iter().copied().map(show).collect::<Vec<_>>().join(" ");
    std::iter::once(format!("MATRIX {rows} {columns}"))
        .chain(matrix.0.iter().map(line))
        .collect()
}

impl Rules for Variables {
    const NAME: &'static str = "matrix";
    const SETUP_LINES: usize = 0;
    const SCENARIOS: &'static [Scenario<Self>] = scenarios::ALL;

    fn random_setup(_: &mut Seeded) -> Vec<String> {
        Vec::new()
    }

    fn set_up(_: &[String]) -> Result<Self, (usize, String)> {
        Ok(Self::default())
    }

    fn start(&self) -> Vec<String> {
        Vec::new()
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        let error = |kind| Ok(vec![format!("ERROR {kind}")]);
        match self.carry_out(&line.split(' ').collect::<Vec<_>>()) {
            Ok(printed) => Ok(printed),
            Err(Failure::Refused(Refusal::Dimensions)) => error("DIMENSIONS"),
            Err(Failure::Refused(Refusal::Index)) => error("INDEX"),
            Err(Failure::Refused(Refusal::Singular)) => error("SINGULAR"),
            Err(Failure::Refused(Refusal::NearlySingular)) => {
                Err("this matrix is too close to singular to be tested".into())
            }
            Err(Failure::Malformed(problem)) => Err(problem),
        }
    }

    fn finish(&self) -> Vec<String> {
        Vec::new()
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let lines = std::iter::repeat_with(|| scenarios::random_line(random));
        lines
            .take(100)
            .find(|line| self.clone().follow(line).is_ok())
    }
}
