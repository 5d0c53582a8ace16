//! Fills in and sends the forms that a page really has, as a browser without scripts would.

use std::collections::HashSet;

use super::Visitor;
use crate::campus::Reply;

const BOUNDARY: &str = "end-of-a-part";

/// A page as it was when someone opened it.
pub struct OpenPage<'a> {
    visitor: &'a Visitor,
    pub html: String,
}

/// A form that is ready to be sent.
pub struct Filled {
    action: String,
    kind: String,
    body: Vec<u8>,
}

/// An opening or closing tag, and the text up to the next one.
struct Tag<'a> {
    name: &'a str,
    attributes: &'a str,
    text: &'a str,
}

struct Control {
    name: String,
    kind: String,
    /// What it sends; `None` for a box that is not ticked, or a button that is not pressed.
    value: Option<String>,
    /// What it can send, unless anything can be typed.
    choices: Option<Vec<String>>,
    is_required: bool,
}

impl Visitor {
    #[track_caller]
    pub fn open(&self, path: &str) -> OpenPage<'_> {
        OpenPage {
            visitor: self,
            html: self.page(path),
        }
    }

    /// The page that answered a form.
    pub fn reads(&self, reply: Reply) -> OpenPage<'_> {
        let html = reply.text();
        assert!(!html.contains('⟦'), "a translation is missing: {html}");
        OpenPage {
            visitor: self,
            html,
        }
    }

    /// Opens a page, and sends its form for `action`. Redirects are not followed.
    #[track_caller]
    pub fn submit(&self, page: &str, action: &str, fields: &[(&str, &str)]) -> Reply {
        self.open(page).submit(action, fields)
    }

    pub fn send(&self, form: &Filled) -> Reply {
        self.send_body(&form.action, &form.kind, &form.body)
    }
}

impl OpenPage<'_> {
    #[track_caller]
    pub fn submit(&self, action: &str, fields: &[(&str, &str)]) -> Reply {
        self.visitor.send(&self.fill(action, fields, &[]))
    }

    /// Presses the button that answers the page's question.
    #[track_caller]
    pub fn agree(&self) -> Reply {
        self.visitor.send(&self.again(&[], &[]))
    }

    /// Fills in the form that sends a refused one again.
    #[track_caller]
    pub fn again(&self, fields: &[(&str, &str)], files: &[(&str, &[u8])]) -> Filled {
        let tags = tags(&self.html);
        let again = tags.iter().find(|tag| tag.get("data-again").is_some());
        let again = again.unwrap_or_else(|| panic!("nothing is asked: {}", self.html));
        self.fill_one(&again.get("action").unwrap(), true, fields, files)
    }

    /// Fills in the first form for `action` that has all these fields and choices. A hidden field
    /// or a button picks its form, and an empty value unticks a box. The rest stays as it is.
    #[track_caller]
    pub fn fill(&self, action: &str, fields: &[(&str, &str)], files: &[(&str, &[u8])]) -> Filled {
        self.fill_one(action, false, fields, files)
    }

    #[track_caller]
    fn fill_one(
        &self,
        action: &str,
        is_again: bool,
        fields: &[(&str, &str)],
        files: &[(&str, &[u8])],
    ) -> Filled {
        let tags = tags(&self.html);
        let mut objections = Vec::new();
        for (start, form) in tags.iter().enumerate() {
            if form.name != "form"
                || form.get("data-again").is_some() != is_again
                || form.get("method").as_deref() != Some("post")
            {
                continue;
            }
            let length = tags[start..].iter().position(|tag| tag.name == "/form");
            let inside = &tags[start..start + length.unwrap()];
            let mut targets = inside
                .iter()
                .filter_map(|tag| tag.get("action").or(tag.get("formaction")));
            if !targets.any(|target| target == action) {
                continue;
            }
            match values(controls(inside), fields, !files.is_empty()) {
                Ok(values) => return encode(action, form.get("enctype"), &values, files),
                Err(objection) => objections.push(objection),
            }
        }
        panic!("no form for {action} fits: {objections:?}\n{}", self.html);
    }

    /// The cells of the table of what would change, row by row.
    #[track_caller]
    pub fn question(&self) -> Vec<String> {
        let Some((_, rest)) = self.html.split_once("id=\"question\"") else {
            panic!("nothing is asked: {}", self.html);
        };
        let rows = rest.split("</tbody>").next().unwrap().split("<tr>").skip(2);
        let cells = |row| {
            let cells = tags(row)
                .into_iter()
                .filter(|tag| ["th", "td"].contains(&tag.name));
            cells
                .map(|tag| unescaped(tag.text))
                .collect::<Vec<_>>()
                .join(" | ")
        };
        rows.map(cells).collect()
    }
}

/// A macro's parameter that shadows a loop's variable gives every option the same value.
#[track_caller]
pub(super) fn assert_distinct_options(html: &str) {
    for menu in html.split("<select").skip(1) {
        let mut values = HashSet::new();
        let options = tags(menu.split("</select>").next().unwrap());
        for value in options.iter().filter_map(|option| option.get("value")) {
            assert!(values.insert(value.clone()), "{value:?} is offered twice");
        }
    }
}

/// Our templates escape `<` and `>` in text and attributes, so each of them belongs to a tag.
fn tags(html: &str) -> Vec<Tag<'_>> {
    let pieces = html
        .split('<')
        .skip(1)
        .filter_map(|piece| piece.split_once('>'));
    let tags = pieces.map(|(tag, text)| {
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        Tag {
            name,
            attributes,
            text,
        }
    });
    tags.collect()
}

fn unescaped(text: &str) -> String {
    let entities = [
        ("&#34;", "\""),
        ("&#39;", "'"),
        ("&#60;", "<"),
        ("&#62;", ">"),
        ("&#38;", "&"),
    ];
    (entities.iter()).fold(text.into(), |text: String, (entity, sign)| {
        text.replace(entity, sign)
    })
}

impl Tag<'_> {
    fn get(&self, wanted: &str) -> Option<String> {
        let mut rest = self.attributes.trim_start();
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find(['=', ' ', '\n']).unwrap_or(rest.len()));
            let (value, after) = match (after.strip_prefix("=\""), after.strip_prefix('=')) {
                (Some(quoted), _) => quoted.split_once('"')?,
                (_, Some(bare)) => bare.split_once([' ', '\n']).unwrap_or((bare, "")),
                _ => ("", after),
            };
            if name == wanted {
                return Some(unescaped(value));
            }
            rest = after.trim_start();
        }
        None
    }
}

/// A form's controls, but for those that are disabled.
fn controls(form: &[Tag]) -> Vec<Control> {
    let mut controls = Vec::<Control>::new();
    let mut is_disabled = false;
    for tag in form {
        let own = tag.get("value");
        let kind = tag.get("type").unwrap_or(tag.name.into());
        let (value, choices) = match (tag.name, kind.as_str()) {
            ("fieldset" | "/fieldset", _) => {
                is_disabled = tag.get("disabled").is_some();
                continue;
            }
            _ if is_disabled || tag.get("disabled").is_some() => continue,
            ("option", _) => {
                let select = controls.last_mut().unwrap();
                let choices = select.choices.as_mut().unwrap();
                choices.extend(own.clone());
                if select.value.is_none() || tag.get("selected").is_some() {
                    select.value = own;
                }
                continue;
            }
            ("select", _) => (None, Some(Vec::new())),
            ("textarea", _) => (
                Some(unescaped(tag.text.strip_prefix('\n').unwrap_or(tag.text))),
                None,
            ),
            ("button", _) | ("input", "file") => (None, Some(Vec::from_iter(own))),
            ("input", "hidden") => (own.clone(), Some(Vec::from_iter(own))),
            ("input", "checkbox" | "radio") => (
                tag.get("checked").and(own.clone()),
                Some(Vec::from_iter(own)),
            ),
            ("input", _) => (Some(own.unwrap_or_default()), None),
            _ => continue,
        };
        controls.push(Control {
            name: tag.get("name").unwrap_or_default(),
            kind,
            value,
            choices,
            is_required: tag.get("required").is_some(),
        });
    }
    controls
}

fn values(
    mut controls: Vec<Control>,
    fields: &[(&str, &str)],
    has_files: bool,
) -> Result<Vec<(String, String)>, String> {
    for &(name, value) in fields {
        let mut is_taken = false;
        for control in controls.iter_mut().filter(|control| control.name == name) {
            let fits =
                (control.choices.as_ref()).is_none_or(|all| all.iter().any(|it| it == value));
            if fits {
                (control.value, is_taken) = (Some(value.into()), true);
            } else if control.kind == "radio" {
                control.value = None;
            } else if control.kind == "checkbox" && value.is_empty() {
                (control.value, is_taken) = (None, true);
            }
        }
        if !is_taken {
            return Err(format!("it cannot send {name}={value}"));
        }
    }
    let has = |kind: &str| controls.iter().any(|control| control.kind == kind);
    if !has("button") || (has_files && !has("file")) {
        return Err("it has no button, or takes no file".into());
    }
    let is_missing = |control: &&Control| match control.kind.as_str() {
        _ if !control.is_required => false,
        "file" => !has_files,
        _ => control.value.as_deref().is_none_or(str::is_empty),
    };
    if let Some(control) = controls.iter().find(is_missing) {
        return Err(format!("it needs {}", control.name));
    }
    let sent = controls
        .into_iter()
        .filter_map(|it| Some((it.name, it.value?)));
    Ok(sent.collect())
}

fn encode(
    action: &str,
    enctype: Option<String>,
    values: &[(String, String)],
    files: &[(&str, &[u8])],
) -> Filled {
    let Some(multipart) = enctype else {
        assert!(files.is_empty(), "the form for {action} cannot carry files");
        return Filled {
            action: action.into(),
            kind: "application/x-www-form-urlencoded".into(),
            body: serde_urlencoded::to_string(values).unwrap().into(),
        };
    };
    let texts = (values.iter()).map(|(name, text)| (format!("name=\"{name}\""), text.as_bytes()));
    let files = (files.iter())
        .map(|(name, content)| (format!("name=\"file\"; filename=\"{name}\""), *content));
    let mut body = Vec::new();
    for (disposition, content) in texts.chain(files) {
        let head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; {disposition}\r\n\r\n");
        body.extend([head.as_bytes(), content, b"\r\n"].concat());
    }
    body.extend(format!("--{BOUNDARY}--\r\n").bytes());
    Filled {
        action: action.into(),
        kind: format!("{multipart}; boundary={BOUNDARY}"),
        body,
    }
}
