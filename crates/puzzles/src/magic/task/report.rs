//! Writes a square and its verdict as the JSON that the script API returns.

use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::number::Number;
use zongheng_core::task::Cells;

use crate::lines::Position;
use crate::magic::{Property, Square, Verdict};

/// Returns the result of `Zongheng.check` for a square: its rows, verdict, constant and properties.
pub(super) fn report(position: &Position) -> Result<Value, Refusal> {
    let cells = &position.cells;
    let square = Square::new(cells.n(), &cells.numbers())?;
    let (verdict, properties) = (square.verdict(), square.properties());
    let has_constant = verdict.has_equal_lines() || verdict == Verdict::SemiMagic;
    let (verdict, constant) = if position.adds() && position.terms.has_diagonals {
        (verdict.id(), has_constant.then(|| square.number(square.line_totals()[0].sum)))
    } else {
        (position.verdict(), position.common_sum())
    };
    Ok(json!({
        "rows": rows(cells),
        "verdict": verdict,
        "constant": constant.map(Number::to_json),
        "normal": square.is_normal(),
        "associative": properties.contains(&Property::Associative),
        "pandiagonal": properties.contains(&Property::Pandiagonal),
        "mostPerfect": properties.contains(&Property::MostPerfect),
        "bimagic": properties.contains(&Property::Bimagic),
        "concentric": properties.contains(&Property::Concentric),
    }))
}

/// Returns the square as an array of rows, with `null` for a blank.
pub(super) fn rows(cells: &Cells) -> Value {
    let row = |row: &[Option<Number>]| {
        row.iter().map(|cell| cell.map(Number::to_json)).collect::<Value>()
    };
    cells.numbers().chunks(cells.n() as usize).map(row).collect()
}
