//! A printout as the keys of a link.

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::Level;
use zongheng_core::text::message;
use zongheng_puzzles::read_topic;

use super::{
    Exercise, LONGEST_TITLE, MOST_EXERCISES, MOST_VERSIONS, PaperSize, PendingExercises, Printout,
    PrintoutKind,
};
use crate::link::bad_value;
use crate::link::escapes::{read_title, write_title};
use crate::{Keys, Recipe};

const MOST_IN_ALL: usize = MOST_EXERCISES * MOST_VERSIONS;

impl Printout {
    /// The link holds the exercises themselves, so it outlives any change to the generator.
    pub(crate) fn to_keys(&self, link_topic: Topic) -> String {
        let mut keys = format!("&print={}&paper={}", self.kind.id(), self.paper.id());
        if self.kind == PrintoutKind::Activity {
            return keys;
        }
        if self.topic != link_topic {
            keys += &format!("&print-topic={}", self.topic.id());
        }
        if !self.title.is_empty() {
            keys += &format!("&title={}", write_title(&self.title));
        }
        if !self.exercises.is_empty() || self.order.is_some() {
            keys += &format!("&versions={}", self.versions);
        }
        if let Some(PendingExercises { recipe: Recipe { n, level, seed, .. }, total, .. }) =
            self.order
        {
            keys += &format!("&making={total},{n},{},{seed}", level.id());
        }
        if !self.exercises.is_empty() {
            let texts: Vec<_> = self.exercises.iter().map(Exercise::to_text).collect();
            keys += &format!("&puzzles={}", texts.join(";"));
        }
        keys
    }

    /// `None` if the keys ask for no printout.
    pub(crate) fn read(keys: &Keys, link_topic: Topic) -> Result<Option<Self>, Refusal> {
        let paper = keys.get(Key::Paper).map_or(Ok(PaperSize::A4), PaperSize::read)?;
        let topic = keys.get(Key::PrintTopic).map_or(Ok(link_topic), read_topic)?;
        let order = keys.get(Key::Making).map(|text| {
            read_order(topic, text).ok_or_else(|| bad_value(Key::Making, text, "12,4,easy,1 …"))
        });
        let order = order.transpose()?;
        let Some(kind) = keys.get(Key::Print).map(PrintoutKind::read).transpose()? else {
            return Ok(None);
        };
        let title =
            read_title(keys.get(Key::Title).unwrap_or_default(), keys.get(Key::Version).is_some());
        if title.chars().count() > LONGEST_TITLE {
            return Err(Reason::PastLimit(message!("title-too-long", limit = LONGEST_TITLE)).into());
        }
        let versions = keys.get(Key::Versions).and_then(|count| count.parse().ok()).unwrap_or(1);
        let exercises =
            keys.get(Key::Puzzles).map(|list| Exercise::read_all(topic, list, MOST_IN_ALL));
        let exercises = exercises.transpose()?.unwrap_or_default();
        Ok(Some(Self {
            title,
            versions: versions.clamp(1, MOST_VERSIONS),
            order: order.filter(|order| exercises.len() < order.total),
            exercises,
            ..Self::new(kind, topic, paper)
        }))
    }
}

/// How many exercises in all, their size and level, and the seed of the next.
fn read_order(topic: Topic, text: &str) -> Option<PendingExercises> {
    let [total, n, level, seed] = text.split(',').collect::<Vec<_>>()[..] else { return None };
    let (n, level, seed) = (n.parse().ok()?, Level::read(level).ok()?, seed.parse().ok()?);
    let total = total.parse().ok().filter(|&total| total <= MOST_IN_ALL)?;
    Some(PendingExercises { recipe: Recipe { topic, n, level, seed }, total, retries: 0 })
}
