//! The one fact that is needed from an executable.

const PT_LOAD: u64 = 1;

/// The memory that a 64-bit little-endian ELF file asks for before it starts.
pub fn static_size(file: &[u8]) -> Option<u64> {
    let number = |at: u64, len: usize| {
        let bytes = file.get(usize::try_from(at).ok()?..)?.get(..len)?;
        Some(
            bytes
                .iter()
                .rev()
                .fold(0, |value, byte| value << 8 | u64::from(*byte)),
        )
    };
    if !file.starts_with(b"\x7fELF\x02\x01") {
        return None;
    }
    let (table, entry_size, entries) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    (0..entries).try_fold(0_u64, |total, index| {
        let entry = table.checked_add(index * entry_size)?;
        let size = if number(entry, 4)? == PT_LOAD {
            number(entry + 40, 8)?
        } else {
            0
        };
        Some(total.saturating_add(size))
    })
}
