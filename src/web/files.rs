//! Text from files, in whatever encoding they were saved.

use js_sys::Uint8Array;
use web_sys::{Blob, File, FileList, TextDecoder};
use yew::Callback;
use zongheng_core::Refusal;
use zongheng_core::notation::{HEAD_BYTES, check_is_text, check_length, encodings, legibility};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;
use zongheng_state::activity::StudioAction;
use zongheng_state::{Action, Dialog, Import, TextFile};

/// The browser has the tables of every encoding, so the module need not.
pub(super) fn decode(bytes: &[u8], encoding: &str) -> String {
    let decoder = TextDecoder::new_with_label(encoding);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}

pub(super) fn guess_encoding(bytes: &[u8]) -> &'static str {
    let candidates = encodings(bytes).iter().rev();
    candidates.max_by_key(|encoding| legibility(&decode(bytes, encoding))).unwrap_or(&"utf-8")
}

/// Opens the dialog that previews the file's board.
pub(super) fn import(file: File, topic: Topic, dispatch: Callback<Action>) {
    yew::platform::spawn_local(async move {
        dispatch.emit(match text_bytes(&file).await {
            Ok(bytes) => {
                let encoding = guess_encoding(&bytes);
                let import = Import::of_text(topic, &decode(&bytes, encoding));
                let file = Some(TextFile { bytes: bytes.into(), encoding });
                let for_studio = StudioAction::for_text(&import.text).map(Action::Studio);
                for_studio
                    .unwrap_or(Action::SetDialog(Some(Dialog::Import(Import { file, ..import }))))
            }
            Err(refusal) => Action::RefuseFile(refusal.message()),
        });
    });
}

/// Hands on the text of all the files at once. One that is no text is named, and the rest still load.
pub(super) fn read_for_studio(
    chosen: &FileList,
    take: fn(String) -> StudioAction,
    dispatch: Callback<Action>,
) {
    let files: Vec<_> = (0..chosen.length()).filter_map(|place| chosen.get(place)).collect();
    yew::platform::spawn_local(async move {
        let (mut texts, mut problem) = (Vec::new(), None);
        for file in files {
            match text_bytes(&file).await {
                Ok(bytes) => texts.push(decode(&bytes, guess_encoding(&bytes)).trim().to_owned()),
                Err(refusal) => {
                    problem = Some(message!(
                        "file-refused",
                        name = file.name(),
                        cause = refusal.message()
                    ))
                }
            }
        }
        // An activity's own file says what the results are for, and so comes first.
        let (activities, others): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|text| text.starts_with('{'));
        let texts = activities.into_iter().chain((!others.is_empty()).then(|| others.join("\n")));
        texts
            .map(take)
            .map(Action::Studio)
            .chain(problem.map(Action::RefuseFile))
            .for_each(|action| dispatch.emit(action));
    });
}

/// The kind is checked first, since it is the better reason for a large photo.
async fn text_bytes(file: &File) -> Result<Vec<u8>, Refusal> {
    let head = file.slice_with_i32_and_i32(0, HEAD_BYTES as i32).map_err(|_| unread())?;
    check_is_text(&bytes_of(&head).await?, &file.type_())?;
    check_length(file.size() as usize)?;
    bytes_of(file).await
}

async fn bytes_of(blob: &Blob) -> Result<Vec<u8>, Refusal> {
    Ok(Uint8Array::new(&blob.array_buffer().await.map_err(|_| unread())?).to_vec())
}

fn unread() -> Refusal {
    Reason::Unreadable(message!("file-unread")).into()
}
