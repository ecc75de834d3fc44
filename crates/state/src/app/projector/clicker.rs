//! Decides what each button of a presentation clicker does, so that a clicker alone can carry a
//! lesson.
//!
//! Forward takes the board to its last step, then reveals the page's answer, and then turns the
//! page. Outside an activity it offers what follows, and one more click accepts the offer.

use zongheng_core::text::{Message, MessageId, id};

use super::{ProjectorAction, ProjectorPanel};
use crate::activity::{PageOutcome, Run, RunAction};
use crate::{
    Action, Controls, Edit, Move, Offer, Query, Screen, Session, SessionAction, State, View,
};

/// A `Click` is a press of one of the three buttons that nearly every clicker has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// The button for the next slide.
    Forward,
    /// The button for the previous slide.
    Back,
    /// The button that blanks the screen in a slide show.
    Blank,
}

impl State {
    /// Returns what a click would do now, with the words that describe it, or `None` if the click
    /// has nothing to do.
    pub fn cue(&self, click: Click) -> Option<Offer> {
        match (self.projector.panel, click) {
            (Some(ProjectorPanel::Sequels(index)), Click::Forward) => {
                self.sequels().into_iter().nth(index)
            }
            (Some(ProjectorPanel::Sequels(index)), Click::Blank) => {
                let next = (index + 1).checked_rem(self.sequels().len())?;
                Some(show(id!("sequels"), Some(ProjectorPanel::Sequels(next))))
            }
            (Some(_), _) => Some(show(id!("dismiss"), None)),
            (None, Click::Forward) => self.forward(),
            (None, Click::Back) => self.back(),
            (None, Click::Blank) => self.blank(),
        }
    }

    /// Returns the action that a click stands for, and any other action as it is. A click is looked
    /// up only when it is applied, since the next one may come before the screen has been drawn.
    pub(in crate::app) fn meaning_of(&self, action: Action) -> Option<Action> {
        match action {
            Action::Click(click) => self.cue(click).map(|cue| cue.action),
            action => Some(action),
        }
    }

    /// Returns the ways to go on that are offered after the last step, with the most natural first.
    pub fn sequels(&self) -> Vec<Offer> {
        let session = self.session();
        match &self.run {
            // A page that lets the class change the size is asking about other sizes.
            Some(run) => {
                let larger = session.next_size().filter(|_| lets_size_change(session));
                self.onward_in(run).into_iter().chain(larger).collect()
            }
            None if session.settings.controls == Controls::None => Vec::new(),
            None => session.sequels(),
        }
    }

    fn has_board(&self) -> bool {
        self.run.as_ref().is_none_or(Run::has_board)
    }

    fn forward(&self) -> Option<Offer> {
        let session = self.session();
        if self.has_board() && session.step() < session.range().1 {
            return Some(offer(id!("go-next"), SessionAction::Go(Move::Next)));
        }
        let choice = show(id!("sequels"), Some(ProjectorPanel::Sequels(0)));
        if self.run.is_none() {
            return solution(session).or_else(|| (!self.sequels().is_empty()).then_some(choice));
        }
        match &self.sequels()[..] {
            [] => None,
            // One click too many must not close the lesson.
            [only] if only.action != Action::Run(RunAction::Leave) => Some(only.clone()),
            _ => Some(choice),
        }
    }

    /// Returns what follows the last step of a page: its answer, and then the next page.
    fn onward_in(&self, run: &Run) -> Option<Offer> {
        if run.is_asking_who() {
            return Some(offer(id!("page-go-on"), Action::Run(RunAction::StartAs(String::new()))));
        }
        let (page, record) = run.current()?;
        let has_answer = run.is_scored(run.page) || page.question.is_some();
        let is_open = has_answer && record.outcome() == PageOutcome::Open;
        let answer = match page.question {
            _ if !is_open => None,
            Some(_) => self.revealing_answer(),
            None => solution(&run.session),
        };
        let turn = Action::Run(RunAction::Turn(run.page + 1));
        answer.or(Some(match run.page + 1 == run.activity.pages.len() {
            false => offer(id!("page-next"), turn),
            true if run.is_lesson_plan() => offer(id!("sequel-end"), Action::Run(RunAction::Leave)),
            true => offer(id!("hand-in"), turn),
        }))
    }

    /// Returns the offer to show the answer to the page's question, if the page allows that. It is
    /// tried on a copy, so that a page which keeps its answer can never hold the clicker up.
    fn revealing_answer(&self) -> Option<Offer> {
        let (action, mut trial) = (Action::Run(RunAction::ShowAnswer), self.clone());
        trial.apply(action.clone());
        let (_, record) = trial.run.as_ref()?.current()?;
        (record.outcome() != PageOutcome::Open).then(|| offer(id!("answer-show"), action))
    }

    fn back(&self) -> Option<Offer> {
        let session = self.session();
        if self.has_board() && session.step() > session.range().0 {
            return Some(offer(id!("go-back"), SessionAction::Go(Move::Back)));
        }
        match &self.run {
            Some(run) => Some(offer(
                id!("page-back"),
                Action::Run(RunAction::Turn(run.page.checked_sub(1)?)),
            )),
            None => {
                let can_undo = session.play()?.history().can_undo();
                can_undo.then(|| offer(id!("undo"), SessionAction::Edit(Edit::Undo)))
            }
        }
    }

    /// In a replay the blank button hides the next move. In Play it gives a hint, and then makes
    /// the hint's move.
    fn blank(&self) -> Option<Offer> {
        let session = self.session();
        if !self.has_board() {
            return None;
        }
        if session.play().is_none() {
            return session.replay().map(|_| offer(id!("ask-class"), SessionAction::ToggleAsking));
        }
        let follows_hint = |offer: &Offer| {
            matches!(offer.action, Action::Session(SessionAction::Edit(Edit::Follow(_))))
        };
        let hinted = Screen::of(session).status.offers.into_iter().find(follows_hint);
        hinted.or_else(|| asking(session, id!("hint"), Query::Hint))
    }
}

fn lets_size_change(session: &Session) -> bool {
    session.has_all_controls() && session.view() == View::Watch
}

/// Returns the offer to finish the board in Play, or to answer its question. While the search for
/// that is running there is no offer, so a click can go past a board that is too hard.
fn solution(session: &Session) -> Option<Offer> {
    let play = session.play().filter(|play| play.job().is_none() && play.sketch.is_none())?;
    let work = play.work();
    let is_open = if work.has_task() && work.question.is_some() {
        !play.is_finished()
    } else {
        !work.is_solved()
    };
    asking(session, id!("answer-show"), Query::Finish).filter(|_| is_open && work.check().is_ok())
}

/// Returns the offer to put a query to the solver, if the board's help setting allows it.
fn asking(session: &Session, label: MessageId, query: Query) -> Option<Offer> {
    query
        .is_allowed_by(session.settings.help)
        .then(|| offer(label, SessionAction::Edit(Edit::Ask(query))))
}

fn show(label: MessageId, panel: Option<ProjectorPanel>) -> Offer {
    offer(label, ProjectorAction::Show(panel))
}

fn offer(label: MessageId, action: impl Into<Action>) -> Offer {
    Offer { label: Message::new(label), action: action.into() }
}
