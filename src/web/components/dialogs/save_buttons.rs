//! A button for each file that can be saved.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;
use zongheng_core::notation::Format;
use zongheng_core::text::{Language, MessageId, id};
use zongheng_draw::Drawing;
use zongheng_state::activity::{Activity, Marks};

use crate::web::components::widgets::new_tab_link;
use crate::web::dom::is_framed;
use crate::web::export::{app_blob, png_blob, save_blob, scorm_blob, svg_blob, text_blob};
use crate::web::ui::Ui;

/// All but `App` begin with a name that has no extension.
#[derive(Clone, PartialEq)]
pub(in crate::web::components) enum File {
    Svg(String, Rc<Drawing>),
    Png(String, Rc<Drawing>),
    Board(String, Format, String),
    Csv(String, String),
    /// The single file, which opens at this fragment.
    App(String),
    /// The same, for an activity.
    ActivityApp(String, String),
    Activity(String, Rc<Activity>),
    Scorm(String, Rc<Activity>, Language),
    HandIn(String, String),
    Marks(String, Rc<Marks>, Language),
}

impl File {
    pub fn pictures(name: &str, drawing: &Rc<Drawing>) -> [Self; 2] {
        [Self::Svg, Self::Png].map(|file| file(name.into(), drawing.clone()))
    }

    async fn save(&self) -> Result<(), JsValue> {
        let (name, extension, blob) = match self {
            Self::Svg(name, drawing) => (name, "svg", svg_blob(drawing)?),
            Self::Png(name, drawing) => (name, "png", png_blob(drawing).await?),
            Self::Board(name, format, text) => {
                (name, format.extension(), text_blob(text, format.media_type())?)
            }
            Self::Csv(name, text) => (name, "csv", text_blob(text, Format::Csv.media_type())?),
            Self::App(fragment) => return save_blob("zongheng.html", &app_blob(fragment).await?),
            Self::ActivityApp(name, fragment) => (name, "html", app_blob(fragment).await?),
            Self::Activity(name, activity) => {
                (name, "json", text_blob(&activity.to_file(), "application/json")?)
            }
            Self::Scorm(name, activity, language) => {
                (name, "zip", scorm_blob(activity, *language).await?)
            }
            Self::HandIn(name, link) => {
                (name, "txt", text_blob(&format!("{link}\n"), "text/plain")?)
            }
            Self::Marks(name, marks, language) => {
                (name, "csv", text_blob(&marks.csv(*language), Format::Csv.media_type())?)
            }
        };
        save_blob(&format!("{name}.{extension}"), &blob)
    }

    const fn label(&self) -> MessageId {
        match self {
            Self::Svg(..) => id!("save-svg"),
            Self::Png(..) => id!("save-png"),
            Self::Board(..) => id!("save-text"),
            Self::Csv(..) | Self::Marks(..) => id!("save-csv"),
            Self::ActivityApp(..) => id!("save-activity-app"),
            Self::Activity(..) => id!("save-activity"),
            Self::Scorm(..) => id!("save-scorm"),
            Self::HandIn(..) => id!("save-hand-in"),
            Self::App(_) => id!("save-app"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct SaveButtonsProps {
    pub ui: Ui,
    pub files: Vec<File>,
    /// To the app's own page, where a frame may not save.
    pub link: String,
}

#[component]
pub(in crate::web::components) fn SaveButtons(
    SaveButtonsProps { ui, files, link }: &SaveButtonsProps,
) -> Html {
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
            if is_framed() && !link.is_empty() { { new_tab_link(ui, link.clone()) } }
        </div>
    }
}
