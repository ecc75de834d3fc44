//! The teacher's dialog: what each of its buttons does, and the jobs that it waits for.

use std::rc::Rc;

use zongheng_core::task::Values;
use zongheng_core::text::{Language, Message, message};

use super::goal::Goal;
use super::run::identify;
use super::{
    Activity, ActivityPage, ClassResults, DraftEdit, PageQuestion, Purpose, Record, ResultsAction,
    built_in,
};
use crate::play::answer::why_unmarkable;
use crate::solving::pattern;
use crate::storage::keys::TextKey;
use crate::{Dialog, Effect, Job, JobResult, LaterEntries, Mode, PendingExercises, Play, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudioView {
    Home,
    /// Asks which activity the board on show is to be added to.
    AddTo,
    Editor,
    GiveOut,
    Results,
}

/// The state of the teacher's dialog, which lasts while the dialog is closed.
#[derive(Clone, Debug, Default)]
pub struct Studio {
    /// The draft that is open, with its number in storage.
    pub draft: Option<(u32, Rc<Activity>)>,
    /// The language that the teacher has chosen to edit, in a draft that has several.
    pub(super) language: Option<Language>,
    /// Counts the changes that move or replace text, after which the boxes must be filled anew.
    pub generation: u32,
    /// The draft as it was before the last removal, with its number unless it was itself removed.
    pub removed: Option<(Option<u32>, Rc<Activity>)>,
    /// The index of the page that the last action added.
    pub new_page: Option<usize>,
    /// Whether the open draft is a copy that was made because another tab changed the original.
    pub has_forked: bool,
    /// The puzzles that are still to be added.
    pub order: Option<PendingExercises>,
    /// The page whose question is being checked, before the draft is given out.
    pub checked_page: Option<usize>,
    /// What the teacher has chosen to do with her later entries on the board that is being added.
    pub later_entries: Option<LaterEntries>,
    /// The questions that a change of kind has replaced, each with the index of its page. Changing
    /// back restores one.
    pub(super) replaced_questions: Vec<(usize, PageQuestion)>,
    pub class: ClassResults,
    pub problem: Option<Message>,
    pub(crate) job: Option<Job>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudioAction {
    Show(StudioView),
    New,
    Open(u32),
    /// Makes a new draft from a built-in activity's id, a file's text or a link.
    Import(String),
    Delete(u32),
    UndoRemoval,
    Edit(DraftEdit),
    EditIn(Language),
    /// Adds the board on show to an activity, and asks which if there is a choice.
    AddBoard,
    /// Adds the board on show to the draft with this number, or to a new one.
    AddBoardTo(Option<u32>),
    SetLaterEntries(LaterEntries),
    AddPuzzles(PendingExercises),
    Preview(usize),
    Results(ResultsAction),
}

impl State {
    pub(crate) fn act_in_studio(&mut self, action: StudioAction) {
        let studio = &mut self.studio;
        (studio.problem, studio.new_page) = (None, None);
        studio.has_forked &= matches!(action, StudioAction::Edit(_));
        if studio.checked_page.take().is_some() {
            studio.job = None;
        }
        let mut view = StudioView::Editor;
        match action {
            StudioAction::Show(wanted) => view = wanted,
            StudioAction::New => self.new_draft(Activity::default()),
            StudioAction::Open(number) => drop(self.open_draft(number)),
            StudioAction::Import(text) => match Activity::read_draft(&text) {
                // A teacher who adapts a plan could not keep its translations true to her changes.
                Ok(plan) if built_in::find(&text).is_some() => {
                    self.new_draft(plan.in_language(self.language()))
                }
                Ok(activity) => self.new_draft(activity),
                Err(refusal) => {
                    (self.studio.problem, view) = (Some(refusal.message()), StudioView::Home)
                }
            },
            StudioAction::Delete(number) => {
                self.delete_draft(number);
                view = StudioView::Home;
            }
            StudioAction::UndoRemoval => self.undo_removal(),
            StudioAction::Edit(edit) => self.edit_draft(edit),
            StudioAction::EditIn(language) => {
                self.studio.language = Some(language);
                self.studio.generation += 1;
            }
            StudioAction::AddBoard => {
                self.studio.later_entries = self.play().and_then(Play::later_entries);
                if self.drafts().is_empty() && self.studio.later_entries.is_none() {
                    self.add_board(None);
                } else {
                    view = StudioView::AddTo;
                }
            }
            StudioAction::SetLaterEntries(later) => {
                (self.studio.later_entries, view) = (Some(later), StudioView::AddTo)
            }
            StudioAction::AddBoardTo(number) => self.add_board(number),
            StudioAction::AddPuzzles(order) => {
                self.studio.order = Some(order);
                self.order_next_puzzle();
            }
            StudioAction::Preview(page) if self.preview(page, None) => return,
            StudioAction::Preview(_) => {}
            StudioAction::Results(ResultsAction::Review { activity, row, page })
                if self.review(&activity, row, page) =>
            {
                return;
            }
            StudioAction::Results(action) => {
                self.act_on_results(action);
                view = StudioView::Results;
            }
        }
        self.show_studio(view);
    }

    fn show_studio(&mut self, mut view: StudioView) {
        self.playback.pause();
        match view {
            StudioView::Editor | StudioView::GiveOut if self.studio.draft.is_none() => {
                view = StudioView::Home
            }
            StudioView::GiveOut => view = self.check_draft(0),
            StudioView::Results => self.mark_next_table(),
            _ => {}
        }
        self.dialog = Some(Dialog::Studio(view));
    }

    fn add_board(&mut self, number: Option<u32>) {
        if number.is_none_or(|number| !self.open_draft(number)) {
            self.new_draft(Activity::default());
        }
        self.add_page(self.board_as_page());
    }

    /// Checks that every page from `first` on can be done and marked. Returns the view to show,
    /// which is the editor while a check is running or if one fails.
    fn check_draft(&mut self, first: usize) -> StudioView {
        let Some((_, draft)) = self.studio.draft.clone() else { return StudioView::Home };
        let repeat = |(index, page): (usize, &ActivityPage)| {
            let cause = message!(
                "activity-same-choice",
                choice = page.question.as_ref()?.repeated_choice()?
            );
            Some(message!("activity-on-page", page = index + 1, cause))
        };
        let flaw = draft.check().err().map(|refusal| refusal.message());
        self.studio.problem = flaw.or_else(|| draft.pages.iter().enumerate().find_map(repeat));
        let question = |(index, page): (usize, &ActivityPage)| match page.goal() {
            Goal::Task(task) if task.question.is_some() => Some((index, task.as_set())),
            _ => None,
        };
        if self.studio.problem.is_some() {
            StudioView::Editor
        } else if let Some((page, task)) =
            draft.pages.iter().enumerate().skip(first).find_map(question)
        {
            (self.studio.checked_page, self.studio.order) = (Some(page), None);
            self.start_in_studio(Some(Job::Analyse(task)));
            StudioView::Editor
        } else {
            // This very version is kept, so that its results can be checked after the draft has changed.
            self.save(&TextKey::GivenOut(&draft.fingerprint()), Some(&draft.packed()));
            StudioView::GiveOut
        }
    }

    /// Shows the open draft as a pupil would see it. Returns false if it has a flaw.
    pub(super) fn preview(&mut self, page: usize, so_far: Option<Record>) -> bool {
        let Some((_, draft)) = self.studio.draft.clone() else { return false };
        self.studio.problem = draft.check().err().map(|refusal| refusal.message());
        if self.studio.problem.is_none() {
            let (id, source) = identify(&draft, "");
            let record = so_far.filter(|record| record.activity == id).unwrap_or_default();
            self.begin_run(draft, &source, Purpose::Preview, Record { activity: id, ..record });
            self.turn_to(page);
        }
        self.studio.problem.is_none()
    }

    fn order_next_puzzle(&mut self) {
        let on_show = |order: PendingExercises| pattern(self.play()?.work(), order.recipe.topic);
        self.start_in_studio(
            self.studio.order.map(|order| Job::Generate(order.recipe, on_show(order))),
        );
    }

    /// One job runs at a time, so Play's gives way.
    pub(super) fn start_in_studio(&mut self, job: Option<Job>) {
        if let (Some(_), Mode::Play(play)) = (&job, &mut self.mode) {
            play.settle();
        }
        self.effects.extend(job.clone().map(Effect::RunJob));
        self.studio.job = job;
    }

    /// The dialog's jobs end when it closes.
    pub(crate) fn close_studio(&mut self) {
        let studio = &mut self.studio;
        (studio.job, studio.order, studio.checked_page, studio.new_page) = (None, None, None, None);
    }

    pub(crate) fn take_studio_answer(&mut self, answer: JobResult) {
        match (self.studio.job.take(), self.studio.checked_page.take()) {
            (Some(Job::Mark(request)), _) => {
                self.take_marks(&request, answer.marks.unwrap_or_default())
            }
            (_, Some(page)) => {
                let answers = answer.analysis.map_or(Values::Unknown, |analysis| analysis.answers);
                match why_unmarkable(&answers) {
                    Some(cause) => {
                        self.studio.problem =
                            Some(message!("activity-on-page", page = page + 1, cause))
                    }
                    None => self.dialog = Some(Dialog::Studio(self.check_draft(page + 1))),
                }
            }
            _ => self.take_puzzle(answer),
        }
    }

    fn take_puzzle(&mut self, answer: JobResult) {
        let Some(mut order) = self.studio.order.take() else { return };
        let Some(work) = answer.work else {
            self.studio.problem = Some(message!("puzzle-impossible"));
            return;
        };
        let link = format!("topic={}&{}", work.topic.id(), work.as_set().to_keys());
        let mut pages = self.studio.draft.iter().flat_map(|(_, draft)| &draft.pages);
        let is_repeat = pages.any(|page| page.link == link);
        let is_taken = order.accepts(is_repeat);
        if is_taken && is_repeat {
            self.studio.problem = Some(message!("studio-no-more-puzzles"));
            return;
        }
        order.total = order.total.saturating_sub(is_taken.into());
        self.studio.order = (order.total > 0).then_some(order);
        if is_taken {
            self.add_page(ActivityPage { link, ..ActivityPage::default() });
        }
        self.order_next_puzzle();
    }
}
