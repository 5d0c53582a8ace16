use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

/// A list large enough to be cached, and a cache folder that does not exist yet.
struct Host(TempDir);

impl Host {
    fn new() -> Self {
        let host = Self(tempfile::tempdir().unwrap());
        host.save("amor");
        host
    }

    fn save(&self, words: &str) {
        let text = format!("{words}\n{}", "zzz\n".repeat(5000));
        fs::write(self.0.path().join("words"), text).unwrap();
    }

    fn open(&self) -> Dictionary {
        let source = Source::File(self.0.path().join("words"));
        Dictionary::open(source, &Cache::at(&self.0.path().join("cache"))).unwrap()
    }

    fn anagrams(&self) -> Vec<String> {
        all(start(&self.open(), &query("roma")))
    }

    fn indexes(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.0.path().join("cache/anagrams")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| !path.ends_with("lock")).collect()
    }
}

#[test]
fn an_index_is_built_once() {
    let host = Host::new();
    assert_eq!(host.anagrams(), ["amor"]);
    let built = fs::File::open(&host.indexes()[0]).unwrap();
    assert_eq!(host.anagrams(), ["amor"]);
    assert_eq!(
        built.metadata().unwrap().nlink(),
        1,
        "the index was replaced"
    );
}

#[test]
fn an_edit_of_the_same_size_is_noticed_at_once() {
    let host = Host::new();
    assert_eq!(host.anagrams(), ["amor"]);
    host.save("ramo");
    assert_eq!(host.anagrams(), ["ramo"]);
}

#[test]
fn damage_to_any_byte_of_the_index_is_repaired() {
    let host = Host::new();
    host.open();
    let index = &host.indexes()[0];
    let sound = fs::read(index).unwrap();
    for place in 0..sound.len() {
        let mut flipped = sound.clone();
        flipped[place] ^= 1;
        for damaged in [&flipped[..], &sound[..place]] {
            fs::write(index, damaged).unwrap();
            assert_eq!(all(start(&host.open(), &query("roma zzz"))), ["amor zzz"]);
            assert_eq!(fs::read(index).unwrap(), sound, "byte {place}");
        }
    }
}

#[test]
fn builders_that_start_together_share_one_index() {
    let host = Host::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                assert_eq!(host.open().warning(), None);
                assert_eq!(host.anagrams(), ["amor"]);
            });
        }
    });
    assert_eq!(host.indexes().len(), 1);
}

#[test]
fn a_cache_that_cannot_be_written_only_earns_a_warning() {
    let host = Host::new();
    fs::write(host.0.path().join("cache"), "a file, not a folder").unwrap();
    assert_eq!(host.anagrams(), ["amor"]);
    assert!(host.open().warning().unwrap().contains("PAGELLA_CACHE_DIR"));
}

#[test]
fn old_indexes_do_not_pile_up() {
    let host = Host::new();
    for edit in 0..20 {
        host.save(&format!("amor {edit}"));
        host.open();
    }
    assert_eq!(host.indexes().len(), 16);
}
