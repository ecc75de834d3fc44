//! Writes a run as values of SCORM 1.2's data model, within the standard's limits.

use crate::activity::{AttemptRecord, PageOutcome, PageQuestion, PageRecord, Run};

/// The number of characters that `cmi.suspend_data` holds.
const MOST_SUSPEND_DATA: usize = 4096;
/// The number of characters that an interaction's response holds.
const LONGEST_RESPONSE: usize = 255;

/// Packs a record for `cmi.suspend_data`. If it does not fit, the longest boards are dropped,
/// starting with finished pages. Every outcome is kept.
pub(super) fn suspend_data(record: &AttemptRecord) -> String {
    let mut record = AttemptRecord { name: String::new(), title: String::new(), ..record.clone() };
    loop {
        let packed = record.packed();
        let length = |page: &PageRecord| {
            let answers = if page.choices > 0 { 0 } else { page.answers.concat().len() };
            page.board.len() + page.view.len() + answers
        };
        let kept = record.pages.iter_mut().filter(|page| length(page) > 0);
        match kept.max_by_key(|page| (page.is_done, length(page))) {
            Some(page) if packed.len() > MOST_SUSPEND_DATA => shorten(page),
            _ => return packed,
        }
    }
}

/// Drops a page's view, or if that has gone already, its board and its typed answers.
fn shorten(page: &mut PageRecord) {
    page.revision = 0;
    if std::mem::take(&mut page.view).is_empty() {
        page.board.clear();
        page.moves = if page.is_done { page.moves.without_indices() } else { Default::default() };
        page.answers.retain(|_| page.choices > 0);
    }
}

/// Returns one interaction for each scored page. A page that is still open has no result.
pub(super) fn interactions(run: &Run) -> Vec<(String, String)> {
    let scored = run.record.pages.iter().enumerate().filter(|&(page, _)| run.is_scored(page));
    let mut values = Vec::new();
    for (index, (page, record)) in scored.enumerate() {
        let (kind, response) = match &run.activity.pages[page].question {
            Some(PageQuestion::Choice(_)) => ("choice", record.answer()),
            Some(_) => ("fill-in", record.answer()),
            None if record.is_called_impossible => ("performance", "impossible"),
            None if record.answers.is_empty() => ("performance", &*record.board),
            None => ("performance", record.answer()),
        };
        let response =
            response.chars().filter(char::is_ascii_graphic).take(LONGEST_RESPONSE).collect();
        let result = match record.outcome() {
            PageOutcome::Alone | PageOutcome::Hinted => "correct",
            PageOutcome::Shown => "wrong",
            PageOutcome::Open => "",
        };
        let fields = [
            ("id", format!("page-{}", page + 1)),
            ("type", kind.into()),
            ("student_response", if result.is_empty() { String::new() } else { response }),
            ("result", result.into()),
        ];
        let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
        values.extend(
            fields.map(|(field, value)| (format!("cmi.interactions.{index}.{field}"), value)),
        );
    }
    values
}

/// Writes a duration as `HHHH:MM:SS`.
pub(super) fn session_time(millis: f64) -> String {
    let seconds = (millis / 1000.0) as u32;
    format!("{:04}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60)
}
