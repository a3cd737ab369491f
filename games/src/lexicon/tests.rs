//! Reading, compiling and caching word lists.

use super::*;
use sha2::{Digest, Sha256};
use std::sync::Arc;

fn tiles(name: &str) -> Arc<TileSet> {
    TileSet::built_in(name).unwrap()
}

/// Every word in tile text, by a walk of the generator's graph.
fn words(lexicon: &Lexicon, tiles: &TileSet) -> Vec<String> {
    let graph = lexicon.graph();
    let (mut words, mut stack) = (Vec::new(), vec![(graph.root, Vec::new())]);
    while let Some((node, word)) = stack.pop() {
        assert_eq!(node.is_word(), lexicon.contains(word.iter().copied()));
        words.extend(node.is_word().then(|| tiles.tiles_text(&word)));
        for letter in bits(node.mask & !WORD) {
            stack.push((graph.child(node, letter), [&word[..], &[Tile(letter)]].concat()));
        }
    }
    words.sort();
    words
}

#[test]
fn the_embedded_list_is_exactly_wordniks_words_of_2_to_15_letters() {
    let tiles = tiles("english");
    let words = words(&crate::Library::default().lexicon("english", &tiles).unwrap(), &tiles);
    assert_eq!(words.len(), 194_152);
    assert_eq!(
        hex::encode(Sha256::digest(words.join("\n") + "\n")),
        "569a242e286b697ece240618dcdf5fea3f2cc9daa8205e5e50fbf528c281b320"
    );
}

#[test]
fn lists_read_the_same_however_they_are_kept() {
    let tiles = tiles("catalan");
    let utf16 = "\u{feff}any\r\ncançó\r\ncol·le\r\n".encode_utf16().flat_map(u16::to_be_bytes);
    let lists: [Vec<u8>; 10] = [
        "any\ncançó\ncol·le\n".into(),
        "\u{feff}COL·LE\r\n\r\n  Cançó \r\nany\r\nANY".into(),
        "col.le\rcanc\u{327}o\u{301}\rany\r\u{1a}".into(),
        "# mots\n// mots\n; mots\nany # mot\n\u{feff}cançó\ncoŀle\n".into(),
        "any\tdotze mesos\ncançó (f.) peça\ncol·le: escola\n".into(),
        "\"any\",\"dotze mesos\"\ncançó;f\ncol·le/S\n".into(),
        "'any'\n“cançó”\ncol·le\u{a0}escola\n".into(),
        b"any\ncan\xe7\xf3\ncol\xb7le\n".into(),
        b"any\ncan\xe7\xf3\ncol\xc2\xb7le\n".into(),
        utf16.collect(),
    ];
    for list in lists {
        let lexicon = Lexicon::compile(&list, &tiles).unwrap();
        assert_eq!(words(&lexicon, &tiles), ["A[NY]", "CANÇO", "CO[L·L]E"], "{list:?}");
    }
}

#[test]
fn what_cannot_be_played_is_counted() {
    let list = format!("cat\ncat\na\ncat's\nx-ray\n42\n{}\n{}\n", "a".repeat(63), "a".repeat(64));
    let lexicon = Lexicon::compile(list.as_bytes(), &tiles("english")).unwrap();
    assert_eq!(lexicon.counts(), Counts { kept: 3, unspellable: 3, wrong_length: 2 });
}

#[test]
fn a_cache_is_read_only_if_it_is_whole_and_for_this_list_and_alphabet() {
    let (english, list) = (tiles("english"), b"tops\ntaps\ntap\nx");
    let (lexicon, key) =
        (Lexicon::compile(list, &english).unwrap(), Lexicon::cache_key(list, &english));
    let cache = lexicon.to_cache(&key);
    let read = Lexicon::from_cache(&cache, &key, &english).unwrap();
    assert_eq!(words(&read, &english), ["TAP", "TAPS", "TOPS"]);
    assert_eq!(read.counts(), lexicon.counts());
    for other in
        [Lexicon::cache_key(b"tops", &english), Lexicon::cache_key(list, &tiles("catalan"))]
    {
        assert!(Lexicon::from_cache(&cache, &other, &english).is_none());
    }
    for place in 0..cache.len() {
        let mut damaged = cache.clone();
        damaged[place] ^= 1;
        assert!(Lexicon::from_cache(&damaged, &key, &english).is_none());
        assert!(Lexicon::from_cache(&cache[..place], &key, &english).is_none());
    }
}

#[test]
fn whatever_passes_as_an_automaton_is_safe_to_walk() {
    let (tiles, mut bytes, mut refused) = (tiles("english"), Vec::new(), 0);
    Lexicon::compile(b"tops\ntaps\ntap\nat", &tiles).unwrap().automaton.write(&mut bytes);
    for bit in 0..8 * bytes.len() {
        let mut changed = bytes.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        match Automaton::read(&changed, tiles.letters().len()) {
            Some(automaton) => {
                let lexicon =
                    Lexicon { automaton, counts: Counts::default(), packed: OnceLock::new() };
                assert!(words(&lexicon, &tiles).len() < 20);
            }
            None => refused += 1,
        }
    }
    assert!(refused > 4 * bytes.len());
}
