//! The teacher's dialog: what each of its buttons does, and the jobs that it waits for.

use std::rc::Rc;

use zongheng_core::task::Values;
use zongheng_core::text::{Language, Message, message};

use super::drafts::board_as_page;
use super::goal::Goal;
use super::run::identify;
use super::{
    Activity, ActivityPage, AttemptRecord, ClassResults, DraftEdit, HOMEWORK, PageQuestion,
    Purpose, ResultsAction, Run, StoredDraft, built_in,
};
use crate::session::play::answer::why_unmarkable;
use crate::solving::pattern;
use crate::storage::keys::{AttemptKey, TextKey};
use crate::{Job, JobResult, LaterEntries, PendingExercises, Play, Records, Session};

/// One of the views of the teacher's dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudioView {
    /// Lists the drafts, and the ways to start one.
    Home,
    /// Asks which activity the board on show is to be added to.
    AddTo,
    /// Edits the open draft.
    Editor,
    /// Offers the ways to give out a draft that has passed its checks.
    GiveOut,
    /// Shows the tables of collected hand-ins.
    Results,
    /// Shows the whole class's answers to one page.
    Answers,
    /// Shows the overview of the built-in lesson plan with this id.
    Plan(&'static str),
    /// Offers the ways to give out the homework of the plan with this id.
    PlanHomework(&'static str),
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
    /// Whether `removed` holds the draft as it was before a change to a board, and not a removal.
    pub undoes_board: bool,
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
    /// The hand-ins that the teacher has collected.
    pub class: ClassResults,
    /// The reason why the last action failed, which the dialog shows.
    pub problem: Option<Message>,
    /// The job that the dialog is waiting for.
    pub(crate) job: Option<Job>,
}

/// Something that the teacher does in her dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum StudioAction {
    /// Turns to a view. Turning to `GiveOut` checks the draft first.
    Show(StudioView),
    /// Starts an empty draft.
    New,
    /// Opens the draft with this number.
    Open(u32),
    /// Makes a new draft from a built-in activity's id, a file's text or a link.
    Import(String),
    /// Deletes the draft with this number.
    Delete(u32),
    /// Brings back the page, question, choice or draft that was last removed.
    UndoRemoval,
    /// Changes the open draft.
    Edit(DraftEdit),
    /// Chooses which language of a translated draft is edited.
    EditIn(Language),
    /// Adds the board on show to an activity, and asks which if there is a choice.
    AddBoard,
    /// Adds the board on show to the draft with this number, or to a new one.
    AddBoardTo(Option<u32>),
    /// Chooses what happens to the teacher's later entries on the board that is being added.
    SetLaterEntries(LaterEntries),
    /// Generates puzzles, and adds each as a page.
    AddPuzzles(PendingExercises),
    /// Opens the draft as a pupil would see it, at the page with this index.
    Preview(usize),
    /// Forgets the answers that a class gave to the built-in plan with this id, so that it can be
    /// taught again.
    ResetPlan(&'static str),
    /// Does something in the view of results.
    Results(ResultsAction),
}

/// What the [`Studio`] needs from the app around it.
pub(crate) struct StudioContext<'a> {
    pub records: &'a mut Records,
    /// The board behind the dialog.
    pub session: &'a Session,
}

/// What the app shows after an action in the [`Studio`].
pub(crate) enum StudioNext {
    /// The dialog stays open, or opens, on this view.
    Show(StudioView),
    /// The dialog gives way to a preview of the draft, or to a pupil's hand-in.
    Start(Box<Run>),
}

impl Studio {
    /// Applies an action, and returns what is shown next.
    pub(crate) fn update(
        &mut self,
        action: StudioAction,
        context: &mut StudioContext,
    ) -> StudioNext {
        let StudioContext { records, session } = context;
        (self.problem, self.new_page) = (None, None);
        self.has_forked &= matches!(action, StudioAction::Edit(_));
        if self.checked_page.take().is_some() {
            self.job = None;
        }
        let mut view = StudioView::Editor;
        match action {
            StudioAction::Show(wanted) => view = wanted,
            StudioAction::New => self.new_draft(Activity::default(), records),
            StudioAction::Open(number) => drop(self.open_draft(number, records)),
            StudioAction::Import(text) => match Activity::read_draft(&text) {
                // A teacher who adapts a plan could not keep its translations true to her changes.
                Ok(plan) if built_in::find(&text).is_some() => {
                    self.new_draft(plan.in_language(session.language()), records)
                }
                Ok(activity) => self.new_draft(activity, records),
                Err(refusal) => (self.problem, view) = (Some(refusal.message()), StudioView::Home),
            },
            StudioAction::Delete(number) => {
                self.delete_draft(number, records);
                view = StudioView::Home;
            }
            StudioAction::UndoRemoval => self.undo_removal(records),
            StudioAction::Edit(edit) => self.edit_draft(edit, session.language(), records),
            StudioAction::EditIn(language) => {
                self.language = Some(language);
                self.generation += 1;
            }
            StudioAction::AddBoard => {
                self.later_entries = session.play().and_then(Play::later_entries);
                if StoredDraft::all(records).is_empty() && self.later_entries.is_none() {
                    self.add_board(None, session, records);
                } else {
                    view = StudioView::AddTo;
                }
            }
            StudioAction::SetLaterEntries(later) => {
                (self.later_entries, view) = (Some(later), StudioView::AddTo)
            }
            StudioAction::AddBoardTo(number) => self.add_board(number, session, records),
            StudioAction::AddPuzzles(order) => {
                self.order = Some(order);
                self.order_next_puzzle(session);
            }
            StudioAction::ResetPlan(id) => {
                records.set(&AttemptKey { activity: id.into(), slot: 0 }, None);
                view = StudioView::Plan(id);
            }
            StudioAction::Preview(page) => return self.preview(page, None, records),
            StudioAction::Results(action) => return self.update_results(action, records),
        }
        self.show(view, records)
    }

    /// Turns to a view, or to the nearest one that can be shown.
    pub(super) fn show(&mut self, view: StudioView, records: &mut Records) -> StudioNext {
        StudioNext::Show(match view {
            StudioView::Editor | StudioView::GiveOut if self.draft.is_none() => StudioView::Home,
            StudioView::GiveOut => self.check_draft(0, records),
            StudioView::Results | StudioView::Answers => {
                self.mark_next_table();
                if self.class.in_spotlight().is_some() { view } else { StudioView::Results }
            }
            StudioView::PlanHomework(plan) => {
                // A pupil who gets the homework as a file names it by its fingerprint.
                if let Ok(homework) = Activity::read(&format!("{plan}{HOMEWORK}")) {
                    records
                        .set(&TextKey::GivenOut(&homework.fingerprint()), Some(&homework.packed()));
                }
                view
            }
            _ => view,
        })
    }

    /// Applies an action on the results, and returns what is shown next.
    pub(super) fn update_results(
        &mut self,
        action: ResultsAction,
        records: &mut Records,
    ) -> StudioNext {
        let is_on_answers =
            matches!(action, ResultsAction::Spotlight(_) | ResultsAction::Grade { .. });
        let view = if is_on_answers { StudioView::Answers } else { StudioView::Results };
        match self.class.update(action, records) {
            Some(run) => StudioNext::Start(run.into()),
            None => self.show(view, records),
        }
    }

    /// Takes in another tab's changes to the open draft and to the results. `view` is the view of
    /// the dialog, if that is open.
    pub(crate) fn reread(
        &mut self,
        view: Option<&mut StudioView>,
        earlier: &Records,
        records: &mut Records,
    ) {
        let has_draft_changed = self.reread_draft(earlier, records);
        self.class.reread(earlier, records);
        match view {
            // The changed draft has not been checked, so it cannot be given out as it is.
            Some(view @ StudioView::GiveOut) if has_draft_changed => *view = StudioView::Editor,
            Some(StudioView::Results | StudioView::Answers) => self.mark_next_table(),
            _ => {}
        }
    }

    /// Adds the board behind the dialog to the draft with this number, or to a new draft.
    fn add_board(&mut self, number: Option<u32>, session: &Session, records: &mut Records) {
        if number.is_none_or(|number| !self.open_draft(number, records)) {
            self.new_draft(Activity::default(), records);
        }
        self.add_page(board_as_page(session, self.later_entries), records);
    }

    /// Checks that every page from `first` on can be done and marked. Returns the view to show,
    /// which is the editor while a check is running or if one fails.
    fn check_draft(&mut self, first: usize, records: &mut Records) -> StudioView {
        let Some((_, draft)) = self.draft.clone() else { return StudioView::Home };
        let repeat = |(index, page): (usize, &ActivityPage)| {
            let Some(PageQuestion::Choice(question)) = &page.question else { return None };
            let cause = message!("activity-same-choice", choice = question.repeated_choice()?);
            Some(message!("activity-on-page", page = index + 1, cause))
        };
        let flaw = draft.check().err().map(|refusal| refusal.message());
        self.problem = flaw.or_else(|| draft.pages.iter().enumerate().find_map(repeat));
        let question = |(index, page): (usize, &ActivityPage)| match page.goal() {
            Goal::Task(task) if task.question.is_some() => Some((index, task.as_set())),
            _ => None,
        };
        if self.problem.is_some() {
            StudioView::Editor
        } else if let Some((page, task)) =
            draft.pages.iter().enumerate().skip(first).find_map(question)
        {
            (self.checked_page, self.order) = (Some(page), None);
            self.job = Some(Job::Analyse(task));
            StudioView::Editor
        } else {
            // This very version is kept, so that its results can be checked after the draft has
            // changed.
            records.set(&TextKey::GivenOut(&draft.fingerprint()), Some(&draft.packed()));
            StudioView::GiveOut
        }
    }

    /// Shows the open draft as a pupil would see it, or stays in the editor if it has a flaw.
    /// `so_far` is what was done in this preview before a reload.
    pub(super) fn preview(
        &mut self,
        page: usize,
        so_far: Option<AttemptRecord>,
        records: &mut Records,
    ) -> StudioNext {
        self.problem = self
            .draft
            .as_ref()
            .and_then(|(_, draft)| draft.check().err())
            .map(|refusal| refusal.message());
        let (Some((_, draft)), None) = (self.draft.clone(), &self.problem) else {
            return self.show(StudioView::Editor, records);
        };
        let (id, source) = identify(&draft, "");
        let record = so_far.filter(|record| record.activity == id).unwrap_or_default();
        let mut run =
            Run::new(draft, &source, Purpose::Preview, AttemptRecord { activity: id, ..record });
        run.turn_to(page);
        StudioNext::Start(run.into())
    }

    /// Asks for the next of the ordered puzzles, on the figure behind the dialog if there is one.
    fn order_next_puzzle(&mut self, session: &Session) {
        let on_show = |order: PendingExercises| pattern(session.play()?.work(), order.recipe.topic);
        self.job = self.order.map(|order| Job::Generate(order.recipe, on_show(order)));
    }

    /// Asks for the marks of the first table that lacks some, in place of any other job.
    fn mark_next_table(&mut self) {
        (self.job, self.order) = (self.class.marking_job(), None);
    }

    /// Ends the dialog's jobs, because it has been closed.
    pub(crate) fn close(&mut self) {
        (self.job, self.order, self.checked_page, self.new_page) = (None, None, None, None);
    }

    /// Takes the result of the dialog's job. Returns the view to turn to, if the result changes it.
    pub(crate) fn take_job_result(
        &mut self,
        result: JobResult,
        context: &mut StudioContext,
    ) -> Option<StudioView> {
        match (self.job.take(), self.checked_page.take()) {
            (Some(Job::Mark(request)), _) => {
                if self.class.take_marks(&request, result.marks.unwrap_or_default()) {
                    self.mark_next_table();
                }
            }
            (_, Some(page)) => {
                let answers = result.analysis.map_or(Values::Unknown, |analysis| analysis.answers);
                let Some(cause) = why_unmarkable(&answers) else {
                    return Some(self.check_draft(page + 1, context.records));
                };
                self.problem = Some(message!("activity-on-page", page = page + 1, cause));
            }
            _ => self.take_puzzle(result, context),
        }
        None
    }

    /// Adds a generated puzzle to the draft unless it is a repeat, and asks for the next.
    fn take_puzzle(&mut self, result: JobResult, context: &mut StudioContext) {
        let Some(mut order) = self.order.take() else { return };
        let Some(work) = result.work else {
            self.problem = Some(message!("puzzle-impossible"));
            return;
        };
        let link = format!("topic={}&{}", work.topic.id(), work.as_set().to_keys());
        let mut pages = self.draft.iter().flat_map(|(_, draft)| &draft.pages);
        let is_repeat = pages.any(|page| page.link == link);
        let is_taken = order.accepts(is_repeat);
        if is_taken && is_repeat {
            self.problem = Some(message!("studio-no-more-puzzles"));
            return;
        }
        order.total = order.total.saturating_sub(is_taken.into());
        self.order = (order.total > 0).then_some(order);
        if is_taken {
            self.add_page(ActivityPage { link, ..ActivityPage::default() }, context.records);
        }
        self.order_next_puzzle(context.session);
    }
}
