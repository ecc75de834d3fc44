//! Keeps work and preferences in the browser's storage, where there is any.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Message, message};
use zongheng_puzzles::TOPICS;
use zongheng_state::{Action, Keys, Saved, UndoHistory};

use super::dom::is_framed;

const PREFERENCES: [&str; 3] = ["lang", "theme", "rules"];

pub(super) struct Storage {
    local: web_sys::Storage,
    name: String,
    /// By topic id, what was last read or written here. Any change is another tab's.
    seen: RefCell<BTreeMap<&'static str, String>>,
    has_warned: Cell<bool>,
}

impl Storage {
    /// An embed, in a frame or not, stores nothing unless its keys give a name. `None` also where
    /// storage is forbidden, as in a sandboxed frame.
    pub fn open(keys: &Keys, is_page: bool) -> Option<Self> {
        Some(Self {
            name: keys.storage_name().or_else(|| (is_page && !is_framed()).then(String::new))?,
            local: web_sys::window()?.local_storage().ok()??,
            seen: RefCell::default(),
            has_warned: Cell::new(false),
        })
    }

    fn key(&self, item: &str) -> String {
        format!("zongheng:{}:{item}", self.name)
    }

    /// The stored work, and a warning if some cannot be read.
    pub fn load(&self) -> (Vec<UndoHistory>, Option<Message>) {
        let (mut histories, mut warning) = (Vec::new(), None);
        for read in TOPICS.iter().filter_map(|&topic| self.read_if_changed(topic)) {
            match read {
                Ok(history) => histories.push(history),
                Err(problem) => warning = Some(problem),
            }
        }
        (histories, warning)
    }

    pub fn saved(&self) -> Saved {
        let (prefix, count) = (self.key(""), self.local.length().unwrap_or(0));
        let item = |place| {
            let key = self.local.key(place).ok()??;
            let name = key.strip_prefix(&prefix).filter(|name| Saved::holds(name))?;
            Some((name.into(), self.local.get_item(&key).ok()??))
        };
        (0..count).filter_map(item).collect()
    }

    /// `None` removes the item. Warns the first time in a row that it fails.
    pub fn save_item(&self, name: &str, text: Option<&str>) -> Option<Message> {
        let key = self.key(name);
        self.warning(
            text.map_or_else(
                || self.local.remove_item(&key),
                |text| self.local.set_item(&key, text),
            )
            .is_err(),
        )
    }

    fn warning(&self, has_failed: bool) -> Option<Message> {
        (!self.has_warned.replace(has_failed) && has_failed).then(|| message!("storage-full"))
    }

    pub fn preferences(&self) -> Keys {
        let stored = |key| Some((key, self.local.get_item(&self.key(key)).ok()??));
        Keys(PREFERENCES.into_iter().filter_map(stored).collect())
    }

    pub fn save_preference(&self, key: &str, value: &str) {
        // The address holds it too, so a full storage needs no warning here.
        let _ = self.local.set_item(&self.key(key), value);
    }

    /// What takes in another tab's changes, if there are any.
    pub fn change_from_other_tab(&self, topic: Topic) -> Option<Action> {
        Some(self.read_if_changed(topic)?.map_or_else(Action::Notify, Action::MergeOtherTab))
    }

    fn read_if_changed(&self, topic: Topic) -> Option<Result<UndoHistory, Message>> {
        let key = self.key(topic.id());
        let text = self.local.get_item(&key).ok()??;
        if self.seen.borrow_mut().insert(topic.id(), text.clone()).as_ref() == Some(&text) {
            return None;
        }
        Some(UndoHistory::from_stored(topic, &text).ok_or_else(|| self.set_aside(&key, &text)))
    }

    /// What cannot be read is not overwritten, since a later version may read it.
    fn set_aside(&self, key: &str, text: &str) -> Message {
        // Removed first, as there may be no room for two copies.
        let _ = self.local.remove_item(key);
        if self.local.set_item(&format!("{key}:unread"), text).is_err() {
            let _ = self.local.set_item(key, text);
        }
        message!("storage-damaged")
    }

    /// Warns the first time in a row that it fails.
    pub fn save(&self, history: &UndoHistory) -> Option<Message> {
        self.warning(!self.write(history) && !self.write(&history.without_history()))
    }

    fn write(&self, history: &UndoHistory) -> bool {
        let (id, text) = (history.work().topic.id(), history.to_stored());
        let is_written = self.local.set_item(&self.key(id), &text).is_ok();
        if is_written {
            self.seen.borrow_mut().insert(id, text);
        }
        is_written
    }
}
