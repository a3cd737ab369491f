//! Loading the operator's files, and the cache beside them.

use super::*;
use std::time::SystemTime;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self, name: &str, text: &str) -> (String, PathBuf) {
        let path = self.0.path().join(format!("{name}.txt"));
        fs::write(&path, text).unwrap();
        (name.to_owned(), path)
    }

    fn load(&self, list: &(String, PathBuf)) -> Result<Library> {
        load_library(std::slice::from_ref(list), &[], &self.0.path().join("cache"))
    }

    fn fault(&self, list: &(String, PathBuf)) -> String {
        format!("{:#}", self.load(list).unwrap_err())
    }

    fn caches(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.path().join("cache")).unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }
}

fn kept(library: &Library, list: &str, tiles: &str) -> Result<u32, String> {
    Ok(library.lexicon(list, &library.tile_set(tiles).unwrap())?.counts().kept)
}

#[test]
fn the_cache_is_used_until_it_is_damaged_or_the_list_changes() {
    let folder = Folder::new();
    let list = folder.file("pets", "cat\ndog\n");
    folder.load(&list).unwrap();
    let [cache] = &folder.caches()[..] else { panic!("one cache file") };
    let whole = fs::read(cache).unwrap();

    File::options().write(true).open(cache).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(kept(&folder.load(&list).unwrap(), "pets", "english"), Ok(2));
    assert_eq!(fs::metadata(cache).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);

    fs::write(cache, &whole[..whole.len() / 2]).unwrap();
    assert_eq!(kept(&folder.load(&list).unwrap(), "pets", "english"), Ok(2));
    assert_eq!(fs::read(cache).unwrap(), whole);

    let list = folder.file("pets", "cat\ndog\nemu\n");
    assert_eq!(kept(&folder.load(&list).unwrap(), "pets", "english"), Ok(3));
    assert_eq!(folder.caches().len(), 1);
}

#[test]
fn a_list_is_compiled_at_start_for_its_namesake_and_later_for_others() {
    let folder = Folder::new();
    let list = folder.file("catalan", "col·legi\ncasa\n");
    let library = folder.load(&list).unwrap();
    assert_eq!(kept(&library, "catalan", "english"), Ok(1));
    fs::remove_file(&list.1).unwrap();
    assert_eq!(kept(&library, "catalan", "catalan"), Ok(2));
    let fault = kept(&library, "catalan", "norwegian").unwrap_err();
    assert_eq!(fault, "the word list `catalan` cannot be read; the server's log says why");
}

#[test]
fn a_cache_that_cannot_be_written_stops_nothing() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("cache"), "a file in the way").unwrap();
    assert_eq!(kept(&folder.load(&folder.file("pets", "cat")).unwrap(), "pets", "english"), Ok(1));
}

#[test]
fn a_bad_list_stops_the_start_and_is_named() {
    let folder = Folder::new();
    let huge = folder.file("huge", "");
    File::create(&huge.1).unwrap().set_len(FILE_LIMIT + 1).unwrap();
    let cases = [
        (("lost".into(), folder.0.path().join("lost.txt")), "os error 2"),
        (("folder".into(), folder.0.path().into()), "not a plain file"),
        (huge, "the limit of 256 MiB"),
        (folder.file("empty", "# nothing\n"), "no word that these tiles can spell"),
        (folder.file("packed", "PK\x03\x04\0\0\0\x08 and so on, and so on"), "it is not text"),
        (folder.file("english", "cat"), "is taken"),
        (folder.file("a b", "cat"), "a name has 1 to 32 letters"),
    ];
    for (list, cause) in cases {
        let fault = folder.fault(&list);
        assert!(fault.contains(cause) && fault.contains(list.1.to_str().unwrap()), "{fault}");
    }
}

#[test]
fn an_operators_tile_set_takes_an_operators_list() {
    let folder = Folder::new();
    let tiles = "[tiles]\n'Д' = { count = 9, points = 2 }\n'А' = { count = 9, points = 1 }\n";
    let (sets, lists) = ([folder.file("tiny", tiles)], [folder.file("yes", "да\nнет\n")]);
    let library = load_library(&lists, &sets, folder.0.path()).unwrap();
    assert_eq!(kept(&library, "yes", "tiny"), Ok(1));
    assert_eq!(library.lexicon_names(), ["english", "yes"]);

    let broken = [folder.file("tiny", "[tiles]\nA = 1\n")];
    let fault = format!("{:#}", load_library(&[], &broken, folder.0.path()).unwrap_err());
    assert!(fault.contains("tiny.txt as the tile set \"tiny\": line 2"), "{fault}");
}
