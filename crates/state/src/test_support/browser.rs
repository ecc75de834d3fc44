//! A browser for the tests: a device with storage, and tabs that hold a state as the page does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use zongheng_core::task::Work;
use zongheng_core::text::Language;

use super::{keys, solving};
use crate::session::attempt::TryState;
use crate::storage::{Backend, TAB_PREFIX};
use crate::{
    Action, Date, Effect, Launch, Mode, Origin, Page, Records, State, Surroundings, pages,
};

/// The date on every device.
pub const TODAY: Date = Date { year: 2027, month: 3, day: 14 };

type Items = Rc<RefCell<BTreeMap<String, String>>>;

/// One browser's storage. Its clones share it.
#[derive(Clone, Default)]
pub struct Device {
    pub items: Items,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: bool,
    /// Whether its tabs have a home page. Without one, a link with no keys opens a board.
    pub has_home: bool,
}

/// Storage as one tab sees it.
#[derive(Clone)]
struct TabStorage {
    device: Device,
    session: Items,
}

/// A tab: a state, with what its holder would keep of its effects.
pub struct App {
    pub state: State,
    pub tasks_solved: usize,
    storage: TabStorage,
}

impl Device {
    /// Returns a device whose storage holds the items of a JSON object.
    pub fn with_items(items: &serde_json::Value) -> Self {
        let items = items.as_object().unwrap().iter();
        let items = items.map(|(name, text)| (name.clone(), text.as_str().unwrap().into()));
        Self { items: Rc::new(RefCell::new(items.collect())), ..Self::default() }
    }

    pub fn item(&self, name: &str) -> Option<String> {
        self.items.borrow().get(name).cloned()
    }

    /// Opens a link in a new tab.
    pub fn open(&self, fragment: &str) -> App {
        self.open_as(fragment, Origin::Visit)
    }

    pub fn open_as(&self, fragment: &str, origin: Origin) -> App {
        TabStorage { device: self.clone(), session: Items::default() }.open(fragment, origin)
    }
}

impl TabStorage {
    fn backend(&self) -> Option<&dyn Backend> {
        (!self.device.is_blocked).then_some(self)
    }

    fn area(&self, name: &str) -> &Items {
        if name.starts_with(TAB_PREFIX) { &self.session } else { &self.device.items }
    }

    fn open(self, fragment: &str, origin: Origin) -> App {
        thread_local!(static LAUNCHES: Cell<u64> = const { Cell::new(0) });
        let launch = Launch {
            surroundings: Surroundings { is_page: true, language: Language::ENGLISH },
            records: self.backend().map_or_else(Records::blocked, Records::read),
            origin,
            seed: LAUNCHES.replace(LAUNCHES.get() + 1),
            is_in_course_system: false,
            has_home: self.device.has_home,
            today: TODAY,
        };
        let mut state = State::launch(launch, &keys(fragment.trim_start_matches('#')));
        self.backend().into_iter().for_each(|backend| state.write_changes(backend));
        App { state, tasks_solved: 0, storage: self }
    }
}

impl Backend for TabStorage {
    fn names(&self) -> Vec<String> {
        [&self.device.items, &self.session]
            .iter()
            .flat_map(|area| Vec::from_iter(area.borrow().keys().cloned()))
            .collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.area(name).borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        let has_room = !self.device.is_full.get();
        if has_room {
            self.area(name).borrow_mut().insert(name.into(), text.into());
        }
        has_room
    }

    fn remove(&self, name: &str) {
        self.area(name).borrow_mut().remove(name);
    }
}

impl App {
    /// Returns a tab that holds a state which was made without storage.
    pub fn holding(state: State) -> Self {
        let device = Device { is_blocked: true, ..Device::default() };
        let storage = TabStorage { device, session: Items::default() };
        Self { state, tasks_solved: 0, storage }
    }

    /// Returns a copy of a tab's state that still reads the same storage.
    pub fn sharing_storage(tab: &Self) -> Self {
        Self { storage: tab.storage.clone(), state: tab.state.clone(), ..*tab }
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        let (state, effects) = self.state.after(action, self.storage.backend());
        self.state = state;
        self.tasks_solved += usize::from(effects.contains(&Effect::Solved));
    }

    pub fn finish_jobs(&mut self) {
        while let Some(job) = self.job() {
            self.apply(Action::Found(solving::run(&job)));
        }
    }

    pub fn device(&self) -> &Device {
        &self.storage.device
    }

    /// Returns the tab as it is after a reload, without waiting for its jobs.
    pub fn reopened(&self) -> Self {
        self.storage.clone().open(&self.fragment(), Origin::Visit)
    }

    pub fn reload(&mut self) {
        *self = self.reopened();
        self.finish_jobs();
    }

    /// Lets the tab hear of what other tabs have stored. Until then it is as if asleep.
    pub fn wake(&mut self) {
        self.apply(Action::Reread(Records::read(&self.storage)));
    }

    /// Returns the pages of the printout on show.
    pub fn printed_pages(&self) -> Vec<Page> {
        let activity = self.run.as_ref().map(|run| &*run.activity);
        self.printing
            .shown
            .iter()
            .flat_map(|sheet| pages(sheet, self.session(), activity))
            .collect()
    }

    pub fn work(&self) -> &Work {
        self.session().play().unwrap().work()
    }

    pub fn attempt(&self) -> &TryState {
        let Mode::Try(attempt) = &self.session().mode else { panic!("not in Try") };
        attempt
    }
}

/// A clone is a tab in a browser of its own, so that nothing done in it reaches the original.
impl Clone for App {
    fn clone(&self) -> Self {
        let copy = |items: &Items| Rc::new(RefCell::clone(items));
        let TabStorage { device, session } = &self.storage;
        let device = Device {
            items: copy(&device.items),
            is_full: Rc::new(Cell::clone(&device.is_full)),
            ..*device
        };
        let storage = TabStorage { device, session: copy(session) };
        Self { state: self.state.clone(), storage, ..*self }
    }
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}
