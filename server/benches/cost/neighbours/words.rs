//! The loads' ordinary games, which follow the scripts of the other rows.

use super::user::User;
use crate::room::{Host, Room};
use crate::script::Script;
use crate::servers::Kind;
use anyhow::Result;
use std::net::SocketAddr;
use std::sync::Arc;

pub async fn start(address: SocketAddr, script: &Arc<Script>) -> Result<Room> {
    let players = [User::of(address).player().await?, User::of(address).player().await?];
    Room::start(Host { kind: Kind::Tauler, address }, Arc::clone(script), players).await
}
