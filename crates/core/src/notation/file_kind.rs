//! Recognises a file that is not text by its first bytes, so that the refusal can name its kind.

use infer::MatcherType;

use super::characters::encodings;
use super::unreadable;
use crate::Refusal;
use crate::text::message;

/// The number of bytes at the start of a file that [`check_is_text`] examines.
pub const HEAD_BYTES: usize = 8192;

/// Each entry pairs a substring of a media type with the kind of file that a refusal then names.
const KINDS: [(&str, &str); 13] = [
    ("image/", "picture"),
    ("sheet", "spreadsheet"),
    ("excel", "spreadsheet"),
    ("numbers", "spreadsheet"),
    ("pdf", "pdf"),
    ("word", "document"),
    ("document", "document"),
    ("powerpoint", "document"),
    ("rtf", "document"),
    ("audio/", "recording"),
    ("video/", "recording"),
    ("zip", "archive"),
    ("compressed", "archive"),
];

/// Refuses a file that is not text, and says what kind of file it is.
///
/// `media_type` is the type that the browser reports, which it infers from the file's name.
pub fn check_is_text(bytes: &[u8], media_type: &str) -> Result<(), Refusal> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let sniffed = infer::get(head).filter(|kind| kind.matcher_type() != MatcherType::Text);
    let sniffed = sniffed.map_or("", |kind| kind.mime_type());
    let controls =
        head.iter().filter(|byte| matches!(byte, 1..=8 | 0x0e..=0x19 | 0x1c..=0x1f)).count();
    let is_utf16 = encodings(head)[0].starts_with("utf-16");
    // A signature alone is not enough: text may begin with "BM", as a bitmap does.
    let is_binary = match sniffed {
        "application/pdf" | "application/rtf" => true,
        "" => !is_utf16 && 32 * controls > head.len(),
        _ => !head.starts_with(&[0xff, 0xfe]) && (controls > 0 || head.contains(&0)),
    };
    if !is_binary && !media_type.starts_with("image/") {
        return Ok(());
    }
    // Office files are zip archives, so the type inferred from the name is tried first.
    let kind = [media_type, sniffed].into_iter().find_map(|name| {
        KINDS.into_iter().find(|(part, _)| name.contains(part)).map(|(_, kind)| kind)
    });
    Err(unreadable(message!("file-not-text", kind = kind.unwrap_or("other"))))
}
