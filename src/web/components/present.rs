//! Supports presenting, in which the app fills the screen, the player's controls fade when they are
//! not in use, and the teacher gets extra switches.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;
use zongheng_core::method::Outline;
use zongheng_core::text::id;
use zongheng_state::{Action, Session, SessionAction, View};

use super::icons::Icon;
use super::picker::picker;
use super::popover::Popover;
use super::widgets::{Item, icon_button, new_tab_link, select, toggle};
use crate::web::dom::field;
use crate::web::links::Links;
use crate::web::ui::Ui;

const TRANSPORT_STAYS_MILLIS: u32 = 3500;

/// Returns whether the player's controls are visible while presenting, and a callback that brings
/// them back for a while. It also ends presenting when the browser leaves full screen.
#[hook]
pub(super) fn use_presenting(ui: &Ui, is_presenting: bool) -> (bool, Callback<()>) {
    let dispatch = ui.dispatch.clone();
    let (is_shown, timer) = (use_state_eq(|| false), use_mut_ref(|| None));
    let set_shown = is_shown.setter();
    let show = Callback::from(move |()| {
        if is_presenting {
            let set_shown = set_shown.clone();
            set_shown.set(true);
            timer.replace(Some(Timeout::new(TRANSPORT_STAYS_MILLIS, move || set_shown.set(false))));
        }
    });
    let show_at_start = show.clone();
    use_effect_with(is_presenting, move |&is_presenting| {
        show_at_start.emit(());
        // The browser keeps Escape for itself, and reports only that full screen has ended.
        let listener = is_presenting.then(|| {
            let document = web_sys::window()?.document()?;
            Some(EventListener::new(&document.clone(), "fullscreenchange", move |_| {
                if document.fullscreen_element().is_none() {
                    dispatch.emit(Action::Session(SessionAction::Present(false)));
                }
            }))
        });
        move || drop(listener)
    });
    (*is_shown, show)
}

/// Returns the controls that join the bar under the board while presenting.
pub(super) fn switches(ui: &Ui, session: &Session, links: &Links) -> Html {
    let document = web_sys::window().and_then(|window| window.document());
    let is_forbidden = document
        .and_then(|document| field(&document, "fullscreenEnabled"))
        .is_some_and(|enabled| enabled.is_falsy());
    html! {
        if session.settings.is_presenting {
            if session.view().has_replay() && View::Try.is_offered_by(session.subject.topic) { { toggle(ui, Some(Icon::Ask), id!("ask-class"), session.view() == View::Try, Action::Session(SessionAction::ToggleAsking)) } }
            if session.subject.topic.takes_numbers() { { toggle(ui, Some(Icon::Many), id!("show-sums"), session.settings.shows_sums, Action::Session(SessionAction::ToggleSums)) } }
            <Popover icon={Icon::Menu} label={ui.word(id!("method-and-size"))} closes_at={session.step()}>
                { picker(ui, session) }
                { Comparison::of(session).map(|comparison| comparison.list(ui)) }
            </Popover>
            if is_forbidden { { new_tab_link(ui, links.shared()) } }
            { icon_button(ui, Icon::Close, id!("stop-presenting"), Some(Action::Session(SessionAction::Present(false)))) }
        }
    }
}

/// A `Comparison` is the choice of a second method to show beside the first.
#[derive(PartialEq)]
pub(super) struct Comparison {
    others: Vec<&'static Outline>,
    current: Option<&'static str>,
}

impl Comparison {
    /// Returns the methods that can be compared with the current method, or `None` if there are
    /// none.
    pub fn of(session: &Session) -> Option<Self> {
        let replay = session.replay()?;
        let (others, current) =
            (replay.comparable(), replay.second().map(|track| track.subject.method));
        (!others.is_empty()).then_some(Self { others, current })
    }

    /// Returns the drop-down list that chooses the second method.
    pub fn list(&self, ui: &Ui) -> Html {
        let item = |other: &&Outline| {
            Item::new(
                other.id,
                ui.word(other.name),
                Action::Session(SessionAction::SetBeside(Some(other.id))),
            )
        };
        let none = Item::new(
            "",
            ui.word(id!("beside-none")),
            Action::Session(SessionAction::SetBeside(None)),
        );
        let items = [none].into_iter().chain(self.others.iter().map(item));
        select(ui, id!("beside"), items.collect(), self.current.unwrap_or_default())
    }
}
