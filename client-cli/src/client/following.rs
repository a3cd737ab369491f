//! What a connection follows, so that a new socket can follow it again.

use std::collections::BTreeMap;
use tauler_protocol::request::{Join, List, Watch};
use tauler_protocol::{Done, Message, Request};

#[derive(Default)]
pub(super) struct Following {
    /// By room, the request that returns to it.
    rooms: BTreeMap<String, Request>,
    lobby: Option<List>,
}

impl Following {
    /// Takes note of a request that the server carried out.
    pub fn note(&mut self, request: &Request, reply: &Message) {
        match (request, reply) {
            (Request::List(list), _) if list.follow.is_some() => {
                self.lobby = Some(list.clone()).filter(|list| list.follow == Some(true));
            }
            (Request::Leave(leave), _) => match &leave.room {
                Some(room) => self.forget(room),
                None => self.rooms.clear(),
            },
            (Request::Watch(watch), Message::Ok(Done { room: Some(room), .. })) => {
                self.follow(
                    room,
                    Request::Watch(Watch { room: Some(room.clone()), ..watch.clone() }),
                );
            }
            (
                Request::Create(_) | Request::Join(_) | Request::Seek(_) | Request::Rematch(_),
                Message::Ok(Done { room: Some(id), seat, .. }),
            ) => {
                let room = Some(id.clone());
                let back = match seat.flatten() {
                    Some(_) => Request::Join(Join { room, entropy: None }),
                    None => Request::Watch(Watch { room, glance: None }),
                };
                self.follow(id, back);
            }
            _ => {}
        }
    }

    fn follow(&mut self, room: &str, back: Request) {
        self.rooms.insert(room.to_owned(), back);
    }

    pub fn forget(&mut self, room: &str) {
        self.rooms.retain(|id, _| !id.eq_ignore_ascii_case(room));
    }

    pub fn rooms(&self) -> Vec<(String, Request)> {
        self.rooms.clone().into_iter().collect()
    }

    pub fn lobby(&self) -> Option<Request> {
        self.lobby.clone().map(Request::List)
    }
}
