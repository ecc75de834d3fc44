//! The Try view: the pupil makes the replay's next move.

use zongheng_core::board::{Area, Spot};
use zongheng_core::trace::{Ask, Frame, Player};

use super::{Contribution, State};

/// The misses after which the move is shown: one gets the rule, and two a stronger hint.
const MOST_MISSES: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// Steps of the present group that were made before their turn.
    pub ahead: Vec<usize>,
    /// The first cell of a move that needs two.
    pub picked: Option<Spot>,
    pub misses: u8,
    pub slip: Option<Slip>,
    pub last: Option<Made>,
}

/// A wrong move, and where it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Taken(Spot),
    Outside(Spot),
    Elsewhere(Spot),
    /// This piece does not move now.
    Stays(Spot),
    AlreadyMoved(Spot),
    MovesLater(Spot),
    WrongPartner(Spot),
    WrongLetter,
}

impl Slip {
    pub const fn spot(self) -> Option<Spot> {
        match self {
            Self::Taken(spot)
            | Self::Outside(spot)
            | Self::Elsewhere(spot)
            | Self::Stays(spot)
            | Self::AlreadyMoved(spot)
            | Self::MovesLater(spot)
            | Self::WrongPartner(spot) => Some(spot),
            Self::WrongLetter => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Made {
    pub step: usize,
    pub is_by_pupil: bool,
    /// If not, the step's own caption may speak of a board that is not the one on show.
    pub is_in_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Letter(char),
    Hint,
    /// Past a step with nothing to decide.
    Continue,
    /// Past all such steps in a row.
    Skip,
}

impl State {
    /// The steps that may be made now, each with what it asks.
    pub fn open_asks(&self) -> Vec<(usize, Ask)> {
        let Some(trace) = self.asked_player().map(Player::trace) else { return Vec::new() };
        let open = trace
            .group_after(self.step())
            .filter(|step| *step <= self.range().1 && !self.attempt.ahead.contains(step));
        open.filter_map(|step| Some((step, trace.step(step).ask()?))).collect()
    }

    /// The step that a hint is about: the one for the picked cell, or else the first.
    pub fn next_ask(&self) -> Option<(usize, Ask)> {
        let asks = self.open_asks();
        let picked = asks.iter().find(|&&(_, ask)| {
            self.attempt.picked.is_some_and(|spot| partner(ask, spot).is_some())
        });
        picked.or(asks.first()).copied()
    }

    /// The board with the steps made ahead.
    pub fn attempt_frame(&self) -> Frame {
        self.asked_player().map(|player| player.frame_with(&self.attempt.ahead)).unwrap_or_default()
    }

    /// The last of the steps from here on that ask nothing.
    pub fn end_of_dull_stretch(&self) -> usize {
        let is_dull = |&step: &usize| {
            self.asked_player().is_some_and(|player| step <= player.trace().last_step())
                && self.ask_of(step).is_none()
        };
        (self.step() + 1..=self.range().1).take_while(is_dull).last().unwrap_or(self.step())
    }

    pub(super) fn try_spot(&mut self, spot: Spot) {
        let asks = self.open_asks();
        let Some(&(first, first_ask)) = asks.first() else { return };
        let find = |wanted: &dyn Fn(Ask) -> bool| {
            asks.iter().find(|&&(_, ask)| wanted(ask)).map(|&(step, _)| step)
        };
        let stage = self.asked_player().map(|player| player.trace().step(first).stage.area);
        let misplaced = if self.attempt_frame().occupant(spot).is_some() {
            Slip::Taken(spot)
        } else if stage.is_some_and(|stage| !stage.contains(spot)) {
            Slip::Outside(spot)
        } else {
            Slip::Elsewhere(spot)
        };
        let made = match (first_ask, self.attempt.picked) {
            (Ask::Letter { .. }, _) => return,
            (Ask::Place { .. }, _) => {
                find(&|ask| matches!(ask, Ask::Place { at, .. } if at == spot)).ok_or(misplaced)
            }
            (Ask::Remove { at }, _) if at == spot => Ok(first),
            (Ask::Remove { .. }, _) => Err(Slip::Stays(spot)),
            (_, Some(picked)) if picked == spot => return self.attempt.picked = None,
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
                (self.attempt.picked, self.attempt.slip) = (Some(spot), None);
                return;
            }
            (_, None) => Err(self.wrong_pick(spot)),
        };
        let was_just_made =
            |last: Made| self.ask_of(last.step).is_some_and(|ask| ask.touches(spot));
        match made {
            Ok(step) => self.make(step, true),
            // The second half of a double tap.
            Err(_)
                if self.attempt.picked.is_none()
                    && self.attempt.last.is_some_and(was_just_made) => {}
            Err(slip) => self.miss(Some(slip)),
        }
    }

    fn ask_of(&self, step: usize) -> Option<Ask> {
        self.asked_player()?.trace().step(step).ask()
    }

    fn wrong_pick(&self, spot: Spot) -> Slip {
        let moves_it =
            |step: &usize| self.ask_of(*step).is_some_and(|ask| partner(ask, spot).is_some());
        let last = self.asked_player().map_or(0, |player| player.trace().last_step());
        match (1..=last).find(moves_it).filter(|_| self.attempt_frame().occupant(spot).is_some()) {
            Some(step) if step <= self.step() || self.attempt.ahead.contains(&step) => {
                Slip::AlreadyMoved(spot)
            }
            Some(_) => Slip::MovesLater(spot),
            None => Slip::Stays(spot),
        }
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        match (reply, self.next_ask()) {
            (Reply::Letter(given), Some((step, Ask::Letter { letter, .. }))) if given == letter => {
                self.make(step, true)
            }
            (Reply::Letter(_), Some((_, Ask::Letter { .. }))) => self.miss(Some(Slip::WrongLetter)),
            (Reply::Hint, Some(_)) => self.miss(None),
            (Reply::Continue, None) => self.advance_to(self.step() + 1),
            (Reply::Skip, None) => self.advance_to(self.end_of_dull_stretch()),
            _ => {}
        }
    }

    /// Takes the steps made ahead from a link, as far as they fit.
    pub(super) fn make_ahead(&mut self, steps: &[usize]) {
        let open = self.open_asks().into_iter().skip(1).map(|(step, _)| step);
        self.attempt.ahead = open.filter(|step| steps.contains(step)).collect();
    }

    fn miss(&mut self, slip: Option<Slip>) {
        self.attempt.misses += 1;
        self.attempt.slip = slip;
        if let Some((step, _)) = self.next_ask().filter(|_| self.attempt.misses == MOST_MISSES) {
            self.make(step, false);
        }
    }

    fn make(&mut self, step: usize, is_by_pupil: bool) {
        let mut ahead = std::mem::take(&mut self.attempt.ahead);
        let is_in_order = ahead.is_empty() && step == self.step() + 1;
        ahead.push(step);
        self.contribution.by_pupil += usize::from(is_by_pupil);
        self.contribution.by_app += usize::from(!is_by_pupil);
        let done = (self.step() + 1..)
            .take_while(|next| ahead.contains(next))
            .last()
            .unwrap_or(self.step());
        self.advance_to(done);
        ahead.retain(|&next| next > done);
        self.attempt = Attempt {
            ahead,
            last: Some(Made { step, is_by_pupil, is_in_order }),
            ..Attempt::default()
        };
    }

    fn advance_to(&mut self, step: usize) {
        let before = self.step();
        self.pause();
        self.go_to(step);
        if before < self.step() && self.step() == self.range().1 {
            self.tasks_solved += u32::from(self.contribution.is_pupils_own());
            self.contribution = Contribution::default();
        }
    }
}

/// Where a two-cell move that begins at `spot` ends.
pub(crate) fn partner(ask: Ask, spot: Spot) -> Option<Area> {
    match ask {
        Ask::Slide { from, to } if from == spot => Some(to.into()),
        Ask::Swap { one, other } if one.contains(spot) => Some(other),
        Ask::Swap { one, other } if other.contains(spot) => Some(one),
        _ => None,
    }
}
