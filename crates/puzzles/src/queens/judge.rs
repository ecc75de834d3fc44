//! Judges the queens in a picture: the clashes, the table of x, y, x + y and x − y, and the attacks
//! on a tapped square. Replays, lessons and Play all use it.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::{Column, Judgement, Mood, TableValue, ValueTable};
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::text::{Argument, Message, id, message, with_minus};

use crate::queens::safety::Safety;
use crate::queens::{Clash, Line, LineKind, Queen, clashes};

fn queens_in(picture: &Picture) -> impl Iterator<Item = Queen> + Clone {
    picture.occupants().map(|piece| Queen::on(piece.at, picture.n))
}

/// Marks the clashes in the picture, and returns the verdict so far together with the table.
pub(super) fn judge(picture: &mut Picture) -> Judgement {
    let n = picture.n;
    let found = clashes(n, queens_in(picture));
    let (table, mut remark) = (table(picture, &found), None);

    let mut fresh = picture
        .pieces
        .iter()
        .filter(|shown| shown.is_fresh)
        .map(|shown| Queen::on(shown.piece.at, n));
    let newest = match (fresh.next(), fresh.next()) {
        (only, None) => only,
        _ => None,
    };
    let newest_clash =
        found.iter().find(|clash| newest.is_some_and(|queen| clash.queens.contains(&queen)));
    if let Some((clash, newest)) = newest_clash.zip(newest) {
        picture.marks.push(Mark::shade_spots(spots_on(clash.line, picture), Tone::Fault));
        let other = clash.queens.iter().find(|&&other| other != newest);
        remark = other.map(|&other| clash_message(clash.line, other));
    }
    for clash in &found {
        let spots: Vec<_> = clash.queens.iter().map(|queen| queen.spot(n)).collect();
        picture.marks.extend(spots.windows(2).map(|pair| Mark::Link {
            from: pair[0],
            to: pair[1],
            tone: Tone::Fault,
        }));
        picture.marks.extend(spots.into_iter().map(|at| Mark::Ring { at, tone: Tone::Fault }));
    }

    let pairs: usize =
        found.iter().map(|clash| clash.queens.len() * (clash.queens.len() - 1) / 2).sum();
    let (mood, text) = if pairs > 0 {
        (Mood::Bad, message!("verdict-clash", pairs))
    } else if queens_in(picture).count() == n as usize {
        (Mood::Good, message!("verdict-solved"))
    } else {
        (Mood::Calm, message!("goal-queens"))
    };
    Judgement { mood, text, remark, table: Some(table) }
}

/// Marks what the queen on a square attacks, or which queens attack an empty square, and returns
/// the caption.
pub(super) fn inspect(picture: &mut Picture, spot: Spot) -> Vec<Message> {
    let n = picture.n;
    let square = Queen::on(spot, n);
    let others = queens_in(picture).filter(|&other| other != square);
    let attackers: Vec<_> =
        others.filter_map(|other| Some((other, square.line_to(other)?))).collect();

    if queens_in(picture).any(|queen| queen == square) {
        let attacked = LineKind::ALL
            .into_iter()
            .flat_map(|measure| spots_on(measure.line_through(square), picture));
        let is_empty = |&other: &Spot| picture.occupants().all(|piece| piece.at != other);
        picture.marks.push(Mark::attacked(attacked.filter(is_empty)));
        let (sum, difference) = (square.x + square.y, square.x - square.y);
        let attack = attackers.first().map(|&(other, _)| message!("chosen-attacks", other));
        return [message!("chosen-queen", queen = square, sum, difference)]
            .into_iter()
            .chain(attack)
            .collect();
    }
    for (other, _) in &attackers {
        picture.marks.push(Mark::Link { from: other.spot(n), to: spot, tone: Tone::Chosen });
    }
    vec![match attackers.first() {
        Some(&(other, line)) => message!("chosen-attacked", square, other, fact = equation(line)),
        None => message!("chosen-safe", square),
    }]
}

/// Returns crosses for the attacked squares in the columns that a backtracking search has not yet
/// reached.
pub(super) fn crossed_out(picture: &Picture) -> Mark {
    let n = picture.n;
    let safety = Safety::new(n, queens_in(picture));
    let ahead = (1..=n).flat_map(|y| (safety.queens + 1..=n).map(move |x| Queen::new(x, y)));
    Mark::crosses(ahead.filter(|&square| !safety.is_safe(square)).map(|square| square.spot(n)), n)
}

fn clash_message(line: Line, other: Queen) -> Message {
    let id = match line {
        Line::Column(_) => id!("clash-column"),
        Line::Row(_) => id!("clash-row"),
        Line::Sum(_) | Line::Difference(_) => id!("clash-diagonal"),
    };
    message!(id, other, fact = equation(line))
}

/// Returns a line's equation, such as `x + y = 6`.
fn equation(line: Line) -> Argument {
    Argument::Formula(format!("{} = {}", line.measure().formula(), with_minus(line.value())))
}

fn spots_on(line: Line, picture: &Picture) -> Vec<Spot> {
    line.squares(picture.n)
        .map(|square| square.spot(picture.n))
        .filter(|&spot| picture.stage.contains(spot))
        .collect()
}

/// Returns the table of each queen's x, y, x + y and x − y, with repeated values flagged.
fn table(picture: &Picture, found: &[Clash]) -> ValueTable {
    let column_of = |shown: &Shown| {
        let spot = shown.piece.at;
        let values = LineKind::ALL.map(|measure| {
            let line = measure.line_through(Queen::on(spot, picture.n));
            TableValue {
                value: line.value(),
                is_repeated: found.iter().any(|clash| clash.line == line),
            }
        });
        Column {
            spot: Some(spot),
            values: values.into(),
            is_fresh: shown.is_fresh,
            is_chosen: picture.chosen == Some(spot),
        }
    };
    let mut files = vec![Vec::new(); picture.n as usize];
    for shown in &picture.pieces {
        if let Some(file) = files.get_mut(shown.piece.at.column as usize) {
            file.push(column_of(shown));
        }
    }
    let mut columns = Vec::new();
    for (mut file, x) in files.into_iter().zip(1..) {
        if file.is_empty() {
            let values = vec![TableValue { value: x, is_repeated: false }];
            file.push(Column { values, ..Column::default() });
        }
        columns.append(&mut file);
    }
    let chosen = columns.iter().position(|column| column.is_chosen);
    let followed = chosen.or_else(|| columns.iter().position(|column| column.is_fresh));
    ValueTable { headings: LineKind::ALL.map(LineKind::formula).into(), columns, followed }
}
