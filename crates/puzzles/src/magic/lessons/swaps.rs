//! The proofs for the methods that write the numbers in order and then swap some: the two diagonal
//! methods and pair exchange. A row needs n/2 swaps with its mirror row, and a column n/2 with its
//! mirror column. Each method's pattern supplies just that many.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{ProofSheet, ProofStep, Scene, Setting, Tap, written_sum};
use zongheng_core::text::{Message, message};

use super::board::SquareBoard;
use super::ledger::Ledger;
use super::writing::{LINE_SUM, Orders, PAIR, both, conclusion, formula, line_makes, named, step};
use crate::magic::Line;

/// Returns the proof for the two diagonal methods.
pub(super) fn diagonal_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting)?;
    let caption = message!("swaps-blocks", method = setting.method_id(), swaps = formula("2k"));
    let pattern = counted(&ledger, Orders::DOUBLY_EVEN, caption).asking("swaps");
    written(setting, &ledger, Orders::DOUBLY_EVEN, vec![pattern])
}

/// Returns the proof for the pair exchange method.
pub(super) fn exchange_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting).filter(|ledger| ledger.last_stage() == 3)?;
    let [row, column, ..] = ledger.lines();
    let settled = |stage: usize, line, caption| {
        let numbers = ledger.stages[stage].numbers(line);
        step(ledger.scene(stage, caption), line_makes(line, &numbers))
    };
    let pattern = vec![
        counted(&ledger, Orders::SINGLY_EVEN, message!("swaps-centre", swaps = formula("2k")))
            .asking("swaps"),
        settled(2, row, message!("swaps-top-bottom", swaps = formula("2k + 1"))).asking("swaps"),
        settled(3, column, message!("swaps-left-right")),
    ];
    written(setting, &ledger, Orders::SINGLY_EVEN, pattern)
}

/// Returns a whole proof: what every line needs, the lines about the method's `pattern`, and the
/// conclusion.
fn written(
    setting: &Setting,
    ledger: &Ledger,
    orders: Orders,
    pattern: Vec<ProofStep>,
) -> Option<Vec<Scene>> {
    let (board, [row, column, ..]) = (Area::board(ledger.n), ledger.lines());
    let opposite = board.opposite(ledger.at);
    let rows = message!("swaps-rows", swaps = formula("n/2"));
    let mut steps = vec![
        partners(ledger),
        diagonals(ledger),
        mirrored(ledger, [row, Line::Row(opposite.row)], Area::flip_top_bottom, rows)
            .asking("swaps"),
        mirrored(
            ledger,
            [column, Line::Column(opposite.column)],
            Area::flip_left_right,
            message!("swaps-columns"),
        ),
        fours(ledger)?,
    ];
    steps.extend(pattern);
    steps.push(conclusion(&ledger.stages[ledger.last_stage()], orders).into());
    Some(ProofSheet::using(orders.variables(ledger.n)).scenes(setting, steps))
}

/// Returns the line about the numbers in opposite cells.
fn partners(ledger: &Ledger) -> ProofStep {
    let start = &ledger.stages[0];
    let pair = [ledger.at, Area::board(ledger.n).opposite(ledger.at)];
    let arrow = Mark::arrow(pair[0], pair[1], ArrowKind::Pair);
    let picture = start.shaded(pair.into(), Tone::Focus).marked(vec![arrow]);
    let scene = Scene::new(picture, message!("swaps-partners", pair = formula(PAIR)))
        .noting(message!("tap-for-partner"))
        .tapped(Tap::Set("cell"));
    let working = written_sum(&pair.map(|spot| start.number(spot)));
    step(scene, message!("working", working)).asking("pair")
}

/// Returns the line that shows that the diagonals are right from the start.
fn diagonals(ledger: &Ledger) -> ProofStep {
    let (start, [.., falling, rising]) = (&ledger.stages[0], ledger.lines());
    let scene = Scene {
        lesson_board: start.with_line(falling, Tone::First).with_line(rising, Tone::Second),
        ..ledger.scene(0, message!("swaps-diagonals", sum = formula(LINE_SUM)))
    };
    step(scene, both([falling, rising].map(|line| line_makes(line, &start.numbers(line)))))
        .asking("sum")
}

/// Returns the line that counts the swaps which a line and its mirror image need.
fn mirrored(
    ledger: &Ledger,
    lines: [Line; 2],
    mirror: fn(Area, Spot) -> Spot,
    caption: Message,
) -> ProofStep {
    let (start, image) = (&ledger.stages[0], mirror(Area::board(ledger.n), ledger.at));
    let gap = (start.number(image) - start.number(ledger.at)).abs();
    let [one, other] = lines.map(|line| start.numbers(line).iter().sum::<i32>());
    let difference = (one - other).abs();
    let shaded = start.with_line(lines[0], Tone::First).with_line(lines[1], Tone::Second);
    let lesson_board = shaded.marked(vec![Mark::arrow(ledger.at, image, ArrowKind::Pair)]);
    let working = formula(format!("{difference} ÷ (2 × {gap}) = {}", difference / (2 * gap)));
    step(
        Scene { lesson_board, ..ledger.scene(0, caption) },
        message!("swaps-needed", line = named(lines[0]), difference, gap, working),
    )
}

/// Returns the line that shows why a swap through the centre serves a row and a column at once. Its
/// example is the swapping cell that is nearest to the chosen cell.
fn fours(ledger: &Ledger) -> Option<ProofStep> {
    let (board, at) = (Area::board(ledger.n), ledger.at);
    let distance = |spot: &Spot| (spot.row.abs_diff(at.row), spot.column.abs_diff(at.column));
    let one = ledger.moved(1).into_iter().min_by_key(distance)?;
    let in_row = [one, board.flip_left_right(one)];
    let arrows = in_row.map(|spot| Mark::arrow(spot, board.opposite(spot), ArrowKind::Pair));
    let four = [in_row, in_row.map(|spot| board.opposite(spot))].concat();
    let picture = ledger.stages[0].shaded(four, Tone::Focus).marked(arrows.into());
    let [[a, b], [c, d]] = [0, 1].map(|stage| in_row.map(|spot| ledger.stages[stage].number(spot)));
    Some(step(
        Scene::new(picture, message!("swaps-fours")).tapped(Tap::Set("cell")),
        message!("swaps-traded", line = named(Line::Row(one.row)), a, b, c, d),
    ))
}

/// Returns a line that counts the cells that swap through the centre in the chosen row and column.
fn counted(ledger: &Ledger, orders: Orders, caption: Message) -> ProofStep {
    let [row, column, ..] = ledger.lines();
    let clause =
        |line| message!("swaps-counted", line = named(line), swaps = ledger.swaps_in(1, line));
    step(ledger.scene(1, caption), orders.with_k(ledger.n, both([row, column].map(clause))))
}
