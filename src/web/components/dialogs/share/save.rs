//! Draws the Save tab of the Share dialog, which saves the board as a picture or as text, and the
//! app as a single file.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::notation::Format;
use zongheng_core::text::{MessageId, id, message};
use zongheng_state::Capture;

use super::Fields;
use crate::web::board::drawn;
use crate::web::components::copyable::Copyable;
use crate::web::components::dialogs::save_buttons::SaveButtons;
use crate::web::export::{Download, is_single_file};

/// The formats in which the board is offered as text, with their labels. The default comes first.
const FORMATS: [(Format, MessageId); 3] = [
    (Format::Text, id!("format-text")),
    (Format::Csv, id!("format-csv")),
    (Format::Latex, id!("format-latex")),
];

/// Returns the body of the Save tab.
pub(super) fn view(fields: &Fields) -> Html {
    let ui = fields.ui;
    let chosen = FORMATS.into_iter().find(|(format, _)| fields.get("format") == Some(format.id()));
    let (format, label) = chosen.unwrap_or(FORMATS[0]);
    let mut options =
        FORMATS.into_iter().map(|(format, label)| (format.id().into(), ui.word(label)));
    let links = fields.links;
    let buttons = |mut files: Vec<Download>| {
        if is_single_file() || links.page().starts_with("http") {
            files.push(Download::app("zongheng", id!("save-app"), links.saved_fragment()));
        }
        html! { <SaveButtons ui={ui.clone()} {files} link={links.shared()} /> }
    };
    match Capture::of(fields.session) {
        Ok(capture) => html! {
            <>
                <div class="preview">
                    <div class="paper">{ drawn(capture.drawing()) }</div>
                    { buttons(board_files(&capture, format)) }
                </div>
                <div>{ fields.list("format", id!("format"), format.id(), &mut options) }</div>
                <Copyable ui={ui.clone()} {label} text={capture.text(format)} />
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

fn board_files(capture: &Capture, format: Format) -> Vec<Download> {
    let text = Download::text(&capture.name, format, id!("save-text"), capture.text(format));
    Download::pictures(&capture.name, &Rc::new(capture.drawing()))
        .into_iter()
        .chain([text])
        .collect()
}
