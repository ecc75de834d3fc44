//! The changes that a pupil makes to a board.

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::task::{Cells, Label, Token, Turn};
use zongheng_core::text::{MessageId, message};

use crate::{Effect, Play, Query, SketchEdit, UndoHistory};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds a cell to the chosen ones, or takes it out.
    AlsoChoose(Spot),
    Type(char),
    /// All that the number box holds.
    Draft(String),
    Backspace,
    /// Gives up the number being typed.
    CancelDraft,
    Erase,
    /// Ends the number, and goes on to the next blank.
    Enter,
    /// A number from the tray, for the chosen cell or the next one tapped.
    Take(Number),
    Put(Spot, Token),
    /// The moves of a hint.
    Follow(Vec<(Spot, Option<Token>)>),
    Swap(Spot, Spot),
    Undo,
    Redo,
    Clear,
    Turn(Turn),
    Lock(bool),
    /// Frees the board from the numbers that were assumed for it.
    AllowAnyNumbers,
    TogglePad,
    ToggleShading,
    ToggleCapture,
    ToggleChoosingMany,
    ShowProperty(MessageId),
    ToggleLetterKeys,
    ToggleBlocking,
    Sketch(SketchEdit),
    /// To the task's question, as it was typed.
    Answer(String),
    Ask(Query),
    /// Gives up the search under way.
    Stop,
}

impl Play {
    pub(crate) fn edit(&mut self, edit: Edit, effects: &mut Vec<Effect>) {
        let work = self.work().clone();
        match edit {
            Edit::AlsoChoose(spot) => self.also_choose(spot, effects),
            Edit::Type(character) => self.set_draft(&format!("{}{character}", self.draft), effects),
            Edit::Draft(text) => self.set_draft(&text, effects),
            Edit::CancelDraft => {
                self.retract_draft(effects);
                self.end_draft();
            }
            Edit::Erase | Edit::Backspace if self.chosen_label_can_go() => {
                let mut work = work;
                self.chosen.into_iter().for_each(|spot| work.cells.set_label(spot, None));
                self.replace(work, effects);
            }
            Edit::Backspace => {
                let mut draft = self.draft.clone();
                draft.pop();
                self.set_draft(&draft, effects);
            }
            Edit::Erase => {
                let moves: Vec<_> =
                    self.chosen_spots().into_iter().map(|spot| (spot, None)).collect();
                self.put(&moves, effects);
            }
            Edit::Enter => self.enter(effects),
            Edit::Take(number) => {
                match self.chosen.take().filter(|&spot| !work.cells.is_given(spot)) {
                    Some(spot) => self.put(&[(spot, Some(number.into()))], effects),
                    None => self.held = (self.held != Some(number)).then_some(number),
                }
            }
            Edit::Put(spot, token) => self.put(&[(spot, Some(token))], effects),
            Edit::Follow(moves) => {
                self.contribution.by_app += 1;
                self.change_cells(&moves, effects);
            }
            Edit::Swap(one, other) => {
                self.chosen = None;
                self.put(
                    &[(one, work.cells.token_at(other)), (other, work.cells.token_at(one))],
                    effects,
                );
            }
            Edit::Undo | Edit::Redo => {
                self.settle();
                let step = if edit == Edit::Undo { UndoHistory::undo } else { UndoHistory::redo };
                self.change_history(effects, step);
            }
            Edit::Clear => {
                // With no entries left, the task itself goes. A mistake to find is all entries.
                let has_entries = !work.cells.own_spots().is_empty() || work.cells.is_mending();
                self.begin_task();
                self.replace(if has_entries { work.as_set() } else { work.cleared() }, effects);
            }
            Edit::Turn(turn) => self.replace(work.turned(turn), effects),
            Edit::Lock(true) => self.set_task(&work.locked(true), effects),
            Edit::Lock(false) => self.replace(work.unlocked(), effects),
            Edit::AllowAnyNumbers => self.replace(work.with_any_numbers(), effects),
            Edit::TogglePad => self.prefers_pad ^= true,
            Edit::ToggleShading => self.shades_attacks ^= true,
            Edit::ToggleCapture => self.captures ^= true,
            Edit::ToggleChoosingMany => self.chooses_many ^= true,
            Edit::ShowProperty(property) => {
                self.property = (self.property != Some(property)).then_some(property);
                self.remark = None;
            }
            Edit::ToggleLetterKeys => {
                self.shows_letter_keys ^= true;
                self.prefers_pad |= self.shows_letter_keys;
            }
            Edit::ToggleBlocking => self.blocks ^= true,
            Edit::Sketch(edit) => self.edit_sketch(edit, effects),
            Edit::Answer(text) => self.give_answer(&text, effects),
            Edit::Ask(query) => self.ask(query, effects),
            Edit::Stop => {
                self.inquiry = None;
                self.say(message!("search-stopped"));
            }
        }
    }

    /// A tap on a cell, or on nothing.
    pub(crate) fn choose(&mut self, spot: Option<Spot>, effects: &mut Vec<Effect>) {
        if self.sketch.is_some() {
            return self.tap_sketch(spot, effects);
        }
        let (cells, piece) = (&self.work().cells, self.subject.topic.profile().piece);
        match (spot.filter(|&spot| cells.contains(spot)), piece, self.held) {
            (None, ..) => {
                self.held = None;
                self.point_at(None, effects);
            }
            (Some(spot), Some(_), _) if self.blocks => {
                let mut work = self.work().clone();
                work.cells
                    .set_label(spot, cells.label_at(spot).is_none().then_some(Label::Blocked));
                work.cells.set(spot, None);
                self.replace(work, effects);
            }
            (Some(spot), Some(piece), _) => {
                self.put(&[(spot, cells.at(spot).is_none().then_some(piece))], effects);
            }
            (Some(spot), None, Some(number)) => self.put(&[(spot, Some(number.into()))], effects),
            (Some(spot), None, None) if self.chooses_many => self.also_choose(spot, effects),
            (Some(spot), None, None) => self.point_at(Some(spot), effects),
        }
    }

    /// Typing goes to wherever the keyboard's cursor is.
    pub(crate) fn move_cursor(&mut self, spot: Spot, effects: &mut Vec<Effect>) {
        if self.subject.topic.takes_numbers() && !self.chooses_many && self.sketch.is_none() {
            self.point_at(Some(spot), effects);
        }
    }

    /// Dragging a piece off the board removes it.
    pub(crate) fn drag(&mut self, from: Spot, to: Option<Spot>, effects: &mut Vec<Effect>) {
        if self.sketch.is_some() {
            return self.move_cell(from, to, effects);
        }
        let cells = &self.work().cells;
        match to.filter(|&to| cells.contains(to)) {
            Some(to) if cells.token_at(to) == cells.token_at(from) => {}
            Some(to) => self.edit(Edit::Swap(from, to), effects),
            None => self.put(&[(from, None)], effects),
        }
    }

    /// An empty cell loses its letters too, unless they belong to a task that has been set.
    fn chosen_label_can_go(&self) -> bool {
        let (work, cells) = (self.work(), &self.work().cells);
        let is_only_label = |spot| cells.at(spot).is_none() && cells.label_at(spot).is_some();
        self.draft.is_empty()
            && !self.keeps_task
            && self.chosen.is_some_and(is_only_label)
            && !cells.has_givens()
            && work.question.is_none()
    }

    fn also_choose(&mut self, spot: Spot, effects: &mut Vec<Effect>) {
        let mut spots = self.chosen_spots();
        if spots.contains(&spot) {
            spots.retain(|&other| other != spot);
        } else if self.work().cells.contains(spot) {
            spots.push(spot);
        }
        self.point_at(spots.pop(), effects);
        self.also_chosen = spots;
    }

    /// The pupil's own change to some cells.
    fn put(&mut self, moves: &[(Spot, Option<Token>)], effects: &mut Vec<Effect>) {
        let fills =
            |&(spot, token): &(_, Option<_>)| token.is_some() && !self.work().cells.is_given(spot);
        self.contribution.by_pupil += usize::from(moves.iter().any(fills));
        self.change_cells(moves, effects);
    }

    fn change_cells(&mut self, moves: &[(Spot, Option<Token>)], effects: &mut Vec<Effect>) {
        let mut work = self.work().clone();
        if moves.iter().any(|&(spot, _)| work.cells.is_given(spot)) {
            self.say(message!("locked", topic = work.topic));
            return;
        }
        let is_barred = |&&(spot, token): &&(_, Option<_>)| {
            token.is_some() && work.cells.label_at(spot) == Some(&Label::Blocked)
        };
        if let Some(&(spot, _)) = moves.iter().find(is_barred) {
            self.say(message!("hint-blocked", queen = work.rules.name_entry(&work.cells, spot)));
            return;
        }
        let mut captured = 0;
        for &(spot, token) in moves {
            work.cells.put(spot, token);
        }
        if self.captures && !work.topic.takes_numbers() {
            let placed = moves.iter().filter(|(_, token)| token.is_some());
            captured = placed.map(|&(spot, _)| capture(&mut work.cells, spot)).sum();
        }
        self.credit_if_solved(&work, effects);
        self.replace(work, effects);
        if captured > 0 {
            self.say(message!("captured", count = captured));
        }
    }
}

/// Takes the pupil's other pieces off the lines through a cell, and counts them.
fn capture(cells: &mut Cells, from: Spot) -> usize {
    let mut victims = cells.layout().lines_through(from).concat();
    victims.retain(|&spot| spot != from && cells.at(spot).is_some_and(|entry| !entry.is_given));
    victims.iter().for_each(|&spot| cells.put(spot, None));
    victims.len()
}
