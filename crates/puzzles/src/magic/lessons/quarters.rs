//! The proof for Strachey's method. The quarters hold one Siamese square of order m = n/2, raised by
//! 0, 1, 2 and 3 units of m². The proof counts those units, and finds 3m of them in every line.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::lesson::{ProofSheet, ProofStep, ProofTable, Scene, Setting};
use zongheng_core::text::{Argument, Message, message};

use super::board::SquareBoard;
use super::ledger::Ledger;
use super::writing::{Orders, both, conclusion, formula, named, step, table_row};
use crate::magic::Line;

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn strachey_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting)?;
    let (m, last) = (ledger.n / 2, ledger.last_stage());
    let (unit, board) = (m * m, Area::board(ledger.n));
    let [_, column, falling, rising] = ledger.lines();
    let (top, bottom) = (Line::Row(ledger.at.row % m), Line::Row(ledger.at.row % m + m));
    let units = |stage: usize, line| {
        let numbers = ledger.stages[stage].numbers(line).into_iter();
        let units: Vec<_> = numbers.map(|number| (number - 1) / unit).collect();
        message!("quarters-line", line = named(line), working = grouped_sum(&units))
    };
    let along = |stage: usize, line: Line, caption: Message| {
        let [from, to] = [0, ledger.n - 1].map(|index| line.spot(board, index));
        let is_swapped =
            |spot: &Spot| ledger.stages[stage].number(*spot) != ledger.stages[0].number(*spot);
        let spots = line.spots(board).filter(is_swapped).collect();
        let lesson_board = ledger.stages[stage].marked(vec![
            Mark::Line { from, to, tone: Tone::Focus },
            Mark::Pick { spots, tone: Tone::Focus, sign: Sign::None },
        ]);
        Scene { lesson_board, ..ledger.scene(stage, caption) }
    };
    let number = ledger.stages[0].number(ledger.at);
    let split =
        format!("{number} = {} + {} × {unit}", (number - 1) % unit + 1, (number - 1) / unit);

    let columns = message!("quarters-columns", units = formula("3m"));
    let rows = message!("quarters-rows", top = formula("2m"), bottom = formula("4m"));
    let left = message!("quarters-left", swaps = formula("k"), gain = formula("3k"));
    let right = message!("quarters-right", swaps = formula("k − 1"), gain = formula("2k + 1"));
    let gaining = message!(
        "quarters-falling",
        start = formula("m"),
        left = formula("k + 1"),
        right = formula("k − 1"),
        gain = formula("4k + 2"),
        units = formula("3m"),
    );
    let losing = message!("quarters-rising", start = formula("5m"), units = formula("3m"));
    let steps: Vec<ProofStep> = vec![
        step(
            Scene::new(
                ledger.stages[0].clone(),
                message!("quarters-raised", last = formula("4m²")),
            ),
            message!("quarters-letters", k = m / 2, m, unit),
        )
        .asking("last")
        .hidden_in_table()
        .lighting(1, &[3]),
        step(
            ledger.scene(0, message!("quarters-units")),
            message!("working", working = formula(split)),
        )
        .lighting(0, &[0, 1, 2, 3]),
        step(along(0, column, columns), units(0, column)).asking("units"),
        step(along(0, top, rows), both([units(0, top), units(0, bottom)])).asking("top"),
        step(along(1, top, left), units(1, top)).asking("gain"),
        step(along(last, top, right), both([units(last, top), units(last, bottom)])).asking("gain"),
        step(along(last, falling, gaining), units(last, falling)).asking("left"),
        step(along(last, rising, losing), units(last, rising)).asking("start"),
        conclusion(&ledger.stages[last], Orders::SINGLY_EVEN).into(),
    ];
    let variables = Orders::SINGLY_EVEN.variables(ledger.n).with('m', "2k + 1");
    Some(ProofSheet { table: Some(table()), ..ProofSheet::using(variables) }.scenes(setting, steps))
}

/// Writes the total of some cells' units with equal cells taken together, as in `2 × 0 + 1 × 3 = 3`.
fn grouped_sum(units: &[i32]) -> Argument {
    let term = |each: i32| {
        let cells = units.iter().filter(|&&own| own == each).count();
        (cells > 0).then(|| format!("{cells} × {each}"))
    };
    let terms: Vec<_> = (0..4).filter_map(term).collect();
    formula(format!("{} = {}", terms.join(" + "), units.iter().sum::<i32>()))
}

/// Returns the table of what is added to each quarter, and of the numbers that it then holds.
fn table() -> ProofTable {
    let heads = [("A", Tone::First), ("B", Tone::Second), ("C", Tone::Third), ("D", Tone::Fourth)];
    let rows = vec![
        table_row("+", &["0", "m²", "2m²", "3m²"]),
        table_row("=", &["1, …, m²", "m² + 1, …, 2m²", "2m² + 1, …, 3m²", "3m² + 1, …, 4m²"]),
    ];
    ProofTable::new(heads.map(|(name, tone)| (name.into(), tone)).into(), rows)
}
