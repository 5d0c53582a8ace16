//! Text in whatever encoding a spreadsheet saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use pagella_core::text::{self, Encoding};

use crate::SheetError;

/// à è é ì ò ù in what Excel calls "CSV (Macintosh)" and "CSV (MS-DOS)". No detector knows them.
const MAC_ACCENTS: &[u8] = b"\x88\x8f\x8e\x93\x98\x9d";
const DOS_ACCENTS: &[u8] = b"\x85\x8a\x82\x8d\x95\x97";
/// Code page 850 from 0x80 up.
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                   └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{AD}±‗¾¶§÷¸°¨·¹³²■\u{A0}";

/// The file's text, with Unix line ends.
pub fn decode(file: &[u8]) -> Result<String, SheetError> {
    if text::is_binary(file) {
        return Err(SheetError::NotATable);
    }
    let text = match Encoding::detect(file) {
        Encoding::Windows1252 => legacy(file),
        _ => text::decode(file).into_owned(),
    };
    Ok(text::unix_line_ends(text.trim_end_matches('\x1a')).into_owned())
}

/// Lines that are UTF-8 stay so, since a file may have been pasted together from two.
fn legacy(file: &[u8]) -> String {
    let lines = || file.split_inclusive(|byte| b"\r\n".contains(byte));
    let odd: Vec<u8> = lines()
        .filter(|line| str::from_utf8(line).is_err())
        .flatten()
        .copied()
        .collect();
    let codec = guess(&odd);
    let dos: Vec<char> = DOS.chars().collect();
    let from_dos = |&byte: &u8| {
        byte.checked_sub(0x80)
            .map_or(char::from(byte), |high| dos[usize::from(high)])
    };
    let decode = |line| match (str::from_utf8(line), codec) {
        (Ok(line), _) => line.into(),
        (_, Some(codec)) => codec.decode_without_bom_handling(line).0,
        (_, None) => line.iter().map(from_dos).collect(),
    };
    lines().map(decode).collect()
}

/// `None` is code page 850.
fn guess(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    // In Windows-1252 those bytes are signs and capitals, which do not follow a small letter.
    let after_letter = |is_accent: &dyn Fn(&u8) -> bool| {
        bytes
            .windows(2)
            .filter(|pair| pair[0].is_ascii_lowercase() && is_accent(&pair[1]))
            .count()
    };
    let mac = after_letter(&|byte| MAC_ACCENTS.contains(byte));
    let dos = after_letter(&|byte| DOS_ACCENTS.contains(byte));
    if mac.max(dos) > after_letter(&|byte| *byte >= 0xE0) {
        return (mac >= dos).then_some(encoding_rs::MACINTOSH);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // With so few accents to go by, Western Europe has the benefit of the doubt.
    Some(detector.guess(Some(b"it"), Utf8Detection::Deny))
}
