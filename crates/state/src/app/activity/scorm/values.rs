//! Writes a run as values of SCORM 1.2's data model, within the standard's limits.

use crate::activity::{AttemptRecord, PageOutcome, PageQuestion, PageRecord, Run};

/// The number of characters that `cmi.suspend_data` holds.
const MOST_SUSPEND_DATA: usize = 4096;
/// The number of characters that an interaction's response holds.
const LONGEST_RESPONSE: usize = 255;

/// Packs a record for `cmi.suspend_data`. If it does not fit, the longest boards are dropped,
/// starting with finished pages, and written answers go last. Every outcome is kept.
pub(super) fn suspend_data(run: &Run) -> String {
    let mut record =
        AttemptRecord { name: String::new(), title: String::new(), ..run.record.clone() };
    // The course system shows the teacher only the latest text, so earlier ones need no room.
    for (_, page) in record.pages.iter_mut().enumerate().filter(|&(index, _)| run.is_written(index))
    {
        page.answers.drain(..page.answers.len().saturating_sub(1));
    }
    loop {
        let packed = record.packed();
        let length = |page: &PageRecord| {
            let answers = if page.choices > 0 { 0 } else { page.answers.concat().len() };
            page.board.len() + page.view.len() + page.typed.len() + answers
        };
        let kept = record.pages.iter_mut().enumerate().filter(|(_, page)| length(page) > 0);
        match kept.max_by_key(|(index, page)| (!run.is_written(*index), page.is_done, length(page)))
        {
            Some((_, page)) if packed.len() > MOST_SUSPEND_DATA => shorten(page),
            _ => return packed,
        }
    }
}

/// Drops a page's view, or if that has gone already, its board and its typed answers.
fn shorten(page: &mut PageRecord) {
    page.revision = 0;
    if std::mem::take(&mut page.view).is_empty() {
        page.board.clear();
        page.typed.clear();
        page.moves = if page.is_done { page.moves.without_indices() } else { Default::default() };
        page.answers.retain(|_| page.choices > 0);
    }
}

/// One entry of `cmi.interactions`. An empty response or result is not written.
struct Interaction {
    id: String,
    kind: &'static str,
    response: String,
    result: &'static str,
}

/// Returns the interactions of every page that asks something.
pub(super) fn interactions(run: &Run) -> Vec<(String, String)> {
    let of_page = |(page, record): (usize, &PageRecord)| {
        let id = format!("page-{}", page + 1);
        if run.is_written(page) {
            Vec::from(written(&id, record.answer()))
        } else {
            let question = run.activity.pages[page].question.as_ref();
            Vec::from_iter(run.is_scored(page).then(|| scored(id, question, record)))
        }
    };
    let values = |(index, Interaction { id, kind, response, result })| {
        [
            ("id", id),
            ("type", kind.into()),
            ("student_response", response),
            ("result", result.into()),
        ]
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(move |(field, value)| (format!("cmi.interactions.{index}.{field}"), value))
    };
    run.record.pages.iter().enumerate().flat_map(of_page).enumerate().flat_map(values).collect()
}

/// Returns the interaction of a page that the app marks. A page that is still open has no result.
fn scored(id: String, question: Option<&PageQuestion>, record: &PageRecord) -> Interaction {
    let (kind, response) = match question {
        Some(PageQuestion::Choice(_)) => ("choice", record.answer()),
        Some(_) => ("fill-in", record.answer()),
        None if record.is_called_impossible => ("performance", "impossible"),
        None if record.answers.is_empty() => ("performance", &*record.board),
        None => ("performance", record.answer()),
    };
    let (result, response) = match record.outcome() {
        PageOutcome::Alone | PageOutcome::Hinted => ("correct", response),
        PageOutcome::Shown => ("wrong", response),
        PageOutcome::Open => ("", ""),
    };
    let response = match question {
        Some(PageQuestion::Rule(_)) => on_one_line(response).take(LONGEST_RESPONSE).collect(),
        _ => response.chars().filter(char::is_ascii_graphic).take(LONGEST_RESPONSE).collect(),
    };
    Interaction { id, kind, response, result }
}

/// Returns a written answer as two interactions, since one holds only half of the longest. The
/// second is never empty, so that it replaces the end of an earlier, longer text.
fn written(id: &str, text: &str) -> [Interaction; 2] {
    let mut characters = on_one_line(text);
    [id.into(), format!("{id}-continued")].map(|id| {
        let part: String = characters.by_ref().take(LONGEST_RESPONSE).collect();
        let response = if part.is_empty() && !text.is_empty() { "-".into() } else { part };
        Interaction {
            id,
            kind: "fill-in",
            response,
            result: if text.is_empty() { "" } else { "neutral" },
        }
    })
}

/// Returns a text with a space for each line break, and without the emoji and rare characters that
/// a course system would count twice.
fn on_one_line(text: &str) -> impl Iterator<Item = char> {
    let kept = text.chars().filter(|character| character.len_utf16() == 1);
    kept.map(|character| if character.is_control() { ' ' } else { character })
}

/// Writes a duration as `HHHH:MM:SS`.
pub(super) fn session_time(millis: f64) -> String {
    let seconds = (millis / 1000.0) as u32;
    format!("{:04}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60)
}
