//! The few facts that are needed from a compiled class, by chapter 4 of the JVM's specification.

const PRIVATE: usize = 0x2;
const STATIC: usize = 0x8;
const WITH_ARGUMENTS: &str = "([Ljava/lang/String;)V";
/// The version of Java 25's classes, whose launcher also takes `void main()`.
const JAVA_25: usize = 69;
/// The minor version of a class that was compiled with `--enable-preview`.
const PREVIEW: usize = 0xFFFF;

/// The kinds of `main` method, the least usual first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Main {
    /// Without arguments, or not static.
    Short,
    Classic,
}

pub struct Class {
    /// With `/` between its packages.
    pub name: String,
    /// The name of its source file, without a folder.
    pub source: Option<String>,
    pub main: Option<Main>,
    /// Its texts, which name every class that it uses.
    pub constants: Vec<String>,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let bytes;
        (bytes, self.0) = self.0.split_at_checked(count)?;
        Some(bytes)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        let bytes = self.bytes(width)?.iter();
        Some(bytes.fold(0, |value, byte| value << 8 | usize::from(*byte)))
    }

    /// Each attribute's name, as an index into the constants, and its contents.
    fn attributes(&mut self) -> Option<Vec<(usize, &'a [u8])>> {
        let count = self.number(2)?;
        let attribute = |_| {
            let (name, length) = (self.number(2)?, self.number(4)?);
            Some((name, self.bytes(length)?))
        };
        (0..count).map(attribute).collect()
    }
}

impl Class {
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut reader = Reader(file.strip_prefix(b"\xCA\xFE\xBA\xBE")?);
        let (minor, major, count) = (reader.number(2)?, reader.number(2)?, reader.number(2)?);
        let (mut texts, mut links) = (vec![String::new(); count], vec![0; count]);
        let mut index = 1;
        while index < count {
            let tag = reader.number(1)?;
            match tag {
                1 => {
                    let length = reader.number(2)?;
                    texts[index] = String::from_utf8_lossy(reader.bytes(length)?).into();
                }
                7 | 8 | 16 | 19 | 20 => links[index] = reader.number(2)?,
                15 => _ = reader.bytes(3)?,
                5 | 6 => _ = reader.bytes(8)?,
                _ => _ = reader.bytes(4)?,
            }
            // A long or a double takes two places.
            index += if matches!(tag, 5 | 6) { 2 } else { 1 };
        }
        let text = |index: usize| texts.get(index).map(String::as_str);
        reader.bytes(2)?;
        let name = text(*links.get(reader.number(2)?)?)?.to_owned();
        reader.bytes(2)?;
        let interfaces = reader.number(2)?;
        reader.bytes(2 * interfaces)?;
        let may_be_short = major >= JAVA_25 || minor == PREVIEW;
        let mut main = None;
        // Fields, then methods. No field has a method's type.
        for _ in 0..2 {
            for _ in 0..reader.number(2)? {
                let (flags, member, kind) =
                    (reader.number(2)?, reader.number(2)?, reader.number(2)?);
                reader.attributes()?;
                if text(member)? == "main" && flags & PRIVATE == 0 {
                    main = main.max(match text(kind)? {
                        WITH_ARGUMENTS if flags & STATIC != 0 => Some(Main::Classic),
                        WITH_ARGUMENTS | "()V" if may_be_short => Some(Main::Short),
                        _ => None,
                    });
                }
            }
        }
        let mut attributes = reader.attributes()?.into_iter();
        let source = attributes.find(|(name, _)| text(*name) == Some("SourceFile"));
        let source =
            source.and_then(|(_, index)| text(Reader(index).number(2)?).map(str::to_owned));
        Some(Self {
            name,
            source,
            main,
            constants: texts,
        })
    }

    /// Its name without its packages.
    pub fn simple_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::{Class, Main};

    /// The class `A` of one version, with one method `main`.
    fn main_of(major: u8, flags: u8, kind: &str) -> Option<Main> {
        let mut file = vec![0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, major, 0, 7];
        file.extend([5, 0, 0, 0, 0, 0, 0, 0, 9, 7, 0, 4]);
        for text in ["A", "main", kind] {
            file.extend([1, 0, text.len() as u8].iter().chain(text.as_bytes()));
        }
        file.extend([0, 0, 0, 3, 0, 0, 0, 0, 0, 0]);
        file.extend([0, 1, 0, flags, 0, 5, 0, 6, 0, 0, 0, 0]);
        let class = Class::read(&file).unwrap();
        assert_eq!(class.name, "A");
        class.main
    }

    #[test]
    fn a_main_without_arguments_counts_from_java_25() {
        let classic = "([Ljava/lang/String;)V";
        assert_eq!(main_of(61, 0x9, classic), Some(Main::Classic));
        assert_eq!(main_of(61, 0x0, "()V"), None);
        assert_eq!(main_of(69, 0x0, "()V"), Some(Main::Short));
        assert_eq!(main_of(69, 0x1, classic), Some(Main::Short));
        assert_eq!(main_of(69, 0x2, "()V"), None);
        assert_eq!(main_of(69, 0x8, "(I)V"), None);
    }
}
