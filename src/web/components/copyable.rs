//! Text with a Copy button. Where the clipboard is forbidden, the button selects the text.

use js_sys::{Function, Promise};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::text::{MessageId, id};

use crate::web::dom::{field, focus};
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct CopyableProps {
    pub ui: Ui,
    pub label: MessageId,
    pub text: String,
}

#[component]
pub(super) fn Copyable(CopyableProps { ui, label, text }: &CopyableProps) -> Html {
    let area = use_node_ref();
    // The text that the button was last pressed for, and what came of it.
    let outcome = use_state(|| None::<(String, MessageId)>);
    let onclick = {
        let (area, outcome, text) = (area.clone(), outcome.setter(), text.clone());
        move |_| {
            let (area, outcome, text) = (area.clone(), outcome.clone(), text.clone());
            let writing = write_to_clipboard(&text);
            yew::platform::spawn_local(async move {
                let is_copied = match writing {
                    Some(promise) => promise.await.is_ok(),
                    None => false,
                };
                if !is_copied && let Some(area) = area.cast::<HtmlTextAreaElement>() {
                    focus(&area);
                    area.select();
                }
                outcome
                    .set(Some((text, if is_copied { id!("copied") } else { id!("copy-by-hand") })));
            });
        }
    };
    let said = outcome.as_ref().filter(|(copied, _)| copied == text).map(|&(_, id)| ui.word(id));
    html! {
        <div class="copyable">
            <label class="labelled">
                { ui.word(*label) }
                <textarea ref={area} class="field" readonly=true rows={text.lines().count().clamp(2, 5).to_string()} value={text.clone()} />
            </label>
            <button type="button" class="button primary keeps-focus" {onclick}>{ ui.word(id!("copy")) }</button>
            <p class="note" role="status">{ said }</p>
        </div>
    }
}

/// `None` where there is no clipboard, as on a page that is not secure.
fn write_to_clipboard(text: &str) -> Option<Promise> {
    let clipboard = field(&web_sys::window()?.navigator(), "clipboard")?;
    let write: Function = field(&clipboard, "writeText")?.dyn_into().ok()?;
    write.call1(&clipboard, &text.into()).ok()?.dyn_into().ok()
}
