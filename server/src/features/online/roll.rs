//! The players who are connected to one node.

use crate::features::players::names;
use crate::hub::Table;
use crate::room::Player;
use std::collections::{BTreeMap, HashMap};
use std::ops::Bound::{Excluded, Unbounded};

#[derive(Default)]
pub(super) struct Roll {
    /// By id. Only an account has a handle.
    handles: HashMap<Box<str>, Option<Box<str>>>,
    /// By handle: the people, and the programs.
    accounts: [BTreeMap<Box<str>, Player>; 2],
}

impl Table for Roll {
    type Value = Player;

    /// A guest comes without its name.
    fn get(&self, id: &str) -> Option<Player> {
        let handle = self.handles.get(id)?.as_ref();
        let account = handle.and_then(|handle| self.accounts.iter().find_map(|it| it.get(handle)));
        Some(account.cloned().unwrap_or_else(|| Player { id: id.to_owned(), ..Player::default() }))
    }

    fn set(&mut self, id: &str, player: Option<Player>) {
        self.remove(id);
        player.into_iter().for_each(|player| self.add(player));
    }

    fn keys(&self) -> impl Iterator<Item = &Box<str>> {
        self.handles.keys()
    }
}

impl Roll {
    pub(super) fn has(&self, id: &str) -> bool {
        self.handles.contains_key(id)
    }

    fn add(&mut self, player: Player) {
        let handle = player.account.then(|| Box::<str>::from(names::handle(&player.name)));
        self.handles.insert(player.id.as_str().into(), handle.clone());
        if let Some(handle) = handle {
            self.accounts[usize::from(player.program)].insert(handle, player);
        }
    }

    fn remove(&mut self, id: &str) {
        let Some(Some(handle)) = self.handles.remove(id) else { return };
        for accounts in &mut self.accounts {
            // The name may have gone to another since.
            if accounts.get(&handle).is_some_and(|it| it.id == id) {
                accounts.remove(&handle);
            }
        }
    }

    /// The people or the programs whose handle follows `after`, in order.
    pub(super) fn accounts_after<'a>(
        &'a self,
        programs: bool,
        after: &str,
    ) -> impl Iterator<Item = (&'a Box<str>, &'a Player)> + use<'a> {
        self.accounts[usize::from(programs)].range::<str, _>((Excluded(after), Unbounded))
    }
}
