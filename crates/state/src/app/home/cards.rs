//! Describes the things that the home page and its menus offer: activities, ladders and methods.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Language, Message, message};
use zongheng_puzzles::TOPICS;

use super::families::finished_picture;
use super::{Family, MethodExample};
use crate::activity::{Activity, COURSE, Homework, Pupils};
use crate::{Challenge, Date, LadderMap, Menu, Records, View};

/// A `Card` is a link with a picture, in the reader's language.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// The keys that the card opens.
    pub link: String,
    /// A small board that shows what the card is about.
    pub picture: Picture,
    /// The name of what the card opens.
    pub title: String,
    /// A few words under the title, which may be empty.
    pub note: String,
    /// A sentence that says more, for the menus that have room for it. It may be empty.
    pub description: String,
    /// How much the pupil has done, if the card opens something that can be finished.
    pub progress: Option<Progress>,
}

/// `Progress` counts the finished pages of an activity, or the finished levels of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The number that are finished.
    pub done: usize,
    /// The number that there are.
    pub total: usize,
}

impl Card {
    /// Returns a card with no description and no progress.
    pub(super) const fn new(link: String, picture: Picture, title: String, note: String) -> Self {
        Self { link, picture, title, note, description: String::new(), progress: None }
    }

    /// Returns whether nothing is left to do behind the card.
    pub(super) fn is_finished(&self) -> bool {
        self.progress.is_some_and(|Progress { done, total }| done >= total)
    }
}

/// Returns a message as plain text.
pub(super) fn say(language: Language, message: &Message) -> String {
    language.say(message).to_string()
}

/// Returns a card for each path of the course.
pub fn course(records: &Records, language: Language) -> Vec<Card> {
    let path = |&(id, file): &(&str, &str)| {
        let done = Pupils(records).pages_done(id);
        let mut card = activity(&Activity::read_draft(file).ok()?, id, done, language);
        if done == 0 {
            card.note = say(language, &message!("course-ages", id));
        }
        Some(Card { description: say(language, &message!("course-about", id)), ..card })
    };
    COURSE.iter().filter_map(path).collect()
}

/// Returns a card for each activity from a teacher that has been opened on this device.
pub fn homework(records: &Records, language: Language) -> Vec<Card> {
    let card = |work: Homework| activity(&work.activity, &work.source, work.pages_done, language);
    Pupils(records).homework().into_iter().map(card).collect()
}

/// Returns the card of an activity. `source` is the value of the key `activity` that opens it.
///
/// The picture is the first construction that the activity shows, or else its first task as set,
/// so that it gives no task away.
pub(super) fn activity(activity: &Activity, source: &str, done: usize, language: Language) -> Card {
    let pages = || activity.pages.iter().filter(|page| page.has_board());
    let picture = match pages().find(|page| page.spec().view == View::Watch) {
        Some(page) => Some(finished_picture(page.opened())),
        None => pages().find_map(|page| page.spec().work).map(|work| work.picture()),
    };
    let picture = picture.unwrap_or_else(|| TOPICS[0].blank(4).picture());
    let total = activity.pages.len();
    let note = say(language, &message!("course-progress", done, count = total));
    let card = Card::new(format!("activity={source}"), picture, activity.name(language), note);
    Card { progress: Some(Progress { done, total }), ..card }
}

/// Returns the card that opens a topic's map, with the board of the level that it suggests.
pub(super) fn ladder(topic: Topic, records: &Records, language: Language) -> Card {
    let map = LadderMap::of(topic, records);
    let (done, total) =
        (map.levels().filter(|level| level.is_passed).count(), map.levels().count());
    let note = match map.suggested() {
        Some(_) if done == 0 => message!("ladder-not-begun", total),
        Some(id) => {
            let level = map.levels().find(|level| level.id == id).map_or(id, |level| level.number);
            message!("ladder-reached", level, total)
        }
        None => message!("ladder-finished", total),
    };
    let level = Challenge::Level(topic, map.suggested().unwrap_or(total));
    let (title, picture) = (language.word(topic.profile().name), picture_of(level, records));
    let card = Card::new(Menu::Puzzles(topic).link(), picture, title, say(language, &note));
    Card { progress: Some(Progress { done, total }), ..card }
}

/// Returns the card that opens a level or a generated puzzle.
pub(super) fn challenge(challenge: Challenge, records: &Records, language: Language) -> Card {
    let title = say(language, &challenge.title());
    let note = language.word(challenge.topic().profile().name);
    Card::new(challenge.link(), picture_of(challenge, records), title, note)
}

/// Returns the card that opens the puzzle of the day. If the date is known, the card shows the
/// board and the stars so far.
pub fn daily(today: Option<Date>, records: &Records, language: Language) -> Card {
    let puzzle = today.map(Challenge::Day);
    let note = match puzzle.and_then(|puzzle| puzzle.stars(records)) {
        Some(stars) => message!("day-solved", stars = i32::from(stars)),
        None => message!("day-about"),
    };
    let picture = puzzle.map_or_else(question_mark, |puzzle| picture_of(puzzle, records));
    let title = say(language, &message!("day-puzzle"));
    Card::new(Challenge::TODAY.into(), picture, title, say(language, &note))
}

fn picture_of(challenge: Challenge, records: &Records) -> Picture {
    challenge.board(records).map_or_else(question_mark, |work| work.picture())
}

/// Returns the picture of a puzzle that has not been generated yet.
fn question_mark() -> Picture {
    let mark = Mark::Label { at: Spot::default(), text: "?".into(), tone: Tone::First };
    Picture { marks: vec![mark], ..Picture::blank(Paper::Squared, 1) }
}

/// Returns the card that stands for a family, and opens its first method.
pub(super) fn family(family: &Family, language: Language) -> Card {
    Card { title: language.word(family.name), ..method(&family.methods[0], language) }
}

/// Returns the card that opens a method's replay.
pub fn method(example: &MethodExample, language: Language) -> Card {
    let title = language.word(example.outline.name);
    Card::new(example.link(), example.picture(), title, String::new())
}
