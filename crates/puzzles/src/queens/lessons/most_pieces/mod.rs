//! The lesson that proves how many rooks, bishops, kings or knights fit on a board. Each argument
//! cuts the board into parts that hold one piece at most, and then shows a board that reaches the bound.

mod knights;
#[cfg(test)]
mod tests;

use zongheng_core::board::{Area, Mark, PieceKind, Spot, Tone};
use zongheng_core::lesson::{
    CaseTab, LessonBoard, LessonCommand, Link, ProofSheet, ProofStep, Scene, Setting, Variables,
    ids,
};
use zongheng_core::text::{Argument, Message, grouped, id, message};

use super::{open_with, pieces_board};

/// The pieces that have an argument, in the order of the menu.
pub(super) const PROVED_PIECES: [PieceKind; 4] =
    [PieceKind::Rook, PieceKind::Bishop, PieceKind::King, PieceKind::Knight];

/// A `BoundProof` is the argument for one piece on the board on show.
struct BoundProof {
    variables: Variables,
    /// The lines that come before the conclusion.
    steps: Vec<ProofStep>,
    /// The greatest number of pieces, as a formula.
    most: &'static str,
    /// The squares of that many pieces.
    best: Vec<Spot>,
}

/// Returns the scenes of the lesson.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let chosen = setting.choices.variant().filter(|piece| PROVED_PIECES.contains(piece));
    let (piece, n) = (chosen.unwrap_or(PieceKind::Rook), setting.n);
    let BoundProof { variables, mut steps, most, best } = proof_for(piece, n);
    let (count, pieces) = (best.len(), piece.noun(best.len()));
    let theorem = message!("most-theorem", most = formula(most), pieces = piece.noun(2));
    let conclusion = Scene::new(pieces_board(n, piece, &best), theorem)
        .finding(true, message!("most-here", count, pieces, n))
        .offering(message!("most-count-ways"), open_with(setting, ids::PIECE_TABLE, piece));
    steps.push(conclusion.into());

    let has_cases = [PieceKind::King, PieceKind::Knight].contains(&piece);
    let tabs = if has_cases { parity_tabs(setting) } else { Vec::new() };
    let menu = setting.menu_of(id!("task-piece"), &PROVED_PIECES, piece);
    let scenes = ProofSheet { tabs, ..ProofSheet::using(variables) }.scenes(setting, steps);
    scenes.into_iter().map(|scene| scene.control(menu.clone())).collect()
}

fn proof_for(piece: PieceKind, n: i32) -> BoundProof {
    match piece {
        PieceKind::Bishop => bishops(n),
        PieceKind::King => kings(n),
        PieceKind::Knight => knights::proof(n),
        _ => rooks(n),
    }
}

/// Returns a tab for the even sizes and a tab for the odd sizes.
fn parity_tabs(setting: &Setting) -> Vec<CaseTab> {
    let tab = |remainder: i32| {
        let is_chosen = setting.n % 2 == remainder;
        // The sizes pair off as 3 and 4, 5 and 6, and so on, so both are within the lesson's range.
        let n = (setting.n + 1) / 2 * 2 - remainder;
        let sizes = formula(&format!("n = {}", size_in_k(n)));
        let command = LessonCommand::Vary { n, choices: setting.choices.clone(), step: None };
        CaseTab {
            works: true,
            is_chosen,
            link: Link { label: message!("working", working = sizes), command },
        }
    };
    [0, 1].map(tab).into()
}

const fn size_in_k(n: i32) -> &'static str {
    if n % 2 == 0 { "2k" } else { "2k + 1" }
}

/// Returns the letters k and n for a proof that treats even and odd sizes apart.
fn halved(n: i32) -> Variables {
    Variables::new('k', n / 2).with('n', size_in_k(n))
}

fn formula(text: &str) -> Argument {
    Argument::Formula(text.into())
}

fn step(board: LessonBoard, caption: Message) -> ProofStep {
    Scene::new(board, caption).into()
}

/// Returns a formula's value on the board on show, as in "2n − 1 = 15".
fn evaluated(text: &str, value: impl std::fmt::Display) -> Message {
    message!("most-value", working = formula(&format!("{text} = {value}")))
}

fn squares_where(n: i32, is_wanted: impl Fn(Spot) -> bool) -> Vec<Spot> {
    Area::board(n).spots().filter(|&spot| is_wanted(spot)).collect()
}

fn rooks(n: i32) -> BoundProof {
    let board = |spots: &[Spot]| pieces_board(n, PieceKind::Rook, spots);
    let best = squares_where(n, |spot| spot.row == spot.column);
    let stripes = squares_where(n, |spot| spot.row % 2 == 0);
    let free = squares_where(n, |spot| spot.row == 1 && spot.column > 0);
    let ways = grouped((1..=i64::from(n)).product());
    let steps = vec![
        step(
            board(&[]).shaded(stripes, Tone::Focus),
            message!("most-rook-rows", most = formula("n")),
        )
        .asking("most"),
        step(board(&best), message!("most-rook-diagonal")),
        step(
            board(&best[..1]).shaded(free, Tone::Focus),
            message!("most-rook-ways", second = formula("n − 1")),
        )
        .asking("second")
        .on_this_board(evaluated(&format!("{n}!"), ways)),
    ];
    BoundProof { variables: Variables::new('n', n), steps, most: "n", best }
}

fn bishops(n: i32) -> BoundProof {
    let board = |spots: &[Spot]| pieces_board(n, PieceKind::Bishop, spots);
    let last = n - 1;
    let is_inner = |column| 0 < column && column < last;
    let best = squares_where(n, |spot| spot.row == last || spot.row == 0 && is_inner(spot.column));
    let rising = |sum: i32| {
        let (low, high) = (sum.min(last), (sum - last).max(0));
        Mark::Line { from: Spot::new(low, high), to: Spot::new(high, low), tone: Tone::First }
    };
    let corners = [Spot::new(0, 0), Spot::new(last, last)];
    let diagonals: Vec<_> = (1..2 * last).map(rising).collect();
    let rings = corners.map(|at| Mark::Ring { at, tone: Tone::First }).into();
    let attack = Mark::Link { from: corners[0], to: corners[1], tone: Tone::Fault };
    let steps = vec![
        step(
            board(&[]).marked(diagonals.clone()).marked(rings),
            message!("most-bishop-diagonals", lines = formula("2n − 1")),
        )
        .asking("lines")
        .on_this_board(evaluated("2n − 1", 2 * n - 1)),
        step(
            board(&corners).marked(vec![attack]),
            message!("most-bishop-corners", most = formula("2n − 2")),
        )
        .asking("most"),
        step(board(&best).marked(diagonals), message!("most-bishop-rows", top = formula("n − 2")))
            .asking("top")
            .on_this_board(evaluated(&format!("{n} + {}", n - 2), best.len())),
    ];
    BoundProof { variables: Variables::new('n', n), steps, most: "2n − 2", best }
}

fn kings(n: i32) -> BoundProof {
    let is_block_start = |spot: Spot| spot.row % 2 == 0 && spot.column % 2 == 0;
    let best = squares_where(n, is_block_start);
    let tinted = squares_where(n, |spot| (spot.row / 2 + spot.column / 2) % 2 == 0);
    let board = |spots: &[Spot]| {
        pieces_board(n, PieceKind::King, spots).shaded(tinted.clone(), Tone::Focus)
    };
    let (most, cut) = match n % 2 {
        0 => ("k²", id!("most-king-blocks")),
        _ => ("(k + 1)²", id!("most-king-blocks-odd")),
    };
    let [from, to] = [Spot::new(0, 0), Spot::new(1, 1)];
    let steps = vec![
        step(board(&[]), message!(cut, blocks = formula(most)))
            .asking("blocks")
            .on_this_board(message!("most-k", k = n / 2)),
        step(
            board(&[from, to]).marked(vec![Mark::Link { from, to, tone: Tone::Fault }]),
            message!("most-king-touch", each = 1),
        )
        .asking("each"),
        step(board(&best), message!("most-king-corners"))
            .on_this_board(evaluated(most, best.len())),
    ];
    BoundProof { variables: halved(n), steps, most, best }
}
