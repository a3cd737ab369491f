//! The two routes that only the word game has.

use super::api::parameters;
use super::reply::*;
use crate::base::ids;
use hyper::{StatusCode, header};
use serde::Deserialize;
use tauler_games::{Secret, gcg, words};
use tauler_protocol::{ErrorCode, Record, Refusal};

pub(super) fn gcg(record: &Record) -> Result<Response, Refusal> {
    let text = gcg::export(record).map_err(|cause| Refusal::new(ErrorCode::NotAllowed, cause))?;
    let download = format!("attachment; filename=\"{}.gcg\"", record.room);
    Ok(with_header(
        respond(StatusCode::OK, PLAIN_TEXT, text),
        header::CONTENT_DISPOSITION,
        &download,
    ))
}

/// A sample of a generated board, so that a form can show one without knowing the rules.
pub(super) fn board(request: &Request) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Size {
        rows: usize,
        cols: usize,
        seed: Option<u64>,
    }

    let Size { rows, cols, seed } = parameters(request, &["rows", "cols", "seed"])?;
    let premiums =
        words::generated_board(rows, cols, &seed.map_or_else(ids::secret, Secret::from_seed))?;
    Ok(json(StatusCode::OK, &serde_json::json!({ "premiums": premiums })))
}
