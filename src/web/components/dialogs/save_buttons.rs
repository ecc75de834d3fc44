//! A button for each file that can be saved.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;
use zongheng_core::notation::Format;
use zongheng_core::text::{Language, MessageId, id};
use zongheng_draw::Drawing;
use zongheng_state::activity::{Activity, Collection, Marks};

use crate::web::components::copyable::selectable;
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
    /// A text file that holds a link.
    Link(String, String),
    Marks(String, Rc<Marks>, Rc<Activity>, Language),
    Results(String, Rc<Collection>),
    /// The text of a draft that cannot be read.
    Damaged(String, String),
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
            Self::Link(name, link) => (name, "txt", text_blob(&format!("{link}\n"), "text/plain")?),
            Self::Marks(name, marks, activity, language) => {
                (name, "csv", text_blob(&marks.csv(activity, *language), Format::Csv.media_type())?)
            }
            Self::Results(name, collection) => {
                (name, "json", text_blob(&collection.to_file(), "application/json")?)
            }
            Self::Damaged(name, text) => (name, "json", text_blob(text, "application/json")?),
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
            Self::Link(..) => id!("save-hand-in"),
            Self::Results(..) => id!("save-results"),
            Self::Damaged(..) => id!("save-damaged"),
            Self::App(_) => id!("save-app"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct SaveButtonsProps {
    pub ui: Ui,
    pub files: Vec<File>,
    /// A link to the same thing, for where files cannot be saved. It is empty if there is none.
    pub link: String,
}

#[component]
pub(in crate::web::components) fn SaveButtons(
    SaveButtonsProps { ui, files, link }: &SaveButtonsProps,
) -> Html {
    // Whether the latest press led to a file, as far as the page can tell.
    let is_saved = use_state_eq(|| None::<bool>);
    let button = |file: File| {
        let (label, is_saved) = (ui.word(file.label()), is_saved.setter());
        let onclick = move |_| {
            let (file, is_saved) = (file.clone(), is_saved.clone());
            is_saved.set(None);
            yew::platform::spawn_local(
                async move { is_saved.set(Some(file.save().await.is_ok())) },
            );
        };
        html! { <button type="button" class="button" {onclick}>{ label }</button> }
    };
    html! {
        <div class="stack">
            { files.iter().cloned().map(button).collect::<Html>() }
            <p class="error" role="alert">{ (*is_saved == Some(false)).then(|| ui.word(id!("save-failed"))) }</p>
            // A sandbox and a chat app's browser both drop a download without any error.
            <div class="by-hand">
                if is_saved.is_some() && link.starts_with("http") {
                    <p class="note">{ ui.word(id!("save-no-file")) }</p>{ selectable(link) }
                }
            </div>
            <div class="new-tab">if is_framed() && !link.is_empty() { { new_tab_link(ui, link.clone()) } }</div>
        </div>
    }
}
