//! The link, the code for a page, and the QR code, with a preview of what they open.

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::Url;
use yew::prelude::*;
use yew::virtual_dom::VTag;
use zongheng_core::choice::Choice;
use zongheng_core::notation::narrow;
use zongheng_core::text::{Language, MessageId, id};
use zongheng_state::{Action, Controls, Keys, State, read_link};

use super::{Fields, Tab};
use crate::web::components::copyable::Copyable;
use crate::web::export::is_single_file;

pub(super) fn view(fields: &Fields, tab: Tab) -> Html {
    let ui = fields.ui;
    let state = shared_state(fields, tab);
    let is_local = !fields.snapshot.page.starts_with("http");
    let typed = fields.get("address").map(str::trim).filter(|address| !address.is_empty());
    let public = typed.and_then(public_page);
    let page = public.as_deref().unwrap_or(&fields.snapshot.page);
    let link = |state: &State| format!("{page}{}", state.fragment());
    let copyable = |label: MessageId, text: String| html! { <Copyable key={label.name()} ui={ui.clone()} {label} {text} /> };

    let has_answer = state.play().is_some_and(|play| play.work().is_task());
    let task = state.with_task_alone();
    let result = match tab {
        Tab::Qr => qr_code(fields, &link(&task)),
        Tab::Embed => {
            let attribute = |(key, value): &(_, String)| format!(" {key}=\"{}\"", quoted(value));
            let attributes: String = keys(&task).iter().map(attribute).collect();
            let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
            // The single file may stand alone, with no script beside it.
            let is_folder = |page: &str| page.ends_with('/') || page.ends_with("/index.html");
            let has_script = public.as_deref().map_or(!is_single_file(), is_folder);
            let (source, folder, title) =
                (quoted(&link(&task)), quoted(folder), state.language().word(id!("app-name")));
            html! {
                <>
                    { copyable(id!("code-iframe"), format!(r#"<iframe src="{source}" title="{title}" width="100%" height="540" style="border:0" allow="fullscreen; clipboard-write" loading="lazy"></iframe>"#)) }
                    { if has_script {
                        copyable(id!("code-element"), format!("<script src=\"{folder}zongheng.js\" defer></script>\n<zongheng-board{attributes}></zongheng-board>"))
                    } else {
                        html! { <p key="no-element" class="note">{ ui.word(id!("element-needs-folder")) }</p> }
                    } }
                </>
            }
        }
        _ if has_answer => {
            html! { <>{ copyable(id!("link-task"), link(&task)) }{ copyable(id!("link-answer"), link(&state)) }</> }
        }
        _ => copyable(id!("link"), link(&state)),
    };
    html! {
        <>
            if is_local {
                <p class="warning">{ ui.word(id!("link-is-local")) }</p>
                { fields.text_box("address", id!("public-address"), "") }
                if typed.is_some() && public.is_none() { <p class="error">{ ui.word(id!("bad-address")) }</p> }
            }
            <div>{ result }</div>
            if tab != Tab::Qr {
                { options(fields, &state) }
                <p class="error" role="alert">{ state.notices.first().map(|notice| ui.text(&notice.text)) }</p>
                <div>{ preview(&task) }</div>
            }
        </>
    }
}

/// The app's page at an address as people type it: perhaps with no scheme, or no slash after a folder.
fn public_page(typed: &str) -> Option<String> {
    const PAGE_ENDINGS: [&str; 6] = ["/", ".html", ".htm", ".php", ".aspx", ".jsp"];
    let typed: String = typed.replace('。', ".").chars().map(narrow).collect();
    let scheme = if typed.contains("://") { "" } else { "https://" };
    let url = Url::new(&format!("{scheme}{}", typed.trim_start_matches('/'))).ok()?;
    // Some browsers take any words for a host, and escape the spaces.
    if !matches!(url.protocol().as_str(), "http:" | "https:") || url.host().contains('%') {
        return None;
    }
    let (origin, path) = (url.origin(), url.pathname());
    let is_page = PAGE_ENDINGS.iter().any(|ending| path.to_ascii_lowercase().ends_with(ending));
    Some(format!("{origin}{path}{}", if is_page { "" } else { "/" }))
}

/// The present state with the dialog's fields applied, as the keys that they are.
fn shared_state(fields: &Fields, tab: Tab) -> State {
    let mut state = fields.snapshot.state.for_sharing();
    if tab == Tab::Embed {
        state.settings.controls = Controls::Player;
    }
    // The range is one value, so an end that was left alone is given too.
    let (mut keys, (from, to)) = (Keys::clone(&fields.values), state.range());
    let to = if to == state.last_step() { "end".into() } else { to.to_string() };
    keys.0.extend([("from", from.to_string()), ("to", to)]);
    let has_range = fields.get("from").or(fields.get("to")).is_some();
    let mut notices = Vec::new();
    for key in ["controls", "lang", "from", "to", "loop", "autoplay"] {
        if fields.get(key).is_some() || (key == "to" && has_range) {
            state.apply(Action::ChangeKey(key, keys.clone()));
            notices.append(&mut state.notices);
        }
    }
    state.notices = notices;
    state
}

fn keys(state: &State) -> Vec<(&'static str, String)> {
    let mut keys = read_link(&state.fragment()).0;
    keys.retain(|(key, _)| *key != "controls");
    // An attribute can hold a rule as it is written, so that a webmaster can change it.
    for (_, rule) in keys.iter_mut().filter(|(key, _)| *key == "rule") {
        *rule = state.subject.rule.trim().replace('\n', "; ");
    }
    keys.push(("controls", state.settings.controls.id().into()));
    keys
}

fn quoted(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

fn options(fields: &Fields, state: &State) -> Html {
    let ui = fields.ui;
    let yes_or_no = |key: MessageId, is_on: bool| {
        let mut answers = [("0", id!("no")), ("1", id!("yes"))]
            .into_iter()
            .map(|(value, label)| (value.into(), ui.word(label)));
        fields.list(key.name(), key, if is_on { "1" } else { "0" }, &mut answers)
    };
    let languages =
        Language::all().map(|language| (language.tag().into(), language.own_name().into()));
    let mut languages =
        [(String::new(), ui.word(id!("readers-language")))].into_iter().chain(languages);
    let language = read_link(&state.fragment()).get("lang").map(String::from).unwrap_or_default();
    html! {
        <div class="shelf">
            if state.last_step() > 0 {
                { fields.text_box("from", id!("from-step"), &fields.snapshot.state.range().0.to_string()) }
                { fields.text_box("to", id!("to-step"), &fields.snapshot.state.range().1.to_string()) }
                { yes_or_no(id!("autoplay"), state.playback.autoplays()) }
                { yes_or_no(id!("loop"), state.playback.loops) }
            }
            { fields.choices(id!("controls"), state.settings.controls) }
            { fields.list("lang", id!("language"), &language, &mut languages) }
        </div>
    }
}

/// A real element, made anew for each change.
fn preview(state: &State) -> Html {
    let mut element = VTag::new("zongheng-board");
    element.key = Some(state.fragment().into());
    element.add_attribute("data-preview", "");
    for (key, value) in keys(state) {
        element.add_attribute(key, value);
    }
    [Html::from(element)].into_iter().collect()
}

fn qr_code(fields: &Fields, link: &str) -> Html {
    /// The margin that scanners need.
    const QUIET: i32 = 4;
    // The least error correction gives the largest modules, which is what the back row needs.
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return html! { <p class="error">{ fields.ui.word(id!("qr-too-long")) }</p> };
    };
    let size = code.size();
    let dark = (0..size * size)
        .map(|place| (place % size, place / size))
        .filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    html! {
        <svg class="qr" viewBox={format!("0 0 {0} {0}", size + 2 * QUIET)} role="img" aria-label={fields.ui.word(id!("tab-qr"))}><path d={path} /></svg>
    }
}
