//! Bundles a state with the screens computed from it, so that they are computed once for each
//! action. The store makes the snapshot, and the root component takes it apart.

use std::ptr;
use std::rc::Rc;

use zongheng_state::{Screen, State};

/// A `Snapshot` is the state after an action, with what that state shows.
pub(super) struct Snapshot {
    pub state: State,
    pub screen: Screen,
    /// The screen of the second method, when two methods are shown side by side.
    pub beside: Option<Screen>,
    /// The URL of the app's page, without a query or a fragment.
    pub page: Rc<str>,
}

impl Snapshot {
    /// Computes the screens of `state`, and returns the snapshot.
    pub fn new(state: State, page: Rc<str>) -> Rc<Self> {
        Rc::new(Self {
            screen: Screen::of(state.session()),
            beside: Screen::beside(state.session()),
            state,
            page,
        })
    }

    /// Returns the link to the current state, as the address bar would show it.
    pub fn link(&self) -> String {
        format!("{}{}", self.page, self.state.fragment())
    }

    /// Returns the address of the app's page if other devices can reach it, and otherwise nothing.
    /// The path of a file on the reader's own disk is of no use to others, and none of their business.
    pub fn public_page(&self) -> &str {
        if self.page.starts_with("http") { &self.page } else { "" }
    }

    /// Returns a link that holds all the work on show.
    pub fn link_with_work(&self) -> String {
        format!("{}{}", self.page, self.state.fragment_with_work())
    }

    /// Returns the link to give to someone else, which opens paused and with the full controls.
    pub fn shared_link(&self) -> String {
        format!("{}{}", self.page, self.state.for_sharing().fragment())
    }
}

/// Snapshots are compared by identity. Each action makes a new snapshot, and comparing their
/// contents would compare whole traces.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}
