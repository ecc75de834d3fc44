//! Puzzles that grow a little harder each time: three levels on each size, or on each ready figure.

use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Level, Provenance, Work};

use crate::storage::keys::LadderKey;
use crate::{Recipe, State};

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

/// How far a pupil has come in one topic's generated puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// The rung of the next puzzle, counted from 0.
    pub rung: usize,
    /// The number of puzzles that the pupil has solved herself.
    pub solved: u32,
}

impl State {
    pub fn ladder(&self, topic: Topic) -> Ladder {
        self.records.value(&LadderKey(topic)).unwrap_or_default()
    }

    /// Records that the puzzle in Play is finished. The next one is a rung higher if this was the
    /// pupil's own work, and otherwise on the same rung.
    pub(crate) fn record_finished_puzzle(&mut self, is_own_work: bool) {
        let (Some(play), None) = (self.play(), &self.run) else { return };
        let work = play.work();
        let level =
            LEVELS.iter().position(|&level| Provenance::Generated(level) == work.provenance);
        let (boards, before) = (boards(work.topic), self.ladder(work.topic));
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
        self.save(&LadderKey(work.topic), Some(&ladder));
    }

    pub(crate) fn next_puzzle(&mut self) {
        let topic = self.subject.topic;
        let (boards, Ladder { rung, solved }) = (boards(topic), self.ladder(topic));
        let rung = rung.min((LEVELS.len() * boards.len()).saturating_sub(1));
        let Some(board) = boards.get(rung / LEVELS.len()) else { return };
        // The board on show goes into the seed, so that staying on a rung brings another puzzle.
        let on_show = self.play().map(|play| play.work().to_keys()).unwrap_or_default();
        let seed = solved ^ rawzip::crc32(on_show.as_bytes());
        let recipe = Recipe { topic, n: board.n(), level: LEVELS[rung % LEVELS.len()], seed };
        self.in_play(topic, |play, effects| play.generate_on(recipe, board, effects));
    }
}
