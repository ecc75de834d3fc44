//! The proof for the Siamese and Yang Hui methods. Each number is written as n × a + b + 1, which
//! splits the square into two layers. The square is magic if each layer has the same sum in every
//! line.
//!
//! Both methods make one fixed move, the "step", when b grows by 1, and another, the "jump", when a
//! grows by 1. The whole argument follows from those two moves.

use std::collections::BTreeSet;

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{
    Check, LessonBoard, Panel, ProofSheet, ProofStep, Scene, Setting, Tap, listed, written_sum,
};
use zongheng_core::text::{Message, id, message};

use super::board::SquareBoard;
use super::square_and_cell;
use super::writing::{LINE_SUM, Orders, both, formula, line_makes, named, step, working};
use crate::magic::Line;

const SIAMESE: &str = "siamese";

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn layers(setting: &Setting) -> Option<Vec<Scene>> {
    let layers = Layers::of(setting)?;
    let (orders, ending) = if Orders::ODD.contains(setting.n) {
        (Orders::ODD, layers.why_odd_orders_work())
    } else {
        (Orders::EVEN, layers.why_even_orders_fail())
    };
    // Only the Siamese walk runs at even orders, and only when it is asked for by name.
    let sizes = 3..=setting.topic.methods().step_limit();
    let cases = [(Orders::ODD, true), (Orders::EVEN, false)].into_iter();
    let cases = cases.filter(|_| setting.method == SIAMESE);
    let tabs = cases.map(|(orders, works)| orders.tab(setting, works, sizes.clone())).collect();
    let sheet = ProofSheet { tabs, ..ProofSheet::using(orders.variables(setting.n)) };
    Some(sheet.scenes(setting, layers.moves().into_iter().chain(ending).collect()))
}

/// `Layers` is a finished square together with its layers of a and of b.
struct Layers {
    method: &'static str,
    n: i32,
    /// The chosen cell, whose number and lines serve as the examples.
    at: Spot,
    square: LessonBoard,
    layers: [LessonBoard; 2],
}

impl Layers {
    fn of(setting: &Setting) -> Option<Self> {
        let n = setting.n;
        let (square, at) = square_and_cell(setting, Spot::default())?;
        let layer = |digit: &dyn Fn(i32) -> i32| LessonBoard {
            chosen: Some(at),
            ..square.mapped(&|number| digit(number - 1))
        };
        let layers = [layer(&|count| count / n), layer(&|count| count % n)];
        Some(Self { method: setting.method_id(), n, at, square, layers })
    }

    /// Returns the first lines, which find the two moves and show that no cell is used twice.
    fn moves(&self) -> Vec<ProofStep> {
        let Self { method, n, at, .. } = *self;
        let [a, b] = self.digits(at);
        let split = message!("layers-split", greatest = formula("n − 1"));
        let (jump, key_value) = match method {
            SIAMESE => (message!("layers-siamese-jump", down = 2), "down"),
            _ => (message!("layers-yang-hui-jump", growth = formula("n")), "growth"),
        };
        let filled = message!("layers-filled", method, last = formula("n²"));
        let starts = self.with_b(0);
        vec![
            step(
                self.scene(vec![at], Tone::Focus, split).noting(message!("tap-another")),
                working(format!("{} = {n} × {a} + {b} + 1", self.square.number(at))),
            )
            .asking("greatest"),
            step(
                self.trail(&self.with_a(a), Tone::First, message!("layers-step", method)),
                message!(
                    "layers-alike",
                    numbers = listed(&self.with_a(a)),
                    letter = 'a',
                    digit = a
                ),
            ),
            step(
                self.trail(&self.with_b(b), Tone::Second, jump),
                message!(
                    "layers-alike",
                    numbers = listed(&self.with_b(b)),
                    letter = 'b',
                    digit = b
                ),
            )
            .asking(key_value),
            step(
                self.trail(&starts, Tone::Second, filled),
                message!(
                    "layers-starts",
                    starts = listed(&starts),
                    last = self.square.pieces.len()
                ),
            )
            .asking("last"),
        ]
    }

    /// Returns the lines that show that each layer gives every line the same sum.
    fn why_odd_orders_work(&self) -> Vec<ProofStep> {
        let Self { method, n, at, .. } = *self;
        let straight = [Line::Row(at.row), Line::Column(at.column)];
        let rows = message!("layers-rows", method, layer = formula("n(n − 1)/2"));
        let middle = self.square.number(Spot::new(n / 2, n / 2));
        let to_centre = [1, middle - n / 2, middle].map(|number| self.spot_of(number));
        let centre = message!("layers-centre", middle = formula("(n² + 1)/2"));
        let diagonals =
            message!("layers-diagonals", pair = formula("2k"), layer = formula("n × k"));

        let total = formula("n × (n × k) + n × k + n");
        let magic = message!("layers-magic", total, sum = formula(LINE_SUM));
        let [high, low] = self.digits_along(straight[0]).map(|digits| digits.iter().sum::<i32>());
        let sum: i32 = self.square.numbers(straight[0]).iter().sum();
        vec![
            self.along(straight, rows).asking("layer"),
            step(
                self.scene(to_centre.into(), Tone::Focus, centre),
                message!("layers-way", k = n / 2, corner = middle - n / 2, middle),
            )
            .asking("middle"),
            self.along([Line::FallingDiagonal, Line::RisingDiagonal], diagonals).asking("pair"),
            step(self.verdict(magic), working(format!("{n} × {high} + {low} + {n} = {sum}")))
                .asking("sum"),
        ]
    }

    /// Returns the lines that show that the first two rows of a Siamese walk differ.
    fn why_even_orders_fail(&self) -> Vec<ProofStep> {
        let numbers = self.with_b(self.digits(self.at)[1]);
        let rows = numbers.iter().map(|&number| self.spot_of(number).row);
        let reached = rows.collect::<BTreeSet<_>>().len();
        let missing = message!("layers-half", reached = formula("n/2"));
        let first_two = [Line::Row(0), Line::Row(1)];
        let unequal = message!("layers-unequal", excess = formula("n"));
        vec![
            step(
                self.trail(&numbers, Tone::Second, missing)
                    .finding(reached == self.n as usize, message!("layers-breaks")),
                message!("layers-reached", numbers = listed(&numbers), reached),
            )
            .asking("reached"),
            self.along(first_two, message!("layers-lopsided")),
            step(
                self.verdict(unequal),
                both(first_two.map(|row| line_makes(row, &self.square.numbers(row)))),
            )
            .asking("excess"),
        ]
    }

    /// Returns a and b for the number in a cell.
    fn digits(&self, spot: Spot) -> [i32; 2] {
        self.layers.each_ref().map(|layer| layer.number(spot))
    }

    /// Returns the values of a, and those of b, along a line.
    fn digits_along(&self, line: Line) -> [Vec<i32>; 2] {
        self.layers.each_ref().map(|layer| layer.numbers(line))
    }

    fn with_a(&self, a: i32) -> Vec<i32> {
        (0..self.n).map(|b| self.n * a + b + 1).collect()
    }

    fn with_b(&self, b: i32) -> Vec<i32> {
        (0..self.n).map(|a| self.n * a + b + 1).collect()
    }

    fn spot_of(&self, number: i32) -> Spot {
        self.square.pieces[number as usize - 1].at
    }

    /// Returns a scene in which the same cells are shaded in the square and in both layers.
    fn scene(&self, spots: Vec<Spot>, tone: Tone, caption: Message) -> Scene {
        let titles = [id!("layer-quotient"), id!("layer-left")].map(Message::new);
        let shaded = self.layers.iter().map(|layer| layer.shaded(spots.clone(), tone));
        let panel = Panel::Figures(titles.into_iter().zip(shaded).collect());
        Scene::new(self.square.shaded(spots, tone), caption).panel(panel).tapped(Tap::Set("cell"))
    }

    /// Returns a scene that shades some numbers, with arrows from each to the next.
    fn trail(&self, numbers: &[i32], tone: Tone, caption: Message) -> Scene {
        let path: Vec<_> = numbers.iter().map(|&number| self.spot_of(number)).collect();
        // Only short moves get arrows, because a move that wraps would cross the whole square.
        let is_short = |pair: &&[Spot]| {
            (pair[0].row - pair[1].row).abs().max((pair[0].column - pair[1].column).abs())
                <= self.n.min(4) / 2
        };
        let arrow = |pair: &[Spot]| Mark::arrow(pair[0], pair[1], ArrowKind::Move);
        let mut scene = self.scene(path.clone(), tone, caption);
        scene.lesson_board.marks.extend(path.windows(2).filter(is_short).map(arrow));
        scene
    }

    /// Returns a line of the proof that shades two lines, and adds them up in each layer.
    fn along(&self, lines: [Line; 2], caption: Message) -> ProofStep {
        let spots = lines.iter().flat_map(|line| line.spots(Area::board(self.n)));
        let clause = |line| {
            let [high, low] = self.digits_along(line).map(|digits| written_sum(&digits));
            message!("layers-line", line = named(line), high, low)
        };
        let spots = spots.collect::<BTreeSet<_>>().into_iter().collect();
        step(self.scene(spots, Tone::Chosen, caption), both(lines.map(clause)))
    }

    /// Returns the last scene, which has the verifier's verdict.
    fn verdict(&self, caption: Message) -> Scene {
        let mut scene = self.scene(Vec::new(), Tone::Plain, caption);
        scene.lesson_board.check = Check::Full;
        scene
    }
}
