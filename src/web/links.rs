//! Writes links to the current state for the components that show them.
//!
//! A link depends on most of the state, and is too costly to write in every render. A component
//! therefore gets [`Links`], which writes a link on request and gives no other access to the state.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_state::{Action, Keys, LaterEntries, Session, State};

use super::snapshot::Snapshot;

/// `Links` writes the various links to one snapshot of the state.
#[derive(Clone, PartialEq)]
pub(super) struct Links(Rc<Snapshot>);

impl Links {
    /// Returns a value that writes the links which open the state in `snapshot` again.
    pub fn to(snapshot: &Rc<Snapshot>) -> Self {
        Self(snapshot.clone())
    }

    /// Returns the URL of the app's page, without a query or a fragment.
    pub fn page(&self) -> &Rc<str> {
        &self.0.page
    }

    /// Returns the URL of the app's page if other devices can reach it, and otherwise an empty
    /// string. The path of a file on the user's own disk is useless to others, and is private.
    pub fn public_page(&self) -> &str {
        if self.page().starts_with("http") { self.page() } else { "" }
    }

    /// Returns the link that the address bar would show.
    pub fn current(&self) -> String {
        self.0.link()
    }

    /// Returns a link that holds all the work on screen, and opens that work on any device.
    pub fn with_work(&self) -> String {
        format!("{}{}", self.page(), self.0.state.fragment_with_work())
    }

    /// Returns the link to give to someone else, which opens paused and with the full controls.
    pub fn shared(&self) -> String {
        format!("{}{}", self.page(), self.adjustable().fragment())
    }

    /// Returns the URL fragment at which a saved copy of the app should open.
    pub fn saved_fragment(&self) -> String {
        self.0.state.for_saving().fragment()
    }

    /// Returns the link for someone else in a form that can still be adjusted.
    pub fn adjustable(&self) -> AdjustableLink {
        AdjustableLink(self.0.state.for_sharing())
    }

    /// Returns an adjustable link to the task without its answer. `later` says whether the entries
    /// that were made after the task was set belong to the task.
    pub fn adjustable_for_pupil(&self, later: Option<LaterEntries>) -> AdjustableLink {
        AdjustableLink(self.0.state.for_pupil(later))
    }
}

/// An `AdjustableLink` is a link whose options the Share dialog is setting. It holds a copy of the
/// state that the link will open, so changing it leaves the board on screen alone.
pub(super) struct AdjustableLink(State);

impl AdjustableLink {
    /// Returns the board that the link opens.
    pub fn session(&self) -> &Session {
        self.0.session()
    }

    /// Returns the board that the link opens, for adjusting its settings.
    pub fn session_mut(&mut self) -> &mut Session {
        self.0.session_mut()
    }

    /// Sets one key to its value in `keys`. A value that is refused leaves a notice in the session.
    pub fn change_key(&mut self, key: Key, keys: &Keys) {
        self.0.apply(Action::ChangeKey(key, keys.clone()));
    }

    /// Makes the link keep its user's work under a storage name.
    pub fn store_work_as(&mut self, name: String) {
        self.0.storage_name = Some(name);
    }

    /// Returns whether the link names a storage for its user's work.
    pub const fn stores_work(&self) -> bool {
        self.0.storage_name.is_some()
    }

    /// Returns the link from `#` on.
    pub fn fragment(&self) -> String {
        self.0.fragment()
    }
}
