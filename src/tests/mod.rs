//! Tests that cross the private layers. Those of the public interface are in `tests/`.

mod links;
mod player;
mod screens;
mod traces;

use proptest::test_runner::{Config, RngSeed};

use crate::screen::Screen;
use crate::state::{Choice, State, Subject, Surroundings, Topic, read_link};
use crate::text::{Language, Message};

fn open(fragment: &str) -> State {
    State::new(
        Surroundings { is_page: true, language: Language::ENGLISH },
        &read_link(&format!("#{fragment}")),
    )
}

fn english(messages: &[Message]) -> String {
    Language::ENGLISH.say_all(messages).to_string()
}

fn caption(state: &State) -> String {
    english(&Screen::of(state).caption)
}

fn status(state: &State) -> String {
    english(&Screen::of(state).status.text)
}

/// Every method at every size up to `limit` that it runs on.
fn subjects(limit: i32) -> impl Iterator<Item = Subject> {
    Topic::ALL.iter().flat_map(move |&topic| {
        topic.methods().outlines().into_iter().flat_map(move |outline| {
            (1..=limit).filter(|&n| outline.sizes.contains(n)).map(move |n| Subject {
                topic,
                method: outline.id,
                n,
            })
        })
    })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1275), failure_persistence: None, ..Config::default() }
}
