//! The test of a student's own function, which every project shares: the line `NUMBER`, one name
//! a line, and `END`. The program prints one number a line.

use super::{PROJECTS, of_ascii};
use crate::seeded::Seeded;
use crate::{Case, GeneratedTest, InputError, input_lines};

/// The first line of such a test.
pub const KEYWORD: &str = "NUMBER";

/// Whether an input is a test of the project number.
pub fn is_asked(input: &str) -> bool {
    let first = input_lines(input).ok().and_then(|mut lines| lines.next());
    first.is_some_and(|(_, line)| line.eq_ignore_ascii_case(KEYWORD))
}

/// Answers an input for which [`is_asked`] holds.
pub fn answer(input: &str) -> Result<Case, InputError> {
    let mut names = Vec::new();
    for (line, name) in input_lines(input)?
        .skip(1)
        .take_while(|(_, line)| *line != "END")
    {
        if name.len() > 100 || !name.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            let problem = "write a name of up to 100 ASCII characters, without accents".into();
            return Err(InputError::Malformed { line, problem });
        }
        names.push(name.to_owned());
    }
    Ok(case(&names))
}

/// Made-up names that reach every number, some with three words.
pub fn tests(random: &mut Seeded) -> Vec<GeneratedTest> {
    let mut names: Vec<_> = (0..2 * PROJECTS)
        .map(|wanted| {
            loop {
                let words: Vec<_> = (0..2 + wanted % 2).map(|_| word(random)).collect();
                let name = words.join(" ");
                if of_ascii(&name) == wanted % PROJECTS {
                    break name;
                }
            }
        })
        .collect();
    random.shuffle(&mut names);
    vec![GeneratedTest {
        name: "number/names".into(),
        case: case(&names),
    }]
}

/// For [`Engine::size`](crate::Engine::size): one name is as small as such a test gets.
pub fn size(input: &str) -> usize {
    input.lines().count().saturating_sub(3)
}

/// Each name of a clean input alone, the shortest first.
pub fn smaller_inputs(input: &str) -> Vec<String> {
    let names = input.lines().skip(1).filter(|line| *line != "END");
    let mut inputs: Vec<_> = names.map(|name| case(&[name.into()]).input).collect();
    inputs.retain(|smaller| smaller != input);
    inputs.sort_by_key(String::len);
    inputs
}

fn word(random: &mut Seeded) -> String {
    let length = 2 + random.below(9);
    let first = |place| if place == 0 { b'A' } else { b'a' };
    (0..length)
        .map(|place| char::from(first(place) + random.below(26) as u8))
        .collect()
}

fn case(names: &[String]) -> Case {
    let lines: String = names.iter().map(|name| format!("{name}\n")).collect();
    Case {
        input: format!("{KEYWORD}\n{lines}END\n"),
        expected: names
            .iter()
            .map(|name| format!("{}\n", of_ascii(name)))
            .collect(),
    }
}
