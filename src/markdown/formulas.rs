//! TeX formulas as MathML.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pagella_core::text::excerpt;
use pagella_grader::markdown::MAX_FORMULA_BYTES;
use pulldown_cmark::Event;

use super::escaped;

pub const TAGS: &str = "math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom \
    mprescripts mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder munderover";
pub const ATTRIBUTES: &str = "accent accentunder data-style display displaystyle form height largeop \
    linethickness lspace mathcolor mathvariant maxsize minsize movablelimits notation rspace \
    scriptlevel stretchy symmetric width";

/// Common commands that the converter lacks.
const MACROS: [(&str, &str); 12] = [
    ("boxed", r"\underline{\overline{\left|\,#1\,\right|}}"),
    ("cr", r"\\"),
    ("dotsb", r"\cdots"),
    ("dotsc", r"\ldots"),
    ("ensuremath", "{#1}"),
    ("euro", r"\text{€}"),
    ("hfill", r"\quad"),
    ("lcm", r"\operatorname{lcm}"),
    ("num", "{#1}"),
    ("substack", r"\begin{subarray}{c}#1\end{subarray}"),
    ("textcolor", r"{\color{#1}#2}"),
    ("xor", r"\oplus"),
];

/// What a macro cannot stand for, and the nearest thing that the converter has.
const SPELLINGS: [(&str, &str); 6] = [
    ("{smallmatrix}", "{matrix}"),
    ("{split}", "{aligned}"),
    (r"\hbox", r"\text"),
    (r"\mbox", r"\text"),
    (r"\textnormal", r"\text"),
    (r"\textup{", r"\text{"),
];

/// The converter calls itself at each level of a formula, and every byte may open a level.
const STACK_BYTES: usize = MAX_FORMULA_BYTES * (64 << 10);

/// A formula with more symbols than this may be wider than a phone, and so may scroll.
const SHORT_SYMBOLS: usize = 16;

/// The events with HTML in place of each formula. One that cannot be read is shown as its source.
pub fn render(mut events: Vec<Event<'static>>) -> Vec<Event<'static>> {
    let converted = convert_all(&events);
    let formulas = events.iter_mut().filter(|event| formula(event).is_some());
    for (event, mathml) in formulas.zip(converted) {
        let Some((tex, display)) = formula(event) else {
            continue;
        };
        let html = match (mathml, display) {
            (Err(_), MathDisplay::Inline) => format!("<code>${}$</code>", escaped(tex)),
            (Err(_), MathDisplay::Block) => format!("<code>$${}$$</code>", escaped(tex)),
            (Ok(mathml), MathDisplay::Inline) if symbols(&mathml) <= SHORT_SYMBOLS => mathml,
            (Ok(mathml), _) => format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>"),
        };
        *event = Event::InlineHtml(html.into());
    }
    events
}

/// Why each formula that cannot be read is so.
pub fn problems(events: &[Event]) -> Vec<String> {
    let formulas = events.iter().filter_map(formula).zip(convert_all(events));
    let problems = formulas.filter_map(|((tex, _), mathml)| {
        let (tex, why) = (excerpt(tex.trim().as_bytes(), 60), mathml.err()?);
        Some(format!("the formula ${tex}$ is shown as its source: {why}"))
    });
    problems.collect()
}

fn formula<'a>(event: &'a Event) -> Option<(&'a str, MathDisplay)> {
    match event {
        Event::InlineMath(tex) => Some((tex.as_ref(), MathDisplay::Inline)),
        Event::DisplayMath(tex) => Some((tex.as_ref(), MathDisplay::Block)),
        _ => None,
    }
}

fn convert_all(events: &[Event]) -> Vec<Result<String, String>> {
    let formulas: Vec<_> = events.iter().filter_map(formula).collect();
    if formulas.is_empty() {
        return Vec::new();
    }
    let convert = || {
        let macros = MACROS.map(|(name, body)| (name.to_owned(), body.to_owned()));
        let config = MathCoreConfig {
            macros: macros.into(),
            ..MathCoreConfig::default()
        };
        let mut converter = LatexToMathML::new(config).expect("our macros are well formed");
        let each = formulas.iter().map(|&(tex, display)| {
            let convert = || converter.convert_with_global_state(&simplified(tex), display);
            match catch_unwind(AssertUnwindSafe(convert)) {
                Ok(Ok(converted)) => Ok(without_styles(&converted.mathml)),
                Ok(Err(error)) => Err(error.error_message()),
                Err(_) => Err("it is not well formed".into()),
            }
        });
        each.collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, convert) {
            Ok(thread) => thread.join().expect("each formula's panic is caught"),
            Err(error) => vec![Err(error.to_string()); formulas.len()],
        }
    })
}

/// The same formula in the converter's words. A formula within `\text` becomes one between two texts.
fn simplified(tex: &str) -> String {
    let respell = |tex: String, (theirs, ours): (&str, &str)| tex.replace(theirs, ours);
    let tex = SPELLINGS.into_iter().fold(tex.to_owned(), respell);
    let (mut simple, mut is_within) = (String::new(), false);
    for c in tex.chars() {
        if c == '$' && !simple.ends_with('\\') {
            simple += if is_within { "\\text{" } else { "}" };
            is_within = !is_within;
        } else {
            simple.push(c);
        }
    }
    simple
}

/// Pages allow no `style`. A colour has an attribute of its own, and the style sheet reads the
/// alignment and the rules of a table from `data-style`.
fn without_styles(mathml: &str) -> String {
    let restyle = |piece: &str| {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        let tag = match tag.split_once(" style=\"color:") {
            Some((start, rest)) => {
                let rest = rest.replacen(';', "\" style=\"", 1);
                format!("{start} mathcolor=\"{rest}")
            }
            None => tag.to_owned(),
        };
        text.to_owned() + &tag.replace(" style=\"", " data-style=\"")
    };
    mathml.split_inclusive('>').map(restyle).collect()
}

fn symbols(mathml: &str) -> usize {
    let texts = mathml.split('<').filter_map(|piece| piece.split_once('>'));
    texts.map(|(_, text)| text.chars().count()).sum()
}
