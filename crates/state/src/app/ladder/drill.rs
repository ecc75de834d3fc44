//! The drills of the first levels, which teach how a piece attacks by taps alone.

use std::collections::BTreeSet;

use serde::Deserialize;
use zongheng_core::board::{ArrowKind, Mark, Spot, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::task::Work;
use zongheng_core::text::message;

use crate::{Screen, Status};

/// A `DrillKind` is what a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum DrillKind {
    /// The pupil taps every square that the piece attacks.
    Attacked,
    /// The pupil places one more piece on any square that is not attacked.
    Safe,
}

/// A `Drill` is a drill on show. The right taps so far are in the level's record.
#[derive(Clone, Debug)]
pub(super) struct Drill {
    kind: DrillKind,
    work: Work,
    has_arrows: bool,
    reply: Option<Reply>,
}

/// A `Reply` is what the drill shows about the latest input.
#[derive(Clone, Copy, Debug)]
enum Reply {
    Wrong(Spot),
    Hint(Spot),
}

impl Drill {
    /// Returns a drill on the pieces of `work`.
    pub const fn new(kind: DrillKind, work: Work, has_arrows: bool) -> Self {
        Self { kind, work, has_arrows, reply: None }
    }

    /// Applies a tap, and adds the square to `taps` if the tap is right.
    pub fn tap(&mut self, spot: Spot, taps: &mut BTreeSet<usize>) {
        let cells = &self.work.cells;
        let Some(cell) = cells.layout().cell_at(spot).filter(|_| cells.at(spot).is_none()) else {
            return;
        };
        let is_right = self.targets().any(|target| target == spot);
        taps.extend(is_right.then_some(cell));
        self.reply = (!is_right).then_some(Reply::Wrong(spot));
    }

    /// Rings a square that is still to be tapped.
    pub fn hint(&mut self, taps: &BTreeSet<usize>) {
        let tapped = self.tapped(taps);
        let target = self.targets().find(|spot| !tapped.contains(spot));
        self.reply = target.map(Reply::Hint);
    }

    /// Returns whether the taps so far finish the drill.
    pub fn is_finished(&self, taps: &BTreeSet<usize>) -> bool {
        let (found, all) = (self.tapped(taps).len(), self.targets().count());
        found >= if self.kind == DrillKind::Attacked { all } else { 1 }
    }

    /// Returns the drill's board and words.
    pub fn screen(&self, taps: &BTreeSet<usize>) -> Screen {
        let (mut work, tapped) = (self.work.clone(), self.tapped(taps));
        let (mut marks, mut status) = (self.arrows(), Status::default());
        let caption = match self.kind {
            DrillKind::Attacked => {
                let (count, total) = (tapped.len(), self.targets().count());
                status = Status::new(Mood::Noting, message!("drill-found", count, total));
                marks.push(Mark::shade_spots(tapped.clone(), Tone::Chosen));
                marks.push(Mark::Crosses { spots: tapped });
                message!("drill-attacked")
            }
            DrillKind::Safe => {
                tapped
                    .into_iter()
                    .for_each(|spot| work.cells.put(spot, work.topic.profile().piece));
                message!("drill-safe")
            }
        };
        match self.reply {
            _ if self.is_finished(taps) => status = Status::new(Mood::Good, message!("drill-done")),
            Some(Reply::Wrong(at)) => {
                marks.push(Mark::Ring { at, tone: Tone::Fault });
                let attacker = self.attacker_of(at);
                marks.extend(attacker.map(|from| Mark::Link { from, to: at, tone: Tone::Fault }));
                let text = match attacker {
                    Some(_) => message!("drill-not-safe"),
                    None => message!("drill-not-attacked"),
                };
                status = Status::new(Mood::Bad, text);
            }
            Some(Reply::Hint(at)) => {
                marks.push(Mark::Ring { at, tone: Tone::Focus });
                marks.extend(
                    self.attacker_of(at).map(|from| Mark::arrow(from, at, ArrowKind::Move)),
                );
                status = Status::new(Mood::Noting, message!("drill-hint"));
            }
            None => {}
        }
        let mut picture = work.picture();
        picture.marks.extend(marks);
        Screen { picture, caption: vec![caption], status, ..Screen::blank(work.topic, work.n()) }
    }

    /// Returns the squares on which a tap is right.
    fn targets(&self) -> impl Iterator<Item = Spot> {
        let wants_attacked = self.kind == DrillKind::Attacked;
        self.work
            .cells
            .blanks()
            .filter(move |&spot| self.attacker_of(spot).is_some() == wants_attacked)
    }

    /// Returns the targets that have been tapped.
    fn tapped(&self, taps: &BTreeSet<usize>) -> Vec<Spot> {
        let layout = self.work.cells.layout();
        self.targets()
            .filter(|&spot| layout.cell_at(spot).is_some_and(|cell| taps.contains(&cell)))
            .collect()
    }

    /// Returns the square of a piece that attacks `spot`, if any does.
    fn attacker_of(&self, spot: Spot) -> Option<Spot> {
        let cells = &self.work.cells;
        let mut in_line = cells.layout().lines_through(spot).into_iter().flatten();
        in_line.find(|&other| cells.at(other).is_some())
    }

    /// Returns an arrow from each piece to both ends of each of its lines, if the level has arrows.
    fn arrows(&self) -> Vec<Mark> {
        let cells = &self.work.cells;
        let mut arrows = Vec::new();
        for (from, _) in cells.entries().filter(|_| self.has_arrows) {
            for line in cells.layout().lines_through(from) {
                let ends = line.first().into_iter().chain(line.last()).filter(|&&end| end != from);
                arrows.extend(ends.map(|&end| Mark::arrow(from, end, ArrowKind::Move)));
            }
        }
        arrows
    }
}
