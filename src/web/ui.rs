//! Defines [`Ui`], which nearly every component receives, and turns translated sentences into HTML.

use yew::prelude::*;
use zongheng_core::text::{Language, Message, MessageId, Sentence, Style};
use zongheng_state::Action;

/// A `Ui` gives a component the user's language and a way to dispatch actions.
#[derive(Clone, PartialEq)]
pub(super) struct Ui {
    pub language: Language,
    pub dispatch: Callback<Action>,
}

impl Ui {
    /// Returns a click handler that dispatches `action`.
    pub fn on(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.dispatch.reform(move |_| action.clone())
    }

    /// Returns the plain text of a message that has no placeholders.
    pub fn word(&self, id: MessageId) -> AttrValue {
        self.language.word(id).into()
    }

    /// Returns a message as plain text, for use in an attribute or a label.
    pub fn text(&self, message: &Message) -> AttrValue {
        self.language.say(message).to_string().into()
    }

    /// Returns messages as one run of HTML, with their bold text, italics and formulas.
    pub fn prose(&self, messages: &[Message]) -> Html {
        styled(&self.language.say_all(messages))
    }
}

/// Returns a translated sentence as HTML, with its bold text, italics and formulas.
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

/// Sets each lone small letter of a formula in italics.
pub(super) fn with_italic_variables(text: &str) -> Html {
    let is_letter = |index: Option<usize>| {
        index.and_then(|index| text.as_bytes().get(index)).is_some_and(u8::is_ascii_alphabetic)
    };
    let plain = |text: &str| (!text.is_empty()).then(|| Html::from(text));
    let mut parts = Vec::new();
    let mut rest = 0;
    for (index, variable) in text.match_indices(|letter: char| letter.is_ascii_lowercase()) {
        if !is_letter(index.checked_sub(1)) && !is_letter(Some(index + 1)) {
            parts.extend(plain(&text[rest..index]));
            parts.push(html! { <i>{ variable }</i> });
            rest = index + 1;
        }
    }
    parts.extend(plain(&text[rest..]));
    parts.into_iter().collect()
}
