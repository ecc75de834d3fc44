//! The board as a picture or as text, and the app as one file.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::task::Work;
use zongheng_core::text::id;

use super::Fields;
use crate::web::board::figure;
use crate::web::components::copyable::Copyable;
use crate::web::components::widgets::new_tab_link;
use crate::web::dom::{find, is_framed, target_within};
use crate::web::export::{is_single_file, save_app, save_png, save_text, svg_of};

#[derive(Clone, Copy)]
enum Kind {
    Svg,
    Png,
    Text,
    App,
}

pub(super) fn view(fields: &Fields) -> Html {
    let (ui, format) = (fields.ui, fields.choice(Format::Text));
    let snapshot = fields.snapshot;
    let text = Work::of_picture(snapshot.screen.topic, &snapshot.screen.picture).write(format);
    let button = |label, kind| {
        let label = ui.word(label);
        let (snapshot, text, report) = (snapshot.clone(), text.clone(), fields.setter("failure"));
        let onclick = move |event: MouseEvent| {
            let (snapshot, text, report) = (snapshot.clone(), text.clone(), report.clone());
            let figure = target_within(&event, ".share").and_then(|share| find(&share, ".figure"));
            yew::platform::spawn_local(async move {
                let name =
                    format!("{}-{}", snapshot.state.subject.topic.id(), snapshot.state.size());
                let svg = || svg_of(figure.as_ref().ok_or(false)?);
                let saved = async {
                    match kind {
                        Kind::Svg => save_text(&format!("{name}.svg"), &svg()?),
                        Kind::Png => save_png(&format!("{name}.png"), &svg()?).await,
                        Kind::Text => save_text(&format!("{name}.{}", format.extension()), &text),
                        Kind::App => save_app(&snapshot.state.for_sharing().fragment()).await,
                    }
                };
                if saved.await.is_err() {
                    report.emit(String::new());
                }
            });
        };
        html! { <button type="button" class="button" {onclick}>{ label }</button> }
    };
    html! {
        <>
            <div class="preview">
                <div class="paper">{ figure(&snapshot.screen.picture) }</div>
                <div class="stack">
                    { button(id!("save-svg"), Kind::Svg) }
                    { button(id!("save-png"), Kind::Png) }
                    { button(id!("save-text"), Kind::Text) }
                    if is_single_file() || snapshot.page.starts_with("http") { { button(id!("save-app"), Kind::App) } }
                    <p class="error" role="alert">{ fields.get("failure").map(|_| ui.word(id!("save-failed"))) }</p>
                    // A sandbox blocks downloads without a word.
                    if is_framed() { { new_tab_link(ui, snapshot.shared_link()) } }
                </div>
            </div>
            <div>{ fields.choices(id!("format"), format) }</div>
            <Copyable ui={ui.clone()} label={format.label()} {text} />
        </>
    }
}
