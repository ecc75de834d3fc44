//! Draws the dialog that gives pupils their work as a link and as a file, for when the browser
//! cannot store it.

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::activity::Activity;

use super::SaveButtons;
use crate::web::components::copyable::Copyable;
use crate::web::export::Download;
use crate::web::ui::Ui;

/// Returns the body of the dialog. `link` holds the work, and the file is named after `activity`.
pub(in crate::web::components) fn keep_work(
    ui: &Ui,
    link: String,
    activity: Option<&Activity>,
) -> Html {
    let name = activity.map_or("zongheng".into(), |activity| activity.name(ui.language));
    html! {
        <div class="stack">
            <p>{ ui.word(id!("keep-elsewhere-about")) }</p>
            <Copyable ui={ui.clone()} label={id!("keep-elsewhere-link")} text={link.clone()} />
            <SaveButtons ui={ui.clone()} files={vec![Download::link(&name, &link)]} {link} />
        </div>
    }
}
