//! The proof for the LUX method. Each number has a block and a place from 1 to 4 within it. The
//! blocks form a Siamese square, and the proof adds up the places that the L, U and X blocks give
//! to each line.

use zongheng_core::board::{Area, Face, Mark, Piece, Spot, Tone};
use zongheng_core::lesson::{
    LessonBoard, Panel, ProofSheet, ProofStep, ProofTable, Scene, Setting, Tap, written_sum,
};
use zongheng_core::text::{Message, message};
use zongheng_core::trace::Player;

use super::board::SquareBoard;
use super::square_and_cell;
use super::writing::{Orders, conclusion, formula, line_makes, named, step, table_row, working};
use crate::magic::Line;

const LETTERS: [char; 3] = ['L', 'U', 'X'];
/// The formula for the total of the places in any line.
const PLACES: &str = "10k + 5";

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn lux_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let blocks = Blocks::of(setting)?;
    let (row, left) = (Line::Row(blocks.at.row), blocks.at.column / 2 * 2);
    let (falling, rising) = (Line::FallingDiagonal, Line::RisingDiagonal);
    let rows = blocks.along(row, message!("lux-proof-rows", places = formula(PLACES)));
    let columns =
        message!("lux-proof-column-letters", ls = formula("k + 1"), xs = formula("k − 1"));
    let diagonals =
        message!("lux-proof-diagonal-letters", ls = formula("k"), xs = formula("k − 1"));
    // An activity asks for the line sum beside this proof, so the verdict leaves it out.
    let is_magic =
        setting.topic.construct(setting.call(), setting.n.unsigned_abs()).ok()?.is_valid();
    let magic = conclusion(&blocks.square, Orders::SINGLY_EVEN);

    let mut steps = blocks.layers();
    steps.extend([
        step(rows, line_makes(row, &blocks.places.numbers(row)))
            .asking("places")
            .lighting(0, &[0, 1, 2]),
        blocks.letters(Line::Column(left), columns).asking("xs"),
        blocks
            .total(Line::Column(left), "left", ["6k + 6", "3", "4k − 4"])
            .asking("ls")
            .lighting(1, &[]),
        blocks
            .total(Line::Column(left + 1), "right", ["4k + 4", "7", "6k − 6"])
            .asking("xs")
            .lighting(1, &[]),
        blocks.letters(falling, diagonals).asking("ls"),
        blocks.total(falling, "falling", ["7k", "8", "3k − 3"]).asking("ls").lighting(2, &[]),
        blocks.total(rising, "rising", ["3k", "12", "7k − 7"]).asking("xs").lighting(3, &[]),
        if is_magic { magic.finding(true, message!("lux-proof-checked")) } else { magic }.into(),
    ]);
    let variables = Orders::SINGLY_EVEN.variables(setting.n).with('m', "2k + 1");
    Some(ProofSheet { table: Some(table()), ..ProofSheet::using(variables) }.scenes(setting, steps))
}

/// Returns the table of the totals of two places in each kind of block: in its two rows, in its
/// left and right column, and on each diagonal.
fn table() -> ProofTable {
    let heads = [("L", Tone::First), ("U", Tone::Third), ("X", Tone::Fourth)];
    let rows = vec![
        table_row("↔︎", &["5, 5", "5, 5", "5, 5"]),
        table_row("↕︎", &["6, 4", "3, 7", "4, 6"]),
        table_row("↘︎", &["7", "4", "3"]),
        table_row("↗︎", &["3", "6", "7"]),
    ];
    ProofTable::new(heads.map(|(name, tone)| (name.into(), tone)).into(), rows)
}

/// `Blocks` is a finished LUX square, with the letter of each block and the place of each number.
struct Blocks {
    /// The chosen cell, whose number and lines serve as the examples.
    at: Spot,
    square: LessonBoard,
    /// The board that shows each number's place in its block, and each block's letter.
    places: LessonBoard,
    badges: Vec<Piece>,
}

impl Blocks {
    fn of(setting: &Setting) -> Option<Self> {
        let (square, at) = square_and_cell(setting, Spot::new(1, 0))?;
        let mut player =
            Player::new(setting.topic.methods().trace(setting.call(), setting.n).ok()?);
        player.seek(usize::MAX);
        let pieces = player.frame().pieces().map(|(_, piece)| piece);
        let badges: Vec<_> = pieces.filter(|piece| piece.face.is_letter()).collect();
        let mut marks: Vec<_> =
            badges.iter().map(|badge| Mark::shade(badge.area(), badge.tone)).collect();
        marks.push(Mark::Blocks { area: Area::board(setting.n), side: 2 });
        let mut places = square.mapped(&|number| (number - 1) % 4 + 1).marked(marks.clone());
        places.chosen = Some(at);
        places.pieces.extend(&badges);
        Some(Self { at, square: square.marked(marks), places, badges })
    }

    /// Returns the lines that split the square into a layer of blocks and a layer of places.
    fn layers(&self) -> Vec<ProofStep> {
        let block_of = self.square.mapped(&|number| (number - 1) / 4 + 1).values();
        let n = self.square.n;
        let block = |at: Spot| block_of[2 * (at.row * n + at.column) as usize].unwrap_or_default();
        let blocks = LessonBoard::of_layer(n / 2, &block);
        let scene = |caption| {
            let layers = vec![
                (message!("lux-blocks"), blocks.clone()),
                (message!("lux-places"), self.places.clone()),
            ];
            Scene::new(self.square.clone(), caption)
                .panel(Panel::Figures(layers))
                .tapped(Tap::Set("cell"))
        };
        let (number, place) = (self.square.number(self.at), self.places.number(self.at));
        let own = Spot::new(self.at.row / 2, self.at.column / 2);
        let split = scene(message!("lux-proof-split", last = formula("4m²")));
        vec![
            step(
                split.noting(message!("tap-another")),
                working(format!("{number} = 4 × ({} − 1) + {place}", block(own))),
            )
            .asking("last"),
            step(
                scene(message!("lux-proof-blocks")),
                message!(
                    "lux-proof-block-row",
                    k = n / 4,
                    working = written_sum(&blocks.numbers(Line::Row(own.row)))
                ),
            ),
        ]
    }

    /// Returns a scene that shows the places, with one line picked out.
    fn along(&self, line: Line, caption: Message) -> Scene {
        let (n, tone) = (self.places.n, Tone::Focus);
        let [from, to] = [0, n - 1].map(|index| line.spot(Area::board(n), index));
        let picture = self.places.with_line(line, tone).marked(vec![Mark::Line { from, to, tone }]);
        Scene::new(picture, caption).tapped(Tap::Set("cell"))
    }

    /// Returns the places that a line has in the blocks of each letter.
    fn places_by_letter(&self, line: Line) -> [Vec<i32>; 3] {
        LETTERS.map(|letter| {
            let blocks = self.badges.iter().filter(|badge| badge.face == Face::Badge(letter));
            let is_inside = |spot: &Spot| blocks.clone().any(|badge| badge.area().contains(*spot));
            let spots = line.spots(Area::board(self.places.n)).filter(is_inside);
            spots.map(|spot| self.places.number(spot)).collect()
        })
    }

    /// Returns a line of the proof that counts the letters which a line crosses.
    fn letters(&self, line: Line, caption: Message) -> ProofStep {
        let [ls, us, xs] = self.places_by_letter(line).map(|places| places.len() / 2);
        let clause = message!("lux-proof-crosses", line = named(line), ls, us, xs);
        step(self.along(line, caption), clause)
    }

    /// Returns a line of the proof that adds up a line's places. `parts` are the formulas for what
    /// the L, the U and the X blocks give to a line of this `kind`.
    fn total(&self, line: Line, kind: &str, parts: [&str; 3]) -> ProofStep {
        let [ls, us, xs] = parts.map(formula);
        let caption = message!("lux-proof-total", kind, ls, us, xs, places = formula(PLACES));
        let sums = self.places_by_letter(line).map(|places| places.iter().sum());
        step(self.along(line, caption), line_makes(line, &sums))
    }
}
