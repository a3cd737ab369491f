//! Reading the files that users name.

use anyhow::{Context, Result, ensure};
use std::{fs::File, io, io::Read, path::Path};
use tauler_games::{dice::read_rules_file, text::SMALL_FILE_LIMIT};
use tauler_protocol::Options;

const MIB: u64 = 1 << 20;

/// The bytes of a file of at most `limit` bytes; `-` is standard input.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let mut bytes = Vec::new();
    open(path)
        .and_then(|source| source.take(limit.saturating_add(1)).read_to_end(&mut bytes))
        .with_context(|| t!("cannot-read", name))?;
    ensure!(bytes.len() as u64 <= limit, t!("file-too-large", name, limit = limit / MIB));
    Ok(bytes)
}

/// The text of such a file, in whatever encoding it was saved.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    Ok(tauler_games::text::decode(&read_bytes(path, limit)?).into_owned())
}

/// The options in a file of house rules.
pub(crate) fn read_rules(path: &Path) -> Result<Options> {
    let bytes = read_bytes(path, SMALL_FILE_LIMIT)?;
    read_rules_file(&bytes).with_context(|| path.display().to_string())
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
