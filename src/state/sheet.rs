//! What is laid out for printing: a replay's phases, or a worksheet.

use zongheng_core::choice::Choice;
use zongheng_core::choice_enum;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::message;

use super::title::{read_title, write_title};
use super::{Keys, State};
use crate::task::{Puzzle, Recipe};

choice_enum!(PaperSize, "paper", { A4 = "a4", Letter = "letter" });
choice_enum!(SheetKind, "print", { Strip = "strip", Worksheet = "worksheet" });

pub(crate) const MOST_PUZZLES: usize = 12;
pub(crate) const MOST_VERSIONS: usize = 4;
pub(crate) const LONGEST_TITLE: usize = 200;
/// Small boards have few puzzles, so after this many tries a repeat is let through.
const MOST_RETRIES: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub kind: SheetKind,
    pub paper: PaperSize,
    pub title: String,
    pub versions: usize,
    /// Those of all versions, in order.
    pub puzzles: Vec<Puzzle>,
    /// A worksheet that starts with none is of the task in Play.
    pub order: Option<Order>,
}

/// The puzzles that are still to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order {
    pub recipe: Recipe,
    pub total: usize,
    pub retries: u32,
}

impl Sheet {
    pub const fn new(kind: SheetKind, paper: PaperSize) -> Self {
        Self { kind, paper, title: String::new(), versions: 1, puzzles: Vec::new(), order: None }
    }

    /// The puzzles of each version.
    pub fn by_version(&self) -> impl Iterator<Item = &[Puzzle]> {
        self.puzzles.chunks(self.puzzles.len().div_ceil(self.versions).max(1))
    }

    /// The link holds the puzzles themselves, so it outlives any change to the generator.
    pub(super) fn to_keys(&self) -> String {
        let mut keys = format!("&print={}&paper={}", self.kind.id(), self.paper.id());
        if !self.title.is_empty() {
            keys += &format!("&title={}", write_title(&self.title));
        }
        if !self.puzzles.is_empty() {
            let puzzles: Vec<_> = self.puzzles.iter().map(Puzzle::to_text).collect();
            keys += &format!("&versions={}&puzzles={}", self.versions, puzzles.join(";"));
        }
        keys
    }
}

impl State {
    pub(super) fn open_sheet(&mut self, keys: &Keys) -> Result<(), Refusal> {
        let paper = keys.get("paper").map_or(Ok(PaperSize::A4), PaperSize::read)?;
        let Some(kind) = keys.get("print").map(SheetKind::read).transpose()? else {
            return Ok(());
        };
        let title = read_title(keys.get("title").unwrap_or_default(), keys.get("v").is_some());
        if title.chars().count() > LONGEST_TITLE {
            return Err(Reason::PastLimit(message!("title-too-long", limit = LONGEST_TITLE)).into());
        }
        let versions = keys.get("versions").and_then(|count| count.parse().ok()).unwrap_or(1);
        let puzzles = keys
            .get("puzzles")
            .map(|list| Puzzle::read_all(self.subject.topic, list, MOST_PUZZLES * MOST_VERSIONS));
        self.sheet = Some(Sheet {
            title,
            versions: versions.clamp(1, MOST_VERSIONS),
            puzzles: puzzles.transpose()?.unwrap_or_default(),
            ..Sheet::new(kind, paper)
        });
        Ok(())
    }

    pub(super) fn set_sheet(&mut self, sheet: Option<Sheet>) {
        if let Some(Sheet { order: Some(order), .. }) = &sheet {
            self.set_topic(order.recipe.topic);
        }
        self.pause();
        self.play.inquiry = None;
        let is_own_task = sheet
            .as_ref()
            .is_some_and(|sheet| sheet.kind == SheetKind::Worksheet && sheet.order.is_none());
        (self.sheet, self.dialog) = (sheet, None);
        if is_own_task {
            self.solve_for_sheet();
        } else {
            self.order_next_puzzle();
        }
    }

    pub(super) fn add_to_sheet(&mut self, puzzle: Puzzle) {
        let Some(Sheet { puzzles, order, .. }) = &mut self.sheet else { return };
        if let Some(order) = order {
            order.recipe.seed = order.recipe.seed.wrapping_add(1);
        }
        match order {
            Some(order) if puzzles.contains(&puzzle) && order.retries < MOST_RETRIES => {
                order.retries += 1
            }
            _ => puzzles.push(puzzle),
        }
        self.order_next_puzzle();
    }

    fn order_next_puzzle(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        sheet.order = sheet.order.filter(|order| sheet.puzzles.len() < order.total);
        if let Some(order) = sheet.order {
            self.order_puzzle(order.recipe);
        }
    }
}
