//! What is on screen as a picture or as text, and the app as one file.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::text::{id, message};
use zongheng_state::Capture;

use super::Fields;
use crate::web::board::drawn;
use crate::web::components::copyable::Copyable;
use crate::web::components::dialogs::save_buttons::{File, SaveButtons};
use crate::web::export::is_single_file;
use crate::web::snapshot::Snapshot;

pub(super) fn view(fields: &Fields) -> Html {
    let (ui, format) = (fields.ui, fields.choice(Format::Text));
    let Snapshot { state, page, .. } = &**fields.snapshot;
    let buttons = |mut files: Vec<File>| {
        if is_single_file() || page.starts_with("http") {
            files.push(File::App(state.for_saving().fragment()));
        }
        html! { <SaveButtons ui={ui.clone()} {files} link={fields.snapshot.shared_link()} /> }
    };
    match Capture::of(state) {
        Ok(capture) => html! {
            <>
                <div class="preview">
                    <div class="paper">{ drawn(capture.drawing()) }</div>
                    { buttons(board_files(&capture, format)) }
                </div>
                <div>{ fields.choices(id!("format"), format) }</div>
                <Copyable ui={ui.clone()} label={format.label()} text={capture.text(format)} />
                <p class="note">{ ui.prose(&[message!("offline-ways")]) }</p>
            </>
        },
        Err(refusal) => html! {
            <>
                <p class="note">{ ui.prose(&[refusal.message()]) }</p>
                { buttons(Vec::new()) }
            </>
        },
    }
}

fn board_files(capture: &Capture, format: Format) -> Vec<File> {
    let text = File::Board(capture.name.clone(), format, capture.text(format));
    File::pictures(&capture.name, &Rc::new(capture.drawing())).into_iter().chain([text]).collect()
}
