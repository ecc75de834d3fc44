//! What a pupil could work out about a square.

mod mending;
mod order_three;

use zongheng_core::board::Spot;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::text::{Message, MessageId, id, message};

use super::{Line, LineTotal, Square};

pub(crate) use mending::mendings;
pub(crate) use order_three::opening_move;

const CENTRE_OF_THREE: Spot = Spot::new(1, 1);

/// The line sum, if a pupil can know it, and how.
fn known_sum(square: &Square, line_totals: &[LineTotal]) -> Option<(i64, Message)> {
    let has_full_line = line_totals.iter().any(|total| total.blanks.is_empty());
    let centre = if square.n == 3 { square.at(CENTRE_OF_THREE) } else { None };
    let (sum, how) = match (square.required_sum(), has_full_line, centre) {
        (Some(sum), ..) if square.sum.is_some() => (sum, message!("sum-given")),
        (Some(sum), ..) => (
            sum,
            message!(
                "sum-from-total",
                total = square.number(sum * i64::from(square.n)),
                n = square.n
            ),
        ),
        (_, true, _) => (square.goal()?, message!("sum-from-line")),
        (_, _, Some(centre)) => {
            (3 * centre, message!("sum-from-centre", centre = square.number(centre)))
        }
        _ => return None,
    };
    Some((sum, how.with("sum", square.number(sum))))
}

fn about_line(square: &Square, line: Line, id: MessageId) -> Reasoning {
    Reasoning::new(line.message(id), line.spots(square.area()))
}

/// A visible sign that the square cannot be finished.
pub(crate) fn contradiction(square: &Square) -> Option<Reasoning> {
    if square.n == 2 && square.values().is_empty() {
        return Some(Reasoning::new(message!("no-square-of-order-2"), []));
    }
    if let Some(&value) = square.misfits().first() {
        let spots: Vec<_> =
            square.area().spots().filter(|&spot| square.at(spot) == Some(value)).collect();
        let id = if spots.len() > 1 { id!("hint-repeated") } else { id!("hint-foreign") };
        return Some(Reasoning::new(message!(id, number = square.number(value)), spots));
    }
    if let Some(pool) = square.pool.as_ref() {
        let total: i64 = pool.iter().sum();
        if square.required_sum().is_none_or(|sum| sum * i64::from(square.n) != total) {
            let share = square.share(total, square.n)?;
            let total = square.number(total);
            let text = match square.sum {
                Some(sum) => message!("hint-total-not-sum", total, share, sum = square.number(sum)),
                None => message!("hint-total", total, share),
            };
            return Some(Reasoning::new(text, []));
        }
    }
    let line_totals = square.line_totals();
    let (sum, _) = known_sum(square, &line_totals)?;
    let (unused, used) = (square.unused_and_foreign().map(|(unused, _)| unused), square.values());
    let is_free = |value: &i64| {
        unused.as_ref().map_or(!used.contains(value), |unused| unused.contains(value))
    };
    let in_a_line = line_totals.iter().find_map(|total| {
        let (id, number) = match total.blanks.len() {
            0 if total.sum != sum => (id!("hint-line-wrong"), total.sum),
            1 if !is_free(&(sum - total.sum)) => (id!("hint-line-needs"), sum - total.sum),
            _ => return None,
        };
        Some(
            about_line(square, total.line, id)
                .with("number", square.number(number))
                .with("sum", square.number(sum)),
        )
    });
    in_a_line.or_else(|| order_three::centre_contradiction(square, sum, &is_free))
}

/// A number that every solution has.
pub(crate) fn deduce(square: &Square, depth: Depth) -> Option<Reasoning> {
    let line_totals = square.line_totals();
    let Some((sum, how)) = known_sum(square, &line_totals) else {
        return crossing_lines(square, &line_totals).or_else(|| order_three::halfway(square));
    };
    let last_cell = || {
        let total = line_totals.iter().find(|total| total.blanks.len() == 1)?;
        let number = square.number(sum - total.sum);
        let reasoning =
            about_line(square, total.line, id!("hint-last-cell")).with("sum", square.number(sum));
        Some(
            reasoning
                .with("has", square.number(total.sum))
                .with("number", number)
                .placing(total.blanks[0], number),
        )
    };
    let mut found = last_cell().or_else(|| order_three::centre(square, sum));
    if found.is_none() && depth == Depth::OneAhead {
        found = only_fit(square, &line_totals, sum);
    }
    found.map(|reasoning| reasoning.after(how)).or_else(|| order_three::halfway(square))
}

/// Two lines that share a blank have equal sums without it, whatever the line sum is.
fn crossing_lines(square: &Square, line_totals: &[LineTotal]) -> Option<Reasoning> {
    line_totals.iter().filter(|total| total.blanks.len() == 1).find_map(|one| {
        let other = line_totals
            .iter()
            .find(|total| total.blanks.len() == 2 && total.blanks.contains(&one.blanks[0]))?;
        let &spot = other.blanks.iter().find(|&&spot| spot != one.blanks[0])?;
        let number = square.number(one.sum - other.sum);
        let text = message!(
            "hint-crossing",
            one = square.number(one.sum),
            other = square.number(other.sum),
            number
        );
        let evidence = one.line.spots(square.area()).chain(other.line.spots(square.area()));
        Some(Reasoning::new(text, evidence).placing(spot, number))
    })
}

/// A cell for which only one unused number leaves its lines a last number each.
fn only_fit(square: &Square, line_totals: &[LineTotal], sum: i64) -> Option<Reasoning> {
    let (unused, _) = square.unused_and_foreign()?;
    let nearly_full: Vec<_> = line_totals.iter().filter(|total| total.blanks.len() == 2).collect();
    nearly_full.iter().flat_map(|total| &total.blanks).find_map(|spot| {
        let lines: Vec<_> =
            nearly_full.iter().filter(|total| total.blanks.contains(spot)).collect();
        let fits = |&(place, &value): &(usize, &i64)| {
            let is_left = |wanted| {
                unused.iter().enumerate().any(|(other, &value)| other != place && value == wanted)
            };
            lines.iter().all(|total| is_left(sum - total.sum - value))
        };
        let mut fitting = unused.iter().enumerate().filter(fits).map(|(_, &value)| value);
        let only = fitting.next().filter(|&first| fitting.all(|other| other == first))?;
        let number = square.number(only);
        let evidence = lines.iter().flat_map(|total| total.line.spots(square.area()));
        Some(Reasoning::new(message!("hint-only-fit", number), evidence).placing(*spot, number))
    })
}
