//! Draws the editor's fields for what a question says back: its replies, hint and explanation.

use yew::prelude::*;
use zongheng_core::text::{Language, id, message};
use zongheng_state::activity::{
    ActivityPage, DraftEdit, Feedback, MOST_REPLIES, PageEdit, PageQuestion, SlipReply, Text,
};

use super::editor::edit;
use super::question::cell_picker;
use crate::web::components::dialogs::form::{choice_list, text_area, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed};
use crate::web::ui::Ui;

/// Returns the fields for the page with this index, or nothing if it has no question.
pub(super) fn feedback(ui: &Ui, page: &ActivityPage, language: Language, index: usize) -> Html {
    let Some(question) = &page.question else { return Html::default() };
    let Feedback { replies, hint, explanation } = &page.feedback;
    let change = move |change| edit(DraftEdit::Page(index, change));
    let on_explanation = ui.dispatch.reform(move |text| change(PageEdit::Explanation(text)));
    if *question == PageQuestion::Words {
        return text_area(
            ui.word(id!("feedback-model")),
            explanation.get(language),
            on_explanation,
        );
    }
    let row = |(number, reply): (usize, &SlipReply)| {
        let label = ui.text(&message!("feedback-slip", number = number + 1));
        let on_answer =
            ui.dispatch.reform(move |answer| change(PageEdit::ReplyAnswer(number, answer)));
        let answer = match question {
            PageQuestion::Choice(question) => {
                let option = |(index, choice): (usize, &Text)| {
                    (question.name_of(index), choice.get(language).to_owned().into())
                };
                let options = [(String::new(), "".into())]
                    .into_iter()
                    .chain(question.choices.iter().enumerate().map(option));
                let current = question.index_of(&reply.answer).map(|index| question.name_of(index));
                choice_list(label, options.collect(), &current.unwrap_or_default(), on_answer)
            }
            PageQuestion::Cells(_) => cell_picker(ui, page, index, Some(number), label),
            _ => text_box(label, &reply.answer, on_answer),
        };
        let on_text = ui.dispatch.reform(move |text| change(PageEdit::ReplyText(number, text)));
        html! {
            <div key={number} class="stack reply">
                <div class="field-row">{ answer }{ icon_button(ui, Icon::Bin, id!("feedback-remove"), Some(change(PageEdit::RemoveReply(number)))) }</div>
                { text_area(ui.text(&message!("feedback-reply", number = number + 1)), reply.text.get(language), on_text) }
            </div>
        }
    };
    keyed(html! {
        <details key="feedback" class="more">
            <summary>{ ui.word(id!("feedback-title")) }</summary>
            <div class="stack">
                <div class="stack">{ for replies.iter().enumerate().map(row) }</div>
                <div>if replies.len() < MOST_REPLIES { { button(ui, "", id!("feedback-add"), change(PageEdit::AddReply)) } }</div>
                { text_area(ui.word(id!("feedback-hint")), hint.get(language), ui.dispatch.reform(move |text| change(PageEdit::Hint(text)))) }
                { text_area(ui.word(id!("feedback-explanation")), explanation.get(language), on_explanation) }
            </div>
        </details>
    })
}
