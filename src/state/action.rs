//! Every input becomes an action, and one reducer applies it.

use super::{Attempt, Decimal, Dialog, Edit, Keys, Reply, Sheet, State, Subject, Theme, View};
use crate::board::Spot;
use crate::task::Work;
use crate::text::{Argument, Language, Message, message};
use crate::topic::Topic;
use crate::trace::Player;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A whole link, or all of an element's attributes.
    Open(Keys),
    /// One of the keys has changed.
    ChangeKey(&'static str, Keys),
    Show(Subject),
    SetTopic(Topic),
    SetView(View),
    SetMethod(&'static str),
    /// What was typed into the size box.
    SetSize(String),
    /// The transport's buttons and keys, which also pause.
    Go(Move),
    /// A script's seek, which leaves playback as it is.
    Seek(usize),
    Play,
    Pause,
    TogglePlay,
    Tick,
    SetSpeed(Decimal),
    ToggleLoop,
    ToggleSums,
    SetLanguage(Language),
    /// The page around an element has another language than before.
    SurroundWith(Language),
    SetTheme(Theme),
    /// A tap on a cell, or on nothing. Each view has its own use for it.
    Choose(Option<Spot>),
    /// The keyboard's cursor has come to a cell.
    Point(Spot),
    /// From a cell to another, or off the board.
    Drag(Spot, Option<Spot>),
    Reply(Reply),
    Edit(Edit),
    SetDialog(Option<Dialog>),
    SetSheet(Option<Sheet>),
    SetBeside(Option<&'static str>),
    Present(bool),
    /// Hides the next move and asks for it, or stops asking.
    ToggleAsking,
    SetShown(bool),
    /// Something outside the state went wrong.
    Notify(Message),
    DismissNotices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    First,
    Back,
    Next,
    NextPhase,
    Last,
    To(usize),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        self.previous_step = self.step();
        match action {
            Action::Open(keys) => self.open(&keys),
            Action::ChangeKey(key, keys) => self.change_key(key, &keys),
            Action::Show(subject) => self.show(subject),
            Action::SetTopic(topic) => self.set_topic(topic),
            Action::SetMethod(method) => self.set_method(method),
            Action::SetSize(text) => self.set_size(&text),
            Action::Go(to) => {
                self.pause();
                self.notices.clear();
                self.go_to(self.destination(to));
            }
            Action::Seek(step) => self.go_to(step),
            Action::Play => {
                // A script that asks for it outright gets it, seen or not.
                self.playback.is_hidden = false;
                self.play();
            }
            Action::Pause => self.pause(),
            Action::TogglePlay if self.playback.is_playing() => self.pause(),
            Action::TogglePlay => {
                self.notices.clear();
                self.play();
            }
            Action::Tick => self.tick(),
            Action::SetSpeed(speed) => self.playback.speed = speed,
            Action::ToggleLoop => self.playback.loops ^= true,
            Action::ToggleSums => self.shows_sums ^= true,
            Action::SetLanguage(language) => self.chosen_language = Some(language),
            Action::SurroundWith(language) => self.surroundings.language = language,
            Action::SetTheme(theme) => self.theme = theme,
            Action::SetView(view) => self.set_view(view),
            Action::Choose(spot) => self.choose(spot),
            Action::Point(spot)
                if self.view == View::Play
                    && self.subject.topic == Topic::Magic
                    && !self.play.chooses_many =>
            {
                self.point_at(Some(spot))
            }
            Action::Drag(from, to) if self.view == View::Play => self.play_drag(from, to),
            Action::Point(_) | Action::Drag(..) => {}
            Action::Reply(reply) => self.reply(reply),
            Action::Edit(edit) => self.edit(edit),
            Action::SetDialog(dialog) => {
                self.pause();
                self.dialog = dialog;
            }
            Action::SetSheet(sheet) => {
                sheet
                    .iter()
                    .filter_map(|sheet| sheet.order)
                    .for_each(|order| self.set_topic(order.recipe.topic));
                self.set_sheet(sheet);
            }
            Action::SetBeside(method) => {
                self.notices = self.set_beside(method).err().into_iter().map(Into::into).collect()
            }
            Action::Present(is_presenting) => self.is_presenting = is_presenting,
            Action::ToggleAsking => {
                self.set_view(if self.view == View::Try { View::Watch } else { View::Try })
            }
            Action::SetShown(is_shown) => self.playback.is_hidden = !is_shown,
            Action::Notify(text) => self.notices = vec![text.into()],
            Action::DismissNotices => self.notices.clear(),
        }
    }

    pub fn destination(&self, to: Move) -> usize {
        let (first, last) = self.range();
        let step = match to {
            Move::First => first,
            Move::Back => self.step().saturating_sub(1),
            Move::Next => self.step() + 1,
            Move::NextPhase => {
                let phases = self.player().map_or(&[][..], |player| player.trace().phases());
                let mut starts = phases.iter().map(|phase| phase.first_step);
                starts.find(|&start| start > self.step().max(1)).unwrap_or(last)
            }
            Move::Last => last,
            Move::To(step) => step,
        };
        step.clamp(first, last)
    }

    /// Starts a subject from its empty board.
    pub(super) fn show(&mut self, subject: Subject) {
        if subject.topic != self.subject.topic {
            self.set_aside = Some(self.subject);
            self.play.settle();
        }
        if subject != self.subject {
            self.subject = subject;
            self.replay = subject.replay();
        }
        if let Ok(player) = &mut self.replay {
            player.seek(0);
        }
        (self.playback.from, self.playback.to) = (0, usize::MAX);
        // The second method stays for as long as it runs on the size.
        let beside = self
            .beside
            .take()
            .map(|beside| beside.method)
            .filter(|&method| method != subject.method);
        let _ = self.set_beside(beside);
        self.pause();
        (self.previous_step, self.chosen, self.attempt) = (0, None, Attempt::default());
        self.notices.clear();
    }

    pub(super) fn set_topic(&mut self, topic: Topic) {
        if topic != self.subject.topic {
            self.show(self.set_aside.unwrap_or(Subject::default_for(topic)));
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        if view != self.view {
            self.view = view;
            self.pause();
            self.play.settle();
            self.notices.clear();
            self.go_to(self.step());
            (self.previous_step, self.chosen) = (self.step(), None);
        }
    }

    fn set_size(&mut self, text: &str) {
        let is_play = self.view == View::Play;
        let current = self.sized_subject();
        self.notices.clear();
        match current.resized(text) {
            Ok(subject) if subject == current => {}
            Ok(subject) if is_play => self.replace_work(Work::blank(subject.topic, subject.n)),
            Ok(subject) => {
                // Someone who is sweeping the sizes wants to see each result.
                let was_at_end =
                    self.step() > 0 && self.step() == self.last_step() && self.view == View::Watch;
                self.show(subject);
                if was_at_end {
                    self.go_to(usize::MAX);
                    self.previous_step = self.step();
                }
            }
            Err(notice) => self.notices.push(notice),
        }
    }

    fn choose(&mut self, spot: Option<Spot>) {
        match (self.view, spot) {
            (View::Play, _) => self.play_spot(spot),
            (View::Try, Some(spot)) => self.try_spot(spot),
            (View::Try, None) => self.attempt.picked = None,
            (View::Watch, _) => {
                let is_a_cell = |player: &Player, spot| {
                    player.step().stage.area.contains(spot)
                        || player.frame().occupant(spot).is_some()
                };
                self.chosen = spot.filter(|&spot| {
                    self.chosen != Some(spot)
                        && self.player().is_some_and(|player| is_a_cell(player, spot))
                });
                // The next step would take the choice away before it could be read.
                if self.chosen.is_some() {
                    self.pause();
                }
            }
        }
    }

    /// Someone who picks a method wants to see it, so the size gives way.
    fn set_method(&mut self, method: &'static str) {
        let wanted = Subject { method, ..self.subject };
        let subject = wanted.fitted();
        self.show(subject);
        if let Some(outline) = subject.outline().filter(|_| subject != wanted) {
            let (method, topic) = (Argument::Name(outline.name), subject.topic);
            self.notices.push(
                message!("size-changed", method, topic, was = wanted.n, n = subject.n).into(),
            );
        }
    }
}
