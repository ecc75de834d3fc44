//! Draws the dialog in which a teacher turns the board in Play into a task.

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::board::PieceKind;
use zongheng_core::choice::Choice;
use zongheng_core::task::Interpretation;
use zongheng_core::text::{id, message};
use zongheng_state::{Action, SessionAction, TaskForm, TaskKind};

use super::WorkProps;
use super::form::{Form, with_apply};
use crate::web::board::still_board;

/// Draws the kinds of task and the chosen kind's settings, and states the task in words as the form
/// changes.
#[component]
pub(in crate::web::components) fn Task(WorkProps { ui, work }: &WorkProps) -> Html {
    let form = Form { ui, values: use_state(|| TaskForm::of(work)) };
    let values = &*form.values;
    let task = values.task(work);
    let count = task.as_ref().unwrap_or(work).cells.layout().cell_count();
    let kind = TaskKind::of(work.topic, values);
    let takes = |key| kind.is_some_and(|kind| kind.shows(key));
    let card = |own: &'static TaskKind| {
        let (handle, is_chosen) =
            (form.values.clone(), kind.is_some_and(|kind| kind.label == own.label));
        let onchange = move |_: Event| handle.set(own.applied_to(&handle));
        html! {
            <label class="task-kind">
                { own.picture().as_ref().map(still_board) }
                <span><input type="radio" name="task-kind" checked={is_chosen} {onchange} />{ ui.word(own.label) }</span>
            </label>
        }
    };
    let pieces = PieceKind::ALL.iter().map(|piece| (piece.id().into(), ui.word(piece.label())));
    let piece = if values.piece.is_empty() { PieceKind::Queen.id() } else { &values.piece };
    let numbers = TaskForm::number_kinds(work)
        .into_iter()
        .map(|(kind, label)| (kind.into(), ui.text(&message!(label, count))));
    let questions = TaskForm::question_kinds(work)
        .into_iter()
        .map(|kind| (kind.into(), ui.text(&message!("ask-option", kind))));
    let has_groups =
        values.is_rectangle || work.cells.network().is_some_and(|own| own.has_groups());
    let sum_label = if has_groups {
        id!("group-sums")
    } else if values.multiplies {
        id!("line-product")
    } else {
        id!("line-sum")
    };
    let fields = html! {
        <>
            <div class="task-kinds" role="radiogroup" aria-label={ui.word(id!("task-kind"))}>{ for TaskKind::all(work.topic).map(card) }</div>
            <p class="note">{ ui.word(id!("set-task-about")) }</p>
            if takes(Key::Piece) {
                <div class="fields">
                    { form.list(id!("task-piece"), pieces.collect(), piece, |form, piece| form.piece = piece) }
                    { form.text_box(id!("task-pieces"), &values.pieces, |form, count| form.pieces = count) }
                </div>
            }
            if takes(Key::Numbers) {
                <div class="fields">
                    { form.list(id!("numbers-kind"), numbers.collect(), &values.numbers, |form, kind| form.numbers = kind) }
                    { form.text_box(sum_label, &values.sum, |form, sum| form.sum = sum) }
                </div>
                if values.numbers == "list" { { form.text_box(id!("numbers-list"), &values.list, |form, list| form.list = list) } }
            }
            if takes(Key::Rows) || takes(Key::Blocked) {
                <div class="fields">
                    if takes(Key::Rows) { { form.text_box(id!("task-rows"), &values.rows, |form, rows| form.rows = rows) } }
                    if takes(Key::Blocked) { { form.text_box(id!("blocked-list"), &values.blocked, |form, list| form.blocked = list) } }
                </div>
            }
            <div class="ticks">
                if takes(Key::Repeats) { { form.checkbox(id!("allow-repeats"), values.repeats, |form, is_on| form.repeats = is_on) } }
                if takes(Key::Operation) { { form.checkbox(id!("operation-product"), values.multiplies, |form, is_on| form.multiplies = is_on) } }
                if takes(Key::Torus) { { form.checkbox(id!("task-torus"), values.is_torus, |form, is_on| form.is_torus = is_on) } }
                if takes(Key::Diagonals) { { form.checkbox(id!("no-diagonals"), values.skips_diagonals, |form, is_on| form.skips_diagonals = is_on) } }
            </div>
            <div class="fields">
                { form.list(id!("ask"), questions.collect(), &values.question, |form, kind| form.question = kind) }
                if values.question == "value" { { form.text_box(id!("ask-expression"), &values.expression, |form, text| form.expression = text) } }
            </div>
        </>
    };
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
