//! Draws the dialog that gives pupils their work as a link and as a file, for when the browser
//! cannot store it.

use yew::prelude::*;
use zongheng_core::text::id;

use super::SaveButtons;
use crate::web::components::copyable::Copyable;
use crate::web::export::Download;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// Returns the body of the dialog.
pub(super) fn keep_work(ui: &Ui, snapshot: &Snapshot) -> Html {
    let link = snapshot.link_with_work();
    let name =
        snapshot.state.run.as_ref().map_or("zongheng".into(), |run| run.activity.name(ui.language));
    html! {
        <div class="stack">
            <p>{ ui.word(id!("keep-elsewhere-about")) }</p>
            <Copyable ui={ui.clone()} label={id!("keep-elsewhere-link")} text={link.clone()} />
            <SaveButtons ui={ui.clone()} files={vec![Download::link(&name, &link)]} {link} />
        </div>
    }
}
