//! Draws the Import dialog. It previews a pasted or opened board, and states each guess that
//! reading it took, before that board replaces the user's board.

use std::slice::from_ref;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;
use zongheng_core::notation::ENCODINGS;
use zongheng_core::task::{Turn, Work};
use zongheng_core::text::{id, message};
use zongheng_state::{Action, Dialog, Import, Preview, SessionAction, TextFile};

use crate::web::board::still_board;
use crate::web::components::widgets::{Item, button, select};
use crate::web::files;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct ImportDialogProps {
    pub ui: Ui,
    pub import: Import,
}

/// Returns the action that shows the dialog with `import` in it.
fn show(import: Import) -> Action {
    Action::SetDialog(Some(Dialog::Import(import)))
}

/// Draws the text box and the file button, with the board that was read or the reason for refusing
/// it.
#[component]
pub(in crate::web::components) fn ImportDialog(
    ImportDialogProps { ui, import }: &ImportDialogProps,
) -> Html {
    let (topic, text) = (import.topic, &import.text);
    let preview = use_memo((topic, text.clone()), |_| import.preview());
    let oninput = ui.dispatch.reform(move |event: InputEvent| {
        show(Import::of_text(topic, &event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let onchange = {
        let ui = ui.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                files::import(file, topic, ui.dispatch.clone());
            }
            input.set_value("");
        }
    };

    let Preview { reading, as_task, other_topic } = &*preview;
    let outcome = match reading {
        _ if text.trim().is_empty() && reading.is_err() => {
            html! { <p class="note">{ ui.word(id!("import-help")) }</p> }
        }
        Err(refusal) => html! { <p class="error">{ ui.text(&refusal.message()) }</p> },
        Ok((work, notes)) => html! {
            <Reading key={work.to_keys()} ui={ui.clone()} work={work.clone()} as_task={as_task.clone()}>
                { for notes.iter().map(|note| html! { <li>{ ui.prose(from_ref(note)) }</li> }) }
            </Reading>
        },
    };
    let other = other_topic.map(|topic| {
        let onclick = ui.on(show(Import { topic, ..import.clone() }));
        html! { <button type="button" class="button primary" {onclick}>{ ui.text(&message!("read-as", topic)) }</button> }
    });
    html! {
        <div class="stack">
            <textarea class="field board-text" rows="5" spellcheck="false" autofocus=true aria-label={ui.word(id!("import-text"))} value={text.clone()} {oninput} />
            <div class="file-row">
                <label class="button file">{ ui.word(id!("open-file")) }<input type="file" {onchange} /></label>
                { encoding_choice(ui, import) }
            </div>
            <div class="stack" aria-live="polite">
                { import.file_problem.as_ref().map(|problem| html! { <p class="error">{ ui.text(problem) }</p> }) }
                <div>{ outcome }</div>
                { other }
            </div>
        </div>
    }
}

/// Returns a list of text encodings to choose from, if the text came from a file that they would
/// read differently.
fn encoding_choice(ui: &Ui, import: &Import) -> Option<Html> {
    let file =
        import.file.as_ref().filter(|file| !file.bytes.is_ascii() || file.bytes.contains(&0))?;
    let item = |encoding: &'static str| {
        let text = files::decode(&file.bytes, encoding).into();
        let file = Some(TextFile { encoding, ..file.clone() });
        Item::new(
            encoding,
            encoding.to_ascii_uppercase(),
            show(Import { text, file, ..import.clone() }),
        )
    };
    let list = select(ui, id!("encoding"), ENCODINGS.map(item).into(), file.encoding);
    Some(html! { <label class="setting">{ ui.word(id!("encoding")) }{ list }</label> })
}

#[derive(PartialEq, Properties)]
struct ReadingProps {
    ui: Ui,
    work: Work,
    /// The board as a task to solve, if it can be read as one.
    as_task: Option<Work>,
    /// The list items that state the guesses.
    children: Html,
}

/// Previews the board that was read, with buttons to use it. A board of queens can first be
/// transposed or flipped.
#[component]
fn Reading(ReadingProps { ui, work, as_task, children }: &ReadingProps) -> Html {
    let turns = use_state(Vec::new);
    let turned = |work: &Work| turns.iter().fold(work.clone(), |work, &turn| work.turned(turn));
    let turn = |label, turn: Turn| {
        let (turns, next) = (turns.setter(), [&turns[..], &[turn]].concat());
        html! { <button type="button" class="button" onclick={move |_| turns.set(next.clone())}>{ ui.word(label) }</button> }
    };
    let work = turned(work);
    html! {
        <div class="preview">
            { still_board(&work.picture()) }
            <div class="stack">
                <ul>{ children.clone() }</ul>
                if !work.topic.takes_numbers() {
                    <div class="shelf">{ turn(id!("transpose"), Turn::Transpose) }{ turn(id!("flip"), Turn::TopBottom) }</div>
                }
                { button(ui, "primary", id!("use-board"), Action::Session(SessionAction::OpenWork(if as_task.is_some() { work.into_draft() } else { work }))) }
                { as_task.as_ref().map(|task| button(ui, "", id!("use-as-task"), Action::Session(SessionAction::SetTask(turned(task))))) }
            </div>
        </div>
    }
}
