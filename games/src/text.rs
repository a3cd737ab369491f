//! Reading text files as people really save them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The most bytes that a GCG, rules or tile-set file may have.
pub const SMALL_FILE_LIMIT: u64 = 4 << 20;

/// Decodes UTF-8, UTF-16 or Latin-1, and drops a byte-order mark. Line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (marked, mark_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark_length.unwrap_or(0)..];
    let encoding = match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => encoding,
        None => match str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            // What programs call Latin-1 is in practice this superset of it.
            Err(_) => WINDOWS_1252,
        },
    };
    encoding.decode_without_bom_handling(bytes).0
}

/// UTF-16 of a mostly Latin text has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(512)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 4 > sample.len() => Some(UTF_16LE),
        (even, 0) if even * 4 > sample.len() => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "cançó\r\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let marked = format!("\u{feff}{text}");
        let files = [
            text.into(),
            marked.clone().into_bytes(),
            b"can\xe7\xf3\r\n".to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file), text);
        }
    }
}
