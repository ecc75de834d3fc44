//! Draws the buttons that save files, and offers a link instead where the browser blocks downloads.

use yew::prelude::*;
use zongheng_core::text::id;

use crate::web::components::copyable::selectable;
use crate::web::components::widgets::new_tab_link;
use crate::web::dom::is_framed;
use crate::web::export::Download;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct SaveButtonsProps {
    pub ui: Ui,
    pub files: Vec<Download>,
    /// A link to the same content, for where files cannot be saved. It is empty if there is none.
    pub link: String,
}

/// Draws a button for each file, and says if saving it failed.
#[component]
pub(in crate::web::components) fn SaveButtons(
    SaveButtonsProps { ui, files, link }: &SaveButtonsProps,
) -> Html {
    // This state says whether the latest press led to a file, as far as the page can tell.
    let is_saved = use_state_eq(|| None::<bool>);
    let button = |file: Download| {
        let (label, is_saved) = (ui.word(file.label), is_saved.setter());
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
