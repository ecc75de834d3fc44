//! What is on screen as a picture or as text, and the app as one file.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::text::{MessageId, id};
use zongheng_state::Capture;

use super::Fields;
use crate::web::board::drawn;
use crate::web::components::copyable::Copyable;
use crate::web::components::widgets::new_tab_link;
use crate::web::dom::is_framed;
use crate::web::export::{FileFormat, file, is_single_file, save_app, save_blob};
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

pub(super) fn view(fields: &Fields) -> Html {
    let (ui, format) = (fields.ui, fields.choice(Format::Text));
    let Snapshot { state, page, .. } = &**fields.snapshot;
    let buttons = |mut files: Vec<File>| {
        if is_single_file() || page.starts_with("http") {
            files.push(File::App(state.for_sharing().fragment()));
        }
        html! { <SaveButtons ui={ui.clone()} {files} link={fields.snapshot.shared_link()} /> }
    };
    match Capture::of(state).map(Rc::new) {
        Ok(capture) => html! {
            <>
                <div class="preview">
                    <div class="paper">{ drawn(capture.drawing()) }</div>
                    { buttons(board_files(&capture, format)) }
                </div>
                <div>{ fields.choices(id!("format"), format) }</div>
                <Copyable ui={ui.clone()} label={format.label()} text={capture.text(format)} />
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

#[derive(Clone, PartialEq)]
enum File {
    Board(Rc<Capture>, FileFormat),
    /// The single file, which opens at this fragment.
    App(String),
}

impl File {
    async fn save(&self) -> Result<(), JsValue> {
        match self {
            Self::Board(capture, format) => {
                let name = format!("{}.{}", capture.name, format.extension());
                save_blob(&name, &file(capture, *format).await?)
            }
            Self::App(fragment) => save_app(fragment).await,
        }
    }

    const fn label(&self) -> MessageId {
        match self {
            Self::Board(_, FileFormat::Svg) => id!("save-svg"),
            Self::Board(_, FileFormat::Png) => id!("save-png"),
            Self::Board(_, FileFormat::Text(_)) => id!("save-text"),
            Self::App(_) => id!("save-app"),
        }
    }
}

fn board_files(capture: &Rc<Capture>, text_format: Format) -> Vec<File> {
    let formats = [FileFormat::Svg, FileFormat::Png, FileFormat::Text(text_format)];
    formats.map(|format| File::Board(capture.clone(), format)).into()
}

#[derive(PartialEq, Properties)]
struct SaveButtonsProps {
    ui: Ui,
    files: Vec<File>,
    /// To the app's own page, where a frame may not save.
    link: String,
}

#[component]
fn SaveButtons(SaveButtonsProps { ui, files, link }: &SaveButtonsProps) -> Html {
    // About the latest press only.
    let has_failed = use_state_eq(|| false);
    let button = |file: File| {
        let (label, has_failed) = (ui.word(file.label()), has_failed.setter());
        let onclick = move |_| {
            let (file, has_failed) = (file.clone(), has_failed.clone());
            has_failed.set(false);
            yew::platform::spawn_local(async move { has_failed.set(file.save().await.is_err()) });
        };
        html! { <button type="button" class="button" {onclick}>{ label }</button> }
    };
    html! {
        <div class="stack">
            { files.iter().cloned().map(button).collect::<Html>() }
            <p class="error" role="alert">{ has_failed.then(|| ui.word(id!("save-failed"))) }</p>
            // A sandbox blocks downloads without a word.
            if is_framed() { { new_tab_link(ui, link.clone()) } }
        </div>
    }
}
