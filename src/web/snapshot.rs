//! Bundles a state with the screens computed from it, so that they are computed once for each
//! action. The store makes the snapshot, and the root component takes it apart.

use std::ptr;
use std::rc::Rc;

use zongheng_state::{Screen, State};

/// A `Snapshot` is the state after an action, with what that state shows.
pub(super) struct Snapshot {
    pub state: State,
    pub screen: Rc<Screen>,
    /// The screen of the second method, when two methods are shown side by side.
    pub beside: Option<Screen>,
    /// The URL of the app's page, without a query or a fragment.
    pub page: Rc<str>,
}

impl Snapshot {
    /// Computes the screens of `state`, and returns the snapshot.
    pub fn new(state: State, page: Rc<str>) -> Rc<Self> {
        Rc::new(Self {
            screen: Rc::new(state.screen()),
            beside: Screen::beside(state.session()),
            state,
            page,
        })
    }

    /// Returns the link to the current state, as the address bar would show it.
    pub fn link(&self) -> String {
        format!("{}{}", self.page, self.state.fragment())
    }
}

/// Snapshots are compared by identity. Each action makes a new snapshot, and comparing their
/// contents would compare whole traces.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}
