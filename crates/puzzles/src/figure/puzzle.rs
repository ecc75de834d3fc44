//! Implements the `Puzzle` trait for figures, through which the app reaches this module.

use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::huge;
use zongheng_core::judgement::{Judgement, Moment};
use zongheng_core::layout::Occupancy;
use zongheng_core::method::{AUTO, MethodCall, Methods};
use zongheng_core::network::Network;
use zongheng_core::notation::unreadable;
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::puzzle::{Profile, Puzzle, Topic};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::{Cells, Letters, Token, Work, WorkReading};
use zongheng_core::text::{Message, id, message};

use super::methods::CATALOGUE;
use super::shape::FigureShape;
use super::{exhibits, judge, lesson, networks};
use crate::lines::LineRules;

/// The handle by which the app refers to number figures.
pub const TOPIC: Topic = Topic(&Figures);

/// The fixed facts about the puzzle. Every size here is a number of cells.
static PROFILE: Profile = Profile {
    id: "figure",
    name: id!("topic-figure"),
    paper: Paper::Plain,
    occupancy: Occupancy::FullNetwork,
    piece: None,
    result_field: "cells",
    default_size: 6,
    huge_size: 100,
    exercise_sizes: 5..=12,
    listed_exercise_sizes: &[],
    task_keys: &[Key::Figure, Key::Letters, Key::Operation, Key::Repeats, Key::Numbers, Key::Sum],
    methods: &CATALOGUE,
    why_lessons: lesson::WHY,
    explore_lessons: &[],
    ready_boards: exhibits::READY,
    textbook_tasks: exhibits::TEXTBOOK,
    famous_boards: &[],
};

/// `Figures` is the type that implements [`Puzzle`] for number figures.
struct Figures;

/// Returns the figure that a method fills at size `n`, or a plain row if the method has no such
/// figure.
fn network_for(method: &str, n: i32) -> Network {
    let named = CATALOGUE
        .resolve(method, n)
        .and_then(|outline| networks::named(&format!("{}-{n}", outline.id)));
    named.unwrap_or_else(|| networks::ROW.network(n))
}

impl Puzzle for Figures {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn construct(&self, method: MethodCall, n: u32) -> Result<huge::Board, Refusal> {
        let numbers = CATALOGUE.construct(method, n)?;
        let mut cells = Cells::new(network_for(method.id, n as i32));
        for (spot, &number) in cells.clone().spots().zip(&numbers) {
            cells.put(spot, Some(Token::Number(number.into())));
        }
        Ok(huge::Board::new(PROFILE.occupancy, n, judge::Filling { numbers, cells }))
    }

    fn success(&self, _n: i32) -> Message {
        message!("is-solution")
    }

    fn judge(&self, picture: &mut Picture, moment: Moment) -> Judgement {
        judge::judge(picture, moment)
    }

    fn inspect(&self, picture: &mut Picture, spot: Spot) -> Vec<Message> {
        judge::inspect(picture, spot)
    }

    fn blank(&self, n: i32) -> Work {
        Work::new(TOPIC, Cells::new(network_for(AUTO, n)), LineRules::usual(&FigureShape))
    }

    fn size_for(&self, numbers: usize) -> i32 {
        numbers as i32
    }

    fn read_network(&self, value: &str) -> Result<Network, Refusal> {
        if !value.starts_with(char::is_alphabetic) {
            return value.parse();
        }
        networks::named(value).ok_or_else(|| {
            let allowed = networks::first_names().join(", ") + " …";
            Reason::BadValue { key: "figure", value: value.into(), allowed }.into()
        })
    }

    /// Always refuses, because pasted text cannot say where the cells are.
    fn read(
        &self,
        _text: &str,
        _size: Option<i32>,
        _letters: Letters,
    ) -> Result<WorkReading, Refusal> {
        Err(unreadable(message!("figure-not-text")))
    }
}
