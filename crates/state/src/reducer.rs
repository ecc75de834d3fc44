//! The one reducer, which hands each action to the part that it concerns.

use zongheng_core::Key;
use zongheng_core::choice::Choice;

use crate::activity::PupilEvent;
use crate::storage::keys::TextKey;
use crate::{Action, Dialog, Edit, Effect, Help, Mode, SketchEdit, State, Subject, View};

impl State {
    /// Applies an action, and returns what the holder of the state must now do. A holder with
    /// storage calls [`State::after`] instead.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        let (place, delay, had_job) = (self.place(), self.tick_delay(), self.has_job());
        let (position, survey) = ((self.subject.clone(), self.step()), self.awaited_survey());
        (self.previous_step, self.previous_lesson) = (self.step(), self.lesson().cloned());
        let is_tick = matches!(action, Action::Tick);
        if !matches!(action, Action::Go(_) | Action::Seek(_) | Action::Tick) {
            self.revision = self.revision.wrapping_add(1);
        }
        if is_use(&action) {
            (self.is_as_opened, self.wanted_step) = (false, None);
        }

        // Two tabs on one activity would otherwise answer each other's writes for ever.
        let is_from_other_tab = matches!(action, Action::Reread(_));
        let is_link =
            matches!(action, Action::Open(..) | Action::ChangeKey(..) | Action::Restore(..));
        if self.run.as_ref().is_none_or(|run| run.allows(&action, self)) {
            self.reduce(action);
        }
        if !is_from_other_tab {
            self.store_rule(&position.0, is_link);
        }
        self.finish_action(!is_from_other_tab);
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                // A page's board is kept in the activity's record, and must not replace the reader's own.
                Effect::BoardChanged(topic) if self.run.is_none() => self.save_board(topic),
                Effect::BoardChanged(_) | Effect::PupilDid(_) => {}
                effect => self.effects.push(effect),
            }
        }

        // These are defined by a difference, whichever action made it.
        let has_stepped = (self.subject.clone(), self.step()) != position;
        let follow_ups = [
            (had_job && !self.has_job(), Effect::CancelJob),
            (is_tick || has_stepped || self.tick_delay() != delay, Effect::ResetTimer),
            (self.awaited_survey() != survey, Effect::ResetSurvey),
            (self.place() != place, Effect::PushHistory),
            (has_stepped, Effect::Stepped),
        ];
        let follow_ups =
            follow_ups.into_iter().filter_map(|(is_due, effect)| is_due.then_some(effect));
        self.effects.drain(..).chain(follow_ups).collect()
    }

    /// Does what must follow every action, and the opening of the first link.
    pub(crate) fn finish_action(&mut self, records_progress: bool) {
        self.share_notebook();
        let is_sharing = self.dialog == Some(Dialog::Share);
        if let (Mode::Play(play), None, None) = (&mut self.mode, &self.printout, &self.studio.job) {
            play.settle_answer(is_sharing, &mut self.effects);
        }
        if self.effects.contains(&Effect::PupilDid(PupilEvent::Finished))
            || self.effects.contains(&Effect::Solved)
        {
            self.record_finished_puzzle(self.effects.contains(&Effect::Solved));
        }
        if records_progress {
            self.follow_run();
        }
        self.report_damage();
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Open(keys, origin) => self.open(&keys, origin),
            Action::ChangeKey(key, keys) => self.change_key(key, &keys),
            Action::Restore(records, keys) => self.restore(records, &keys),
            Action::Reread(records) => self.reread(records),
            Action::Show(subject) => self.show(subject),
            Action::SetTopic(topic) => self.enter(self.subject_of(topic), self.view()),
            Action::SetView(view) => self.enter(self.subject.clone(), view),
            Action::SetMethod(method) => self.set_method(method),
            Action::EditRule(rule) => self.set_rule(rule.into()),
            Action::OpenRule(rule) => self.open_rule(rule.into()),
            Action::SetLesson(id) => self.set_lesson(id),
            Action::SetSize(text) => self.set_size(&text),
            Action::SetBeside(method) => {
                self.notices =
                    self.mode.set_beside(method).err().into_iter().map(Into::into).collect();
            }
            Action::SeekSolution(solution) => {
                self.playback.pause();
                self.mode.set_solution(solution);
                self.mode.seek(usize::MAX);
            }
            Action::ToggleAsking => self.toggle_asking(),

            // With less than all help, the moves of Try cannot be paged through.
            Action::Go(_) | Action::TogglePlay
                if self.view() == View::Try
                    && self.settings.help != Help::All
                    && !self.settings.is_presenting => {}
            Action::Go(to) => {
                self.playback.pause();
                self.notices.clear();
                self.go_to_step(self.destination(to));
            }
            Action::Seek(step) => self.go_to_step(step),
            Action::Play => {
                // A script that asks for it outright gets it, seen or not.
                self.playback.is_hidden = false;
                self.start_playing();
            }
            Action::Pause => self.playback.pause(),
            Action::TogglePlay if self.playback.is_playing() => self.playback.pause(),
            Action::TogglePlay => {
                self.notices.clear();
                self.start_playing();
            }
            Action::RestartAutoplay => self.restart_autoplay(),
            Action::Tick => self.tick(),
            Action::SetSpeed(speed) => self.playback.speed = speed,
            Action::ToggleLoop => self.playback.loops ^= true,
            Action::SetShown(is_shown) => self.playback.is_hidden = !is_shown,

            Action::ToggleSums => self.settings.shows_sums ^= true,
            Action::SetOverlay(overlay) => self.settings.overlay = overlay,
            Action::SetLanguage(language) => {
                self.settings.language = Some(language);
                self.save(&TextKey::Preference(Key::Language), Some(&language.tag().into()));
            }
            Action::SurroundWith(language) => self.surroundings.language = language,
            Action::SetTheme(theme) => {
                self.settings.theme = theme;
                self.save(&TextKey::Preference(Key::Theme), Some(&theme.id().into()));
            }
            Action::Present(is_presenting) => {
                self.settings.is_presenting = is_presenting;
                self.effects.push(Effect::Fullscreen(is_presenting));
            }

            Action::Edit(edit @ Edit::Sketch(SketchEdit::New)) => {
                self.in_play(self.subject.topic, |play, effects| play.edit(edit, effects));
            }
            Action::Choose(_)
            | Action::ChooseAgain(_)
            | Action::Point(_)
            | Action::Drag(..)
            | Action::Reply(_)
            | Action::Edit(_) => self.take_input(action),
            Action::Lesson(command) => self.run_command(command),

            Action::OpenWork(work) => {
                self.in_play(work.topic, |play, effects| play.open(work, effects))
            }
            Action::SetTask(work) => {
                self.in_play(work.topic, |play, effects| play.set_task(&work, effects));
            }
            Action::OpenExhibit(exhibit) => {
                self.in_play(self.subject.topic, |play, effects| {
                    play.open_exhibit(exhibit, effects)
                });
            }
            Action::Generate(recipe) => {
                self.in_play(recipe.topic, |play, effects| play.generate(recipe, effects));
            }
            Action::NextPuzzle => self.next_puzzle(),
            Action::Run(action) => self.act_in_run(action),
            Action::Studio(action) => self.act_in_studio(action),
            Action::ForgetPupil => self.forget_pupil(),
            Action::Found(answer) if self.studio.job.is_some() => self.take_studio_answer(answer),
            Action::Found(answer) => match (&mut self.printout, &mut self.mode) {
                (Some(_), _) => self.take_printout_answer(&answer),
                (None, Mode::Play(play)) => play.take_answer(&answer, &mut self.effects),
                (None, _) => {}
            },

            Action::Surveyed(outcomes) => self.take_survey(outcomes),
            Action::SetDialog(dialog) => {
                self.playback.pause();
                self.close_studio();
                self.dialog = dialog;
            }
            Action::SetPrintout(printout) => {
                self.playback.pause();
                self.set_printout(printout);
            }
            Action::RefuseFile(problem) => self.refuse_file(problem),
            Action::Notify(text) => self.notices = vec![text.into()],
            Action::DismissNotices => self.notices.clear(),
        }
    }

    fn take_input(&mut self, input: Action) {
        let input = match input {
            Action::ChooseAgain(spot) if self.view() != View::Try => Action::Choose(Some(spot)),
            input => input,
        };
        if self.view() == View::Try {
            // A notice lies over the board, and the pupil has now begun to work there.
            self.notices.clear();
        }
        if let Action::Choose(Some(spot)) = input
            && let Some(rule) = self.rule_after_tap(spot)
        {
            self.set_rule(rule.into());
            self.effects.push(Effect::PushHistory);
        } else if self.mode.take_input(input, self.settings.help, &mut self.effects) {
            self.playback.pause();
        }
    }

    /// What makes one history entry differ from the next. Steps, moves and typing do not.
    fn place(&self) -> impl PartialEq + use<> {
        let Subject { topic, method, n, .. } = self.subject;
        let lesson = self.lesson().map(|lesson| lesson.definition.id);
        (
            topic,
            method,
            n,
            self.view(),
            lesson,
            self.printout.as_ref().map(|printout| printout.topic),
            self.run.as_ref().map(|run| (run.source.clone(), run.page)),
            self.teacher_place(),
        )
    }
}

/// Whether an action may take the board away from what its keys say.
const fn is_use(action: &Action) -> bool {
    !matches!(
        action,
        Action::ChangeKey(..)
            | Action::SetShown(_)
            | Action::SurroundWith(_)
            | Action::Reread(_)
            | Action::Surveyed(_)
            | Action::Notify(_)
    )
}
