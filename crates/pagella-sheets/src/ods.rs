//! LibreOffice's workbooks. `calamine` will not do here: it drops the text that a cell shows, and
//! with it leading zeros, and it expands repeated cells before any limit of ours applies.

use std::collections::HashSet;
use std::rc::Rc;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::SheetError;
use crate::grid::{Grid, MAX_COLUMNS};

type Result<T> = std::result::Result<T, SheetError>;

pub fn read(content: &str, grid: &mut Grid) -> Result<()> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let mut number = 1_u64;
    // A sheet is hidden by its style.
    let (mut style, mut hiding) = (None, HashSet::new());
    loop {
        match xml.read_event().map_err(SheetError::damaged)? {
            Event::Start(tag) if tag.name().0 == "style:style" => {
                style = attribute(&tag, "style:name")?;
            }
            Event::Start(tag) if tag.name().0 == "style:table-properties" => {
                let is_hidden = attribute(&tag, "table:display")?.as_deref() == Some("false");
                hiding.extend(style.take().filter(|_| is_hidden));
            }
            Event::Start(tag) if tag.name().0 == "table:table" => {
                if attribute(&tag, "table:style-name")?.is_some_and(|name| hiding.contains(&name)) {
                    xml.read_to_end(tag.name()).map_err(SheetError::damaged)?;
                    continue;
                }
                grid.start_sheet(&attribute(&tag, "table:name")?.unwrap_or_default())?;
                number = 1;
            }
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                let next =
                    number.saturating_add(repeats(&tag, "table:number-rows-repeated")? as u64);
                let cells = row(&mut xml)?;
                // A sheet ends in a million empty rows, written as one.
                for number in (number..next).take_while(|_| !cells.is_empty()) {
                    for (column, text) in &cells {
                        grid.put(number, *column, text)?;
                    }
                }
                number = next;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The cells that are not blank, each with its column.
fn row(xml: &mut Reader<&[u8]>) -> Result<Vec<(usize, Rc<str>)>> {
    let mut cells = Vec::new();
    let mut column = 0_usize;
    while let Some(event) = inside(xml, "table:table-row")? {
        let Event::Start(tag) = event else { continue };
        let next = column.saturating_add(repeats(&tag, "table:number-columns-repeated")?);
        let text = Rc::<str>::from(cell(xml, &tag)?.trim());
        if !text.is_empty() {
            if next > MAX_COLUMNS {
                return Err(SheetError::TooLarge);
            }
            cells.extend((column..next).map(|column| (column, text.clone())));
        }
        column = next;
    }
    Ok(cells)
}

fn cell(xml: &mut Reader<&[u8]>, start: &BytesStart) -> Result<String> {
    let mut text = String::new();
    while let Some(event) = inside(xml, start.name().0)? {
        match event {
            Event::Text(part) => text += &part.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content()))
                    .map_err(SheetError::damaged)?;
            }
            Event::Start(tag) => match tag.name().0 {
                "office:annotation" => {
                    xml.read_to_end(tag.name()).map_err(SheetError::damaged)?;
                }
                "text:p" | "text:line-break" => text.push('\n'),
                "text:s" | "text:tab" => text.push(' '),
                _ => {}
            },
            _ => {}
        }
    }
    // A narrow column shows 1.2E+11, and a format may group the thousands.
    let is_plain = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    Ok(match attribute(start, "office:value")? {
        Some(value) if !(is_plain(text.trim()) && is_plain(&value)) => value,
        _ if text.is_empty() => attribute(start, "office:string-value")?.unwrap_or_default(),
        _ => text,
    })
}

/// The next event, or `None` where the element ends.
fn inside<'a>(xml: &mut Reader<&'a [u8]>, element: &str) -> Result<Option<Event<'a>>> {
    match xml.read_event().map_err(SheetError::damaged)? {
        Event::End(tag) if tag.name().0 == element => Ok(None),
        Event::Eof => Err(SheetError::damaged("it ends too soon")),
        event => Ok(Some(event)),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    let found = tag.try_get_attribute(name).map_err(SheetError::damaged)?;
    let value = found.map(|found| unescape(&found.value).map(Into::into));
    value.transpose().map_err(SheetError::damaged)
}

fn repeats(tag: &BytesStart, name: &str) -> Result<usize> {
    attribute(tag, name)?.map_or(Ok(1), |count| count.parse().map_err(SheetError::damaged))
}
