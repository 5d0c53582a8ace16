//! A roster's values, as people type them and spreadsheets mangle them.

use pagella_sheets::heading;

use crate::courses::Role;
use crate::error::{Error, Result};
use crate::{mail, names};

/// Whether a cell holds only a mark such as `-`.
pub fn is_blank(text: &str) -> bool {
    heading(text).is_empty()
}

/// Whether a cell says that there is no address or number, as `n.d.` does.
pub fn says_none(text: &str) -> bool {
    const WORDS: &str = "nd na no none null nessuna nessuno nondisponibile nonpresente assente mancante \
                         missing unknown notavailable";
    let word = heading(text);
    word.is_empty() || (!text.contains('@') && WORDS.split(' ').any(|known| known == word))
}

/// An id without what spreadsheets do to numbers: `'007` keeps zeros, and `12345.0` is `12345`.
pub fn identifier(text: &str) -> Result<String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let text = text.strip_prefix('\'').unwrap_or(text);
    if text.contains("E+") && text.replace(',', ".").parse::<f64>().is_ok() {
        return Err(Error::Invalid(format!(
            "{} is a number that a spreadsheet has rounded. Format its column as text, and save again.",
            names::quoted(text)
        )));
    }
    let whole = text.split_once(['.', ',']).filter(|(whole, decimals)| {
        whole.len() > 3 && is_number(whole) && matches!(*decimals, "0" | "00")
    });
    names::line("id", whole.map_or(text, |(whole, _)| whole))
}

/// Without the apostrophe that keeps text from being a formula, as our own exports have it.
pub fn unescaped(text: &str) -> &str {
    let rest = text.strip_prefix('\'');
    rest.filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(text)
}

/// Also as copied from a link or from a mail's header.
pub fn email(text: &str) -> Result<String> {
    let bracketed = text.strip_suffix('>').and_then(|text| text.split_once('<'));
    let bare = bracketed.map_or(text, |(_, address)| address);
    let address = names::email(bare.strip_prefix("mailto:").unwrap_or(bare))?;
    if !mail::is_address(&address) {
        return Err(Error::Invalid(format!(
            "{} is not an email address.",
            names::quoted(text)
        )));
    }
    Ok(address)
}

pub fn role(text: &str) -> Result<Role> {
    match heading(text).as_str() {
        "student" | "studente" | "studentessa" => Ok(Role::Student),
        "assistant" | "assistente" | "tutor" | "ta" | "teachingassistant" | "esercitatore"
        | "esercitatrice" | "noneditingteacher" | "docentenoneditor" => Ok(Role::Assistant),
        "instructor" | "docente" | "teacher" | "editingteacher" | "professor" | "professore"
        | "professoressa" => Ok(Role::Instructor),
        _ => Err(Error::Invalid(format!(
            "{} is not a role. Use student, assistant or instructor.",
            names::quoted(text)
        ))),
    }
}
