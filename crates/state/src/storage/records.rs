//! The reducer's copy of storage, and the changes that have yet to be written to it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use zongheng_core::text::{Message, message};

use super::Backend;
use super::keys::RecordKey;
use super::keys::TextKey;

/// Whether a record will still be there on the next visit, and if not, why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    /// Storage holds the latest value.
    Kept,
    /// This is an embed that has not been given a `storage` name.
    #[default]
    NotAsked,
    /// The browser does not let the page use storage.
    Blocked,
    /// Storage had no room for the latest value.
    Full,
}

impl Keeping {
    /// Returns the sentence that tells the reader of a failure, or `None` if there is none.
    pub fn failure(self) -> Option<Message> {
        match self {
            Self::Kept | Self::NotAsked => None,
            Self::Blocked => Some(message!("storage-blocked")),
            Self::Full => Some(message!("storage-full")),
        }
    }
}

/// The error for a stored record that cannot be read.
#[derive(Debug)]
pub(crate) struct Damaged;

/// A change to one item that storage does not hold yet.
#[derive(Clone, Debug)]
struct Change {
    /// The new text, or `None` to remove the item.
    text: Option<Rc<str>>,
    /// The text to write if there is no room for `text`.
    brief_text: Option<Rc<str>>,
    /// Whether the stored text cannot be read, and so must be moved away first.
    replaces_damaged: bool,
    /// Whether the reader must be told if the change cannot be written.
    is_work: bool,
}

/// Everything that is stored, as this tab last read it, overlaid with this tab's unwritten changes.
#[derive(Clone, Debug, Default)]
pub struct Records {
    stored: Rc<BTreeMap<String, Rc<str>>>,
    unwritten: Rc<BTreeMap<String, Change>>,
    /// `Kept` if there is a backend, and otherwise the reason why there is none.
    access: Keeping,
    /// The items that another tab changed while this one was about to write them.
    contested: Vec<String>,
    /// Whether a record has been changed since [`Records::take_changed`] was last called.
    is_changed: bool,
    /// Whether a damaged record has been set aside since [`Records::take_damage`] was last called.
    has_found_damage: bool,
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

impl Records {
    /// Reads every item from storage.
    pub fn read(backend: &dyn Backend) -> Self {
        let item = |name: String| backend.get(&name).map(|text| (name, text.into()));
        let stored = Rc::new(backend.names().into_iter().filter_map(item).collect());
        Self { stored, access: Keeping::Kept, ..Self::default() }
    }

    /// Returns the records of a page that wants storage and may not use it.
    pub fn blocked() -> Self {
        Self { access: Keeping::Blocked, ..Self::default() }
    }

    /// Returns a record, or `None` if there is none.
    pub(crate) fn get<K: RecordKey>(&self, key: &K) -> Result<Option<K::Value>, Damaged> {
        self.text(key).map(|text| key.decode(text).ok_or(Damaged)).transpose()
    }

    /// Returns a record, or `None` if there is none that can be read.
    pub(crate) fn value<K: RecordKey>(&self, key: &K) -> Option<K::Value> {
        self.get(key).ok().flatten()
    }

    /// Returns a record's text, whether or not it can be read.
    pub(crate) fn text(&self, key: &impl RecordKey) -> Option<&str> {
        let name = key.name();
        match self.unwritten.get(&name) {
            Some(change) => change.text.as_deref(),
            None => self.stored.get(&name).map(|text| &**text),
        }
    }

    /// Returns the rest of each name that starts with `prefix`.
    pub(crate) fn names_after(&self, prefix: &str) -> BTreeSet<&str> {
        let exists =
            |name: &&String| self.unwritten.get(*name).is_none_or(|new| new.text.is_some());
        let names = self.stored.keys().chain(self.unwritten.keys()).filter(exists);
        names.filter_map(|name| name.strip_prefix(prefix)).collect()
    }

    /// Returns a record. A damaged one will be set aside by the next [`Records::flush`], and
    /// [`Records::take_damage`] says that one was found.
    pub(crate) fn load<K: RecordKey>(&mut self, key: &K) -> Option<K::Value> {
        self.get(key).unwrap_or_else(|_| {
            self.set(key, None);
            self.has_found_damage = true;
            None
        })
    }

    /// Returns whether a damaged record has been set aside since the last call.
    pub(crate) fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.has_found_damage)
    }

    /// Returns whether any record has been changed since the last call.
    pub(crate) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    /// Changes a record, or with `None` removes it.
    pub(crate) fn set<K: RecordKey>(&mut self, key: &K, value: Option<&K::Value>) {
        let (name, text) = (key.name(), value.map(K::encode));
        if self.text(key) == text.as_deref() {
            return;
        }
        let change = Change {
            text: text.map(Rc::from),
            brief_text: value.and_then(K::encode_briefly).map(Rc::from),
            replaces_damaged: self.stored.get(&name).is_some_and(|old| key.decode(old).is_none()),
            is_work: K::IS_WORK && value.is_some(),
        };
        Rc::make_mut(&mut self.unwritten).insert(name, change);
        self.is_changed = true;
    }

    /// Removes every item whose name starts with `prefix`, whether or not it can be read.
    pub(crate) fn remove_all(&mut self, prefix: &str) {
        let names: Vec<_> =
            self.names_after(prefix).into_iter().map(|rest| format!("{prefix}{rest}")).collect();
        self.is_changed = true;
        let removal =
            Change { text: None, brief_text: None, replaces_damaged: false, is_work: false };
        Rc::make_mut(&mut self.unwritten)
            .extend(names.into_iter().map(|name| (name, removal.clone())));
    }

    /// Says whether storage holds the latest value of a record.
    pub(crate) fn keeping(&self, key: &impl RecordKey) -> Keeping {
        match self.access {
            Keeping::Kept if self.unwritten.contains_key(&key.name()) => Keeping::Full,
            access => access,
        }
    }

    /// Says whether storage holds every change whose loss the reader must be told of, which are the
    /// changes to records with [`RecordKey::IS_WORK`]. It does if there has been no such change.
    pub(crate) fn keeping_of_work(&self) -> Keeping {
        match self.access {
            _ if !self.unwritten.values().any(|change| change.is_work) => Keeping::Kept,
            Keeping::Kept => Keeping::Full,
            access => access,
        }
    }

    /// Returns whether storage has another text for a record than it had in `earlier`.
    pub(crate) fn has_changed(&self, key: &impl RecordKey, earlier: &Self) -> bool {
        let name = key.name();
        self.stored.get(&name) != earlier.stored.get(&name)
    }

    /// Returns a record if it can be read, and storage has another text for it than in `earlier`.
    pub(crate) fn changed_value<K: RecordKey>(&self, key: &K, earlier: &Self) -> Option<K::Value> {
        self.has_changed(key, earlier).then(|| self.value(key))?
    }

    /// Returns whether another tab changed a record while this one was about to write it.
    pub(crate) fn is_contested(&self, key: &impl RecordKey) -> bool {
        self.contested.contains(&key.name())
    }

    /// Takes on what storage now holds, and returns the records as they were. An unwritten change
    /// to an item that another tab has changed is dropped, and the code that owns that record must
    /// merge both versions.
    pub(crate) fn update(&mut self, fresh: Self) -> Self {
        let earlier = self.clone();
        let is_untouched = |name: &String| fresh.stored.get(name) == earlier.stored.get(name);
        Rc::make_mut(&mut self.unwritten).retain(|name, _| is_untouched(name));
        (self.stored, self.contested) = (fresh.stored, fresh.contested);
        earlier
    }

    /// Reads storage again if another tab has changed any item that is about to be written.
    pub(crate) fn reread_if_stale(&self, backend: &dyn Backend) -> Option<Self> {
        let is_stale = |name: &&String| {
            backend.get(name).as_deref() != self.stored.get(*name).map(|text| &**text)
        };
        let contested: Vec<_> = self.unwritten.keys().filter(is_stale).cloned().collect();
        (!contested.is_empty()).then(|| Self { contested, ..Self::read(backend) })
    }

    /// Writes every change that there is room for. Removals come first, since they make room.
    pub(crate) fn flush(&mut self, backend: &dyn Backend) {
        let mut changes: Vec<_> =
            Rc::unwrap_or_clone(std::mem::take(&mut self.unwritten)).into_iter().collect();
        // The bookmark for "Continue" holds no work, so it goes last, and gives up its room to work.
        let bookmark = TextKey::Bookmark.name();
        changes.sort_by_key(|(name, change)| (change.text.is_some(), *name == bookmark));
        for (name, mut change) in changes {
            change.replaces_damaged = change.replaces_damaged && !self.set_aside(&name, backend);
            let is_settled = !change.replaces_damaged
                && (self.write(&name, &change, backend)
                    || name == bookmark
                    || self.evict(&bookmark, backend) && self.write(&name, &change, backend));
            if !is_settled {
                Rc::make_mut(&mut self.unwritten).insert(name, change);
            }
        }
    }

    /// Removes an item to make room, and returns whether there was one.
    fn evict(&mut self, name: &str, backend: &dyn Backend) -> bool {
        backend.remove(name);
        Rc::make_mut(&mut self.stored).remove(name).is_some()
    }

    /// Writes one change, in its brief form if necessary. Returns false if neither form fits.
    fn write(&mut self, name: &str, change: &Change, backend: &dyn Backend) -> bool {
        let stored = Rc::make_mut(&mut self.stored);
        let Some(text) = &change.text else {
            backend.remove(name);
            stored.remove(name);
            return true;
        };
        let written =
            [text].into_iter().chain(&change.brief_text).find(|text| backend.set(name, text));
        written.map(|text| stored.insert(name.into(), text.clone())).is_some()
    }

    /// Moves an item to a free name that ends in `:unread`, where a later release may read it.
    fn set_aside(&mut self, name: &str, backend: &dyn Backend) -> bool {
        let Some(text) = self.stored.get(name).cloned() else { return true };
        let mut aside = format!("{name}:unread");
        while backend.get(&aside).is_some_and(|other| *other != *text) {
            aside += ":unread";
        }
        // The item is removed first, because there may be no room for two copies.
        backend.remove(name);
        if !backend.set(&aside, &text) {
            backend.set(name, &text);
            return false;
        }
        let stored = Rc::make_mut(&mut self.stored);
        stored.remove(name);
        stored.insert(aside, text);
        true
    }
}
