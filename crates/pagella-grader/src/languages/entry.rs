//! Choosing where a Python or Java program starts.

/// A file or class that a program could start from.
pub struct Candidate {
    pub name: String,
    /// Whether it is the instructor's.
    pub provided: bool,
}

/// The instructor's candidate if there is one, else the student's. Among several, the one with a
/// `usual` name. The error is for whoever submitted.
pub fn choose(candidates: Vec<Candidate>, usual: &[&str], kind: &str) -> Result<String, String> {
    let any_provided = candidates.iter().any(|candidate| candidate.provided);
    let eligible = candidates
        .into_iter()
        .filter(|candidate| candidate.provided == any_provided);
    let mut names: Vec<String> = eligible.map(|candidate| candidate.name).collect();
    let is_usual = |name: &String| {
        let ends_with = |end| {
            name.strip_suffix(end)
                .is_some_and(|rest| rest.is_empty() || rest.ends_with(['/', '.']))
        };
        usual.iter().any(ends_with)
    };
    if names.iter().any(is_usual) {
        names.retain(is_usual);
    }
    match names.as_slice() {
        [name] => Ok(name.clone()),
        [] => Err(format!("There is no {kind} to start from.\n")),
        _ => Err(format!(
            "The program could start from any of {}. Name just one {kind} {}.\n",
            names.join(", "),
            usual[0]
        )),
    }
}
