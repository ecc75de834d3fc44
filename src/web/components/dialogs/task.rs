//! Draws the dialog in which a teacher turns the board in Play into a task.

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::task::Interpretation;
use zongheng_core::text::{id, message};
use zongheng_state::{Action, SessionAction, TaskForm};

use super::WorkProps;
use super::form::{Form, with_apply};

/// Draws the form for the task's numbers, rules and question, and states the task in words as the
/// form changes.
#[component]
pub(in crate::web::components) fn Task(WorkProps { ui, work }: &WorkProps) -> Html {
    let form = Form { ui, values: use_state(|| TaskForm::of(work)) };
    let (values, takes, count) =
        (&*form.values, |key| work.topic.takes_key(key), work.cells.layout().cell_count());
    let numbers = TaskForm::number_kinds(work)
        .into_iter()
        .map(|(kind, label)| (kind.into(), ui.text(&message!(label, count))));
    let questions = TaskForm::question_kinds(work)
        .into_iter()
        .map(|kind| (kind.into(), ui.text(&message!("ask-option", kind))));
    let sum_label = if values.multiplies { id!("line-product") } else { id!("line-sum") };
    let fields = html! {
        <>
            <p class="note">{ ui.word(id!("set-task-about")) }</p>
            if takes(Key::Numbers) {
                <div class="fields">
                    { form.list(id!("numbers-kind"), numbers.collect(), &values.numbers, |form, kind| form.numbers = kind) }
                    { form.text_box(sum_label, &values.sum, |form, sum| form.sum = sum) }
                </div>
                if values.numbers == "list" { { form.text_box(id!("numbers-list"), &values.list, |form, list| form.list = list) } }
            }
            if takes(Key::Blocked) { { form.text_box(id!("blocked-list"), &values.blocked, |form, list| form.blocked = list) } }
            <div class="ticks">
                if takes(Key::Repeats) { { form.checkbox(id!("allow-repeats"), values.repeats, |form, is_on| form.repeats = is_on) } }
                if takes(Key::Operation) { { form.checkbox(id!("operation-product"), values.multiplies, |form, is_on| form.multiplies = is_on) } }
                if takes(Key::Diagonals) { { form.checkbox(id!("no-diagonals"), values.skips_diagonals, |form, is_on| form.skips_diagonals = is_on) } }
            </div>
            <div class="fields">
                { form.list(id!("ask"), questions.collect(), &values.question, |form, kind| form.question = kind) }
                if values.question == "value" { { form.text_box(id!("ask-expression"), &values.expression, |form, text| form.expression = text) } }
            </div>
        </>
    };
    let task = values.task(work);
    let preview = task.iter().map(|task| {
        let Interpretation { work, notes } = task.interpret();
        html! { <p class="warning">{ ui.prose(&[work.instruction(), notes].concat()) }</p> }
    });
    let preview = preview.collect();
    with_apply(
        ui,
        fields,
        preview,
        task.map(|value| Action::Session(SessionAction::SetTask(value))),
    )
}
