//! The proof for the LUX method. It shows what an L, a U and an X block each add to a row, a column
//! and a diagonal, and that these amounts cancel.

use zongheng_core::board::{Area, Face, Mark, Piece, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Panel, Scene, Setting, Tap};
use zongheng_core::text::{Argument, id, message, signed};
use zongheng_core::trace::Player;

use super::square_and_cell;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Line, construct};

/// The mean total of two cells of a block that holds the numbers 1 to 4.
const FAIR_PAIR: i32 = 1 + 4;

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn lux_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (square, at) = square_and_cell(setting, Spot::new(1, 0))?;
    let grid = construct(setting.method, n.unsigned_abs()).ok()?;
    let mut player = Player::new(setting.topic.methods().trace(setting.call(), n).ok()?);
    player.seek(usize::MAX);
    let badges: Vec<Piece> = player
        .frame()
        .pieces()
        .map(|(_, piece)| piece)
        .filter(|piece| piece.face.is_letter())
        .collect();
    let letter = |badge: &Piece| if let Face::Badge(letter) = badge.face { letter } else { '?' };
    let (block, place) = (|spot| (grid[spot] - 1) / 4 + 1, |spot| (grid[spot] - 1) % 4 + 1);
    let surplus = |spots: &mut dyn Iterator<Item = Spot>| {
        i64::from(spots.map(place).sum::<i32>() - FAIR_PAIR)
    };

    let mut marks: Vec<_> =
        badges.iter().map(|badge| Mark::shade(badge.area(), badge.tone)).collect();
    marks.push(Mark::Blocks { area: board, side: 2 });
    let mut places =
        LessonBoard { chosen: Some(at), ..LessonBoard::of_layer(n, &place).marked(marks.clone()) };
    places.pieces.extend(&badges);
    let blocks =
        LessonBoard::of_layer(n / 2, &|spot| block(Spot::new(2 * spot.row, 2 * spot.column)));
    let layers = Panel::Figures(vec![
        (message!("lux-blocks"), blocks),
        (message!("lux-places"), places.clone()),
    ]);

    let examples: Vec<_> = "LUX"
        .chars()
        .filter_map(|name| badges.iter().find(|badge| letter(badge) == name))
        .collect();
    let table_row = |badge: &&Piece| {
        let cells = Line::all(2).map(|line| signed(surplus(&mut line.spots(badge.area()))));
        (message!("try-letter", letter = letter(badge)), cells.collect())
    };
    let heads = Line::all(2).map(|line| line.message(id!("line-name"))).collect();
    let table = Panel::Ledger(
        message!("lux-table", fair = FAIR_PAIR),
        heads,
        examples.iter().map(table_row).collect(),
    );

    let along = |line: Line, caption| {
        let part = |badge: &Piece| {
            line.spots(board).filter(|&spot| badge.area().contains(spot)).collect::<Vec<_>>()
        };
        let (mut counts, mut gains) = (Vec::new(), Vec::new());
        for name in "LUX".chars() {
            let crossed: Vec<_> = badges
                .iter()
                .filter(|badge| letter(badge) == name)
                .map(part)
                .filter(|part| !part.is_empty())
                .collect();
            if !crossed.is_empty() {
                counts.push(format!("{}{name}", crossed.len()));
                gains.push(
                    crossed.iter().map(|part| surplus(&mut part.iter().copied())).sum::<i64>(),
                );
            }
        }
        let total: i64 = gains.iter().sum();
        let gains: Vec<_> = gains.into_iter().map(|gain| format!("({})", signed(gain))).collect();
        let mut sides = vec![counts.join(" + "), signed(total)];
        if gains.len() > 1 {
            sides.insert(1, gains.join(" + "));
        }
        let working = Argument::Formula(sides.join(" = "));
        let ends = Mark::Line {
            from: line.spot(board, 0),
            to: line.spot(board, n - 1),
            tone: Tone::Focus,
        };
        Scene::new(
            places.with_line(line, Tone::Focus).marked(vec![ends]),
            message!(caption, letters = examples.len()),
        )
        .finding(total == 0, message!("working", working))
        .panel(table.clone())
    };
    let square = square.marked(marks);
    let scenes = [
        Scene::new(
            square.clone(),
            message!("lux-proof-split", number = grid[at], block = block(at), place = place(at)),
        )
        .noting(message!("tap-another"))
        .panel(layers.clone()),
        Scene::new(square.clone(), message!("lux-proof-blocks", half = n / 2))
            .noting(message!("lux-proof-rest"))
            .panel(layers),
        along(Line::Row(at.row), id!("lux-proof-rows")),
        along(Line::Column(at.column), id!("lux-proof-columns")),
        along(Line::FallingDiagonal, id!("lux-proof-falling")),
        along(Line::RisingDiagonal, id!("lux-proof-rising")),
        Scene::new(square.checked(Check::Full), message!("lux-proof-done")).panel(table.clone()),
    ];
    Some(scenes.into_iter().map(|scene| scene.tapped(Tap::Set("cell"))).collect())
}
