//! What the home page and its menus show, as plain values that need no browser.
//!
//! `families` groups the methods, `cards` describes the things that a reader can open, and
//! `bookmark` remembers what was last in progress.

mod bookmark;
pub mod cards;
mod families;
#[cfg(test)]
mod tests;

use zongheng_core::method::MethodCall;
use zongheng_core::picture::Picture;
use zongheng_core::survey::Outcome;
use zongheng_core::text::Language;
use zongheng_puzzles::{TOPICS, queens};

use crate::{Date, Records};

pub use cards::{Card, Progress};
pub use families::{Family, MethodExample};

/// The link to the workbench, with the rule that the pupil last worked on.
pub const OWN_RESEARCH: &str = "topic=queens&method=rule&view=why&lesson=try-rule";
/// The link to the tables for other pieces.
pub const PIECE_RESEARCH: &str = "topic=queens&view=explore&lesson=piece-table&n=6";
/// The link behind the example in the Investigate door.
pub const INVESTIGATION: &str = "topic=queens&method=rule&rule=y=3x&view=why&lesson=sweep";
/// The rule that [`INVESTIGATION`] opens.
const INVESTIGATED_RULE: MethodCall = MethodCall { id: "rule", rule: "y=3x" };
/// The number of pieces of unfinished homework that the Learn door has room for.
const MOST_HOMEWORK: usize = 1;

/// `Home` is everything that the home page shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    /// The board at the top, with its pieces in the order in which they are placed.
    pub opening_board: Picture,
    /// The link that replays the construction of that board.
    pub opening_link: String,
    /// Whatever was last in progress on this device.
    pub bookmark: Option<Card>,
    /// Any unfinished homework, and then the paths of the course.
    pub learn: Vec<Card>,
    /// The ladder of each topic, and then the puzzle of the day.
    pub puzzles: Vec<Card>,
    /// The first method of each family.
    pub methods: Vec<Card>,
    /// Some sizes, each with whether the rule of the Investigate door works on it.
    pub survey: Vec<(i32, bool)>,
}

impl Home {
    /// Returns the home page of a device. With empty records and no date, it is the page of any
    /// first visit.
    pub fn new(records: &Records, language: Language, today: Option<Date>) -> Self {
        let opening = &Family::all()[0].methods[0];
        let homework = cards::homework(records, language).into_iter();
        let unfinished = homework.filter(|card| !card.is_finished()).take(MOST_HOMEWORK);
        let ladders = TOPICS.iter().map(|&topic| cards::ladder(topic, records, language));
        let works = |n| Outcome::of(queens::TOPIC, INVESTIGATED_RULE, n) == Outcome::Works;
        Self {
            opening_board: opening.picture(),
            opening_link: format!("{}&autoplay=1", opening.link()),
            bookmark: bookmark::card(records, language),
            learn: unfinished.chain(cards::course(records, language)).collect(),
            puzzles: ladders.chain([cards::daily(today, records, language)]).collect(),
            methods: Family::all().iter().map(|family| cards::family(family, language)).collect(),
            survey: (7..=30).map(|n| (n, works(n))).collect(),
        }
    }
}
