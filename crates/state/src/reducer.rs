//! The one reducer, which hands each action to the part that it concerns.

use std::rc::Rc;

use crate::activity::Progress;
use crate::{Action, Edit, Effect, Help, Mode, SketchEdit, State, Subject, View};
use zongheng_core::choice::Choice;

impl State {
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
        let is_from_other_tab = matches!(action, Action::Reread(_) | Action::MergeOtherTab(_));
        let skips_moves = self.view() == View::Try
            && matches!(action, Action::Go(_) | Action::Seek(_) | Action::Tick);
        self.reduce(action);
        self.share_notebook();
        if skips_moves && self.step() > position.1 {
            self.effects.push(Effect::Progressed(Progress::Shown));
        }
        if self.effects.contains(&Effect::Solved) {
            self.record_solved_puzzle();
        }
        if !is_from_other_tab {
            self.follow_run();
        }
        // A page's board is kept in the activity's record, and must not replace the reader's own.
        let is_in_run = self.run.is_some();
        self.effects.retain(|effect| {
            !matches!((effect, is_in_run), (Effect::Progressed(_), _) | (Effect::SaveWork(_), true))
        });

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

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Open(keys, origin) => self.open(&keys, origin),
            Action::ChangeKey(key, keys) => self.change_key(key, &keys),
            Action::Restore(histories, saved, keys) => self.restore(histories, saved, &keys),
            Action::Reread(saved) => self.reread(saved),
            Action::MergeOtherTab(history) => match &mut self.run {
                Some(run) => Rc::make_mut(&mut run.outside).merge_other_tab(history),
                None => self.merge_other_tab(history),
            },

            Action::Show(subject) => self.show(subject),
            Action::SetTopic(topic) => self.enter(self.subject_of(topic), self.view()),
            Action::SetView(view) => self.enter(self.subject.clone(), view),
            Action::SetMethod(method) => self.set_method(method),
            Action::EditRule(rule) => self.set_rule(rule.into()),
            Action::OpenRule(rule) => {
                self.set_rule(rule.into());
                self.effects.push(Effect::PushHistory);
            }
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
                self.mode.seek(self.destination(to));
            }
            Action::Seek(step) => self.mode.seek(step),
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
                self.effects.push(Effect::SavePreference("lang", language.tag().into()));
            }
            Action::SurroundWith(language) => self.surroundings.language = language,
            Action::SetTheme(theme) => {
                self.settings.theme = theme;
                self.effects.push(Effect::SavePreference("theme", theme.id().into()));
            }
            Action::Present(is_presenting) => {
                self.settings.is_presenting = is_presenting;
                self.effects.push(Effect::Fullscreen(is_presenting));
            }

            Action::Edit(edit @ Edit::Sketch(SketchEdit::New)) => {
                self.in_play(self.subject.topic, |play, effects| play.edit(edit, effects));
            }
            Action::Choose(_)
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
            | Action::MergeOtherTab(_)
            | Action::Reread(_)
            | Action::Surveyed(_)
            | Action::Notify(_)
    )
}
