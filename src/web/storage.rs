//! Keeps work in the browser's storage, where there is any.

use std::cell::{Cell, RefCell};

use web_sys::Storage;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Message, message};

use crate::state::{Action, Desk, Edit, Play, State};
use crate::topic::Topic;

pub(super) struct Shelf {
    storage: Storage,
    name: String,
    /// For each topic, what was last read or written here. Any change is another tab's.
    seen: [RefCell<String>; 2],
    has_warned: Cell<bool>,
}

impl Shelf {
    /// `None` where storage is forbidden, as in a sandboxed frame.
    pub fn open(name: String) -> Option<Self> {
        Some(Self {
            storage: web_sys::window()?.local_storage().ok()??,
            name,
            seen: Default::default(),
            has_warned: Cell::new(false),
        })
    }

    fn key(&self, topic: Topic) -> String {
        format!("zongheng:{}:{}", self.name, topic.id())
    }

    /// The stored work, and a warning if some cannot be read.
    pub fn load(&self, play: &mut Play) -> Option<Message> {
        let all = Topic::ALL.iter().filter_map(|&topic| self.news(topic));
        all.fold(None, |warning, news| news.map(|desk| play.restore(desk)).err().or(warning))
    }

    /// Saves the topic on show. A tab that was asleep has missed what others stored, so it looks first.
    pub fn keep(&self, state: &mut State) {
        if let Some(action) = self.action_on_news(state.subject.topic) {
            state.apply(action);
        }
        state.notices.extend(self.save(state.desk()).map(Into::into));
    }

    /// Takes in what another tab has stored.
    pub fn action_on_news(&self, topic: Topic) -> Option<Action> {
        Some(self.news(topic)?.map_or_else(Action::Notify, |desk| Action::Edit(Edit::Meet(desk))))
    }

    /// What has been stored since this shelf last looked, or a warning if it cannot be read.
    fn news(&self, topic: Topic) -> Option<Result<Desk, Message>> {
        let key = self.key(topic);
        let text = self.storage.get_item(&key).ok()??;
        if self.seen[topic as usize].replace(text.clone()) == text {
            return None;
        }
        Some(Desk::from_stored(topic, &text).ok_or_else(|| self.set_aside(&key, &text)))
    }

    /// What cannot be read is not overwritten, since a later version may read it.
    fn set_aside(&self, key: &str, text: &str) -> Message {
        // Removed first, as there may be no room for two copies.
        let _ = self.storage.remove_item(key);
        if self.storage.set_item(&format!("{key}:unread"), text).is_err() {
            let _ = self.storage.set_item(key, text);
        }
        message!("storage-damaged")
    }

    /// Warns the first time in a row that it fails.
    fn save(&self, desk: &Desk) -> Option<Message> {
        let has_failed = !self.write(desk) && !self.write(&desk.without_history());
        (!self.has_warned.replace(has_failed) && has_failed).then(|| message!("storage-full"))
    }

    fn write(&self, desk: &Desk) -> bool {
        let (topic, text) = (desk.work().topic, desk.to_stored());
        let is_written = self.storage.set_item(&self.key(topic), &text).is_ok();
        if is_written {
            self.seen[topic as usize].replace(text);
        }
        is_written
    }
}
