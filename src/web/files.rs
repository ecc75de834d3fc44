//! Reads the files that a user opens or drops as text, in whatever encoding they were saved, and
//! dispatches the action that they call for.

use js_sys::Uint8Array;
use web_sys::{Blob, File, FileList, TextDecoder};
use yew::Callback;
use zongheng_core::Refusal;
use zongheng_core::notation::{HEAD_BYTES, check_is_text, check_length, encodings, legibility};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;
use zongheng_state::activity::{Delivered, ResultsAction, StudioAction, action_for_text};
use zongheng_state::{Action, Dialog, Import, TextFile};

/// Decodes bytes in a named encoding. The browser does the work, so the module need not carry the
/// encodings' tables.
pub(super) fn decode(bytes: &[u8], encoding: &str) -> String {
    let decoder = TextDecoder::new_with_label(encoding);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}

/// Returns the encoding in which the bytes give the most legible text. The earliest candidate wins
/// a tie.
pub(super) fn guess_encoding(bytes: &[u8]) -> &'static str {
    let candidates = encodings(bytes).iter().rev();
    candidates.max_by_key(|encoding| legibility(&decode(bytes, encoding))).unwrap_or(&"utf-8")
}

/// Reads a file, and opens the dialog that previews its board. A file that holds an activity or
/// results opens those instead.
pub(super) fn import(file: File, topic: Topic, dispatch: Callback<Action>) {
    yew::platform::spawn_local(async move {
        dispatch.emit(match text_bytes(&file).await {
            Ok(bytes) => {
                let encoding = guess_encoding(&bytes);
                let import = Import::of_text(topic, &decode(&bytes, encoding));
                let name = file.name();
                let file = Some(TextFile { bytes: bytes.into(), encoding });
                let delivered = Delivered { file: name, ..Delivered::pasted(&import.text, "") };
                action_for_text(delivered)
                    .unwrap_or(Action::SetDialog(Some(Dialog::Import(Import { file, ..import }))))
            }
            Err(refusal) => Action::RefuseFile(refusal.message()),
        });
    });
}

/// Reads all the chosen files, and dispatches the action that `take` makes of them.
pub(super) fn read_all(
    chosen: &FileList,
    take: fn(Vec<Delivered>) -> Action,
    dispatch: Callback<Action>,
) {
    let files: Vec<_> = (0..chosen.length()).filter_map(|index| chosen.get(index)).collect();
    yew::platform::spawn_local(async move {
        let mut all = Vec::new();
        for file in files {
            let text = text_bytes(&file).await.map(|bytes| decode(&bytes, guess_encoding(&bytes)));
            let text = text.map_err(|refusal| refusal.message());
            all.push(Delivered { file: file.name(), text, html: String::new() });
        }
        if !all.is_empty() {
            dispatch.emit(take(all));
        }
    });
}

/// Returns the action that adds some texts to the teacher's results.
pub(super) const fn collect(texts: Vec<Delivered>) -> Action {
    Action::Studio(StudioAction::Results(ResultsAction::Add(texts)))
}

/// Returns a file's bytes, or refuses a file that is not text or is too long. The kind is checked
/// first, since "not text" is the more helpful reason for a large photo.
async fn text_bytes(file: &File) -> Result<Vec<u8>, Refusal> {
    let head = file.slice_with_i32_and_i32(0, HEAD_BYTES as i32).map_err(|_| unread())?;
    check_is_text(&bytes_of(&head).await?, &file.type_())?;
    check_length(file.size() as usize)?;
    bytes_of(file).await
}

async fn bytes_of(blob: &Blob) -> Result<Vec<u8>, Refusal> {
    Ok(Uint8Array::new(&blob.array_buffer().await.map_err(|_| unread())?).to_vec())
}

/// Returns the refusal for a file that the browser could not read.
fn unread() -> Refusal {
    Reason::Unreadable(message!("file-unread")).into()
}
