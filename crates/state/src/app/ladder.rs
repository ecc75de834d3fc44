//! Puzzles that grow a little harder each time: three levels on each size, or on each ready figure.

use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Level, Provenance, Work};

use crate::storage::keys::LadderKey;
use crate::{Ladder, Recipe, Records, Session};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The empty boards, smallest first.
fn boards(topic: Topic) -> Vec<Work> {
    let profile = topic.profile();
    let mut boards: Vec<_> =
        profile.listed_exercise_sizes.iter().map(|&n| topic.blank(n)).collect();
    for board in profile.ready_boards.iter().filter_map(|exhibit| exhibit.work(topic)) {
        boards.insert(boards.partition_point(|other| other.n() <= board.n()), board);
    }
    boards
}

impl Ladder {
    /// Returns how far the pupil on this device has come in a topic.
    pub fn of(topic: Topic, records: &Records) -> Self {
        records.value(&LadderKey(topic)).unwrap_or_default()
    }
}

/// Records that the puzzle in Play is finished. The next one is a rung higher if this was the
/// pupil's own work, and otherwise on the same rung.
pub(super) fn record_finished_puzzle(work: &Work, is_own_work: bool, records: &mut Records) {
    let level = LEVELS.iter().position(|&level| Provenance::Generated(level) == work.provenance);
    let (boards, before) = (boards(work.topic), Ladder::of(work.topic, records));
    let is_same =
        |board: &Work| board.n() == work.n() && board.cells.network() == work.cells.network();
    let board = boards
        .iter()
        .position(is_same)
        .unwrap_or(boards.partition_point(|board| board.n() < work.n()));
    let own_rung = LEVELS.len() * board + level.unwrap_or(0);
    let next = own_rung + usize::from(is_own_work);
    // A board that is not from the ladder never moves the pupil down, and nor does finishing
    // the same puzzle a second time.
    let stays_higher = level.is_none() || before.rung == own_rung + 1;
    let ladder = Ladder {
        rung: if stays_higher { next.max(before.rung) } else { next },
        solved: before.solved.saturating_add(is_own_work.into()),
    };
    records.set(&LadderKey(work.topic), Some(&ladder));
}

/// Returns the recipe of the next puzzle for the topic on show, and the empty board to make it on.
pub(super) fn next_puzzle(session: &Session, records: &Records) -> Option<(Recipe, Work)> {
    let topic = session.subject.topic;
    let (boards, Ladder { rung, solved }) = (boards(topic), Ladder::of(topic, records));
    let rung = rung.min((LEVELS.len() * boards.len()).saturating_sub(1));
    let board = boards.get(rung / LEVELS.len())?;
    // The board on show goes into the seed, so that staying on a rung brings another puzzle.
    let on_show = session.play().map(|play| play.work().to_keys()).unwrap_or_default();
    let seed = solved ^ rawzip::crc32(on_show.as_bytes());
    let recipe = Recipe { topic, n: board.n(), level: LEVELS[rung % LEVELS.len()], seed };
    Some((recipe, board.clone()))
}
