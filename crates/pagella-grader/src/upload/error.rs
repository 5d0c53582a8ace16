use pagella_core::text;

use super::{ARRIVING, Limits, SUBMISSION};

/// Why an upload is refused. Each names the file at fault, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UploadError {
    /// There is no file, metadata aside.
    #[error("the upload is empty; send your files, or a zip of them")]
    Empty,
    /// A name that is absolute or holds `..`.
    #[error("\"{0}\" points outside the upload; use names without `..` or a leading `/`")]
    Escapes(String),
    /// A name that is empty, too long or holds a control character.
    #[error("\"{0}\" is not a usable name; keep it within 255 bytes, with no control characters")]
    BadName(String),
    /// A link, a device or a pipe.
    #[error(
        "\"{0}\" is a link or a special file; put the file itself in its place, as `cp -rL` and `zip -r` do for a whole folder"
    )]
    Link(String),
    /// Two names that are equal or differ only in case, or a file with a folder's name.
    #[error("\"{0}\" collides with another name in the upload; rename or remove one of them")]
    Collides(String),
    /// Too many files.
    #[error(
        "the upload holds more than {most} files (at \"{name}\"); leave out what is not needed"
    )]
    TooManyFiles {
        /// The first past the limit.
        name: String,
        /// The limit.
        most: usize,
    },
    /// Too many bytes, packed or unpacked.
    #[error(
        "\"{name}\" takes the upload past the limit of {most_mib} MiB; leave out what is not needed"
    )]
    TooManyBytes {
        /// The file that passes the limit.
        name: String,
        /// The limit.
        most_mib: usize,
    },
    /// An archive that is damaged, encrypted or of another kind.
    #[error("cannot open \"{name}\": {cause}; make a plain zip or tar.gz again")]
    Archive {
        /// The archive.
        name: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A local path that cannot be read.
    #[error("cannot read {path}: {cause}")]
    Unreadable {
        /// The path.
        path: String,
        /// The system's reason.
        cause: String,
    },
}

impl UploadError {
    /// Whether the upload is past a limit, rather than malformed.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooManyFiles { .. } | Self::TooManyBytes { .. })
    }

    pub(super) fn too_many_files(name: &str, limits: Limits) -> Self {
        Self::TooManyFiles {
            name: shown(name),
            most: limits.files,
        }
    }

    pub(super) fn too_many_bytes(name: &str, limits: Limits) -> Self {
        // The room for what tools wrote is a favour. People are told of one limit.
        let is_arriving = limits.files == ARRIVING.files;
        let stated = if is_arriving { SUBMISSION } else { limits };
        Self::TooManyBytes {
            name: shown(name),
            most_mib: stated.bytes.div_ceil(1 << 20),
        }
    }

    pub(super) fn archive(name: &str, cause: impl ToString) -> Self {
        Self::Archive {
            name: shown(name),
            cause: shown(&cause.to_string()),
        }
    }
}

pub(super) fn shown(name: &str) -> String {
    text::visible(text::excerpt(name.as_bytes(), 200).as_bytes())
}
