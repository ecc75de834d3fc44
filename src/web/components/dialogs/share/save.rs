//! The board as a picture or as text, and the app as one file.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::id;

use super::Settings;
use crate::notation::Format;
use crate::task::Work;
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

pub(super) fn view(settings: &Settings) -> Html {
    let (ui, format) = (settings.ui, settings.choice(Format::Text));
    let text = Work::of_picture(&ui.screen.picture).write(format);
    let button = |label, kind| {
        let label = ui.word(label);
        let (ui, text, report) = (ui.clone(), text.clone(), settings.setter("failure"));
        let onclick = move |event: MouseEvent| {
            let (ui, text, report) = (ui.clone(), text.clone(), report.clone());
            let figure = target_within(&event, ".share").and_then(|share| find(&share, ".figure"));
            yew::platform::spawn_local(async move {
                let name = format!("{}-{}", ui.state.subject.topic.id(), ui.state.size());
                let svg = || svg_of(figure.as_ref().ok_or(false)?);
                let saved = async {
                    match kind {
                        Kind::Svg => save_text(&format!("{name}.svg"), &svg()?),
                        Kind::Png => save_png(&format!("{name}.png"), &svg()?).await,
                        Kind::Text => save_text(&format!("{name}.{}", format.extension()), &text),
                        Kind::App => save_app(&ui.state.for_sharing().fragment()).await,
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
                <div class="paper">{ figure(&ui.screen.picture) }</div>
                <div class="stack">
                    { button(id!("save-svg"), Kind::Svg) }
                    { button(id!("save-png"), Kind::Png) }
                    { button(id!("save-text"), Kind::Text) }
                    if is_single_file() || ui.page.starts_with("http") { { button(id!("save-app"), Kind::App) } }
                    <p class="error" role="alert">{ settings.get("failure").map(|_| ui.word(id!("save-failed"))) }</p>
                    // A sandbox blocks downloads without a word.
                    if is_framed() { { new_tab_link(ui) } }
                </div>
            </div>
            <div>{ settings.choices(id!("format"), format) }</div>
            <Copyable ui={ui.clone()} label={format.label()} {text} />
        </>
    }
}
