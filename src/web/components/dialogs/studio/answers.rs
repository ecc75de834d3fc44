//! Draws the whole class's answers to one page, side by side. The teacher marks written answers
//! here, and can fill the screen with the answers while their names are hidden.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_state::Records;
use zongheng_state::activity::{
    Activity, ActivityPage, ClassResults, Grade, Marks, PageQuestion, ResultsAction, Slip,
    Spotlight, StudioView, Writing,
};

use super::glance::{asking_pages, spotlight, tally};
use super::results::{act, keeping};
use super::show;
use crate::web::board::still_board;
use crate::web::components::icons::Icon;
use crate::web::components::plan::picture;
use crate::web::components::widgets::{button, icon_button, segments};
use crate::web::ui::Ui;

/// The number of different wrong answers that are shown.
const MOST_SLIPS: usize = 12;

/// Returns the screen of the page that is in the spotlight.
pub(super) fn answers(ui: &Ui, class: &ClassResults, records: &Records) -> Html {
    let Some((spotlight, table)) = class.in_spotlight() else { return Html::default() };
    let Some((activity, _)) = table.activity.clone() else { return Html::default() };
    let is_marked_by_hand = activity.pages[spotlight.page].question == Some(PageQuestion::Words);
    html! {
        <>
            <Answers ui={ui.clone()} spotlight={spotlight.clone()} {activity} marks={table.marks.clone()} />
            if is_marked_by_hand && !spotlight.is_projected {
                { keeping(ui, &class.collection, ClassResults::are_on_device(records), ClassResults::keeping(records)) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AnswersProps {
    ui: Ui,
    spotlight: Spotlight,
    activity: Rc<Activity>,
    marks: Rc<Marks>,
}

/// Draws the page's question, and a card for each wrong answer or each piece of writing.
#[component]
fn Answers(AnswersProps { ui, spotlight: shown, activity, marks }: &AnswersProps) -> Html {
    let &Spotlight { activity: ref id, page: index, is_projected } = shown;
    let (page, pages) = (&activity.pages[index], asking_pages(activity, marks));
    let mut glance = marks.glance(index, page, ui.language);
    if is_projected {
        // The order of the table would tell the class who wrote what.
        glance.writings.sort_by(|one, other| one.text.cmp(&other.text));
    }
    let turn = |to: Option<&usize>| to.map(|&to| spotlight(id, to, is_projected));
    let (back, next) = (
        turn(pages.iter().rfind(|&&own| own < index)),
        turn(pages.iter().find(|&&own| own > index)),
    );
    let onkeydown = {
        let (back, next, dispatch) = (back.clone(), next.clone(), ui.dispatch.clone());
        move |event: KeyboardEvent| {
            let action = match event.key().as_str() {
                "PageUp" if is_projected => back.clone(),
                "PageDown" if is_projected => next.clone(),
                _ => None,
            };
            if let Some(action) = action {
                event.prevent_default();
                dispatch.emit(action);
            }
        }
    };
    // The class is to discuss the answers first, so the key is for the teacher's own screen.
    let is_written = page.question == Some(PageQuestion::Words);
    let key = page.key_in_words(ui.language).filter(|_| !is_projected && !is_written);
    html! {
        <section class={classes!("stack", "answers", is_projected.then_some("projected"))} tabindex="-1" {onkeydown}>
            <div class="answers-bar">
                { icon_button(ui, Icon::Back, id!("page-back"), back) }
                <b role="status">{ ui.text(&message!("studio-page", page = index + 1)) }</b>
                { icon_button(ui, Icon::Next, id!("page-next"), next) }
                <span class="spacer" />
                if !is_projected { { button(ui, "", id!("review-leave"), show(StudioView::Results)) } }
                { button(ui, "", if is_projected { id!("answers-show-names") } else { id!("answers-project") }, spotlight(id, index, !is_projected)) }
            </div>
            <div class="answers-question">
                { match &page.question {
                    Some(PageQuestion::Cells(_)) => page.picture_with_cells("").as_ref().map(still_board).unwrap_or_default(),
                    _ => picture(page),
                } }
                <div class="stack">
                    <p class="asked">{ page.text.get(ui.language) }</p>
                    if let Some(answer) = key { <p class="note">{ ui.text(&message!("plan-answer", answer)) }</p> }
                    if is_written && !is_projected { <p class="note">{ page.feedback.explanation.get(ui.language) }</p> }
                    if !(is_written && is_projected) { { tally(ui, page, &glance) } }
                </div>
            </div>
            if !glance.slips.is_empty() { <h3>{ ui.word(id!("answers-slips")) }</h3> }
            <ul class="answer-cards">
                { for glance.slips.iter().take(MOST_SLIPS).map(|own| slip(ui, page, own, is_projected)) }
                { for glance.writings.iter().map(|own| writing(ui, own, is_projected)) }
            </ul>
        </section>
    }
}

/// Returns the card of one wrong answer.
fn slip(ui: &Ui, page: &ActivityPage, slip: &Slip, is_projected: bool) -> Html {
    let is_on_board = matches!(page.question, Some(PageQuestion::Cells(_)));
    let board = is_on_board.then(|| page.picture_with_cells(&slip.given)).flatten();
    html! {
        <li class="card">
            { board.as_ref().map(still_board) }
            <p class={if is_on_board { "unseen" } else { "given" }}>{ &slip.words }</p>
            <b>{ ui.text(&message!("glance-pupils", count = slip.names.len())) }</b>
            if !is_projected { <p class="note">{ slip.names.join(", ") }</p> }
        </li>
    }
}

/// Returns the card of one written answer. Pressing its mark again takes the mark back.
fn writing(ui: &Ui, writing: &Writing, is_projected: bool) -> Html {
    let &Writing { row, ref name, ref text, ref first_text, grade: given } = writing;
    let mark = |&grade: &Grade| {
        let action =
            act(ResultsAction::Grade { row, grade: Some(grade).filter(|_| given != Some(grade)) });
        (ui.word(grade.label()), given == Some(grade), ui.on(action))
    };
    html! {
        <li class="card">
            if !is_projected { <b>{ name }</b> }
            <p class="written">{ text }</p>
            if !is_projected {
                if let Some(text) = first_text { <p class="note">{ ui.text(&message!("answers-first-text", text = text.as_str())) }</p> }
                { segments(ui.text(&message!("answers-mark-of", name = name.as_str())), Grade::ALL.iter().map(mark).collect()) }
            }
        </li>
    }
}
