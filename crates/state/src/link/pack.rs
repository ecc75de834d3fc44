//! Packs text into one word of a link: a digit for the format's version, then the text compressed
//! with zlib and encoded as URL-safe base64. The zlib checksum reveals a link that a chat app has
//! cut short or changed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};
use zongheng_core::notation::MOST_BYTES;
use zongheng_core::text::{Message, id};

const FORMAT: char = '1';

/// The reason why a packed word cannot be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// The word has been cut short or changed.
    Damaged,
    /// A later version of the app packed the word.
    Newer,
}

impl Flaw {
    /// Returns the explanation that the reader sees.
    pub const fn message(self) -> Message {
        Message::new(match self {
            Self::Damaged => id!("packed-damaged"),
            Self::Newer => id!("packed-newer"),
        })
    }
}

/// Compresses text into one word that is safe in a link.
pub(crate) fn pack(text: &str) -> String {
    let mut packed = compress_to_vec_zlib(text.as_bytes(), 9);
    // Chats leave a last `-` or `_` out of a link. Zeros after the stream are ignored, and end in
    // A.
    packed.extend([0, 0]);
    format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Returns the text that [`pack`] made a word from.
pub(crate) fn unpack(word: &str) -> Result<String, Flaw> {
    let Some(packed) = word.strip_prefix(FORMAT) else {
        return Err(if word.starts_with(|first| matches!(first, '2'..='9')) {
            Flaw::Newer
        } else {
            Flaw::Damaged
        });
    };
    // Words may follow a link with no space. The stream marks its own end, so they do no harm, but
    // base64 allows only some characters in a last group of fewer than four.
    let whole_groups = packed.get(..packed.len() / 4 * 4).unwrap_or(packed);
    let decoded = URL_SAFE_NO_PAD.decode(packed).or_else(|_| URL_SAFE_NO_PAD.decode(whole_groups));
    let bytes = decoded.or(Err(Flaw::Damaged))?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).or(Err(Flaw::Damaged))?;
    String::from_utf8(text).or(Err(Flaw::Damaged))
}

/// Returns the longest start of `text` that has only the characters of a packed word.
pub(crate) fn leading_word(text: &str) -> &str {
    let end = text
        .find(|character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character));
    &text[..end.unwrap_or(text.len())]
}
