//! What is laid out for printing: a replay's phases, or a worksheet.

use super::{Keys, State};
use crate::Refusal;
use crate::choice::{Choice, choice};
use crate::task::{Recipe, Work, mend};

choice!(PaperSize, "paper", { A4 = "a4", Letter = "letter" });
choice!(SheetKind, "print", { Strip = "strip", Worksheet = "worksheet" });

pub(crate) const MOST_PUZZLES: usize = 12;
pub(crate) const MOST_VERSIONS: usize = 4;
const LONGEST_TITLE: usize = 80;
/// Small boards have few puzzles, so after this many tries a repeat is let through.
const MOST_RETRIES: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub kind: SheetKind,
    pub paper: PaperSize,
    pub title: String,
    pub versions: usize,
    /// Those of all versions, in order. Each is solved, with its givens marked, unless it is a mistake to find.
    pub puzzles: Vec<Work>,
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

    /// For each version, each puzzle with its answer.
    pub fn questions(&self) -> Vec<Vec<[Work; 2]>> {
        let pair = |work: &Work| {
            [work.as_set(), mend(work).map_or_else(|| work.clone(), |(_, mended)| mended)]
        };
        let each = self.puzzles.len().div_ceil(self.versions).max(1);
        self.puzzles.chunks(each).map(|version| version.iter().map(pair).collect()).collect()
    }

    /// The link holds the puzzles themselves, so it outlives any change to the generator.
    pub(super) fn to_keys(&self) -> String {
        let mut keys = format!("&print={}&paper={}", self.kind.id(), self.paper.id());
        if !self.title.is_empty() {
            keys += &format!("&title={}", escape(&self.title));
        }
        if !self.puzzles.is_empty() {
            let puzzles: Vec<_> = self
                .puzzles
                .iter()
                .map(|work| work.to_keys().replace('&', "~").replace("board=", ""))
                .collect();
            keys += &format!("&versions={}&puzzles={}", self.versions, puzzles.join(";"));
        }
        keys
    }
}

impl State {
    pub(super) fn read_sheet(&self, keys: &Keys) -> Result<Option<Sheet>, Refusal> {
        let paper = keys.get("paper").map_or(Ok(PaperSize::A4), PaperSize::read)?;
        let Some(kind) = keys.get("print").map(SheetKind::read).transpose()? else {
            return Ok(None);
        };
        let puzzles = keys
            .get("puzzles")
            .into_iter()
            .flat_map(|list| list.split(';'))
            .take(MOST_PUZZLES * MOST_VERSIONS);
        let puzzle = |keys: &str| {
            Work::from_keys(self.subject.topic, &format!("board={}", keys.replace('~', "&")))
        };
        Ok(Some(Sheet {
            title: unescape(keys.get("title").unwrap_or_default())
                .chars()
                .take(LONGEST_TITLE)
                .collect(),
            versions: keys
                .get("versions")
                .and_then(|count| count.parse().ok())
                .unwrap_or(1)
                .clamp(1, MOST_VERSIONS),
            puzzles: puzzles.map(puzzle).collect::<Result<_, _>>()?,
            ..Sheet::new(kind, paper)
        }))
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

    pub(super) fn add_to_sheet(&mut self, puzzle: Work) {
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

/// Links hold no `%`, so any other character is written as its number between underscores.
pub(super) fn escape(text: &str) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || character == '-';
    text.chars()
        .map(|character| {
            if is_plain(character) {
                character.into()
            } else {
                format!("_{:x}_", u32::from(character))
            }
        })
        .collect()
}

pub(super) fn unescape(text: &str) -> String {
    let decode = |(place, part): (usize, &str)| match u32::from_str_radix(part, 16)
        .ok()
        .and_then(char::from_u32)
    {
        _ if place % 2 == 0 => Some(part.into()),
        character => character.map(String::from),
    };
    let decoded = text.split('_').enumerate().map(decode).collect::<Option<String>>();
    decoded.filter(|_| text.matches('_').count().is_multiple_of(2)).unwrap_or_else(|| text.into())
}
