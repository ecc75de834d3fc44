//! Prepares a link for other people: its public address, its QR code, and the HTML that embeds it.

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::Url;
use yew::prelude::*;
use zongheng_core::notation::narrow;
use zongheng_core::text::id;

use crate::web::ui::Ui;

/// Returns the URL of the app's page from an address as people type it, perhaps with no scheme or
/// with no slash after a folder. Returns `None` if the text is not a web address.
pub(in crate::web::components) fn public_page(typed: &str) -> Option<String> {
    const PAGE_ENDINGS: [&str; 6] = ["/", ".html", ".htm", ".php", ".aspx", ".jsp"];
    if typed.is_empty() {
        return None;
    }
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

/// Escapes text for use in an HTML attribute in double quotes.
pub(super) fn quoted(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// Returns the HTML of an `<iframe>` that shows `link`.
pub(super) fn frame_code(link: &str, title: &str) -> String {
    sized_frame_code(link, title, "100%", 540)
}

/// Returns the HTML of an `<iframe>` with a given width, and a height in pixels.
pub(super) fn sized_frame_code(link: &str, title: &str, width: &str, height: u32) -> String {
    let (source, title) = (quoted(link), quoted(title));
    format!(
        r#"<iframe src="{source}" title="{title}" width="{width}" height="{height}" style="border:0;max-width:100%" allow="fullscreen; clipboard-write" loading="lazy"></iframe>"#
    )
}

/// Returns a link's QR code as SVG, or `None` if the link is too long for a QR code.
pub(in crate::web::components) fn qr_code(ui: &Ui, link: &str) -> Option<Html> {
    /// The width of the blank margin that scanners need, in modules.
    const QUIET: i32 = 4;
    // The least error correction gives the largest modules, so that the code can be scanned from
    // the back of a classroom.
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let size = code.size();
    let dark = (0..size * size)
        .map(|index| (index % size, index / size))
        .filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {0} {0}", size + 2 * QUIET)} role="img" aria-label={ui.word(id!("tab-qr"))}><path d={path} /></svg>
    })
}
