//! The lesson that links queens to magic squares. Shifted copies of a queens solution fill the
//! board in a "stack", and two stacks supply the two base-n digits of a pandiagonal square.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::lesson::{
    LessonBoard, Panel, ProofSheet, ProofStep, ProofTable, Scene, Setting, Tap, Variables, listed,
};
use zongheng_core::text::{Message, id, message};

use super::board::SquareBoard;
use super::writing::{LINE_SUM, both, case_tab, formula, line_makes, step, table_row, working};
use crate::magic::{Line, Property, line_sum};
use crate::queens::{Queen, clashes, queens_board};

/// The largest order that the lesson shows.
pub(super) const LAST_ORDER: i32 = 25;

/// Returns which copy in a stack has a queen on `spot`. Slope 2 gives the high digit, and slope −2
/// gives the low digit.
const fn digit(spot: Spot, slope: i32, n: i32) -> i32 {
    let Queen { x, y } = Queen::on(spot, n);
    (y - 1 - slope * (x - 1)).rem_euclid(n)
}

/// Returns the lesson's scenes, which also show the failure when 3 divides the order.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let tab = |name, works: bool| {
        let orders = (3..=LAST_ORDER).filter(|n| n % 2 == 1 && (n % 3 != 0) == works);
        case_tab(setting, name, works, orders)
    };
    let sheet = ProofSheet {
        tabs: vec![tab("6k ± 1", true), tab("6k + 3", false)],
        table: Some(table()),
        ..ProofSheet::using(Variables::new('n', setting.n))
    };
    sheet.scenes(setting, stacks(setting).into_iter().chain(square(setting)).collect())
}

/// Returns the table of how each digit changes from a cell to its neighbour.
fn table() -> ProofTable {
    let rows = vec![
        table_row("↑", &["+1", "+1"]),
        table_row("→", &["−2", "+2"]),
        table_row("↗︎", &["−1", "+3"]),
        table_row("↘︎", &["−3", "+1"]),
    ];
    ProofTable::new(vec![("a".into(), Tone::First), ("b".into(), Tone::Second)], rows)
}

/// Returns the lines that give each cell its two digits, by sliding two placements of queens.
fn stacks(setting: &Setting) -> Vec<ProofStep> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (stepper, shown) = setting.stepper("digit", id!("meet-digit"), [0, 0, n - 1]);
    let queens_of = |slope, wanted| {
        let columns = (0..n).map(|column| board.column_through(Spot::new(0, column)));
        columns
            .filter_map(|column| column.spots().find(|&spot| digit(spot, slope, n) == wanted))
            .collect::<Vec<_>>()
    };
    let solutions = |slope| {
        let is_solution = |&wanted: &i32| {
            clashes(n, queens_of(slope, wanted).iter().map(|&spot| Queen::on(spot, n))).is_empty()
        };
        message!("meet-solutions", good = (0..n).filter(is_solution).count(), n)
    };
    let stack = |slope, tone, has_labels: bool, caption| {
        let label =
            |at| Mark::Label { at, text: digit(at, slope, n).to_string(), tone: Tone::Plain };
        let labels =
            board.spots().filter(|&spot| has_labels && digit(spot, slope, n) != shown).map(label);
        let lesson_board =
            queens_board(n, &mut queens_of(slope, shown).into_iter().map(|spot| (spot, tone)));
        Scene::new(lesson_board.marked(labels.collect()), caption).control(stepper.clone())
    };
    let rising: Vec<_> = Line::RisingDiagonal.spots(board).map(|at| digit(at, -2, n)).collect();
    let filled = message!("meet-stack", greatest = formula("n − 1"));
    let changes = message!("meet-changes", change = formula("+3"));
    vec![
        step(stack(2, Tone::First, false, message!("meet-one")), solutions(2)),
        step(stack(2, Tone::First, true, filled), working(format!("a = {shown}")))
            .asking("greatest"),
        step(stack(-2, Tone::Second, true, message!("meet-other")), solutions(-2)),
        step(
            stack(-2, Tone::Second, true, changes),
            message!("meet-rising", digits = listed(&rising)),
        )
        .asking("change")
        .hidden_in_table()
        .lighting(2, &[1]),
    ]
}

/// Returns the lines that join the digits into numbers, and add up the square's lines.
fn square(setting: &Setting) -> Vec<ProofStep> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let number = |spot| n * digit(spot, 2, n) + digit(spot, -2, n) + 1;
    let total = |spots: &[Spot]| spots.iter().map(|&spot| i64::from(number(spot))).sum::<i64>();
    let broken: Vec<_> =
        (0..n).flat_map(|column| Property::Pandiagonal.patterns(Spot::new(0, column), n)).collect();
    let wrong: Vec<_> = broken.iter().filter(|spots| total(spots) != line_sum(n)).collect();
    let at =
        setting.choices.cell(n).or(wrong.first().map(|spots| spots[0])).unwrap_or(Spot::new(0, 1));
    let chosen = |lesson_board| LessonBoard { chosen: Some(at), ..lesson_board };
    let square = chosen(LessonBoard::of_numbers(n, &board.spots().map(number).collect::<Vec<_>>()));
    let scene = |marks: Vec<Mark>, caption: Message| {
        let layer = |(slope, title)| {
            let layer = LessonBoard::of_layer(n, &|spot| digit(spot, slope, n));
            (Message::new(title), chosen(layer).marked(marks.clone()))
        };
        let layers = [(2, id!("layer-high")), (-2, id!("layer-low"))].map(layer);
        Scene::new(square.marked(marks), caption)
            .panel(Panel::Figures(layers.into()))
            .tapped(Tap::Set("cell"))
    };

    let (a, b) = (digit(at, 2, n), digit(at, -2, n));
    let slide = Mark::shade_spots(board.spots().filter(|&at| digit(at, 2, n) == a), Tone::First);
    let straight = [Line::Row(at.row), Line::Column(at.column)];
    let shades = straight.map(|line| Mark::shade_spots(line.spots(board), Tone::Chosen));
    let through = Property::Pandiagonal.patterns(at, n);
    let diagonals = vec![
        Mark::shade_spots(through[0].clone(), Tone::First),
        Mark::Pick { spots: through[1].clone(), tone: Tone::Second, sign: Sign::None },
    ];
    let ending = match n % 3 {
        0 => message!("meet-fails", reached = formula("n/3")),
        _ => message!("meet-works"),
    };
    let checked = message!("meet-checked", wrong = wrong.len(), all = broken.len());
    let ending = step(
        scene(diagonals, ending).finding(wrong.is_empty(), checked),
        message!("meet-sums", one = total(&through[0]), other = total(&through[1])),
    );
    vec![
        step(
            scene(vec![slide], message!("meet-combine", change = 4)),
            working(format!("{n} × {a} + {b} + 1 = {}", number(at))),
        )
        .asking("change"),
        step(
            scene(shades.into(), message!("meet-rows", sum = formula(LINE_SUM))),
            both(straight.map(|line| line_makes(line, &square.numbers(line)))),
        )
        .asking("sum"),
        if n % 3 == 0 { ending.asking("reached") } else { ending },
    ]
}
