//! Draws an activity as the pupil sees it: the bar that turns its pages, and each page's text,
//! question and outcome. The page's board is drawn by the same components as any other board.

mod hand_in;
mod who;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::judgement::Mood;
use zongheng_core::text::{Message, id, message};
use zongheng_draw::lo_shu;
use zongheng_state::activity::Pupils;
use zongheng_state::activity::scorm::Delivery;
use zongheng_state::activity::{
    ActivityPage, PageOutcome, PageQuestion, PageRecord, Purpose, Run, RunAction, Text,
};
use zongheng_state::{Action, Controls, Dialog, Help, Keeping, Offer, SessionAction};

use super::answer::AnswerBox;
use super::header::{language_list, theme_list};
use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::widgets::{button, flag, icon_button, offers};
use crate::web::board::drawn;
use crate::web::links::Links;
use crate::web::ui::Ui;

/// The most pages for which the bar shows a row of outcome marks. A longer row would not fit.
const MOST_MARKS: usize = 20;

/// Returns the action that turns to the page with the index `page`.
const fn turn(page: usize) -> Action {
    Action::Run(RunAction::Turn(page))
}

/// Returns the symbol for a page's outcome, so that colour is not the only signal.
pub(super) const fn outcome_symbol(outcome: PageOutcome) -> &'static str {
    match outcome {
        PageOutcome::Alone => "✓",
        PageOutcome::Hinted => "(✓)",
        PageOutcome::Shown => "○",
        PageOutcome::Open => "–",
    }
}

/// Returns the bar that replaces the header during an activity, with its page buttons and its menu.
pub(super) fn bar(ui: &Ui, run: &Run, delivery: Option<Delivery>, layout: Layout) -> Html {
    let settings = run.session.settings;
    let (count, page) = (run.activity.pages.len(), run.page);
    let mark = |(index, record): (usize, &PageRecord)| html! { <i class={classes!(record.outcome().id(), (index == page).then_some("here"))} /> };
    let leave = match run.purpose {
        Purpose::Doing => (settings.controls == Controls::Full && delivery.is_none()).then(|| {
            icon_button(ui, Icon::Close, id!("activity-leave"), Some(Action::Run(RunAction::Leave)))
        }),
        Purpose::Preview => {
            Some(button(ui, "leave", id!("preview-leave"), Action::Run(RunAction::Leave)))
        }
        Purpose::Review => {
            Some(button(ui, "leave", id!("review-leave"), Action::Run(RunAction::Leave)))
        }
    };
    let title = if run.purpose == Purpose::Review {
        run.record.name.clone()
    } else {
        run.activity.name(ui.language)
    };
    let position = if page < count {
        message!("activity-place", page = page + 1, count)
    } else {
        message!("hand-in")
    };
    let is_own_device = run.purpose == Purpose::Doing && delivery.is_none();
    let has_pages = !run.is_asking_who();
    html! {
        <header class="header activity-bar">
            { leave }
            <@{if run.session.surroundings.is_page { "h1" } else { "div" }} class="title">{ title }</@>
            if has_pages {
                if !layout.is_narrow && count <= MOST_MARKS { <span class="marks" aria-hidden="true">{ for run.record.pages.iter().enumerate().map(mark) }</span> }
                { icon_button(ui, Icon::Back, id!("page-back"), page.checked_sub(1).map(turn)) }
                <span class="place" role="status">{ ui.text(&position) }</span>
                { icon_button(ui, Icon::Next, id!("page-next"), (page < count).then(|| turn(page + 1))) }
            }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="menu stack">
                    if run.has_board() && run.purpose != Purpose::Review { { button(ui, "", id!("page-restart"), Action::Run(RunAction::Restart)) } }
                    if has_pages { { button(ui, "", id!("hand-in"), turn(count)) } }
                    { button(ui, "", if settings.is_presenting { id!("stop-presenting") } else { id!("present") }, Action::Session(SessionAction::Present(!settings.is_presenting))) }
                    if is_own_device && has_pages {
                        { button(ui, "", id!("keep-elsewhere"), Action::SetDialog(Some(Dialog::KeepWork))) }
                        { button(ui, "", id!("who-switch"), Action::Run(RunAction::AskWho)) }
                    }
                    if is_own_device { { button(ui, "", id!("next-pupil"), Action::SetDialog(Some(Dialog::NextPupil))) } }
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                </div>
                <label class="setting">{ ui.word(id!("language")) }{ language_list(ui) }</label>
                <label class="setting">{ ui.word(id!("theme")) }{ theme_list(ui, settings.theme) }</label>
            </Popover>
        </header>
    }
}

/// Returns the warning that stays under the bar while the pupil's work is not being stored or
/// delivered.
pub(super) fn banner(ui: &Ui, run: &Run, delivery: Option<Delivery>, keeping: Keeping) -> Html {
    let hand_in = Offer { label: message!("hand-in"), action: turn(run.activity.pages.len()) };
    let warning = match delivery {
        Some(Delivery::Failed) => {
            Some((message!("delivery-failed"), run.current().map(|_| hand_in)))
        }
        Some(Delivery::NotRecorded) => Some((message!("delivery-not-recorded"), None)),
        Some(_) => None,
        None => keeping.failure().map(|text| (text, Some(Offer::keep_work()))),
    };
    html! {
        <div class="banner" role="alert">
            if let Some((text, offer)) = warning { <p>{ ui.prose(&[text]) }</p>{ offers(ui, offer.as_slice()) } }
        </div>
    }
}

/// Returns the current page's text, question and outcome, with `picker` under them. Before the
/// first page it asks who is working, and after the last page it shows the hand-in screen.
pub(super) fn page(
    ui: &Ui,
    run: &Run,
    pupils: &Pupils,
    delivery: Option<Delivery>,
    links: &Links,
    picker: Html,
) -> Html {
    if run.is_asking_who() {
        let (pupils, count) = (pupils.known(&run.record.activity), run.activity.pages.len());
        return html! { <who::Who ui={ui.clone()} {pupils} {count} /> };
    }
    let Some((page, record)) = run.current() else {
        return hand_in::hand_in(ui, run, delivery, links);
    };
    let text = page.text.get(ui.language);
    html! {
        <>
            if page.has_turtle && !page.has_board() { <div class="illustration" role="img" aria-label={ui.word(id!("turtle"))}>{ drawn(lo_shu()) }</div> }
            <section key={run.page} class="page-panel">
                if !text.trim().is_empty() { <p class="page-text" tabindex="0">{ text }</p> }
                { page.question.as_ref().map(|asked| question(ui, asked, record, run)) }
                { outcome(ui, page, record, run, run.session.settings.help) }
                { picker }
            </section>
        </>
    }
}

/// Returns the answer box of a question, or a button for each of its choices.
fn question(ui: &Ui, question: &PageQuestion, record: &PageRecord, run: &Run) -> Html {
    let on_answer = ui.dispatch.reform(|answer| Action::Run(RunAction::Answer(answer)));
    if let PageQuestion::Number(_) = question {
        let on_typing = ui.dispatch.reform(|text| Action::Run(RunAction::Type(text)));
        return html! { if !record.is_done && run.purpose != Purpose::Review { <AnswerBox ui={ui.clone()} given={record.answer().to_string()} typed={record.typed.clone()} {on_typing} {on_answer} /> } };
    }
    let choice = |(choice, number): (&Text, usize)| {
        let (given, onclick) = (number.to_string(), on_answer.reform(move |_| number.to_string()));
        let is_right = record.is_done && given == question.right_answer();
        let is_wrong = record.answers.contains(&given) && !is_right;
        html! { <button type="button" class={classes!("button", "keeps-focus", is_wrong.then_some("wrong"))} aria-pressed={flag(is_right || is_wrong)} {onclick}>{ choice.get(ui.language) }</button> }
    };
    html! { <div class="choices" role="group" aria-label={ui.word(id!("answer"))}>{ for question.choices().iter().zip(1..).map(choice) }</div> }
}

/// Returns the feedback on the page, with the buttons that show the answer or go on.
fn outcome(ui: &Ui, page: &ActivityPage, record: &PageRecord, run: &Run, help: Help) -> Html {
    let is_over = record.outcome() != PageOutcome::Open;
    let (mood, text) = match (&run.query, &page.question) {
        _ if run.purpose == Purpose::Review => (Mood::Noting, review(ui, page, record)),
        (Some((query, _)), _) => (Mood::Noting, vec![query.clone()]),
        (None, Some(question)) => verdict(ui, question, record),
        _ if !is_over || !run.is_scored(run.page) => (Mood::Calm, Vec::new()),
        _ if record.outcome() == PageOutcome::Shown => (Mood::Noting, vec![message!("page-shown")]),
        _ => (Mood::Good, vec![message!("page-done")]),
    };
    let may_be_shown =
        page.question.is_some() && record.misses > 0 && !is_over && help == Help::All;
    let is_last = run.page + 1 == run.activity.pages.len();
    html! {
        <div class={classes!("page-outcome", (mood == Mood::Good).then_some("good"), (mood == Mood::Bad).then_some("bad"))}>
            <p role="status">{ ui.prose(&text) }</p>
            if let Some((_, readings)) = run.query.as_ref().filter(|(_, readings)| !readings.is_empty()) {
                { offers(ui, readings) }
            } else if run.purpose != Purpose::Review {
                if may_be_shown { { button(ui, "", id!("answer-show"), Action::Run(RunAction::ShowAnswer)) } }
                if is_over { { button(ui, "primary onward", if is_last { id!("hand-in") } else { id!("page-go-on") }, turn(run.page + 1)) } }
            }
        </div>
    }
}

/// Returns what is said of the answers to a page's question. It follows from the record alone, and
/// so is the same after a reload.
fn verdict(ui: &Ui, question: &PageQuestion, record: &PageRecord) -> (Mood, Vec<Message>) {
    let values = question.in_words(&question.right_answer(), ui.language);
    let (mood, text) = match record.outcome() {
        PageOutcome::Open if record.answers.is_empty() => return (Mood::Calm, Vec::new()),
        PageOutcome::Open if record.choices > 0 => (Mood::Bad, message!("choice-again")),
        PageOutcome::Open => (Mood::Bad, message!("answer-again", values = record.answer())),
        PageOutcome::Shown if record.choices > 0 && record.answer() == question.right_answer() => {
            (Mood::Noting, message!("page-last-choice", values))
        }
        PageOutcome::Shown => (Mood::Noting, message!("answer-is", count = 1, values)),
        PageOutcome::Alone | PageOutcome::Hinted => (Mood::Good, message!("answer-right", values)),
    };
    (mood, vec![text])
}

/// Returns what the teacher is told of a page that has been handed in.
fn review(ui: &Ui, page: &ActivityPage, record: &PageRecord) -> Vec<Message> {
    let (hints, misses) = (i64::from(record.hints), i64::from(record.misses));
    let counts = message!("review-outcome", outcome = record.outcome().label(), hints, misses);
    let answers = page.answers_in_words(record, ui.language).join(" → ");
    let given = (!answers.is_empty()).then(|| message!("review-answers", answers));
    let claim = record.is_called_impossible.then(|| message!("review-impossible"));
    [counts].into_iter().chain(given).chain(claim).collect()
}
