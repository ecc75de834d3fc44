//! Draws the editor's fields for a page's question: its kind, and its correct number or its
//! choices.

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;
use zongheng_core::text::{Language, id, message};
use zongheng_state::activity::{
    ChoiceEdit, DraftEdit, MOST_CHOICES, MultipleChoice, PageQuestion, QuestionKind, Text,
};

use super::editor::edit;
use crate::web::components::dialogs::form::{choice_list, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed};
use crate::web::ui::Ui;

const KINDS: [(&str, Option<QuestionKind>); 3] = [
    ("none", None),
    ("number", Some(QuestionKind::Number)),
    ("choice", Some(QuestionKind::Choice)),
];

/// Returns the fields for the question of the page with the index `page`.
pub(super) fn question(
    ui: &Ui,
    question: Option<&PageQuestion>,
    language: Language,
    page: usize,
) -> Html {
    let kind = question.map(PageQuestion::kind);
    let current =
        KINDS.into_iter().find(|&(_, listed)| listed == kind).map_or("", |(name, _)| name);
    let kinds = KINDS.map(|(kind, _)| (kind.into(), ui.text(&message!("question-kind", kind))));
    let on_kind = ui.dispatch.reform(move |name: String| {
        edit(DraftEdit::Question(
            page,
            KINDS.into_iter().find(|&(listed, _)| listed == name).and_then(|(_, kind)| kind),
        ))
    });
    let fields = question.map(|question| match question {
        PageQuestion::Number(right) => {
            let on_answer = ui.dispatch.reform(move |answer| edit(DraftEdit::Answer(page, answer)));
            html! { <div key="number">{ text_box(ui.word(id!("question-answer")), right, on_answer) }</div> }
        }
        PageQuestion::Choice(question) => choices(ui, question, language, page),
        _ => html! { <div key="other" hidden=true /> },
    });
    html! {
        <>
            { choice_list(ui.word(id!("question")), kinds.into(), current, on_kind) }
            { keyed(fields.unwrap_or_else(|| html! { <div key="none" hidden=true /> })) }
        </>
    }
}

/// Returns a row for each choice. The radio button in front of a choice marks it as correct.
fn choices(ui: &Ui, question: &MultipleChoice, language: Language, page: usize) -> Html {
    let (key, count) = (question.right_choice(), question.choices.len());
    let change = move |change| edit(DraftEdit::Choices(page, change));
    let row = |(index, choice): (usize, &Text)| {
        let number = index + 1;
        let on_words = ui.dispatch.reform(move |words| change(ChoiceEdit::Reword(index, words)));
        let dispatch = ui.dispatch.clone();
        // A box of one line would join the lines of a pasted list into one choice.
        let onpaste = move |event: Event| {
            let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
            let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
            if text.trim().contains('\n') {
                event.prevent_default();
                dispatch.emit(change(ChoiceEdit::Paste(index, text)));
            }
        };
        html! {
            <div key={index} class="choice-row" {onpaste}>
                <label class="radio">
                    <input type="radio" name={format!("key-{page}")} checked={key == Some(index)} aria-label={ui.text(&message!("choice-is-right", number))}
                        onchange={ui.dispatch.reform(move |_| change(ChoiceEdit::SetKey(index)))} />
                </label>
                { text_box(ui.text(&message!("choice-text", number)), choice.get(language), on_words) }
                { icon_button(ui, Icon::Close, id!("choice-remove"), (count > 2).then(|| change(ChoiceEdit::Remove(index)))) }
            </div>
        }
    };
    html! {
        <fieldset key="choices" class="choice-rows">
            <legend>{ ui.word(id!("choices")) }</legend>
            <div>{ for question.choices.iter().enumerate().map(row) }</div>
            <p class="error" role="status">{ key.is_none().then(|| ui.word(id!("activity-no-answer"))) }</p>
            <div>if count < MOST_CHOICES { { button(ui, "", id!("choice-add"), change(ChoiceEdit::Add)) } }</div>
        </fieldset>
    }
}
