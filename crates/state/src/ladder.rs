//! Puzzles that grow a little harder each time: three levels on each size, or on each ready figure.

use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Level, Work};

use crate::saved::Item;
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

impl State {
    /// The rung that comes next, and how many puzzles have been solved.
    pub fn ladder(&self, topic: Topic) -> (usize, u32) {
        let read = |text: &str| {
            let (rung, solved) = text.split_once(' ')?;
            rung.parse().ok().zip(solved.parse().ok())
        };
        self.saved.get(Item::Ladder(topic)).and_then(read).unwrap_or_default()
    }

    /// After the puzzle in Play has been solved, the next is one rung above it.
    pub(crate) fn record_solved_puzzle(&mut self) {
        let (Some(play), None) = (self.play(), &self.run) else { return };
        let (work, level) =
            (play.work(), LEVELS.iter().position(|&level| Some(level) == play.level));
        let (boards, (rung, solved)) = (boards(work.topic), self.ladder(work.topic));
        let is_same =
            |board: &Work| board.n() == work.n() && board.cells.network() == work.cells.network();
        let board = boards
            .iter()
            .position(is_same)
            .unwrap_or(boards.partition_point(|board| board.n() < work.n()));
        let above = LEVELS.len() * board + level.map_or(1, |level| level + 1);
        let next = if level.is_some() { above } else { above.max(rung) };
        self.save(Item::Ladder(work.topic), Some(format!("{next} {}", solved.saturating_add(1))));
    }

    pub(crate) fn next_puzzle(&mut self) {
        let topic = self.subject.topic;
        let (boards, (rung, solved)) = (boards(topic), self.ladder(topic));
        let rung = rung.min((LEVELS.len() * boards.len()).saturating_sub(1));
        let Some(board) = boards.get(rung / LEVELS.len()) else { return };
        let recipe =
            Recipe { topic, n: board.n(), level: LEVELS[rung % LEVELS.len()], seed: solved };
        self.in_play(topic, |play, effects| play.generate_on(recipe, board, effects));
    }
}
