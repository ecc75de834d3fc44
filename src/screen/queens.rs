//! What can be said of any queens on a board: the table, the clashes, and what one attacks.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::text::{Argument, Message, id, message, with_minus};

use super::{Mood, Screen, Status};
use crate::queens::{Clash, Line, Measure, Queen, clashes};

/// The x, y, x + y and x − y of each queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    /// The column to keep in view.
    pub followed: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Column {
    /// Where this column's queen stands, once it has one.
    pub spot: Option<Spot>,
    /// One for each [`Measure`].
    pub entries: [Entry; 4],
    pub is_fresh: bool,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub value: Option<i32>,
    pub is_repeated: bool,
}

fn queens_in(picture: &Picture) -> impl Iterator<Item = Queen> + Clone {
    picture.occupants().map(|piece| Queen::on(piece.at, picture.n))
}

/// Adds the table and the clashes, and gives the verdict so far.
pub(super) fn judge(screen: &mut Screen) -> Status {
    let picture = &mut screen.picture;
    let n = picture.n;
    let found = clashes(n, queens_in(picture));
    screen.table = Some(table(picture, &found));

    let mut fresh = picture
        .pieces
        .iter()
        .filter(|shown| shown.is_fresh)
        .map(|shown| Queen::on(shown.piece.at, n));
    let newest = fresh.next().filter(|_| fresh.next().is_none());
    let newest_clash =
        found.iter().find(|clash| newest.is_some_and(|queen| clash.queens.contains(&queen)));
    if let Some((clash, newest)) = newest_clash.zip(newest) {
        picture.marks.push(Mark::shade_spots(spots_on(clash.line, picture), Tone::Fault));
        let other = clash.queens.iter().find(|&&other| other != newest);
        screen.caption.extend(other.map(|&other| clash_message(clash.line, other)));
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
    if pairs > 0 {
        Status::new(Mood::Bad, message!("verdict-clash", pairs))
    } else if queens_in(picture).count() == n as usize {
        Status::new(Mood::Good, message!("verdict-solved"))
    } else {
        Status::new(Mood::Calm, message!("goal-queens"))
    }
}

/// Shows what the queen on a square attacks, or which queens attack an empty square.
pub(super) fn inspect(screen: &mut Screen, spot: Spot) -> Vec<Message> {
    let picture = &mut screen.picture;
    let n = picture.n;
    let square = Queen::on(spot, n);
    let others = queens_in(picture).filter(|&other| other != square);
    let attackers: Vec<_> =
        others.filter_map(|other| Some((other, square.line_to(other)?))).collect();

    if queens_in(picture).any(|queen| queen == square) {
        let attacked = Measure::ALL
            .into_iter()
            .flat_map(|measure| spots_on(measure.line_through(square), picture));
        let attacked: Vec<_> = attacked.filter(|&other| other != spot).collect();
        picture.marks.push(Mark::shade_spots(attacked.clone(), Tone::Chosen));
        picture.marks.push(Mark::Dots { spots: attacked, tone: Tone::Chosen });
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

fn clash_message(line: Line, other: Queen) -> Message {
    let id = match line {
        Line::Column(_) => id!("clash-column"),
        Line::Row(_) => id!("clash-row"),
        Line::Sum(_) | Line::Difference(_) => id!("clash-diagonal"),
    };
    message!(id, other, fact = equation(line))
}

pub(super) fn equation(line: Line) -> Argument {
    Argument::Formula(format!("{} = {}", line.measure().formula(), with_minus(line.value())))
}

fn spots_on(line: Line, picture: &Picture) -> Vec<Spot> {
    line.squares(picture.n)
        .map(|square| square.spot(picture.n))
        .filter(|&spot| picture.stage.contains(spot))
        .collect()
}

fn table(picture: &Picture, found: &[Clash]) -> Table {
    let column_of = |shown: &Shown| {
        let spot = shown.piece.at;
        let entries = Measure::ALL.map(|measure| {
            let line = measure.line_through(Queen::on(spot, picture.n));
            Entry {
                value: Some(line.value()),
                is_repeated: found.iter().any(|clash| clash.line == line),
            }
        });
        Column {
            spot: Some(spot),
            entries,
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
            file.push(Column::default());
            file[0].entries[0].value = Some(x);
        }
        columns.append(&mut file);
    }
    let chosen = columns.iter().position(|column| column.is_chosen);
    let followed = chosen.or_else(|| columns.iter().position(|column| column.is_fresh));
    Table { columns, followed }
}
