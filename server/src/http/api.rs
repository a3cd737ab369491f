//! `/api/...`: what a watcher may see, over plain HTTP.

use super::reply::*;
use super::word_routes;
use crate::base::ids;
use crate::node::Node;
use crate::{lobby, session};
use hyper::StatusCode;
use serde_json::{Map, Value};
use std::sync::Arc;
use tauler_protocol::request::List;
use tauler_protocol::{ErrorCode, Message, Refusal, typo};

const PATHS: &str = "/api/rooms, /api/rooms/ROOM, /api/rooms/ROOM/record, /api/rooms/ROOM/gcg, /api/catalog and /api/board";

pub(super) async fn answer(node: &Arc<Node>, request: &Request) -> Result<Response, Refusal> {
    let segments: Vec<&str> =
        request.uri().path().trim_end_matches('/').split('/').skip(2).collect();
    let message = match segments[..] {
        ["rooms"] => {
            let list: List = parameters(request, &["limit"])?;
            Message::Rooms(lobby::page(node, lobby::filter(node, &list)?).await?)
        }
        ["rooms", room] => Message::Snapshot(
            node.inspect(&ids::parse_room_id(room)?, |room| Ok(Box::new(room.snapshot(None))))
                .await?,
        ),
        ["rooms", room, "record"] => Message::Record(Box::new(
            session::record(node, &ids::parse_room_id(room)?, None).await?,
        )),
        ["rooms", room, "gcg"] => {
            return word_routes::gcg(
                &session::record(node, &ids::parse_room_id(room)?, None).await?,
            );
        }
        ["board"] => return word_routes::board(request),
        ["catalog"] => return Ok(json(StatusCode::OK, &tauler_games::catalog(&node.library))),
        _ => {
            return Ok(error(
                StatusCode::NOT_FOUND,
                ErrorCode::BadRequest,
                format!("there is nothing at this path; there are {PATHS}"),
            ));
        }
    };
    Ok(json(StatusCode::OK, &message))
}

/// Reads the query string as strictly as a request. `numbers` names the parameters that are not text.
pub(super) fn parameters<T: serde::de::DeserializeOwned>(
    request: &Request,
    numbers: &[&str],
) -> Result<T, Refusal> {
    let mut fields = Map::new();
    for (name, value) in
        query(request).filter(|(name, value)| name != "access_key" && !value.is_empty())
    {
        let number = value.parse::<u64>().ok().filter(|_| numbers.contains(&&*name));
        fields.insert(name.into_owned(), number.map_or_else(|| value.into(), Value::from));
    }
    typo::read(&fields.into(), "parameter", &[])
        .map_err(|misfit| Refusal::new(ErrorCode::BadRequest, misfit.message))
}
