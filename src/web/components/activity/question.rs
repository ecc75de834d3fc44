//! Draws the means of answering a page's question, and the feedback under them.

use std::slice::from_ref;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::judgement::Mood;
use zongheng_core::text::{MessageId, id, message};
use zongheng_state::Action;
use zongheng_state::activity::{
    LONGEST_WRITING, PageOutcome, PageQuestion, PageRecord, Purpose, Run, RunAction, Text, Verdict,
};

use super::turn;
use crate::web::components::answer::AnswerBox;
use crate::web::components::fill_in::FillInTable;
use crate::web::components::widgets::{button, flag, offers};
use crate::web::ui::Ui;

/// Returns what the pupil answers the page's question with: a box, some choices or a table.
pub(in crate::web::components) fn inputs(ui: &Ui, run: &Run) -> Html {
    let (Some(question), Some((_, record))) = (run.question(), run.current()) else {
        return Html::default();
    };
    let is_reviewed = run.purpose == Purpose::Review;
    let is_open = !record.is_done && !is_reviewed;
    let on_answer = ui.dispatch.reform(|answer| Action::Run(RunAction::Answer(answer)));
    let on_typing = ui.dispatch.reform(|text| Action::Run(RunAction::Type(text)));
    let text = String::from(if record.typed.is_empty() { record.answer() } else { &record.typed });
    match question {
        PageQuestion::Number(_) => html! {
            if is_open { <AnswerBox ui={ui.clone()} given={record.answer().to_string()} typed={record.typed.clone()} {on_typing} {on_answer} /> }
        },
        PageQuestion::Choice(_) => choices(ui, question, record, &on_answer),
        PageQuestion::Cells(_) => html! {
            if is_open {
                <div class="picked">
                    <p class="note" role="status">{ ui.text(&message!("cells-picked", count = run.picked_cells().len())) }</p>
                    { check_button(ui) }
                </div>
            }
        },
        PageQuestion::Table(table) => {
            let on_edit = ui.dispatch.reform(|edit| Action::Run(RunAction::Table(edit)));
            html! {
                <div class={classes!("question-table", (!is_open).then_some("settled"))}>
                    { table.instruction().map(|given| html! { <p class="note">{ ui.text(&given) }</p> }) }
                    { run.fill_in().map(|fill_in| html! { <FillInTable ui={ui.clone()} {fill_in} {on_edit} has_rings=false /> }) }
                </div>
            }
        }
        PageQuestion::Rule(rule) => html! {
            <>
                <p class="note">{ ui.prose(&[rule.instruction()]) }</p>
                if is_open { <WritingBox ui={ui.clone()} {text} label={id!("rule-question-box")} submit={id!("answer-check")} is_prose=false {on_typing} {on_answer} /> }
                if record.outcome() != PageOutcome::Shown && record.is_done && !is_reviewed { <p class="given-rule">{ record.answer() }</p> }
            </>
        },
        PageQuestion::Words => html! {
            if !is_reviewed { <WritingBox ui={ui.clone()} {text} label={id!("writing-box")} submit={id!("writing-save")} is_prose=true {on_typing} {on_answer} /> }
        },
    }
}

fn check_button(ui: &Ui) -> Html {
    button(ui, "primary keeps-focus", id!("answer-check"), Action::Run(RunAction::Check))
}

/// Returns a button for each choice.
fn choices(
    ui: &Ui,
    question: &PageQuestion,
    record: &PageRecord,
    on_answer: &Callback<String>,
) -> Html {
    let choice = |(choice, number): (&Text, usize)| {
        let (given, onclick) = (number.to_string(), on_answer.reform(move |_| number.to_string()));
        let is_right = record.is_done && given == question.right_answer();
        let is_wrong = record.answers.contains(&given) && !is_right;
        html! { <button type="button" class={classes!("button", "keeps-focus", is_wrong.then_some("wrong"))} aria-pressed={flag(is_right || is_wrong)} {onclick}>{ choice.get(ui.language) }</button> }
    };
    html! { <div class="choices" role="group" aria-label={ui.word(id!("answer"))}>{ for question.choices().iter().zip(1..).map(choice) }</div> }
}

#[derive(PartialEq, Properties)]
struct WritingBoxProps {
    ui: Ui,
    /// The text that the record holds.
    text: AttrValue,
    label: MessageId,
    /// The label of the button that passes the text to `on_answer`.
    submit: MessageId,
    /// Whether the box is for sentences. In a box for a rule, Enter presses the button, and only
    /// Shift and Enter begin a line.
    is_prose: bool,
    on_typing: Callback<String>,
    on_answer: Callback<String>,
}

/// Draws a box of several lines for a rule or an explanation, with its button.
#[component]
fn WritingBox(props: &WritingBoxProps) -> Html {
    let &WritingBoxProps { ref ui, ref text, label, submit, is_prose, .. } = props;
    let area = use_node_ref();
    // While the pupil types, the box is ahead of the record. Otherwise it follows the record, which
    // another tab may have changed.
    use_effect_with((area.clone(), text.clone()), |(area, text)| {
        let is_idle = |area: &HtmlTextAreaElement| !area.matches(":focus").unwrap_or(false);
        area.cast().filter(is_idle).inspect(|area| area.set_value(text));
    });
    let oninput = props
        .on_typing
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let give = {
        let area = area.clone();
        props.on_answer.reform(move |()| {
            area.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default()
        })
    };
    let onclick = give.reform(|_| ());
    let onkeydown = move |event: KeyboardEvent| {
        if !is_prose && event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            give.emit(());
        }
    };
    let length = text.trim().chars().count();
    let rows = if is_prose { 3 } else { text.split('\n').count().min(4) };
    html! {
        <div class={classes!("writing", is_prose.then_some("sentences"))}>
            <textarea ref={area} class="field prose" rows={rows.to_string()} aria-label={ui.word(label)} placeholder={ui.word(label)}
                spellcheck={flag(is_prose)} autocapitalize={if is_prose { "sentences" } else { "none" }} {oninput} {onkeydown} />
            if is_prose { <span class={if length > LONGEST_WRITING { "error" } else { "note" }}>{ format!("{length} / {LONGEST_WRITING}") }</span> }
            <button type="button" class="button primary keeps-focus" {onclick}>{ ui.word(submit) }</button>
        </div>
    }
}

/// Returns the feedback on the page, with the buttons that check, help or go on.
pub(super) fn outcome(ui: &Ui, run: &Run) -> Html {
    let Verdict { mood, text, help } = run.verdict(ui.language);
    let is_over = run.current().is_some_and(|(_, record)| record.outcome() != PageOutcome::Open);
    let needs_check = matches!(run.question(), Some(PageQuestion::Table(_)));
    let onward = match run.page + 1 == run.activity.pages.len() {
        true if run.ends_with_summary() => id!("summary-see"),
        true => id!("hand-in"),
        false => id!("page-go-on"),
    };
    html! {
        <div class={classes!("page-outcome", (mood == Mood::Good).then_some("good"), (mood == Mood::Bad).then_some("bad"))}>
            <p role="status">
                { ui.prose(&text) }
                if let Some(help) = help { <span class="page-help">{ ui.prose(from_ref(&help)) }</span> }
            </p>
            if let Some((_, readings)) = run.query.as_ref().filter(|(_, readings)| !readings.is_empty()) {
                { offers(ui, readings) }
            } else if run.purpose != Purpose::Review {
                if run.offers_hint() { { button(ui, "", id!("hint"), Action::Run(RunAction::Hint)) } }
                if run.offers_answer() { { button(ui, "", id!("answer-show"), Action::Run(RunAction::ShowAnswer)) } }
                if needs_check && !is_over { { check_button(ui) } }
                if is_over { { button(ui, "primary onward", onward, turn(run.page + 1)) } }
            }
        </div>
    }
}
