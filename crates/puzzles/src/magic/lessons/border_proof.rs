//! The proof for the bordered and concentric methods. Facing cells of the ring are partners with a
//! fixed total, so the ring adds the same amount to every line of the core. The four sides need an
//! argument for each kind of order, because each kind has its own recipe for the ring.

use std::ops::Range;

use zongheng_core::board::{Area, ArrowKind, Mark, Piece, Spot, Tone};
use zongheng_core::lesson::{
    Check, LessonBoard, ProofSheet, ProofStep, ProofTable, Scene, Setting, Tap, written_sum,
};
use zongheng_core::text::{Message, message};

use super::board::SquareBoard;
use super::square_and_cell;
use super::writing::{
    LINE_SUM, Orders, PAIR, both, conclusion, formula, line_makes, named, step, table_row, working,
};
use crate::magic::Line;

const TOP: Line = Line::Row(0);
const LEFT: Line = Line::Column(0);
const CONCENTRIC: &str = "concentric";
/// The smallest order that the concentric method builds.
const LEAST_CONCENTRIC: i32 = 5;

/// A `Case` is the ring for one kind of order, as the proof describes it.
struct Case {
    orders: Orders,
    /// The small numbers of the top side, and its partners. A side includes its corners.
    top: [&'static str; 2],
    /// The small numbers of the left side, and its partners.
    left: [&'static str; 2],
    /// Writes the lines that add up those two sides.
    sides: fn(&Ring) -> Vec<ProofStep>,
}

const CASES: [Case; 3] = [
    Case {
        orders: Orders::ODD,
        top: ["k + 1, 2k + 2, …, 3k + 1", "1′, …, k′"],
        left: ["k + 1, …, 2k", "(2k + 1)′, (3k + 1)′, …, (4k)′"],
        sides: Ring::odd_sides,
    },
    Case {
        orders: Orders::SINGLY_EVEN,
        top: ["1, 2, 9, j, j + 3", "3′, 4′, 5′, (j + 1)′, (j + 2)′"],
        left: ["1, 6, 10, j + 4, j + 7", "2′, 7′, 8′, (j + 5)′, (j + 6)′"],
        sides: |ring| {
            ring.even_sides(11, "k − 1", ["1 + 2 + 9 = 3 + 4 + 5", "1 + 6 + 10 = 2 + 7 + 8"])
        },
    },
    Case {
        orders: Orders::DOUBLY_EVEN,
        top: ["1, 2, 7, 8, j, j + 3", "3′, 4′, 5′, 6′, (j + 1)′, (j + 2)′"],
        left: ["1, 9, 12, 14, j + 4, j + 7", "2′, 10′, 11′, 13′, (j + 5)′, (j + 6)′"],
        sides: |ring| {
            let balances = ["1 + 2 + 7 + 8 = 3 + 4 + 5 + 6", "1 + 9 + 12 + 14 = 2 + 10 + 11 + 13"];
            ring.even_sides(15, "k − 2", balances)
        },
    },
];

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn border_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let case = CASES.iter().find(|case| case.orders.contains(setting.n))?;
    let (ring, method) = (Ring::of(setting, case.orders)?, setting.method_id());
    let mut steps = vec![ring.core(method), ring.partners(), ring.crossing_lines()];
    steps.extend((case.sides)(&ring));
    steps.push(ring.far_sides());
    let mut magic = conclusion(&ring.square, case.orders);
    let mut tabs = Vec::new();
    if method == CONCENTRIC {
        magic.caption.push(message!("border-proof-onwards"));
        let sizes = LEAST_CONCENTRIC..=setting.topic.methods().step_limit();
        tabs.extend(CASES.iter().map(|case| case.orders.tab(setting, true, sizes.clone())));
    }
    steps.push(magic.into());

    let heads = vec![("v".into(), Tone::Given), ("v′".into(), Tone::Given)];
    let table = ProofTable::new(heads, vec![table_row("↑", &case.top), table_row("←", &case.left)]);
    let variables = case.orders.variables(setting.n);
    let sheet = ProofSheet { tabs, table: Some(table), ..ProofSheet::using(variables) };
    Some(sheet.scenes(setting, steps))
}

/// A `Ring` is a finished square whose outermost ring is picked out in colour.
struct Ring {
    orders: Orders,
    square: LessonBoard,
    inside: Area,
    /// The line that crosses the core from the chosen cell.
    line: Line,
    /// The sum of a number and its partner.
    pair: i32,
}

impl Ring {
    fn of(setting: &Setting, orders: Orders) -> Option<Self> {
        let (square, at) = square_and_cell(setting, Spot::new(1, 0))?;
        let inside = Area::board(setting.n).inset(1);
        let square = square
            .toned(&|piece| if inside.contains(piece.at) { Tone::Plain } else { Tone::First })
            .marked(vec![Mark::Blocks { area: inside, side: inside.rows }]);
        let nearest = inside.nearest(at);
        let line = match (nearest.row == at.row, nearest.column == at.column) {
            (true, _) => Line::Row(at.row),
            (false, true) => Line::Column(at.column),
            _ if at.row == at.column => Line::FallingDiagonal,
            _ => Line::RisingDiagonal,
        };
        Some(Self { orders, square, inside, line, pair: setting.n * setting.n + 1 })
    }

    /// Returns the square with some cells lit in place of the ring's own colour.
    fn lit(&self, spots: Vec<Spot>) -> LessonBoard {
        let tone = |piece: Piece| if spots.contains(&piece.at) { Tone::Plain } else { piece.tone };
        self.square.toned(&tone).shaded(spots, Tone::Focus)
    }

    /// Returns the square with some whole lines lit.
    fn lit_lines(&self, lines: &[Line]) -> LessonBoard {
        let board = Area::board(self.square.n);
        let is_on_line =
            |spot: &Spot| lines.iter().any(|line| line.spots(board).any(|own| own == *spot));
        self.lit(board.spots().filter(is_on_line).collect())
    }

    /// Returns the line about the core, which is shown without the ring.
    fn core(&self, method: &str) -> ProofStep {
        let mut bare = LessonBoard { chosen: None, ..self.square.checked(Check::None) };
        bare.pieces.retain(|piece| self.inside.contains(piece.at));
        let [first, last] = [bare.pieces.first(), bare.pieces.last()]
            .map(|piece| piece.and_then(|piece| piece.number()).unwrap_or_default());
        let caption = message!(
            "border-proof-core",
            method,
            raise = formula("2n − 2"),
            first = formula("2n − 1"),
            last = formula("n² − 2n + 2"),
        );
        let clause = message!("border-proof-core-holds", order = self.inside.rows, first, last);
        step(Scene::new(bare, caption), clause).asking("last")
    }

    /// Returns the two ends of the chosen line, and a scene in which an arrow joins them.
    fn facing(&self, caption: Message) -> ([i32; 2], Scene) {
        let n = self.square.n;
        let ends = [0, n - 1].map(|index| self.line.spot(Area::board(n), index));
        let arrow = Mark::arrow(ends[0], ends[1], ArrowKind::Pair);
        let picture = self.lit_lines(&[self.line]).marked(vec![arrow]);
        let scene = Scene::new(picture, caption).noting(message!("border-proof-tap"));
        (ends.map(|spot| self.square.number(spot)), scene.tapped(Tap::Set("cell")))
    }

    fn partners(&self) -> ProofStep {
        let (ends, scene) = self.facing(message!("border-proof-partners", pair = formula(PAIR)));
        step(scene, message!("working", working = written_sum(&ends))).asking("pair")
    }

    fn crossing_lines(&self) -> ProofStep {
        let (inner, sum) = (formula("(n − 2)(n² + 1)/2"), formula(LINE_SUM));
        let ([one, other], scene) = self.facing(message!("border-proof-crossing", inner, sum));
        let inner = self.square.numbers(self.line).iter().sum::<i32>() - one - other;
        step(scene, line_makes(self.line, &[one, inner, other])).asking("sum")
    }

    /// Returns the lines that add up the top and the left side at an odd order.
    fn odd_sides(&self) -> Vec<ProofStep> {
        const HALF_PAIR: &str = "2k² + 2k + 1";
        let side = |line, caption| {
            let scene = Scene::new(self.lit_lines(&[line]), caption);
            let clause = line_makes(line, &self.square.numbers(line));
            step(scene, self.orders.with_k(self.square.n, clause))
        };
        let top =
            message!("border-proof-odd-top", over = formula("2k + 1"), rest = formula(HALF_PAIR));
        let left =
            message!("border-proof-odd-left", under = formula("2k"), rest = formula(HALF_PAIR));
        let half = message!("border-proof-half", pair = formula("4k² + 4k + 2"));
        let rest = self.square.numbers(TOP).iter().sum::<i32>() % self.pair;
        let both_sides = self.lit_lines(&[TOP, LEFT]);
        vec![
            side(TOP, top).asking("rest").lighting(0, &[0, 1]),
            side(LEFT, left).lighting(1, &[]),
            step(Scene::new(both_sides, half), working(format!("{} = 2 × {rest}", self.pair)))
                .asking("pair"),
        ]
    }

    /// Returns the lines that add up the top and the left side at an even order.
    ///
    /// The small numbers below `first` follow a fixed pattern, in which the `balances` of the two
    /// sides hold. The others are dealt out eight at a time, and `count` says how often.
    fn even_sides(&self, first: i32, count: &str, balances: [&str; 2]) -> Vec<ProofStep> {
        let part = |line: Line, small_numbers: Range<i32>, caption| {
            let is_wanted = |spot: &Spot| {
                let number = self.square.number(*spot);
                small_numbers.contains(&number.min(self.pair - number))
            };
            let spots: Vec<_> = line.spots(Area::board(self.square.n)).filter(is_wanted).collect();
            let numbers: Vec<_> = spots.iter().map(|&spot| self.square.number(spot)).collect();
            let clause = message!(
                "border-proof-part",
                count = numbers.len(),
                line = named(line),
                working = written_sum(&numbers),
                pair = self.pair,
            );
            step(Scene::new(self.lit(spots), caption), self.orders.with_k(self.square.n, clause))
        };
        let fours = message!(
            "border-proof-fours",
            orders = formula(self.orders.name),
            first,
            second = first + 8,
            values = formula(count),
            pairs = 2,
        );
        // A fixed pattern has as many cells on a side as the smallest order of its kind.
        let pairs = (first + 1) / 4;
        let [top, left] = balances.map(formula);
        vec![
            part(TOP, first..first + 8, fours).asking("pairs"),
            part(TOP, 1..first, message!("border-proof-even-top", balance = top, pairs))
                .asking("pairs")
                .lighting(0, &[]),
            part(LEFT, 1..first, message!("border-proof-even-left", balance = left))
                .lighting(1, &[]),
        ]
    }

    /// Returns the line about the bottom and the right side, which hold the partners of the others.
    fn far_sides(&self) -> ProofStep {
        let last = self.square.n - 1;
        let sides = [Line::Row(last), Line::Column(last)];
        let picture = self.lit_lines(&sides);
        let scene = Scene::new(picture, message!("border-proof-far-sides", pairs = formula("n/2")));
        step(scene, both(sides.map(|side| line_makes(side, &self.square.numbers(side)))))
            .asking("pairs")
    }
}
