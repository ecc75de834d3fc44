//! A class's results on the teacher's side: which activity they are for, and their table.

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, Message, MessageId, id, message};

use super::marking::{MarkRequest, results_in};
use super::pack::leading_word;
use super::run::identify;
use super::{Activity, MarkedPage, Marks, Record, built_in};
use crate::report::csv;
use crate::saved::{Item, Saved};

/// They are kept only while the page is open, since they are children's names.
#[derive(Clone, Debug, Default)]
pub struct ClassResults {
    /// All that has been pasted or dropped.
    pub(super) text: String,
    /// With the value of `activity` that opens it.
    pub activity: Option<(Rc<Activity>, Rc<str>)>,
    pub marks: Option<Rc<Marks>>,
    /// Why there is no table, or why the last text added nothing to it.
    pub problem: Option<Message>,
}

impl ClassResults {
    pub(super) fn of(activity: Rc<Activity>, source: &str) -> Self {
        Self { activity: Some((activity, source.into())), ..Self::default() }
    }

    /// Takes results, or the activity that they are for.
    pub(super) fn add(&mut self, text: &str, saved: &Saved) -> Option<MarkRequest> {
        let has_results = results_in(text).next().is_some();
        let linked = text.split_once("activity=").map(|(_, rest)| leading_word(rest));
        let is_file = text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('{');
        let source = linked.or(is_file.then_some(text));
        self.problem = (!has_results && source.is_none()).then(|| message!("results-none"));
        if let Some(source) = source
            && (self.activity.is_none() || !has_results)
        {
            match Activity::read(source) {
                Ok(activity) => {
                    let (_, source) = identify(&activity, source);
                    self.activity = Some((activity.into(), source.into()));
                }
                Err(refusal) => self.problem = Some(refusal.message()),
            }
        }
        if has_results {
            self.text =
                if self.text.is_empty() { text.into() } else { format!("{}\n{text}", self.text) };
        }
        self.request(saved)
    }

    pub(super) fn request(&mut self, saved: &Saved) -> Option<MarkRequest> {
        if self.text.is_empty() {
            return None;
        }
        if self.activity.is_none() {
            self.activity = self.likeliest_activity(saved);
        }
        let Some((activity, source)) = &self.activity else {
            let first =
                results_in(&self.text).map(|(_, word)| Record::unpacked(word)).reduce(Result::or);
            self.problem = Some(
                first
                    .and_then(Result::err)
                    .map_or(message!("results-whose"), |flaw| flaw.message()),
            );
            return None;
        };
        Some(MarkRequest {
            source: source.to_string(),
            id: identify(activity, source).0,
            text: self.text.clone(),
        })
    }

    /// Of those that this browser knows, the one that most of the first results name.
    fn likeliest_activity(&self, saved: &Saved) -> Option<(Rc<Activity>, Rc<str>)> {
        const SAMPLE: usize = 15;
        let named =
            results_in(&self.text).filter_map(|(_, word)| Record::unpacked(word).ok()).take(SAMPLE);
        let source =
            |id: &str| built_in::find(id).map(|(id, _)| id).or(saved.get(Item::GivenOut(id)));
        let known: Vec<_> = named.filter_map(|record| source(&record.activity)).collect();
        let source = known
            .iter()
            .rev()
            .max_by_key(|&own| known.iter().filter(|&other| other == own).count())?;
        Some((Activity::read(source).ok()?.into(), (*source).into()))
    }
}

impl MarkedPage {
    pub fn label(self) -> MessageId {
        match self {
            Self::Confirmed(outcome) => outcome.label(),
            Self::Wrong => id!("outcome-wrong"),
            Self::Unchecked => id!("outcome-unchecked"),
        }
    }
}

impl Marks {
    /// A row for each hand-in, and three columns for each page.
    pub fn csv(&self, language: Language) -> String {
        let say = |message: Message| language.say(&message).to_string();
        let mut headings = [id!("pupil-name"), id!("results-hand-in"), id!("results-score")]
            .map(|id| language.word(id))
            .to_vec();
        for page in 1..=self.is_scored.len() {
            headings.extend(
                ["outcome", "hints", "misses"]
                    .map(|part| say(message!("results-column", part, page))),
            );
        }
        let rows = self.pupils.iter().map(|pupil| {
            let pages = pupil.pages.iter().zip(&pupil.record.pages);
            let pages = pages.flat_map(|(mark, page)| {
                [language.word(mark.label()), page.hints.to_string(), page.misses.to_string()]
            });
            [pupil.record.name.clone(), pupil.hand_in.to_string(), self.score(pupil).to_string()]
                .into_iter()
                .chain(pages)
                .collect()
        });
        csv([headings].into_iter().chain(rows))
    }
}
