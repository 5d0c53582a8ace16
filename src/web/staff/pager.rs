//! The links between the pages of a long list.

use askama::Template;

use crate::web::Visit;

/// Prints itself below its list.
#[derive(Template)]
#[template(path = "staff/pager.html")]
pub struct Pager {
    v: Visit,
    previous: Option<String>,
    next: Option<String>,
    /// The first and last item shown, and how many there are, where that is known.
    range: Option<(usize, usize, usize)>,
}

impl Pager {
    /// Cuts a whole list down to the page that the query's `page` asks for.
    pub fn cut<T>(v: &Visit, items: &mut Vec<T>, size: usize) -> Self {
        let total = items.len();
        let last = total.div_ceil(size).max(1);
        let page = v.asked("page").parse().unwrap_or(1_usize).clamp(1, last);
        let start = (page - 1) * size;
        items.drain(..start);
        items.truncate(size);
        let link = |page: usize| v.link().set("page", page).to_string();
        Self {
            v: v.clone(),
            previous: (page > 1).then(|| link(page - 1)),
            next: (page < last).then(|| link(page + 1)),
            range: (total > 0).then_some((start + 1, start + items.len(), total)),
        }
    }

    /// The links of a list whose next page begins `after` a key.
    pub fn keyed(v: &Visit, after: Option<String>) -> Self {
        let link = |after: String| v.link().set("after", after).to_string();
        Self {
            v: v.clone(),
            previous: (!v.asked("after").is_empty()).then(|| link(String::new())),
            next: after.map(link),
            range: None,
        }
    }
}
