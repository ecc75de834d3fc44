//! Finds the mistakes in a full square from the lines whose sums are off. A mistake is a misprinted
//! number, or two numbers that have traded places.

use zongheng_core::board::Spot;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::message;

use crate::magic::{Line, LineTotal, Square};

/// Returns every correction that a pair of wrong lines points to, with misprints first. `goal` is
/// the line sum as a value on the square's scale.
pub(super) fn mendings(square: &Square, goal: i64, has_diagonals: bool) -> Vec<Reasoning> {
    let wrong: Vec<_> =
        square.line_totals().into_iter().filter(|total| total.sum != goal).collect();
    let transposition = |square: &_, one: &_, other: &_, goal| {
        transposition(square, [one, other], goal, has_diagonals)
    };
    let mut mendings = Vec::new();
    for kind in [&misprint as &dyn Fn(&_, &_, &_, _) -> _, &transposition] {
        for one in &wrong {
            for other in &wrong {
                let evidence = || {
                    one.line.spots(square.area()).chain(other.line.spots(square.area())).collect()
                };
                mendings.extend(
                    kind(square, one, other, goal)
                        .map(|found| Reasoning { evidence: evidence(), ..found }),
                );
            }
        }
    }
    mendings
}

/// Returns the correction of the cell where a row and a column cross, if both are off by the same
/// amount.
fn misprint(square: &Square, row: &LineTotal, column: &LineTotal, goal: i64) -> Option<Reasoning> {
    let (Line::Row(down), Line::Column(right), true) =
        (row.line, column.line, row.sum == column.sum)
    else {
        return None;
    };
    let spot = Spot::new(down, right);
    let (value, off) = (square.at(spot)?, row.sum - goal);
    let number = square.number(value - off);
    let text = message!(
        "hint-mend-number",
        off = square.number(off.abs()),
        way = if off > 0 { "over" } else { "under" },
        wrong = square.number(value),
        number
    );
    Some(Reasoning::new(text, []).placing(spot, number))
}

/// Returns a swap of two numbers, if one line is as much over the goal as a parallel line is short.
/// The swap must not spoil a diagonal that is right.
fn transposition(
    square: &Square,
    [over, short]: [&LineTotal; 2],
    goal: i64,
    has_diagonals: bool,
) -> Option<Reasoning> {
    let are_parallel = matches!(
        (over.line, short.line),
        (Line::Row(_), Line::Row(_)) | (Line::Column(_), Line::Column(_))
    );
    let gap = over.sum - goal;
    if !are_parallel || gap <= 0 || short.sum != goal - gap {
        return None;
    }
    let area = square.area();
    let spoils_a_diagonal = |spot: Spot| {
        let diagonals = [Line::FallingDiagonal, Line::RisingDiagonal].map(|line| line.spots(area));
        has_diagonals
            && diagonals.into_iter().any(|mut spots| {
                square.total(spots.clone()) == goal && spots.any(|other| other == spot)
            })
    };
    over.line.spots(area).zip(short.line.spots(area)).find_map(|(from, to)| {
        let (large, small) =
            square.at(from).zip(square.at(to)).filter(|(large, small)| large - small == gap)?;
        let [large, small, gap] = [large, small, gap].map(|value| square.number(value));
        let reasoning = Reasoning::new(message!("hint-mend-swap", large, small, gap), []);
        (!spoils_a_diagonal(from) && !spoils_a_diagonal(to))
            .then(|| reasoning.placing(from, small).placing(to, large))
    })
}
