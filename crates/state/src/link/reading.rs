//! Reads a board from any text: either a board as people write it, or a link that holds a board.

use percent_encoding::percent_decode_str;
use zongheng_core::Key;
use zongheng_core::notation::check_length;
use zongheng_core::number::Number;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::search::Count;
use zongheng_core::task::{Letters, Solver, Work, WorkReading, key_value, read_rows};
use zongheng_core::text::{Argument, message};
use zongheng_puzzles::read_topic;

/// The most line sums that are tried when a sum must be inferred. Each costs a short search, which
/// runs while a link opens.
const MOST_SUMS_TRIED: i64 = 36;

/// Reads a board from text or a link, and takes a letter in a cell as a blank. `size` is used for
/// text that does not settle its own size, such as a few pairs (x, y).
pub fn read_work(topic: Topic, text: &str, size: Option<i32>) -> Result<WorkReading, Refusal> {
    read_work_with(topic, text, size, Letters::Blanks)
}

/// Works like [`read_work`], but `letters` says what a letter in a cell means.
pub(crate) fn read_work_with(
    topic: Topic,
    text: &str,
    size: Option<i32>,
    letters: Letters,
) -> Result<WorkReading, Refusal> {
    check_length(text.len())?;
    if is_link(text) {
        Ok(read_linked_work(topic, text, size)?.into())
    } else {
        topic.read(text, size, letters)
    }
}

/// Returns whether the text is a link that holds a board.
pub(crate) fn is_link(text: &str) -> bool {
    ["&board=", "#board=", "?board=", "&amp;board="].iter().any(|key| text.contains(key))
}

/// Reads the value of the key `board`. A page's author may also write the board in any form that
/// can be pasted, and all its entries are then givens.
pub(crate) fn read_board_value(
    topic: Topic,
    value: &str,
    size: Option<i32>,
    rows: Option<&str>,
) -> Result<Work, Refusal> {
    if Work::is_board_key(value) {
        // A bad height is reported later, when the task's keys are applied.
        let rows = rows.and_then(|rows| read_rows(rows).ok()?);
        return Work::from_board_key_with_rows(topic, value, rows);
    }
    match topic.read(value, size, Letters::Blanks) {
        Ok(reading) => Ok(reading.work.locked(true)),
        Err(Refusal(Reason::Unreadable(cause))) => {
            let (value, cause) = (excerpt(value), Argument::Message(cause.into()));
            Err(Reason::Unreadable(message!("bad-board-because", value, cause)).into())
        }
        Err(refusal) => Err(refusal),
    }
}

/// Returns an error if a size was stated and the board has a different size.
pub fn check_size(work: &Work, size: Option<i32>) -> Result<(), Refusal> {
    match size.filter(|&size| size != work.n()) {
        Some(n) => Err(Reason::Unreadable(message!("size-conflict", n, size = work.n())).into()),
        None => Ok(()),
    }
}

/// Reads the board in a link. The link's own topic and size override the arguments.
fn read_linked_work(topic: Topic, link: &str, size: Option<i32>) -> Result<Work, Refusal> {
    let keys = link.trim().replace("&amp;", "&").replace(['#', '?'], "&");
    let keys = percent_decode_str(&keys).decode_utf8_lossy();
    let topic = key_value(&keys, Key::Topic).map_or(Ok(topic), read_topic)?;
    let size = key_value(&keys, Key::Size).and_then(|n| n.parse().ok()).or(size);
    let board = key_value(&keys, Key::Board).unwrap_or_default();
    read_board_value(topic, board, size, key_value(&keys, Key::Rows))?
        .with_task_keys(&keys)
        .map(with_implied_sum)
}

/// Gives a square of consecutive numbers its line sum, if it has none and its givens allow only
/// one.
pub(crate) fn with_implied_sum(work: Work) -> Work {
    let lacks_sum = work.task_key(Key::Numbers).as_deref() == Some("consecutive")
        && work.task_key(Key::Sum).is_none();
    if lacks_sum { only_consecutive_task(&work).unwrap_or(work) } else { work }
}

/// Returns the task with its line sum, if exactly one run of consecutive numbers can finish it.
fn only_consecutive_task(work: &Work) -> Option<Work> {
    let givens = work.cells.givens().numbers().into_iter().flatten();
    let givens: Vec<_> = givens.map(Number::whole).collect::<Option<_>>()?;
    let (n, last_offset) = (i128::from(work.n()), i64::from(work.n()).pow(2) - 1);
    let firsts = givens.iter().max()? - last_offset..=*givens.iter().min()?;
    if firsts.end() - firsts.start() >= MOST_SUMS_TRIED {
        return None;
    }
    let task_from = |first: i64| {
        let sum = Number::fraction(n * i128::from(2 * first + last_offset), 2)?;
        let mut task = work.clone();
        task.set_task_key(Key::Sum, &sum.to_string()).ok()?;
        let set = task.as_set();
        (set.check().is_ok() && Solver::quickly(&set).0 != Count::None).then_some(task)
    };
    let mut possible = firsts.filter_map(task_from);
    possible.next().filter(|_| possible.next().is_none())
}
