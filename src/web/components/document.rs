//! Draws a whole proof or a pupil's report, ready to print. `zongheng_state` decides what it says.

use std::rc::Rc;
use std::slice::from_ref;

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::{LessonCommand, Note};
use zongheng_core::table::TableCell;
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_state::{Block, Document, LONGEST_TITLE, Printout, Session, SessionAction};

use super::dialogs::SaveButtons;
use crate::web::board::still_board;
use crate::web::export::Download;
use crate::web::ui::Ui;

/// Returns the document under the fields for its name and title, or a note while a proof is awaited.
pub(super) fn document(ui: &Ui, printout: &Printout, session: &Session) -> Html {
    let Some(document) = Document::of(printout, session).map(Rc::new) else {
        return html! { <p class="document-tools" role="status">{ ui.word(id!("proof-working")) }</p> };
    };
    let [author, title] = session.report_heading();
    let name = format!("{}-{}", session.subject.topic.id(), printout.kind.id());
    html! {
        <>
            <div class="document-tools">
                if document.author.is_some() {
                    <NoteField ui={ui.clone()} label={id!("document-title")} text={title.to_owned()} is_title=true />
                    <NoteField ui={ui.clone()} label={id!("sheet-name")} text={author.to_owned()} is_title=false />
                }
                <SaveButtons ui={ui.clone()} files={vec![Download::document(&name, &document)]} link="" />
            </div>
            <article class={classes!("paper", "document", printout.paper.id())}>
                <h2>{ &document.title }</h2>
                { document.author.as_ref().map(|author| byline(ui, author)) }
                { for document.blocks.iter().map(|own| block(ui, own)) }
            </article>
        </>
    }
}

/// Returns the author's name, or a line on which she can write it.
fn byline(ui: &Ui, author: &str) -> Html {
    match author {
        "" => html! { <p class="name-line"><span>{ ui.word(id!("sheet-name")) }</span></p> },
        _ => html! { <p class="byline">{ author }</p> },
    }
}

fn block(ui: &Ui, block: &Block) -> Html {
    let line = |(text, numbers): &(Vec<Message>, Option<Message>)| {
        html! { <li>{ ui.prose(text) }if numbers.is_some() { <p class="on-this-board">{ ui.prose(numbers.as_slice()) }</p> }</li> }
    };
    let cell = |TableCell { value, is_marked }: &TableCell| {
        html! { <td class={is_marked.then_some("marked")}>{ ui.prose(&[message!("working", working = value.clone())]) }</td> }
    };
    match block {
        Block::Heading(1, text) => html! { <h3>{ ui.prose(from_ref(text)) }</h3> },
        Block::Heading(_, text) => html! { <h4>{ ui.prose(from_ref(text)) }</h4> },
        Block::Paragraph(text) => html! { <p>{ ui.prose(text) }</p> },
        Block::Lines(lines) => html! { <ol>{ for lines.iter().map(line) }</ol> },
        Block::Board(picture) => {
            html! { <div class="document-board">{ still_board(picture) }</div> }
        }
        Block::Table(rows) => html! {
            <table><tbody>{ for rows.iter().map(|row| html! { <tr>{ for row.iter().map(cell) }</tr> }) }</tbody></table>
        },
    }
}

#[derive(PartialEq, Properties)]
struct NoteFieldProps {
    ui: Ui,
    label: MessageId,
    text: String,
    /// Whether the field holds the report's title. Otherwise it holds the author's name.
    is_title: bool,
}

/// Draws a text box whose every change is written in the pupil's notebook.
#[component]
fn NoteField(&NoteFieldProps { ref ui, label, ref text, is_title }: &NoteFieldProps) -> Html {
    let input = use_node_ref();
    // The box is set only while nobody types in it, so that a late redraw cannot undo a key.
    use_effect_with((input.clone(), text.clone()), |(input, text)| {
        let is_idle = |input: &HtmlInputElement| !input.matches(":focus").unwrap_or(false);
        input.cast().filter(is_idle).inspect(|input| input.set_value(text));
    });
    let oninput = ui.dispatch.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        let note = if is_title { Note::Title(text) } else { Note::Author(text) };
        SessionAction::Lesson(LessonCommand::Write(note)).into()
    });
    html! {
        <label>
            { ui.word(label) }
            <input ref={input} class="field" type="text" autocomplete="off" maxlength={LONGEST_TITLE.to_string()} {oninput} />
        </label>
    }
}
