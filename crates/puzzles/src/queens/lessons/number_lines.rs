//! Draws the sums or the differences of each run of queens on a number line of its own, so that a
//! proof can show whether two runs share a value.

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::lesson::Panel;
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, id, message, with_minus};

use super::runs::{NAMES, Runs};
use crate::queens::LineKind;

const WIDTH: i32 = 1000;
const ROW: i32 = 88;
/// The least room that a label needs.
const LABEL: i32 = 46;

/// A `Guide` is a dashed line that is drawn across the number lines.
#[derive(Clone, Copy)]
pub(super) enum Guide {
    /// A vertical line at a value. The second field moves it half a unit to the left (−1) or right
    /// (1), or not at all (0).
    Fence(i32, i32),
    /// A line from the value that the first run would reach next to the value at which the second
    /// run begins.
    Wrap(i32, i32),
}

/// Returns the diagram of `measure` for every run. With `by_remainder`, a run's colour shows its
/// remainder on division by 3.
pub(super) fn number_lines(
    runs: &Runs,
    measure: LineKind,
    by_remainder: bool,
    guides: &[Guide],
) -> Panel {
    let marked = guides.iter().map(|&(Guide::Fence(value, _) | Guide::Wrap(value, _))| value);
    let values = (0..runs.len()).flat_map(|run| runs.span(run, measure)).chain(marked);
    let (least, most) = (values.clone().min().unwrap_or(0) - 1, values.max().unwrap_or(0) + 1);
    let x = |value: i32| 64 + (value - least) * (WIDTH - 80) / (most - least);
    let y = |run: usize| run as i32 * ROW + 58;
    let (unit, bottom) = (x(least + 1) - x(least), runs.len() as i32 * ROW + 8);
    let mut diagram = Diagram::new(WIDTH, bottom + 36);
    // A vertical line breaks off where it would strike through the labels above a run.
    let vertical = |diagram: &mut Diagram, pen, tone, at: i32| {
        for run in 0..runs.len() {
            let end = if run + 1 < runs.len() { y(run + 1) - 52 } else { bottom };
            diagram.line(pen, tone, [at, y(run) - 12], [at, end]);
        }
    };
    for &guide in guides {
        match guide {
            Guide::Fence(value, side) => {
                let at = x(value) + side * unit / 2;
                vertical(&mut diagram, Pen::Dashed, Tone::Given, at);
                let sign = ["≥ ", "", "≤ "][(side + 1) as usize];
                diagram.text(
                    Pen::Solid,
                    Tone::Given,
                    [at, bottom + 18],
                    format!("{sign}{}", with_minus(value)),
                );
            }
            Guide::Wrap(from, to) => {
                diagram.line(Pen::Dashed, Tone::Given, [x(from), y(0)], [x(to), y(1)]);
                diagram.dot(Pen::Hollow, Tone::Given, Dot::Round, [x(from), y(0)], 12);
                diagram.text(
                    Pen::Solid,
                    Tone::Given,
                    [WIDTH / 2, bottom + 18],
                    format!("○ {from} − {} = {to}", from - to),
                );
            }
        }
    }
    for value in runs.shared(measure) {
        vertical(&mut diagram, Pen::Thick, Tone::Fault, x(value));
    }
    for (run, name) in NAMES.into_iter().enumerate().take(runs.len()) {
        let (tone, dot) = runs.look(run, by_remainder.then_some(measure));
        let (y, values) = (y(run), runs.values(run, measure));
        diagram.text(Pen::Solid, tone, [26, y], name.into());
        diagram.line(Pen::Thin, Tone::Plain, [x(least), y], [x(most), y]);
        let has_room_for_ticks = unit >= 8;
        if has_room_for_ticks {
            for value in least..=most {
                diagram.line(Pen::Thin, Tone::Plain, [x(value), y - 7], [x(value), y + 7]);
            }
        }
        let gap = values.get(1).map_or(WIDTH, |&next| (x(next) - x(values[0])).abs());
        for &value in &values {
            diagram.dot(Pen::Solid, tone, dot, [x(value), y], (gap * 2 / 5).clamp(3, 12));
        }
        // Where labels would touch, the two ends stand for the rest.
        let [low, high] = runs.span(run, measure);
        let apart = (LABEL / 2 + 3 - (x(high) - x(low)) / 2).max(0);
        let labels = if gap >= LABEL {
            values.iter().map(|&value| (value, 0)).collect()
        } else {
            vec![(low, -apart), (high, apart)]
        };
        for (value, aside) in labels {
            diagram.text(Pen::Solid, tone, [x(value) + aside, y - 32], with_minus(value));
        }
    }
    let title = if by_remainder { id!("number-lines-remainders") } else { id!("number-lines") };
    let formula = Argument::Formula(measure.formula().into());
    diagram.data = Some(table(runs, measure, formula.clone()));
    Panel::Diagram(message!(title, measure = formula), diagram)
}

/// Returns the diagram's values as a table.
fn table(runs: &Runs, measure: LineKind, formula: Argument) -> Table {
    let shared = runs.shared(measure);
    let row = |run: usize, value: i32| {
        vec![TableCell::new(run + 1), TableCell::new(value).marked_if(shared.contains(&value))]
    };
    let rows = (0..runs.len())
        .flat_map(|run| runs.values(run, measure).into_iter().map(move |value| row(run, value)));
    let title = message!("number-lines", measure = formula.clone());
    Table { title, heads: vec![id!("number-lines-run").into(), formula], rows: rows.collect() }
}
