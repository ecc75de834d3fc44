//! Serializes topics and boards for the trip to the worker and back. Each module here is for use in
//! `#[serde(with = …)]`.

/// Serializes a topic as its id.
pub mod topic_by_id {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use zongheng_core::puzzle::Topic;
    use zongheng_puzzles::read_topic;

    /// Writes the topic's id.
    pub fn serialize<S: Serializer>(topic: &Topic, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(topic.id())
    }

    /// Reads an id, and fails if no topic has it.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Topic, D::Error> {
        read_topic(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Serializes a board as its topic's id and its link keys.
pub(super) mod work_by_keys {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use zongheng_core::task::Work;
    use zongheng_puzzles::read_topic;

    pub fn serialize<S: Serializer>(work: &Work, serializer: S) -> Result<S::Ok, S::Error> {
        (work.topic.id(), work.to_keys()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Work, D::Error> {
        let (id, keys) = <(String, String)>::deserialize(deserializer)?;
        read_topic(&id).and_then(|topic| Work::from_keys(topic, &keys)).map_err(D::Error::custom)
    }
}

/// Serializes an optional board in the same way as [`work_by_keys`].
pub(super) mod optional_work {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use zongheng_core::task::Work;

    #[derive(Serialize, Deserialize)]
    struct Sent(#[serde(with = "super::work_by_keys")] Work);

    pub fn serialize<S: Serializer>(work: &Option<Work>, serializer: S) -> Result<S::Ok, S::Error> {
        work.clone().map(Sent).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Work>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(|Sent(work)| work))
    }
}
