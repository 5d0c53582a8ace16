use std::collections::HashSet;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use flate2::read::MultiGzDecoder;
use pagella_core::text;

use super::error::shown;
use super::{ARRIVING, Budget, Limits, ToolOutput, UploadError, names};

/// A tar can only be read through, so what is dropped from one must end somewhere too.
const TAR_OF_WORK: Limits = Limits {
    bytes: 256 << 20,
    ..ARRIVING
};

type Entries<T> = Vec<(String, T)>;

/// Reads an entry, of the size that its header states, to wherever it is kept.
type Keep<'a, T> = dyn FnMut(&mut dyn Read, u64) -> io::Result<T> + 'a;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
}

/// The name decides whether a part is an archive, since a `.docx` report is a zip too.
/// The content decides which kind, since people rename them.
pub(super) fn format_of(name: &str, bytes: &[u8]) -> Result<Option<Format>, UploadError> {
    let format = match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Format::Zip),
        [0x1F, 0x8B, ..] => Some(Format::TarGz),
        _ if bytes.get(257..262) == Some(b"ustar") => Some(Format::Tar),
        _ => None,
    };
    let extension = name
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_ascii_lowercase());
    match extension.as_deref() {
        None => Ok(format),
        Some("zip" | "kpp" | "tar" | "gz" | "tgz" | "rar" | "7z" | "xz" | "bz2") => match format {
            None if bytes.is_empty() => Err(UploadError::archive(name, "it is empty")),
            None => Err(UploadError::archive(
                name,
                "it is neither a zip nor a tar.gz",
            )),
            format => Ok(format),
        },
        Some(_) => Ok(None),
    }
}

impl Format {
    pub fn read(
        self,
        name: &str,
        bytes: &[u8],
        budget: &mut Budget,
    ) -> Result<Entries<Vec<u8>>, UploadError> {
        let mut in_memory = |entry: &mut dyn Read, size: u64| -> io::Result<Vec<u8>> {
            let mut bytes = Vec::with_capacity(size as usize);
            entry.read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        self.read_to(name, || Cursor::new(bytes), budget, &mut in_memory)
    }

    /// The same, for an archive and entries that need not be in memory.
    pub fn read_to<R: Read + Seek, T>(
        self,
        name: &str,
        open: impl Fn() -> R,
        budget: &mut Budget,
        keep: &mut Keep<'_, T>,
    ) -> Result<Entries<T>, UploadError> {
        match self {
            Self::Zip => read_zip(name, open, budget, keep),
            Self::Tar => read_tar(name, open, budget, keep),
            Self::TarGz => read_tar(name, || MultiGzDecoder::new(open()), budget, keep),
        }
    }
}

fn read_zip<R: Read + Seek, T>(
    archive_name: &str,
    open: impl Fn() -> R,
    budget: &mut Budget,
    keep: &mut Keep<'_, T>,
) -> Result<Entries<T>, UploadError> {
    let damaged = |error| UploadError::archive(archive_name, error);
    let mut archive = zip::ZipArchive::new(open()).map_err(damaged)?;
    let (mut rest, mut directory) = (open(), Vec::new());
    rest.seek(SeekFrom::Start(archive.central_directory_start()))
        .and_then(|_| rest.read_to_end(&mut directory))
        .map_err(|error| UploadError::archive(archive_name, error))?;
    if let Some(name) = repeated_name(&directory) {
        return Err(UploadError::Collides(shown(&text::decode(name))));
    }
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // macOS writes UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => entry.name().map_err(damaged)?.into_owned(),
        };
        if entry.is_dir() {
            check_folder(&name)?;
        } else {
            listed.push((index, name));
        }
    }
    let tools = survey(archive_name, listed.iter().map(|(_, name)| name), budget)?;
    let mut wanted = Vec::new();
    for (index, name) in listed {
        if let Some(name) = budget.admit(&tools, &name)? {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            if entry.is_symlink() {
                return Err(UploadError::Link(name));
            }
            if entry.encrypted() {
                return Err(UploadError::archive(archive_name, "it has a password"));
            }
            budget.spend(&name, entry.size())?;
            wanted.push((index, name, entry.size()));
        }
    }
    let read = |(index, name, size)| {
        let entry = archive.by_index(index).map_err(damaged)?;
        Ok((name, read_exactly(archive_name, entry, size, &mut *keep)?))
    };
    wanted.into_iter().map(read).collect()
}

fn survey<'a>(
    archive_name: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
    budget: &Budget,
) -> Result<ToolOutput, UploadError> {
    if names.len() > ARRIVING.files && budget.dropped.is_some() {
        return Err(UploadError::too_many_files(archive_name, ARRIVING));
    }
    Ok(budget.survey(names))
}

/// The zip library keeps only the last entry of a name, so the directory is searched here.
fn repeated_name(directory: &[u8]) -> Option<&[u8]> {
    const HEADER: usize = 46;
    let mut rest = directory;
    let mut seen = HashSet::new();
    while rest.starts_with(b"PK\x01\x02") && rest.len() >= HEADER {
        let length = |at: usize| usize::from(u16::from_le_bytes([rest[at], rest[at + 1]]));
        let name = rest.get(HEADER..HEADER + length(28))?;
        if !seen.insert(name) && !name.ends_with(b"/") {
            return Some(name);
        }
        rest = rest.get(HEADER + length(28) + length(30) + length(32)..)?;
    }
    None
}

fn read_tar<R: Read, T>(
    archive_name: &str,
    open: impl Fn() -> R,
    budget: &mut Budget,
    keep: &mut Keep<'_, T>,
) -> Result<Entries<T>, UploadError> {
    // Headers and metadata are not charged to the budget, but they too must end somewhere.
    let (mut most, mut limits) = (budget.bytes * 2 + budget.files as u64 * 2048, budget.limits);
    let mut listed = Vec::new();
    if budget.dropped.is_some() {
        (most, limits) = (TAR_OF_WORK.bytes as u64, TAR_OF_WORK);
        // Whatever is wrong with the archive is reported by the second reading.
        let mut archive = tar::Archive::new(open().take(most));
        let entries = archive
            .entries()
            .into_iter()
            .flatten()
            .map_while(Result::ok);
        let files = entries.filter(|entry| !entry.header().entry_type().is_dir());
        let names = files.map(|entry| text::decode(&entry.path_bytes()).into_owned());
        listed.extend(names.take(ARRIVING.files + 1));
    }
    let tools = survey(archive_name, listed.iter(), budget)?;
    let mut archive = tar::Archive::new(open().take(most));
    let entries = read_tar_entries(archive_name, &mut archive, &tools, budget, keep);
    // Reading on to the end also verifies gzip's checksum.
    let mut rest = archive.into_inner();
    let entries = entries.and_then(|entries| {
        io::copy(&mut rest, &mut io::sink())
            .map_err(|error| UploadError::archive(archive_name, error))?;
        Ok(entries)
    });
    if rest.limit() == 0 {
        return Err(UploadError::too_many_bytes(archive_name, limits));
    }
    entries
}

fn read_tar_entries<T>(
    archive_name: &str,
    archive: &mut tar::Archive<impl Read>,
    tools: &ToolOutput,
    budget: &mut Budget,
    keep: &mut Keep<'_, T>,
) -> Result<Entries<T>, UploadError> {
    let damaged = |error| UploadError::archive(archive_name, error);
    let mut entries = Vec::new();
    for entry in archive.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let kind = entry.header().entry_type();
        let name = text::decode(&entry.path_bytes()).into_owned();
        if kind.is_dir() || kind.is_pax_global_extensions() {
            check_folder(&name)?;
        } else if let Some(name) = budget.admit(tools, &name)? {
            if !kind.is_file() {
                return Err(UploadError::Link(name));
            }
            let size = entry.size();
            budget.spend(&name, size)?;
            entries.push((name, read_exactly(archive_name, entry, size, &mut *keep)?));
        }
    }
    Ok(entries)
}

/// A folder is never created, but one that points outside is refused all the same.
fn check_folder(name: &str) -> Result<(), UploadError> {
    match names::clean(name) {
        Err(error @ UploadError::Escapes(_)) => Err(error),
        _ => Ok(()),
    }
}

/// The size in a header was charged to the budget, and may be a lie.
fn read_exactly<T>(
    archive_name: &str,
    entry: impl Read,
    size: u64,
    keep: &mut Keep<'_, T>,
) -> Result<T, UploadError> {
    let mut entry = entry.take(size + 1);
    match keep(&mut entry, size) {
        Ok(kept) if entry.limit() == 1 => Ok(kept),
        Ok(_) => Err(UploadError::archive(
            archive_name,
            "a file is not of its stated size",
        )),
        Err(error) => Err(UploadError::archive(archive_name, error)),
    }
}
