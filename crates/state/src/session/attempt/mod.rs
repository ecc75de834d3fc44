//! The Try view, in which the pupil makes each move of a method before the replay shows it.
//!
//! Moves are checked against the method's recorded trace, so no method needs a checker of its own.
//! Each step of a trace may carry an [`Ask`]: place a piece, remove one, slide one, swap two,
//! name a letter, or answer a question. Steps whose order does not matter form a group, and a tap is right if it matches
//! the ask of any open step in the next group. A step that is made before its turn waits in
//! [`Moves::ahead`], and the replay advances once there is no gap before it. A tap that matches
//! nothing is classified as a [`Slip`]. Each miss earns a stronger hint, until the app makes the
//! move itself.

pub(crate) mod screen;
pub(crate) mod table;
#[cfg(test)]
mod tests;

use zongheng_core::board::{Area, Spot};
use zongheng_core::fill_in::TableVerdict;
use zongheng_core::number::Number;
use zongheng_core::trace::{Ask, Frame, Player, StepAnswer};

use crate::link::own_table::OwnTable;
use crate::session::replay::Replay;
use crate::storage::attempt::PupilEvent;
use crate::storage::contribution::{Contribution, Mover};
use crate::{Event, Help};

/// The number of misses at which the app makes the move. The first miss gets the rule, and the
/// second gets a stronger hint.
const MOST_MISSES: u8 = 3;

/// A `TryState` is the state of the Try view: a replay, and the pupil's progress in making its
/// moves.
#[derive(Clone, Debug)]
pub struct TryState {
    /// The replay whose moves are asked for. It stands at the last step that was made in order.
    pub replay: Replay,
    pub(crate) moves: Moves,
    /// The maker of each move since the replay was last at its first step.
    pub(crate) contribution: Contribution,
    /// The help setting as it was at the latest input.
    pub(crate) help: Help,
    /// The table of values that the pupil fills in for the finished board.
    pub(crate) table: OwnTable,
    /// What the latest check of that table found, until the pupil changes an entry.
    table_verdict: Option<TableVerdict>,
}

/// What the pupil has tried since the replay last advanced.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moves {
    /// Steps of the present group that were made before their turn.
    pub ahead: Vec<usize>,
    /// The first cell of a move that needs two.
    pub picked: Option<Spot>,
    /// The number of wrong tries and hints at the current move.
    pub misses: u8,
    /// The latest wrong try, which the screen explains.
    pub slip: Option<Slip>,
    /// The move that has just been made, which the screen confirms.
    pub last: Option<Made>,
}

/// A `Slip` is the way in which a try was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The cell already holds a piece.
    Taken(Spot),
    /// The cell is outside the area that the method is working in.
    Outside(Spot),
    /// The cell is free, but the piece belongs in another cell.
    Elsewhere(Spot),
    /// The piece in this cell does not move.
    Stays(Spot),
    /// This piece has already made its move.
    AlreadyMoved(Spot),
    /// This piece moves in a later step.
    MovesLater(Spot),
    /// The picked piece is swapped with a different piece.
    WrongPartner(Spot),
    /// The pupil chose the wrong letter for a row.
    WrongLetter,
    /// This cell is not one that the step's question asks for.
    WrongCell(Spot),
    /// The pupil chose this wrong number as the answer to the step's question.
    WrongNumber(Number),
}

impl Slip {
    /// Returns the cell that was tapped, or `None` for a wrong button.
    pub const fn spot(self) -> Option<Spot> {
        match self {
            Self::Taken(spot)
            | Self::Outside(spot)
            | Self::Elsewhere(spot)
            | Self::Stays(spot)
            | Self::AlreadyMoved(spot)
            | Self::MovesLater(spot)
            | Self::WrongPartner(spot)
            | Self::WrongCell(spot) => Some(spot),
            Self::WrongLetter | Self::WrongNumber(_) => None,
        }
    }
}

/// The effect of a tap on the move that is being asked for.
enum Tap {
    /// The tap completes the move of this step.
    Makes(usize),
    /// The tap picks the first cell of a move that needs two.
    Picks,
    /// The tap is wrong in this way.
    Misses(Slip),
}

/// A move that has just been made in Try, by the pupil or by the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Made {
    pub step: usize,
    pub is_by_pupil: bool,
    /// Whether the move was made in its turn. If not, the step's own caption may describe a board
    /// other than the one on show.
    pub is_in_order: bool,
}

/// A button that the pupil presses in Try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Answers the question of which letter a row gets.
    Letter(char),
    /// Answers a step's question with one of the numbers on offer.
    Number(Number),
    /// Asks for a stronger hint, and finally for the move itself.
    Hint,
    /// Goes past one step that has nothing to decide.
    Continue,
    /// Goes past all the following steps that have nothing to decide.
    Skip,
}

impl TryState {
    /// Starts asking for moves from the replay's current step.
    pub(crate) fn new(replay: Replay) -> Self {
        Self {
            replay,
            moves: Moves::default(),
            contribution: Contribution::default(),
            help: Help::All,
            table: OwnTable::default(),
            table_verdict: None,
        }
    }

    /// Returns whether the pupil has made moves in a construction that is not yet finished, or is
    /// using her own table.
    pub(crate) fn has_pupils_moves(&self) -> bool {
        let is_under_way = self.replay.step() < self.replay.range().1;
        is_under_way && self.contribution.moves_by(Mover::Pupil).next().is_some()
            || !self.moves.ahead.is_empty()
            || self.table.is_in_use()
    }

    /// Forgets the picked cell, the misses, and the steps that were made before their turn.
    pub(crate) fn forget_moves(&mut self) {
        self.moves = Moves::default();
    }

    /// Goes to a step. Going back to the first step also forgets who made each move.
    pub(crate) fn seek(&mut self, step: usize) {
        if self.replay.seek(step) {
            self.forget_moves();
            if self.replay.step() == self.replay.range().0 {
                self.contribution = Contribution::default();
            }
        }
    }

    /// Goes to a step without the pupil making the moves on the way. Each of those that has not
    /// been made before is recorded as the app's.
    pub(crate) fn skip_to(&mut self, step: usize, events: &mut Vec<Event>) {
        let (before, last) = (self.replay.step(), self.replay.range().1);
        for skipped in before + 1..=step.min(last) {
            if self.asks_at(skipped) && !self.contribution.contains(skipped) {
                self.contribution.record(skipped, Mover::App);
                events.push(Event::PupilDid(PupilEvent::Hint));
            }
        }
        if self.replay.seek(step) {
            self.forget_moves();
            events.extend((step >= last).then_some(Event::PupilDid(PupilEvent::Finished)));
        }
    }

    /// Returns whether a step of either method on show asks for a move.
    fn asks_at(&self, step: usize) -> bool {
        let mut tracks = self.replay.first().ok().into_iter().chain(self.replay.second());
        tracks.any(|track| {
            step <= track.last_step() && track.player.trace().step(step).ask().is_some()
        })
    }

    /// Returns whether Try asks about the second method, as it does once the first has ended.
    pub(crate) fn asks_second(&self) -> bool {
        self.replay.is_second_ahead()
    }

    /// Returns the player of the method whose next move is asked for.
    fn asked_player(&self) -> Option<&Player> {
        let track =
            if self.asks_second() { self.replay.second() } else { self.replay.first().ok() };
        track.map(|track| &track.player)
    }

    /// Returns the steps that may be made now, each with the move that it asks for.
    pub(crate) fn open_asks(&self) -> Vec<(usize, Ask)> {
        let Some(trace) = self.asked_player().map(Player::trace) else { return Vec::new() };
        let open = trace
            .group_after(self.replay.step())
            .filter(|step| *step <= self.replay.range().1 && !self.moves.ahead.contains(step));
        open.filter_map(|step| Some((step, trace.step(step).ask()?))).collect()
    }

    /// Returns the step that a hint is about: the step that moves the picked piece, or else the
    /// first open step.
    pub(crate) fn next_ask(&self) -> Option<(usize, Ask)> {
        let asks = self.open_asks();
        let picked = asks
            .iter()
            .find(|&&(_, ask)| self.moves.picked.is_some_and(|spot| partner(ask, spot).is_some()));
        picked.or(asks.first()).copied()
    }

    /// Returns the board on show, which includes the steps that were made before their turn.
    pub fn frame(&self) -> Frame {
        self.asked_player().map(|player| player.frame_with(&self.moves.ahead)).unwrap_or_default()
    }

    /// Returns the last step in the run of following steps that ask for no move.
    pub(crate) fn end_of_dull_stretch(&self) -> usize {
        let is_dull = |&step: &usize| {
            self.asked_player().is_some_and(|player| step <= player.trace().last_step())
                && self.ask_of(step).is_none()
        };
        (self.replay.step() + 1..=self.replay.range().1)
            .take_while(is_dull)
            .last()
            .unwrap_or(self.replay.step())
    }

    /// Returns the cells of the picked piece. A letter of LUX covers a block of four.
    pub(crate) fn picked_area(&self) -> Option<Area> {
        let picked = self.moves.picked?;
        Some(match self.next_ask() {
            Some((_, Ask::Swap { one, .. })) if one.contains(picked) => one,
            Some((_, Ask::Swap { other, .. })) if other.contains(picked) => other,
            _ => picked.into(),
        })
    }

    /// Applies a tap on a cell, or on nothing.
    pub(crate) fn choose(&mut self, spot: Option<Spot>, events: &mut Vec<Event>) {
        // A second tap on the picked piece lets go of it.
        let is_on_picked =
            |&spot: &Spot| self.picked_area().is_some_and(|area| area.contains(spot));
        match spot.filter(|spot| !is_on_picked(spot)).and_then(|spot| self.judge_tap(spot)) {
            Some(Tap::Makes(step)) => self.make(step, Mover::Pupil, events),
            Some(Tap::Picks) => (self.moves.picked, self.moves.slip) = (spot, None),
            Some(Tap::Misses(slip)) => self.miss(Some(slip), events),
            None => self.moves.picked = None,
        }
    }

    /// Applies what may be the second half of a double tap. It counts only if it is right, and
    /// then only if the first half has not just been answered by showing the move.
    pub(crate) fn choose_again(&mut self, spot: Spot, events: &mut Vec<Event>) {
        let follows_own_move = self.moves.last.is_some_and(|made| made.is_by_pupil);
        let is_right = matches!(self.judge_tap(spot), Some(Tap::Makes(_) | Tap::Picks));
        if follows_own_move && is_right && self.moves.picked.is_none() {
            self.choose(Some(spot), events);
        }
    }

    /// Applies a drag as a tap on the piece and then, if that picks it, a tap on its destination.
    pub(crate) fn drag(&mut self, from: Spot, to: Spot, events: &mut Vec<Event>) {
        self.moves.picked = None;
        self.choose(Some(from), events);
        if self.picked_area().is_some_and(|area| !area.contains(to)) {
            self.choose(Some(to), events);
        }
    }

    /// Returns what a tap on a cell would do, or `None` if no tap is being asked for.
    fn judge_tap(&self, spot: Spot) -> Option<Tap> {
        let asks = self.open_asks();
        let &(first, first_ask) = asks.first()?;
        let find = |wanted: &dyn Fn(Ask) -> bool| {
            asks.iter().find(|&&(_, ask)| wanted(ask)).map(|&(step, _)| step)
        };
        let stage = self.asked_player().map(|player| player.trace().step(first).stage.area);
        let misplaced = if self.frame().occupant(spot).is_some() {
            Slip::Taken(spot)
        } else if stage.is_some_and(|stage| !stage.contains(spot)) {
            Slip::Outside(spot)
        } else {
            Slip::Elsewhere(spot)
        };
        let made = match (first_ask, self.moves.picked) {
            (Ask::Letter { .. }, _) => return None,
            (Ask::Question, _) => match self.answer_of(first)? {
                StepAnswer::AnyOf(spots) if spots.contains(&spot) => Ok(first),
                StepAnswer::AnyOf(_) => Err(Slip::WrongCell(spot)),
                StepAnswer::Number { .. } => return None,
            },
            (Ask::Place { .. }, _) => {
                find(&|ask| matches!(ask, Ask::Place { at, .. } if at == spot)).ok_or(misplaced)
            }
            (Ask::Remove { at }, _) if at == spot => Ok(first),
            (Ask::Remove { .. }, _) => Err(Slip::Stays(spot)),

            (ask, Some(picked)) => {
                find(&|ask| partner(ask, picked).is_some_and(|area| area.contains(spot))).ok_or(
                    if matches!(ask, Ask::Slide { .. }) {
                        misplaced
                    } else {
                        Slip::WrongPartner(spot)
                    },
                )
            }
            (_, None) if find(&|ask| partner(ask, spot).is_some()).is_some() => {
                return Some(Tap::Picks);
            }
            (_, None) => Err(self.wrong_pick(spot)),
        };
        Some(made.map_or_else(Tap::Misses, Tap::Makes))
    }

    fn ask_of(&self, step: usize) -> Option<Ask> {
        self.asked_player()?.trace().step(step).ask()
    }

    fn answer_of(&self, step: usize) -> Option<&StepAnswer> {
        Some(&self.asked_player()?.trace().step(step).question.as_ref()?.answer)
    }

    /// Returns why the piece in a cell is not the one to move now.
    fn wrong_pick(&self, spot: Spot) -> Slip {
        let moves_it =
            |step: &usize| self.ask_of(*step).is_some_and(|ask| partner(ask, spot).is_some());
        let last = self.asked_player().map_or(0, |player| player.trace().last_step());
        match (1..=last).find(moves_it) {
            _ if self.frame().occupant(spot).is_none() => Slip::Stays(spot),
            Some(step) if step <= self.replay.step() || self.moves.ahead.contains(&step) => {
                Slip::AlreadyMoved(spot)
            }
            Some(_) => Slip::MovesLater(spot),
            None => Slip::Stays(spot),
        }
    }

    /// Applies a button. A button that does not suit the current step does nothing.
    pub(crate) fn reply(&mut self, reply: Reply, events: &mut Vec<Event>) {
        match (reply, self.next_ask()) {
            (Reply::Letter(given), Some((step, Ask::Letter { letter, .. }))) if given == letter => {
                self.make(step, Mover::Pupil, events)
            }
            (Reply::Letter(_), Some((_, Ask::Letter { .. }))) => {
                self.miss(Some(Slip::WrongLetter), events)
            }
            (Reply::Number(given), Some((step, _))) => match self.answer_of(step) {
                Some(&StepAnswer::Number { right, .. }) if given == right => {
                    self.make(step, Mover::Pupil, events)
                }
                Some(StepAnswer::Number { .. }) => {
                    self.miss(Some(Slip::WrongNumber(given)), events)
                }
                _ => {}
            },
            (Reply::Hint, Some(_)) if self.help != Help::None => self.miss(None, events),
            (Reply::Continue, None) => self.advance_to(self.replay.step() + 1, events),
            (Reply::Skip, None) => self.advance_to(self.end_of_dull_stretch(), events),
            _ => {}
        }
    }

    /// Restores the steps that a link says were made before their turn, if they are open now.
    pub(crate) fn make_ahead(&mut self, steps: &[usize]) {
        let open = self.open_asks().into_iter().skip(1).map(|(step, _)| step);
        self.moves.ahead = open.filter(|step| steps.contains(step)).collect();
    }

    /// Counts a wrong try, or with `None` a hint. At the limit, the app makes the move.
    fn miss(&mut self, slip: Option<Slip>, events: &mut Vec<Event>) {
        events.push(Event::PupilDid(if slip.is_some() {
            PupilEvent::Miss
        } else {
            PupilEvent::Hint
        }));
        let most = match self.help {
            Help::All => MOST_MISSES,
            Help::Hints => MOST_MISSES - 1,
            Help::None => 1,
        };
        self.moves.misses = most.min(self.moves.misses + 1);
        self.moves.slip = slip;
        if let (MOST_MISSES, Some((step, _))) = (self.moves.misses, self.next_ask()) {
            // Asking for the move has just been counted as a hint, but a third miss has not.
            events.extend(slip.map(|_| Event::PupilDid(PupilEvent::Hint)));
            self.make(step, Mover::App, events);
        }
    }

    /// Makes a step's move, and advances the replay past all the steps that are then done in order.
    fn make(&mut self, step: usize, mover: Mover, events: &mut Vec<Event>) {
        let mut ahead = std::mem::take(&mut self.moves.ahead);
        let is_in_order = ahead.is_empty() && step == self.replay.step() + 1;
        ahead.push(step);
        self.contribution.record(step, mover);
        let done = (self.replay.step() + 1..)
            .take_while(|next| ahead.contains(next))
            .last()
            .unwrap_or(self.replay.step());
        self.advance_to(done, events);
        ahead.retain(|&next| next > done);
        self.moves = Moves {
            ahead,
            last: Some(Made { step, is_by_pupil: mover == Mover::Pupil, is_in_order }),
            ..Moves::default()
        };
    }

    fn advance_to(&mut self, step: usize, events: &mut Vec<Event>) {
        let before = self.replay.step();
        self.seek(step);
        if before < self.replay.step() && self.replay.step() == self.replay.range().1 {
            events.extend(self.contribution.is_pupils_own().then_some(Event::Solved));
            events.push(Event::PupilDid(PupilEvent::Finished));
        }
    }
}

/// Returns where a slide or a swap that begins at `spot` ends, or `None` if `ask` does not move the
/// piece there.
pub(crate) fn partner(ask: Ask, spot: Spot) -> Option<Area> {
    match ask {
        Ask::Slide { from, to } if from == spot => Some(to.into()),
        Ask::Swap { one, other } if one.contains(spot) => Some(other),
        Ask::Swap { one, other } if other.contains(spot) => Some(one),
        _ => None,
    }
}
