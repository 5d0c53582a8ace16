//! Tells XLSX from ODS, and refuses a zip bomb before either is parsed.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::grid::{Grid, Sheet};
use crate::{SheetError, ods, xlsx};

pub const MAX_UNPACKED: u64 = 64 << 20;
const MAX_PARTS: usize = 2000;

/// The sheets that are shown.
pub fn read(file: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(SheetError::damaged)?;
    check_size(&mut archive)?;
    let mut grid = Grid::default();
    if archive.index_for_name("content.xml").is_some() {
        let content = archive
            .by_name("content.xml")
            .map_err(SheetError::damaged)?;
        ods::read(
            &io::read_to_string(content).map_err(SheetError::damaged)?,
            &mut grid,
        )?;
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx::read(file, &mut grid)?;
    } else {
        return Err(SheetError::NotATable);
    }
    Ok(grid.into_sheets())
}

/// Really unpacks, since the sizes that an archive declares may be false.
fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), SheetError> {
    if archive.len() > MAX_PARTS {
        return Err(SheetError::NotATable);
    }
    let mut room = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(SheetError::damaged)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(SheetError::damaged)?;
        room = room.checked_sub(size).ok_or(SheetError::UnpacksTooLarge)?;
    }
    Ok(())
}
