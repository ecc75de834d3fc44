//! Reads the levels of each topic from its file in `static/levels`.
//!
//! Links and stored stars refer to a level by its id, which never changes. The number that a pupil
//! sees is the level's position.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};
use zongheng_core::choice::Choice;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Level, Work};
use zongheng_core::text::MessageId;

use super::drill::DrillKind;

/// A `Ladder` is the contents of one topic's file.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ladder {
    /// The number of rungs that a stored [`Rung`](crate::storage::level::Rung) is counted out of.
    pub rungs: usize,
    pub stages: Vec<Stage>,
}

/// A `Stage` is a run of levels with a name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stage {
    pub name: Named,
    pub levels: Vec<LevelData>,
}

/// `LevelData` describes one level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelData {
    /// The level's id. The levels that state none have the ids 1, 2, 3… in their order.
    id: Option<usize>,
    /// The board and its task, as link keys.
    board: String,
    /// The drill that takes the place of the board's own task.
    pub drill: Option<DrillKind>,
    /// Whether the drill draws the piece's moves as arrows.
    #[serde(default)]
    pub arrows: bool,
    /// A few words that take the place of the task's full instruction.
    pub task: Option<Named>,
    /// The idea that the level brings in.
    pub idea: Option<Named>,
    /// The indices of the cells to look at first, which are tinted while the task is stated.
    #[serde(default)]
    pub focus: Vec<usize>,
    /// Whether the margins show what each line lacks, and so do the subtraction for the pupil.
    #[serde(default)]
    pub lacks: bool,
    /// The kind of puzzle that "Another like this" generates. A drill has none.
    #[serde(default, deserialize_with = "level_by_id")]
    pub like: Option<Level>,
}

/// A `Named` is a message that a file names by its id.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Named(pub MessageId);

impl TryFrom<String> for Named {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        MessageId::find(&name).map(Self).ok_or_else(|| format!("no message is named {name}"))
    }
}

fn level_by_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    Level::read(&String::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
}

macro_rules! files {
    ($($topic:literal),+) => {
        [$(($topic, include_str!(concat!("../../../../../static/levels/", $topic, ".json")))),+]
    };
}

/// Each topic's id, and the text of its file.
pub(super) const FILES: [(&str, &str); 3] = files!("queens", "magic", "figure");

static LADDERS: LazyLock<[(&str, Ladder); 3]> = LazyLock::new(|| {
    FILES.map(|(topic, file)| (topic, serde_json::from_str(file).unwrap_or_default()))
});

impl Ladder {
    /// Returns a topic's ladder, which is empty if the topic has no file.
    pub fn of(topic: Topic) -> &'static Self {
        static EMPTY: Ladder = Ladder { rungs: 0, stages: Vec::new() };
        LADDERS.iter().find(|(id, _)| *id == topic.id()).map_or(&EMPTY, |(_, ladder)| ladder)
    }

    /// Returns the id of every level, in order.
    pub fn ids(&self) -> impl Iterator<Item = usize> {
        let mut unstated = 1..;
        self.levels().filter_map(move |(_, level)| level.id.or_else(|| unstated.next()))
    }

    /// Returns the number of levels that state no id. A stored rung is a share of those.
    pub fn unstated_count(&self) -> usize {
        self.levels().filter(|(_, level)| level.id.is_none()).count()
    }

    /// Returns the position, from 0, of the level that has this id.
    pub fn index_of(&self, id: usize) -> Option<usize> {
        self.ids().position(|own| own == id)
    }

    /// Returns every level in order, with its stage.
    pub fn levels(&self) -> impl Iterator<Item = (&Stage, &LevelData)> {
        self.stages.iter().flat_map(|stage| stage.levels.iter().map(move |level| (stage, level)))
    }
}

impl LevelData {
    /// Returns the level's board as it is set.
    pub fn work(&self, topic: Topic) -> Option<Work> {
        Work::from_keys(topic, &self.board).ok()
    }
}
