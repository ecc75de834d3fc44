//! Every input becomes an action, and one reducer applies it.

use zongheng_core::board::Spot;
use zongheng_core::text::{Language, Message};
use zongheng_core::trace::Player;

use super::{Dialog, Edit, Keys, Reply, Sheet, State, Subject, Theme, View};
use crate::lesson::{LessonCommand, Overlay};
use crate::topic::Topic;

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
    SetLesson(&'static str),
    /// What a lesson's control asks for.
    Lesson(LessonCommand),
    /// Runs a search on to this solution.
    SeekSolution(usize),
    /// What was typed into the size box.
    SetSize(String),
    /// The transport's buttons and keys, which also pause.
    Go(Move),
    /// A script's seek, which leaves playback as it is.
    Seek(usize),
    Play,
    Pause,
    TogglePlay,
    RestartAutoplay,
    Tick,
    SetSpeed(f64),
    ToggleLoop,
    ToggleSums,
    SetOverlay(Overlay),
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
    /// A file that was dropped or chosen cannot be read as text.
    RefuseFile(Message),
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
        (self.previous_step, self.previous_course) = (self.step(), self.course.clone());
        let is_a_step = matches!(action, Action::Go(_) | Action::Seek(_) | Action::Tick);
        self.revision = self.revision.wrapping_add((!is_a_step).into());
        match action {
            Action::Open(keys) => self.open(&keys),
            Action::ChangeKey(key, keys) => self.change_key(key, &keys),
            Action::Show(subject) => self.show(subject),
            Action::SetTopic(topic) => self.set_topic(topic),
            Action::SetMethod(method) => self.set_method(method),
            Action::SetLesson(id) => {
                self.notices = self.set_lesson(Some(id)).err().into_iter().map(Into::into).collect()
            }
            Action::Lesson(command) => self.run_command(command),
            Action::SeekSolution(solution) => {
                self.pause();
                self.set_solution(solution);
                self.go_to(usize::MAX);
            }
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
            Action::RestartAutoplay => self.restart_autoplay(),
            Action::Tick => self.tick(),
            Action::SetSpeed(speed) => self.playback.speed = speed,
            Action::ToggleLoop => self.playback.loops ^= true,
            Action::ToggleSums => self.shows_sums ^= true,
            Action::SetOverlay(overlay) => self.overlay = overlay,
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
            Action::Point(spot) => self.tap_lesson(Some(spot), true),
            Action::Drag(_, to) => self.tap_lesson(to, true),
            Action::Reply(reply) => self.reply(reply),
            Action::Edit(edit) => self.edit(edit),
            Action::SetDialog(dialog) => {
                self.pause();
                self.dialog = dialog;
            }
            Action::RefuseFile(problem) => self.refuse_file(problem),
            Action::SetSheet(sheet) => self.set_sheet(sheet),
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

    fn choose(&mut self, spot: Option<Spot>) {
        match (self.view, spot) {
            (View::Play, _) => self.play_spot(spot),
            (View::Try, Some(spot)) => self.try_spot(spot),
            (View::Why | View::Explore, _) => self.tap_lesson(spot, false),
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
}
