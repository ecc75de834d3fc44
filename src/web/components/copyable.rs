//! Shows text with a Copy button. Where the clipboard is forbidden, the text is offered for copying
//! by hand.

use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;
use zongheng_core::text::{MessageId, id};

use crate::web::dom::{field, focus};
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct CopyableProps {
    pub ui: Ui,
    pub label: MessageId,
    pub text: String,
    /// The same content as HTML, for a word processor. It joins the clipboard whenever the whole
    /// text is copied, by the button or by hand.
    #[prop_or_default]
    pub html: Option<String>,
}

/// Draws a labelled, read-only text area with a Copy button, and says whether the copy worked.
#[component]
pub(super) fn Copyable(CopyableProps { ui, label, text, html }: &CopyableProps) -> Html {
    let area = use_node_ref();
    // This state holds the text that the button was last pressed for, and the message about the
    // result.
    let outcome = use_state(|| None::<(String, MessageId)>);
    let onclick = {
        let (area, outcome, text, has_html) =
            (area.clone(), outcome.setter(), text.clone(), html.is_some());
        move |_| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            let (outcome, text) = (outcome.clone(), text.clone());
            let writing = if has_html { None } else { write_to_clipboard(&text) };
            let writing = writing.or_else(|| copy_by_command(&area));
            yew::platform::spawn_local(async move {
                let is_copied = match writing {
                    Some(promise) => promise.await.is_ok(),
                    None => false,
                };
                if !is_copied {
                    select_all(&area);
                }
                outcome
                    .set(Some((text, if is_copied { id!("copied") } else { id!("copy-by-hand") })));
            });
        }
    };
    let oncopy = html
        .clone()
        .map(|html| Callback::from(move |event: Event| add_html(&event, &html).unwrap_or(())));
    let said = outcome.as_ref().filter(|(copied, _)| copied == text).map(|&(_, id)| id);
    html! {
        <div class="copyable">
            <label class="labelled">
                { ui.word(*label) }
                <textarea ref={area} class="field" readonly=true rows={text.lines().count().clamp(2, 5).to_string()} value={text.clone()}
                    wrap={html.is_some().then_some("off")} {oncopy} />
            </label>
            <button type="button" class="button primary keeps-focus" {onclick}>{ ui.word(id!("copy")) }</button>
            <p class="note" role="status">{ said.map(|id| ui.word(id)) }</p>
            <div class="by-hand">{ (said == Some(id!("copy-by-hand"))).then(|| selectable(text)) }</div>
        </div>
    }
}

/// Shows text that one press selects whole. A phone does not let a read-only box be selected.
pub(super) fn selectable(text: &str) -> Html {
    html! { <p class="selectable" tabindex="0">{ text }</p> }
}

fn select_all(area: &HtmlTextAreaElement) {
    focus(area);
    area.select();
}

/// Starts writing text with the Clipboard API. Returns `None` where that API is missing, as on a
/// page that is not secure.
fn write_to_clipboard(text: &str) -> Option<Promise> {
    let clipboard = field(&web_sys::window()?.navigator(), "clipboard")?;
    let write: Function = field(&clipboard, "writeText")?.dyn_into().ok()?;
    write.call1(&clipboard, &text.into()).ok()?.dyn_into().ok()
}

/// Copies the text area with `execCommand`, and returns a resolved promise if that worked. The old
/// command fires a `copy` event, and so can write HTML. It also works without the Clipboard API, as
/// on a school's plain HTTP server and in a chat app's browser.
fn copy_by_command(area: &HtmlTextAreaElement) -> Option<Promise> {
    select_all(area);
    let document: HtmlDocument = area.owner_document()?.unchecked_into();
    document.exec_command("copy").ok()?.then(|| Promise::resolve(&JsValue::NULL))
}

/// Handles a `copy` event by adding `html` to the clipboard, if the whole text is selected.
fn add_html(event: &Event, html: &str) -> Option<()> {
    let area: HtmlTextAreaElement = event.target_dyn_into()?;
    let selected = area.selection_end().ok()?? - area.selection_start().ok()??;
    if selected != area.text_length() {
        return None;
    }
    let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    data.set_data("text/plain", &area.value()).and(data.set_data("text/html", html)).ok()?;
    event.prevent_default();
    Some(())
}
