//! Rooms: each is a cache of its log, with the connections that follow it, behind a mailbox.
//!
//! Nothing here knows which game is played. A change is decided, committed, applied and
//! announced, in that order. Each of these wraps the one before:
//!
//! | type | adds |
//! |---|---|
//! | [`RoomState`] | every decision, with no I/O and no clock |
//! | [`LiveRoom`] | those who are told of it: followers, the lobby, copies on other nodes |
//! | `LoggedRoom` | the store, and so every wait |
//! | `Actor` | the mailbox, timers and the bot |
//! | [`Rooms`] | all the rooms, loaded on demand. The layers above use only this |

mod actor;
mod amend;
mod bot;
mod bot_pool;
mod calls;
mod change;
mod cluster;
mod create;
mod digest;
mod directory;
mod followers;
mod healer;
mod judge;
mod live;
mod log;
mod mail;
mod mailboxes;
mod notices;
mod pushes;
mod reader;
mod registry;
mod replica;
mod search_pool;
mod services;
mod speech;
mod state;
mod talk;
mod timers;
mod visitor;

pub(crate) use bot_pool::{BotPool, Urgency};
pub(crate) use change::{Change, Company, IdempotencyKey, Player, Seal};
pub(crate) use cluster::serve_cluster;
pub(crate) use create::{RoomSpec, allow_rating};
pub(crate) use directory::{Directory, LOBBY_TOPIC, LobbyNews};
pub(crate) use live::{LiveRoom, ORGANISERS_TOPIC, RESULTS_TOPIC};
pub(crate) use mail::Action;
pub(crate) use notices::inbox_changed;
pub(crate) use reader::{BulkRank, LogReader};
pub(crate) use registry::Rooms;
pub(crate) use services::{Cluster, Services};
pub(crate) use speech::Speech;
pub(crate) use state::{
    ORGANISED_ORIGIN, Organiser, REMATCH_ORIGIN, RoomSettings, RoomState, SEEK_ORIGIN,
    needs_account, sealed,
};
pub(crate) use talk::Stage;
pub(crate) use visitor::{Client, Mobility, Visitor};
