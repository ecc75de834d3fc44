//! A square as the script API gives it.

use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::number::Number;
use zongheng_core::task::Cells;

use crate::magic::{Property, Square, Verdict};

pub(super) fn report(cells: &Cells) -> Result<Value, Refusal> {
    let square = Square::new(cells.n(), &cells.numbers(), None, None)?;
    let (verdict, properties) = (square.verdict(), square.properties());
    let has_constant = verdict.has_equal_lines() || verdict == Verdict::SemiMagic;
    Ok(json!({
        "rows": rows(cells),
        "verdict": verdict.id(),
        "constant": has_constant.then(|| number(square.number(square.line_totals()[0].sum))),
        "normal": square.is_normal(),
        "associative": properties.contains(&Property::Associative),
        "pandiagonal": properties.contains(&Property::Pandiagonal),
        "mostPerfect": properties.contains(&Property::MostPerfect),
        "bimagic": properties.contains(&Property::Bimagic),
        "concentric": properties.contains(&Property::Concentric),
    }))
}

/// A blank is `null`.
pub(super) fn rows(cells: &Cells) -> Value {
    let row = |row: &[Option<Number>]| row.iter().map(|cell| cell.map(number)).collect::<Value>();
    cells.numbers().chunks(cells.n() as usize).map(row).collect()
}

/// One of JavaScript's safe integers as a number, and anything else as a string.
fn number(number: Number) -> Value {
    match number.whole() {
        Some(whole) if whole.unsigned_abs() < 1 << 53 => whole.into(),
        _ => number.written_as_decimal(false).to_string().into(),
    }
}
