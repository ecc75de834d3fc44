//! Connects the storage layer of `zongheng_state` to the browser's `localStorage` and
//! `sessionStorage`, by implementing its [`Backend`].

use zongheng_state::storage::{Backend, TAB_PREFIX};
use zongheng_state::{Keys, Records};

use super::dom::is_framed;

/// A `Storage` gives access to the items under one storage name. Items that belong to one tab are
/// in `sessionStorage`, and the others are in `localStorage`.
pub(super) struct Storage {
    local: web_sys::Storage,
    tab: web_sys::Storage,
    prefix: String,
}

impl Storage {
    /// Opens the storage that a link's keys name, and reads it. An embed, in a frame or not, has
    /// none unless its keys give a name. A browser may also forbid it, as in a sandboxed frame.
    pub fn open(keys: &Keys, is_page: bool) -> (Option<Self>, Records) {
        let own_name = || (is_page && !is_framed()).then(String::new);
        let Some(name) = keys.storage_name().or_else(own_name) else {
            return (None, Records::default());
        };
        let storage = web_sys::window().and_then(|window| {
            let (local, tab) = (window.local_storage().ok()??, window.session_storage().ok()??);
            Some(Self { local, tab, prefix: format!("zongheng:{name}:") })
        });
        let records =
            storage.as_ref().map_or_else(Records::blocked, |storage| Records::read(storage));
        (storage, records)
    }

    /// Returns the area that holds an item, and the item's key there.
    fn locate(&self, name: &str) -> (&web_sys::Storage, String) {
        let area = if name.starts_with(TAB_PREFIX) { &self.tab } else { &self.local };
        (area, format!("{}{name}", self.prefix))
    }
}

impl Backend for Storage {
    fn names(&self) -> Vec<String> {
        let keys = [&self.local, &self.tab].into_iter().flat_map(|area| {
            (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?)
        });
        keys.filter_map(|key| key.strip_prefix(&self.prefix).map(String::from)).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        let (area, key) = self.locate(name);
        area.get_item(&key).ok()?
    }

    fn set(&self, name: &str, text: &str) -> bool {
        let (area, key) = self.locate(name);
        area.set_item(&key, text).is_ok()
    }

    fn remove(&self, name: &str) {
        let (area, key) = self.locate(name);
        // Removing needs no room, and so fails only where opening storage has failed already.
        let _ = area.remove_item(&key);
    }
}
