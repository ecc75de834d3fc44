//! A state with what it shows, as the root component gets it.

use std::ptr;
use std::rc::Rc;

use zongheng_state::{Screen, State};

pub(super) struct Snapshot {
    pub state: State,
    pub screen: Screen,
    /// The second of two methods side by side.
    pub beside: Option<Screen>,
    /// The address of the app's page, without its keys.
    pub page: Rc<str>,
}

impl Snapshot {
    pub fn new(state: State, page: Rc<str>) -> Rc<Self> {
        Rc::new(Self {
            screen: Screen::of(state.session()),
            beside: Screen::beside(state.session()),
            state,
            page,
        })
    }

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

    /// The link as someone else should get it.
    pub fn shared_link(&self) -> String {
        format!("{}{}", self.page, self.state.for_sharing().fragment())
    }
}

/// Each action makes a new one, so comparing addresses spares comparing whole traces.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}
