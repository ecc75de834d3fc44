//! Text as one word of a link: the digit of the format, and the text in zlib and URL-safe base64.
//! Its checksum tells a link that a chat has cut or changed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};
use zongheng_core::notation::MOST_BYTES;
use zongheng_core::text::{Message, id};

const FORMAT: char = '1';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Damaged,
    Newer,
}

impl Flaw {
    pub const fn message(self) -> Message {
        Message::new(match self {
            Self::Damaged => id!("packed-damaged"),
            Self::Newer => id!("packed-newer"),
        })
    }
}

pub fn pack(text: &str) -> String {
    let mut packed = compress_to_vec_zlib(text.as_bytes(), 9);
    // Chats leave a last `-` or `_` out of a link. Zeros after the stream are ignored, and end in A.
    packed.extend([0, 0]);
    format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(packed))
}

pub fn unpack(word: &str) -> Result<String, Flaw> {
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

/// The characters of a packed word at the start of a text.
pub fn leading_word(text: &str) -> &str {
    let end = text.find(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign));
    &text[..end.unwrap_or(text.len())]
}
