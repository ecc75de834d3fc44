//! The changes that a pupil makes to a board.

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::text::{Message, message};

use super::{Desk, Question, Remark};
use crate::magic::Property;
use crate::queens::Queen;
use crate::queens::reasons::queen_value;
use crate::state::{State, View};
use crate::task::{Answer, Exhibit, Interpretation, Pool, Recipe, Turn, Work};
use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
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
    Put(Vec<(Spot, Option<Number>)>),
    /// The moves of a hint.
    Follow(Vec<(Spot, Option<Number>)>),
    Swap(Spot, Spot),
    Undo,
    Redo,
    Clear,
    Turn(Turn),
    Complement,
    Lock(bool),
    /// Another board altogether, which also opens Play.
    Replace(Work),
    /// The same for a task that has just been set, whose numbers are then settled and tried.
    SetTask(Work),
    AllowAnyNumbers(Work),
    Exhibit(&'static Exhibit),
    TogglePad,
    ToggleShading,
    ToggleCapture,
    ToggleChoosingMany,
    ShowProperty(Property),
    Ask(Question),
    Generate(Recipe),
    Found(Answer),
    Stop,
    /// What another tab has stored.
    Meet(Desk),
}

impl State {
    pub(in crate::state) fn edit(&mut self, edit: Edit) {
        let work = self.work().clone();
        match edit {
            Edit::AlsoChoose(spot) => self.also_choose(spot),
            Edit::Type(character) => self.set_draft(format!("{}{character}", self.play.draft)),
            Edit::Draft(text) => self.set_draft(text),
            Edit::Backspace => {
                let mut draft = self.play.draft.clone();
                draft.pop();
                self.set_draft(draft);
            }
            Edit::CancelDraft => {
                self.retract_draft();
                self.play.end_draft();
            }
            Edit::Erase => self
                .put(&self.chosen_spots().into_iter().map(|spot| (spot, None)).collect::<Vec<_>>()),
            Edit::Enter => self.enter(),
            Edit::Take(number) => match self.chosen.take().filter(|&spot| !work.is_given(spot)) {
                Some(spot) => self.put(&[(spot, Some(number))]),
                None => {
                    self.play.held = Some(number).filter(|&number| self.play.held != Some(number))
                }
            },
            Edit::Put(moves) => self.put(&moves),
            Edit::Follow(moves) => {
                self.play.contribution.by_app += 1;
                self.change_cells(&moves);
            }
            Edit::Swap(one, other) => {
                let value = |spot| work.at(spot).map(|entry| entry.value);
                self.chosen = None;
                self.put(&[(one, value(other)), (other, value(one))]);
            }
            Edit::Undo | Edit::Redo => {
                if edit == Edit::Undo {
                    self.desk_mut().undo()
                } else {
                    self.desk_mut().redo()
                }
                self.chosen = self.chosen.filter(|_| work.n == self.work().n);
                self.play.settle();
            }
            Edit::Clear => {
                let is_clear = work.own_spots().is_empty();
                self.play.begin_task();
                self.replace_work(if is_clear {
                    Work::blank(work.topic, work.n)
                } else {
                    work.cleared()
                });
            }
            Edit::Turn(turn) => self.replace_work(work.turned(turn)),
            Edit::Complement => match work.complemented() {
                Ok(work) => self.replace_work(work),
                Err(refusal) => self.remark(refusal.message()),
            },
            Edit::Lock(true) => self.set_task(&Work { is_mending: false, ..work.locked(true) }),
            Edit::Lock(false) => {
                // Locking states 1…n², and other givens may call for other numbers.
                let is_usual = work.is_normal_task() && work.sum.is_none();
                let pool = if is_usual { Pool::Unstated } else { work.pool.clone() };
                self.replace_work(Work { is_mending: false, pool, ..work.locked(false) });
            }
            Edit::Replace(work) => self.open_work(work),
            Edit::SetTask(work) => self.set_task(&work),
            Edit::AllowAnyNumbers(work) => self.replace_work(work.with_any_numbers()),
            Edit::Exhibit(exhibit) => {
                if let Some(work) = exhibit.work() {
                    self.open_work(work);
                }
                self.play.remark = exhibit.story.map(|story| Message::new(story).into());
            }
            Edit::TogglePad => self.play.prefers_pad ^= true,
            Edit::ToggleShading => self.play.shades_attacks ^= true,
            Edit::ToggleCapture => self.play.captures ^= true,
            Edit::ToggleChoosingMany => self.play.chooses_many ^= true,
            Edit::ShowProperty(property) => {
                self.play.property =
                    Some(property).filter(|&property| self.play.property != Some(property));
                self.play.remark = None;
            }
            Edit::Ask(question) => self.ask(question),
            Edit::Generate(recipe) => self.generate(recipe),
            Edit::Found(answer) => self.found(&answer),
            Edit::Stop => {
                self.play.inquiry = None;
                self.remark(message!("search-stopped"));
            }
            Edit::Meet(other) => self.meet(other),
        }
    }

    /// A board on show never changes under the pupil's hands. One that is not follows the other tab.
    fn meet(&mut self, other: Desk) {
        let topic = other.work().topic;
        let is_on_show = self.view == View::Play && self.subject.topic == topic;
        let desk = &mut self.play.desks[topic as usize];
        if !is_on_show && other.includes(desk) {
            *desk = other;
        } else if desk.work() != other.work() {
            desk.borrow_from(&other);
            let notice = message!("storage-other-tab").into();
            if is_on_show {
                // Giving up a draft takes back the last step, which is no longer the draft's.
                self.play.end_draft();
                self.notices.retain(|shown| *shown != notice);
                self.notices.push(notice);
            }
        }
    }

    pub(super) fn open_work(&mut self, work: Work) {
        self.set_view(View::Play);
        self.replace_work(work);
        self.play.begin_task();
        (self.chosen, self.dialog, self.play.property) = (None, None, None);
    }

    fn set_task(&mut self, work: &Work) {
        let Interpretation { work, notes } = work.interpret();
        self.open_work(work);
        self.play.remark = (!notes.is_empty()).then(|| Remark { text: notes, ..Remark::default() });
    }

    /// A tap on a cell, or on nothing.
    pub(in crate::state) fn play_spot(&mut self, spot: Option<Spot>) {
        let Some(spot) = spot.filter(|&spot| self.work().area().contains(spot)) else {
            self.play.held = None;
            return self.point_at(None);
        };
        match (self.subject.topic, self.play.held) {
            (Topic::Queens, _) => {
                self.put(&[(spot, self.work().at(spot).is_none().then(queen_value))])
            }
            (Topic::Magic, Some(number)) => self.put(&[(spot, Some(number))]),
            (Topic::Magic, None) if self.play.chooses_many => self.also_choose(spot),
            (Topic::Magic, None) => self.point_at(Some(spot)),
        }
    }

    /// Dragging a piece off the board removes it.
    pub(in crate::state) fn play_drag(&mut self, from: Spot, to: Option<Spot>) {
        match to.filter(|&to| self.work().area().contains(to)) {
            Some(to)
                if to == from
                    || self.subject.topic == Topic::Queens && self.work().at(to).is_some() => {}
            Some(to) => self.edit(Edit::Swap(from, to)),
            None => self.put(&[(from, None)]),
        }
    }

    pub(in crate::state) fn point_at(&mut self, spot: Option<Spot>) {
        self.reject_unfinished_draft();
        self.play.end_draft();
        self.play.also_chosen.clear();
        self.chosen = spot;
    }

    fn also_choose(&mut self, spot: Spot) {
        let mut spots = self.chosen_spots();
        if spots.contains(&spot) {
            spots.retain(|&other| other != spot);
        } else if self.work().area().contains(spot) {
            spots.push(spot);
        }
        self.point_at(spots.pop());
        self.play.also_chosen = spots;
    }

    /// The pupil's own change to some cells.
    fn put(&mut self, moves: &[(Spot, Option<Number>)]) {
        let fills =
            |&(spot, value): &(_, Option<_>)| value.is_some() && !self.work().is_given(spot);
        self.play.contribution.by_pupil += usize::from(moves.iter().any(fills));
        self.change_cells(moves);
    }

    fn change_cells(&mut self, moves: &[(Spot, Option<Number>)]) {
        let mut work = self.work().clone();
        if moves.iter().any(|&(spot, _)| work.is_given(spot)) {
            return self.remark(message!("locked", topic = work.topic));
        }
        moves.iter().for_each(|&(spot, value)| work.put(spot, value));
        let mut captured = 0_usize;
        if work.topic == Topic::Queens && self.play.captures {
            for &(new, _) in moves.iter().filter(|(_, value)| value.is_some()) {
                let is_attacked = |&spot: &Spot| {
                    spot != new && Queen::on(new, work.n).line_to(Queen::on(spot, work.n)).is_some()
                };
                let victims: Vec<_> = work.own_spots().into_iter().filter(is_attacked).collect();
                captured += victims.len();
                victims.into_iter().for_each(|spot| work.put(spot, None));
            }
        }
        self.count_if_solved(&work);
        self.replace_work(work);
        self.play.remark =
            (captured > 0).then(|| Remark::from(message!("captured", count = captured)));
    }

    pub(super) fn count_if_solved(&mut self, work: &Work) {
        if work.is_solved() && !self.work().is_solved() && self.play.contribution.is_pupils_own() {
            self.credit(work);
        }
    }
}
