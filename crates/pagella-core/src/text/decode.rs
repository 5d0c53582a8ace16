use std::borrow::Cow;
use std::fmt;

/// How many leading bytes are searched for the signs of UTF-16 or of a binary file.
const SAMPLE: usize = 8192;

/// How a text file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8 with no byte-order mark.
    Utf8,
    /// UTF-8 after a byte-order mark.
    Utf8Bom,
    /// Little-endian UTF-16, with a mark or without.
    Utf16Le,
    /// Big-endian UTF-16, with a mark or without.
    Utf16Be,
    /// Anything else.
    Windows1252,
}

impl Encoding {
    /// The encoding of a whole file.
    pub fn detect(bytes: &[u8]) -> Self {
        match Self::from_start(bytes) {
            Self::Utf8 if str::from_utf8(bytes).is_err() => Self::Windows1252,
            encoding => encoding,
        }
    }

    /// The encoding as far as a file's first bytes tell: never Windows-1252.
    pub fn from_start(bytes: &[u8]) -> Self {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8Bom,
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ if mostly_ascii_units(bytes, u16::from_le_bytes) => Self::Utf16Le,
            _ if mostly_ascii_units(bytes, u16::from_be_bytes) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The codec, for decoding a stream.
    pub fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 | Self::Utf8Bom => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Utf8 => "UTF-8",
            Self::Utf8Bom => "UTF-8 with a byte-order mark",
            Self::Utf16Le | Self::Utf16Be => "UTF-16",
            Self::Windows1252 => "Windows-1252",
        })
    }
}

fn mostly_ascii_units(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let (pairs, odd) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let is_ascii_text = |pair: &&[u8; 2]| matches!(unit(**pair), 9..=13 | 32..=126);
    odd.is_empty() && pairs.iter().filter(is_ascii_text).count() * 2 > pairs.len()
}

/// Reads UTF-8 or UTF-16, with a byte-order mark or without, or else Windows-1252.
/// Line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::detect(bytes)
        .codec()
        .decode_with_bom_removal(bytes)
        .0
}

/// Whether a file is not text in any encoding that [`decode`] reads.
pub fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let text = decode(start);
    // Tabs, line ends, form feeds, DOS's end of file and colour escapes do occur in text.
    let is_odd = |c: &char| matches!(c, '\x01'..='\x06' | '\x0E'..='\x19' | '\x1C'..='\x1F');
    let odd = text.chars().filter(is_odd).count();
    start.starts_with(b"%PDF-") || text.contains('\0') || odd * 50 > text.chars().count()
}

/// Turns each CRLF, lone CR and doubled `\r\r\n` into LF.
pub fn unix_line_ends(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let unix = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Cow::Owned(unix.replace('\r', "\n"))
}
