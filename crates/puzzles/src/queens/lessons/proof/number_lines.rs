//! Draws the values of each run on a number line of its own, so that a reader can see the runs miss
//! each other.

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::lesson::Panel;
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, id, message, with_minus};

use super::example::{Example, name, tone};
use crate::queens::LineKind;

const WIDTH: i32 = 1000;
const ROW: i32 = 72;
/// The least room that a label needs.
const LABEL: i32 = 46;
/// The most runs in one picture. More would make the lettering too small.
const MOST_RUNS: usize = 5;
/// The dots for the remainders 0, 1 and 2.
const DOTS: [Dot; 3] = [Dot::Round, Dot::Square, Dot::Triangle];

/// Returns the diagram of `measure` for some runs, or `None` if they are not on the board or are
/// too many. With a small `divisor`, a run's dots show its remainder. With none, a dashed fence
/// stands between runs that do not overlap.
pub(super) fn number_lines(
    example: &Example,
    runs: &[usize],
    measure: LineKind,
    divisor: Option<i64>,
) -> Option<Panel> {
    let rows: Vec<_> = runs.iter().map(|&run| (run, example.values(run, measure))).collect();
    let span = |values: &[i32]| Some([*values.iter().min()?, *values.iter().max()?]);
    let spans = rows.iter().map(|(_, values)| span(values)).collect::<Option<Vec<_>>>()?;
    let [least, most] = span(&spans.concat()).filter(|_| runs.len() <= MOST_RUNS)?;
    let x = |value: i32| 64 + (value - least + 1) * (WIDTH - 80) / (most - least + 2);
    let y = |row: usize| row as i32 * ROW + 50;
    let (unit, bottom) = (x(least + 1) - x(least), rows.len() as i32 * ROW);
    let mut diagram = Diagram::new(WIDTH, bottom);
    for &[_, high] in spans.iter().filter(|&&[_, high]| divisor.is_none() && high < most) {
        if spans.iter().all(|&[low, other]| other <= high || high < low) {
            let at = x(high) + unit / 2;
            // The fence breaks off where it would strike through the labels above a run.
            (0..rows.len()).for_each(|row| {
                diagram.line(Pen::Dashed, Tone::Given, [at, y(row) - 14], [at, y(row) + 22])
            });
        }
    }
    for (row, ((run, values), [low, high])) in rows.iter().zip(spans).enumerate() {
        let (y, tone) = (y(row), tone(*run));
        let dot = match divisor {
            Some(divisor @ ..=3) => DOTS[i64::from(low).rem_euclid(divisor) as usize],
            _ => Dot::Round,
        };
        diagram.text(Pen::Solid, tone, [26, y], name(*run).into());
        diagram.line(Pen::Thin, Tone::Plain, [x(least - 1), y], [x(most + 1), y]);
        for value in (least..=most).filter(|_| unit >= 8) {
            diagram.line(Pen::Thin, Tone::Plain, [x(value), y - 7], [x(value), y + 7]);
        }
        let gap = values.get(1).map_or(WIDTH, |&next| (x(next) - x(values[0])).abs());
        for &value in values {
            diagram.dot(Pen::Solid, tone, dot, [x(value), y], (gap * 2 / 5).clamp(3, 12));
        }
        // Where labels would touch, the two ends stand for the rest.
        let apart = (LABEL / 2 + 3 - (x(high) - x(low)) / 2).max(0);
        let labels = match gap {
            LABEL.. => values.iter().map(|&value| (value, 0)).collect(),
            _ => vec![(low, -apart), (high, apart)],
        };
        for (value, aside) in labels {
            diagram.text(Pen::Solid, tone, [x(value) + aside, y - 32], with_minus(value));
        }
    }
    let formula = Argument::Formula(measure.formula().into());
    let title = message!("number-lines", measure = formula.clone());
    let cells = |(run, values): &(usize, Vec<i32>)| {
        values
            .iter()
            .map(|&value| vec![TableCell::new(run + 1), TableCell::new(value)])
            .collect::<Vec<_>>()
    };
    let heads = vec![id!("number-lines-run").into(), formula];
    diagram.data =
        Some(Table { title: title.clone(), heads, rows: rows.iter().flat_map(cells).collect() });
    Some(Panel::Diagram(title, diagram))
}
