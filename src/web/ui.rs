//! What every component is given: the state, how it looks, and a way to change it.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::{Message, MessageId, Sentence, Style};

use crate::screen::Screen;
use crate::state::{Action, State};

#[derive(Clone)]
pub(super) struct Ui {
    pub state: Rc<State>,
    pub screen: Rc<Screen>,
    pub dispatch: Callback<Action>,
    /// The address of the app's page, without its keys.
    pub page: Rc<str>,
}

#[derive(PartialEq, Properties)]
pub(super) struct UiProps {
    pub ui: Ui,
}

/// Each action makes a new state, so comparing pointers spares comparing whole traces.
impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Ui {
    pub fn new(state: State, dispatch: Callback<Action>, page: Rc<str>) -> Self {
        Self { screen: Rc::new(Screen::of(&state)), state: Rc::new(state), dispatch, page }
    }

    /// What the second of two methods shows. It takes input only while Try asks about it.
    pub fn companion(&self) -> Option<Self> {
        let dispatch =
            if self.state.asks_beside() { self.dispatch.clone() } else { Callback::noop() };
        Some(Self::new(self.state.companion()?, dispatch, self.page.clone()))
    }

    pub fn link(&self, state: &State) -> String {
        format!("{}{}", self.page, state.fragment())
    }

    /// A click handler.
    pub fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }

    /// The plain text of a message that has no placeholders.
    pub fn word(&self, id: MessageId) -> AttrValue {
        self.state.language().word(id).into()
    }

    /// Plain text, for attributes.
    pub fn text(&self, message: &Message) -> AttrValue {
        self.state.language().say(message).to_string().into()
    }

    /// Styled text.
    pub fn prose(&self, messages: &[Message]) -> Html {
        styled(&self.state.language().say_all(messages))
    }
}

pub(super) fn styled(sentence: &Sentence) -> Html {
    let run = |(text, style): (&str, Style)| {
        let mut run = match style {
            Style { formula: true, .. } => {
                html! { <span class="formula">{ with_italic_variables(text) }</span> }
            }
            Style { italic: true, .. } => html! { <i>{ text }</i> },
            _ => text.into(),
        };
        if style.bold {
            run = html! { <b>{ run }</b> };
        }
        run
    };
    sentence.runs().map(run).collect()
}

/// Sets each lone x, y, n or k of a formula in italics.
pub(super) fn with_italic_variables(text: &str) -> Html {
    let is_letter = |index: Option<usize>| {
        index.and_then(|index| text.as_bytes().get(index)).is_some_and(u8::is_ascii_alphabetic)
    };
    let plain = |text: &str| (!text.is_empty()).then(|| Html::from(text));
    let mut parts = Vec::new();
    let mut rest = 0;
    for (index, variable) in text.match_indices(['x', 'y', 'n', 'k']) {
        if !is_letter(index.checked_sub(1)) && !is_letter(Some(index + 1)) {
            parts.extend(plain(&text[rest..index]));
            parts.push(html! { <i>{ variable }</i> });
            rest = index + 1;
        }
    }
    parts.extend(plain(&text[rest..]));
    parts.into_iter().collect()
}
