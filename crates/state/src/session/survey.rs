//! Surveys, which are the questions that lessons and reports put to the worker. A survey tries a
//! method at each size in a range, proves it for every size, or finds a row of a table about pieces.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use zongheng_core::board::Area;
use zongheng_core::lesson::{PieceRow, PieceTable, ids};
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::search::PATIENCE;
use zongheng_core::survey::{Outcome, Surface, Survey, Trial};
use zongheng_core::theorem::{ProofResult, Prover};
use zongheng_puzzles::queens::pieces::{Findings, Problem, Study};

use crate::{PrintoutKind, Session};

/// A `SurveyRequest` is a question for the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SurveyRequest {
    /// Tries a method at each of these sizes.
    Try(OwnedTrial, RangeInclusive<i32>),
    /// Decides at which sizes a method works.
    Prove(OwnedTrial),
    /// Finds a table's row for this size.
    Tabulate(PieceTable, i32),
}

/// An `OwnedTrial` is a [`Trial`] that can be sent to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnedTrial {
    #[serde(with = "crate::topic_by_id")]
    topic: Topic,
    method: String,
    rule: String,
    surface: Surface,
}

impl From<Trial<'_>> for OwnedTrial {
    fn from(Trial { topic, method, surface }: Trial) -> Self {
        Self { topic, method: method.id.into(), rule: method.rule.into(), surface }
    }
}

impl OwnedTrial {
    fn as_trial(&self) -> Trial<'_> {
        let method = MethodCall { id: &self.method, rule: &self.rule };
        Trial { topic: self.topic, method, surface: self.surface }
    }
}

/// A `SurveyReply` is the worker's answer to a [`SurveyRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SurveyReply {
    /// The outcome at each size in turn. The list ends early at a size that could not be settled.
    Tried(Vec<Outcome>),
    /// The result of a proof, with the [key](Trial::key) of its trial.
    Proved(String, ProofResult),
    /// A table, a size, and the table's row for that size.
    Tabulated(PieceTable, i32, PieceRow),
}

impl SurveyRequest {
    /// Does the whole survey at once, which may take seconds.
    pub fn run(self) -> SurveyReply {
        let mut running = RunningSurvey::new(self);
        loop {
            if let Some(reply) = running.advance() {
                return reply;
            }
        }
    }
}

/// A `RunningSurvey` is a survey in progress. It works in short steps, so that it can be cancelled.
pub struct RunningSurvey(Progress);

/// The work that a running survey is in the middle of.
enum Progress {
    Trying { trial: OwnedTrial, sizes_left: RangeInclusive<i32>, outcomes: Vec<Outcome> },
    Proving { key: String, prover: Box<dyn Prover> },
    Tabulating { table: PieceTable, n: i32, study: Box<Study> },
}

impl RunningSurvey {
    /// Returns a survey on which no work has been done.
    pub fn new(request: SurveyRequest) -> Self {
        Self(match request {
            SurveyRequest::Try(trial, sizes_left) => {
                Progress::Trying { trial, sizes_left, outcomes: Vec::new() }
            }
            SurveyRequest::Prove(trial) => {
                Progress::Proving { key: trial.as_trial().key(), prover: trial.as_trial().prover() }
            }
            SurveyRequest::Tabulate(table, n) => {
                let flat = Problem::new(table.piece, Area::board(n), table.goal);
                let problem = Problem { is_torus: table.is_torus, ..flat };
                Progress::Tabulating { table, n, study: Study::new(problem, PATIENCE).into() }
            }
        })
    }

    /// Does one short step of the work, and returns the reply if nothing is left.
    pub fn advance(&mut self) -> Option<SurveyReply> {
        match &mut self.0 {
            Progress::Trying { trial, sizes_left, outcomes } => {
                let is_stuck = outcomes.last() == Some(&Outcome::Unsettled);
                let Some(n) = sizes_left.next().filter(|_| !is_stuck) else {
                    return Some(SurveyReply::Tried(std::mem::take(outcomes)));
                };
                outcomes.push(trial.as_trial().outcome(n));
                None
            }
            Progress::Proving { key, prover } => {
                prover.advance().map(|result| SurveyReply::Proved(key.clone(), result))
            }
            Progress::Tabulating { table, n, study } => {
                let Findings { pieces, count, unique, example } = study.advance()?;
                Some(SurveyReply::Tabulated(
                    *table,
                    *n,
                    PieceRow { pieces, count, unique, example },
                ))
            }
        }
    }
}

impl Session {
    /// Returns the survey whose reply the open lesson is waiting for.
    pub fn awaited_survey(&self) -> Option<SurveyRequest> {
        let lesson = self.lesson()?;
        let setting = &lesson.setting;
        match lesson.scene().awaited_sizes.clone() {
            None if [ids::PROOF, ids::COVER].contains(&lesson.definition.id) => {
                self.awaited_proof().filter(|_| !setting.has_stopped_proving())
            }
            None if lesson.definition.id == ids::PIECE_TABLE => {
                self.awaited_row((PieceTable::in_choices(&setting.choices), setting.n))
            }
            None => None,
            Some(sizes) => Some(SurveyRequest::Try(setting.trial(setting.call()).into(), sizes)),
        }
    }

    /// Returns the next survey that is needed for a printed proof or a report.
    pub fn awaited_for(&self, document: PrintoutKind) -> Option<SurveyRequest> {
        let mut tables =
            self.notebook.tables_in_report().filter(|_| document == PrintoutKind::Report);
        self.awaited_proof().or_else(|| tables.find_map(|table| self.awaited_row(table)))
    }

    /// Returns the request for the next proof that is missing, of the method or of a kept rule.
    fn awaited_proof(&self) -> Option<SurveyRequest> {
        let setting = self.research_setting();
        Some(SurveyRequest::Prove(setting.trial(setting.awaited_proof()?).into()))
    }

    /// Returns the request for the next row that a table lacks on the way to its last size.
    fn awaited_row(&self, (table, last): (PieceTable, i32)) -> Option<SurveyRequest> {
        Some(SurveyRequest::Tabulate(table, table.awaited_size(&self.notebook, last)?))
    }

    /// Finishes the proof on show without a worker, for a file that a script has asked for.
    pub(crate) fn finish_proof(&mut self) {
        let is_awaited = self.lesson().is_some_and(|lesson| lesson.awaits_proof());
        if let Some(request) = self.awaited_proof().filter(|_| is_awaited) {
            self.take_survey(request.run());
            self.share_notebook();
        }
    }

    /// Enters the worker's reply in the notebook.
    pub(crate) fn take_survey(&mut self, reply: SurveyReply) {
        match reply {
            SurveyReply::Tried(outcomes) => self.extend_survey(outcomes),
            SurveyReply::Proved(key, result) => drop(self.notebook.proofs.insert(key, result)),
            SurveyReply::Tabulated(table, n, row) => {
                let rows = self.notebook.piece_rows.entry(table.key()).or_default();
                rows.extend((rows.len() as i32 + 1 == n).then_some(row));
            }
        }
    }

    /// Adds outcomes to the notebook's survey, or starts a new survey with them.
    fn extend_survey(&mut self, outcomes: Vec<Outcome>) {
        let Some(lesson) = self.lesson() else { return };
        let Some(sizes) = &lesson.scene().awaited_sizes else { return };
        let (key, first) = (lesson.setting.trial(lesson.setting.call()).key(), *sizes.start());
        let earlier = self
            .notebook
            .survey
            .as_deref()
            .filter(|own| own.key == key && own.next_size() == first);
        let mut survey = earlier.cloned().unwrap_or(Survey { key, first, outcomes: Vec::new() });
        survey.outcomes.extend(outcomes);
        self.notebook.survey = Some(survey.into());
    }
}
