//! Surveys, which find out in the worker where a method works. A survey either tries each size in a
//! range, to test a conjecture, or proves the method for every size.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use zongheng_core::lesson::ids;
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::{Outcome, Surface, Survey, Trial};
use zongheng_core::theorem::{ProofResult, Prover};

use crate::Session;

/// A `SurveyRequest` asks the worker where one method works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurveyRequest {
    #[serde(with = "crate::topic_by_id")]
    topic: Topic,
    method: String,
    rule: String,
    surface: Surface,
    /// The sizes to try, or `None` for a proof.
    sizes: Option<RangeInclusive<i32>>,
}

/// A `SurveyReply` is the worker's answer to a [`SurveyRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SurveyReply {
    /// The outcome at each size in turn. The list ends early at a size that could not be settled.
    Tried(Vec<Outcome>),
    /// The result of a proof, with the [key](Trial::key) of its trial.
    Proved(String, ProofResult),
}

impl SurveyRequest {
    /// Returns the request for the proof of a method.
    pub fn for_proof(Trial { topic, method, surface }: Trial) -> Self {
        Self { topic, method: method.id.into(), rule: method.rule.into(), surface, sizes: None }
    }

    fn trial(&self) -> Trial<'_> {
        let method = MethodCall { id: &self.method, rule: &self.rule };
        Trial { topic: self.topic, method, surface: self.surface }
    }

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
pub struct RunningSurvey {
    request: SurveyRequest,
    outcomes: Vec<Outcome>,
    prover: Option<Box<dyn Prover>>,
}

impl RunningSurvey {
    /// Returns a survey on which no work has been done.
    pub const fn new(request: SurveyRequest) -> Self {
        Self { request, outcomes: Vec::new(), prover: None }
    }

    /// Tries one size or does one step of the proof, and returns the reply if nothing is left.
    pub fn advance(&mut self) -> Option<SurveyReply> {
        let trial = self.request.trial();
        let Some(mut sizes) = self.request.sizes.clone() else {
            let result = self.prover.get_or_insert_with(|| trial.prover()).advance()?;
            return Some(SurveyReply::Proved(trial.key(), result));
        };
        let is_stuck = self.outcomes.last() == Some(&Outcome::Unsettled);
        let Some(n) = sizes.nth(self.outcomes.len()).filter(|_| !is_stuck) else {
            return Some(SurveyReply::Tried(std::mem::take(&mut self.outcomes)));
        };
        self.outcomes.push(trial.outcome(n));
        None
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
            None => None,
            sizes => Some(SurveyRequest {
                sizes,
                ..SurveyRequest::for_proof(setting.trial(setting.call()))
            }),
        }
    }

    /// Returns the request for the next proof that is missing, of the method or of a kept rule.
    pub fn awaited_proof(&self) -> Option<SurveyRequest> {
        let setting = self.research_setting();
        Some(SurveyRequest::for_proof(setting.trial(setting.awaited_proof()?)))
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
