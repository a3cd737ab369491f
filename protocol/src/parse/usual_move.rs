//! A shortcut for the requests that make up nearly all traffic: `place`, `roll` and `bank`.
//!
//! It builds no JSON tree. Whatever it does not take goes to the full reader, which explains.

use crate::dice::Keep;
use crate::words::{Direction, Placement};
use crate::{Move, MoveRequest, Request, RequestFrame, RequestId, limits};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    id: Option<RequestId>,
    room: Option<String>,
    at: Option<u64>,
    #[serde(default, deserialize_with = "given")]
    word: Option<String>,
    #[serde(default, deserialize_with = "given")]
    row: Option<i32>,
    #[serde(default, deserialize_with = "given")]
    col: Option<i32>,
    #[serde(default, deserialize_with = "given")]
    direction: Option<Direction>,
    #[serde(default, deserialize_with = "given")]
    keep: Option<Vec<u8>>,
}

/// A null must not pass for an absent field, since another move's field is an error.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}

pub(super) fn read(text: &str) -> Option<RequestFrame> {
    // Serde would read a list as the fields in their order.
    if !text.starts_with('{') {
        return None;
    }
    let Fields { kind, id, room, at, word, row, col, direction, keep } =
        serde_json::from_str(text).ok()?;
    if let Some(RequestId::Text(id)) = &id {
        limits::check_text("id", id, limits::TAG_CHARS).ok()?;
    }
    let play = match (kind, word, row, col, direction) {
        ("place", Some(word), Some(row), Some(col), Some(direction)) if keep.is_none() => {
            Move::Place(Placement { word, row, col, direction })
        }
        ("roll", None, None, None, None) => Move::Roll(Keep { keep }),
        ("bank", None, None, None, None) => Move::Bank(Keep { keep }),
        _ => return None,
    };
    Some(RequestFrame { id, request: Request::Move(MoveRequest { room, at, play }) })
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: [&str; 3] = [
        r#""type":"place","word":"C?AT","row":8,"col":8,"direction":"down","room":"R","at":3,"id":7"#,
        r#""id":"mine","type":"roll","at":0"#,
        r#""type": "bank", "room": "R""#,
    ];
    const NAMES: [&str; 11] =
        ["type", "id", "room", "at", "word", "row", "col", "direction", "keep", "tiles", "Type"];

    fn values() -> Vec<String> {
        let short = r#"null true 0 -0 -1 1.0 1.5 1e2 7 300 2147483648 18446744073709551616 1e999
            "" "up" "UP" "pass" "roll" "place" "\u0075p" "\u0007" "\ud800" [] [1,5] [9] [256] [null] [[1]]
            {} {"up":null} {"roll":null}"#;
        let long = [format!("{:?}", "x".repeat(129)), "[".repeat(40) + &"]".repeat(40)];
        short.split_whitespace().map(str::to_owned).chain(long).collect()
    }

    #[test]
    fn the_usual_moves_take_the_shortcut() {
        for fields in USUAL {
            let text = format!("{{{fields}}}");
            assert_eq!(read(&text), Some(RequestFrame::parse_any(&text).unwrap()));
        }
    }

    #[test]
    fn the_shortcut_takes_nothing_that_the_full_reader_reads_otherwise() {
        let mut texts = vec![r#"["roll",null,null,null]"#.to_owned()];
        for (fields, name) in USUAL.into_iter().flat_map(|fields| NAMES.map(|name| (fields, name)))
        {
            let is_kept = |field: &&str| !field.trim().starts_with(&format!("{name:?}"));
            let others = fields.split(',').filter(is_kept).collect::<Vec<_>>().join(",");
            texts.extend([format!("{{{others}}}"), format!("{{{fields}}} x")]);
            for value in values() {
                texts.extend([&others, fields].map(|rest| format!("{{{rest},{name:?}:{value}}}")));
            }
        }
        let taken: Vec<_> = texts.iter().filter_map(|text| Some((text, read(text)?))).collect();
        assert!(taken.len() > 100, "only {} frames test the shortcut", taken.len());
        for (text, frame) in taken {
            assert_eq!(RequestFrame::parse_any(text), Ok(frame), "{text}");
        }
    }
}
