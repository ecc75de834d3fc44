//! Draws the editor's fields for a page's question: its kind, and its right answer.

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, id, message};
use zongheng_state::activity::{
    ActivityPage, ChoiceEdit, DraftEdit, MOST_CHOICES, MultipleChoice, PageEdit, PageQuestion,
    QuestionKind, TableQuestion, TableRow, Text,
};

use super::board_editor::tappable;
use super::editor::edit;
use crate::web::components::dialogs::form::{choice_list, text_area, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed, segments};
use crate::web::ui::Ui;

/// Returns the fields for the question of a page, which has the given index.
pub(super) fn question(ui: &Ui, page: &ActivityPage, language: Language, index: usize) -> Html {
    let current = page.question.as_ref().map_or("none", |question| question.kind().id());
    let kinds = QuestionKind::ALL.iter().map(|kind| (kind.id().into(), ui.word(kind.label())));
    let kinds = [("none".into(), ui.word(id!("kind-none")))].into_iter().chain(kinds);
    let on_kind = ui
        .dispatch
        .reform(move |id: String| edit(DraftEdit::Question(index, QuestionKind::read(&id).ok())));
    let on_answer = ui.dispatch.reform(move |answer| edit(DraftEdit::Answer(index, answer)));
    let fields = match &page.question {
        Some(PageQuestion::Number(right)) => {
            html! { <div key="number">{ text_box(ui.word(id!("question-answer")), right, on_answer) }</div> }
        }
        Some(PageQuestion::Choice(question)) => choices(ui, question, language, index),
        Some(PageQuestion::Cells(_)) => {
            html! { <div key="cells" class="whole">{ cell_picker(ui, page, index, None, ui.word(id!("question-cells"))) }</div> }
        }
        Some(PageQuestion::Table(table)) => rows(ui, table, index),
        Some(PageQuestion::Rule(rule)) => html! {
            <div key="rule" class="stack whole">
                { text_box(ui.word(id!("question-sizes")), &rule.sizes, ui.dispatch.reform(move |sizes| edit(DraftEdit::Page(index, PageEdit::Sizes(sizes))))) }
                { text_area(ui.word(id!("question-example")), &rule.example, on_answer) }
            </div>
        },
        Some(PageQuestion::Words) | None => html! { <div key="none" hidden=true /> },
    };
    html! { <>{ choice_list(ui.word(id!("question")), kinds.collect(), current, on_kind) }{ keyed(fields) }</> }
}

/// Returns the page's board, on which the teacher taps the right cells, or those of a reply.
pub(super) fn cell_picker(
    ui: &Ui,
    page: &ActivityPage,
    index: usize,
    reply: Option<usize>,
    label: AttrValue,
) -> Html {
    let names = match (reply, &page.question) {
        (Some(reply), _) => page.feedback.replies[reply].answer.as_str(),
        (None, Some(PageQuestion::Cells(key))) => key,
        _ => "",
    };
    let on_tap = ui
        .dispatch
        .reform(move |spot| edit(DraftEdit::Page(index, PageEdit::ToggleCell(reply, spot))));
    html! {
        <div class="stack cell-picker" role="group" aria-label={&label}>
            <b>{ &label }</b>
            { match page.picture_with_cells(names) {
                Some(picture) => tappable(ui, picture, on_tap),
                None => html! { <p class="warning">{ ui.word(id!("question-needs-board")) }</p> },
            } }
        </div>
    }
}

/// Returns the switches for the rows of a table that the pupil fills in.
fn rows(ui: &Ui, table: &TableQuestion, page: usize) -> Html {
    let (asked, label) = (table.asked_rows(), ui.word(id!("question-rows")));
    let row = |row: TableRow| {
        (
            row.heading().into(),
            asked.contains(&row),
            ui.on(edit(DraftEdit::Page(page, PageEdit::ToggleRow(row)))),
        )
    };
    html! { <div key="table" class="labelled">{ &label }{ segments(label.clone(), TableRow::ALL.map(row).into()) }</div> }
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
