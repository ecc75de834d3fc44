//! Keeps work in the browser's storage, where there is any.

use std::cell::Cell;

use web_sys::Storage;

use crate::choice::Choice;
use crate::state::{Desk, Play};
use crate::text::{Message, message};
use crate::topic::Topic;

pub(super) struct Shelf {
    storage: Storage,
    name: String,
    has_warned: Cell<bool>,
}

impl Shelf {
    /// `None` where storage is forbidden, as in a sandboxed frame.
    pub fn open(name: String) -> Option<Self> {
        Some(Self {
            storage: web_sys::window()?.local_storage().ok()??,
            name,
            has_warned: Cell::new(false),
        })
    }

    fn key(&self, topic: Topic) -> String {
        format!("zongheng:{}:{}", self.name, topic.id())
    }

    /// What cannot be read is set aside rather than overwritten, since a later version may read it.
    pub fn load(&self, play: &mut Play) -> Option<Message> {
        let mut warning = None;
        for &topic in Topic::ALL {
            let key = self.key(topic);
            let Ok(Some(text)) = self.storage.get_item(&key) else { continue };
            match Desk::from_stored(topic, &text) {
                Some(desk) => play.restore(desk),
                None => {
                    let _ = self
                        .storage
                        .set_item(&format!("{key}:unread"), &text)
                        .and_then(|()| self.storage.remove_item(&key));
                    warning = Some(message!("storage-damaged"));
                }
            }
        }
        warning
    }

    /// Warns the first time that it fails.
    pub fn save(&self, desk: &Desk) -> Option<Message> {
        let has_failed =
            self.storage.set_item(&self.key(desk.work().topic), &desk.to_stored()).is_err();
        (has_failed && !self.has_warned.replace(true)).then(|| message!("storage-full"))
    }
}
