//! Links to the manual, which a hosted copy of the app has in the folder `manual` beside its script.

use wasm_bindgen::prelude::*;
use yew::prelude::*;
use zongheng_core::text::{Language, id};

use crate::web::ui::Ui;

#[wasm_bindgen]
extern "C" {
    /// Returns the URL of the manual's folder, or `None` in a build that has no manual beside it.
    /// It is defined in `static/element/download.js`.
    #[wasm_bindgen(js_name = manualFolder)]
    fn manual_folder() -> Option<String>;
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct ManualLinkProps {
    pub ui: Ui,
}

/// Draws the link. The manual's contents page is in English, so any other language goes straight to
/// its own guide.
#[component]
pub(in crate::web::components) fn ManualLink(ManualLinkProps { ui }: &ManualLinkProps) -> Html {
    let page = if ui.language == Language::ENGLISH {
        "index.html".into()
    } else {
        format!("guide/{}/classroom.html", ui.language.tag())
    };
    html! {
        if let Some(folder) = manual_folder() {
            <a class="button" href={folder + &page} target="_blank" rel="noopener">{ ui.word(id!("manual")) }</a>
        }
    }
}
