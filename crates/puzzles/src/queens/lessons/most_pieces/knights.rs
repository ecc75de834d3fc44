//! The argument for knights, which pairs off the squares by knight's moves.
//!
//! Boards of sizes 3 to 6 are paired by search. A larger board is one of those in the top left, with
//! strips of width 4 round it, which are cut into blocks of 2 × 4 and 3 × 4.

use zongheng_core::board::{Area, Mark, PieceKind, Spot, Tone};
use zongheng_core::task::Goal;
use zongheng_core::text::message;

use super::{BoundProof, evaluated, formula, halved, pieces_board, squares_where, step};
use crate::queens::pieces::Problem;

/// The width of the strips by which a board grows.
const STRIP: i32 = 4;

pub(super) fn proof(n: i32) -> BoundProof {
    let board = |spots: &[Spot]| pieces_board(n, PieceKind::Knight, spots);
    let best = squares_where(n, is_corner_colour);
    let most = if n % 2 == 0 { "2k²" } else { "2k² + 2k + 1" };
    let parity = if n % 2 == 0 { "even" } else { "odd" };
    let blocks = blocks(n);
    let paired = |blocks: &[Area]| {
        let tones = [Tone::First, Tone::Second, Tone::Third, Tone::Fourth].into_iter().cycle();
        let marks = blocks.iter().zip(tones).flat_map(|(&block, tone)| {
            let links =
                pairs(block).into_iter().map(move |[from, to]| Mark::Link { from, to, tone });
            [Mark::Shade { areas: vec![block], tone }].into_iter().chain(links)
        });
        board(&[]).marked(marks.collect())
    };
    let [from, to] = [Spot::new(0, 0), Spot::new(1, 2)];
    let steps = vec![
        step(board(&best), message!("most-knight-colour", count = formula(most), parity))
            .asking("count")
            .on_this_board(evaluated(most, best.len())),
        step(
            board(&[from, to]).marked(vec![Mark::Link { from, to, tone: Tone::Fault }]),
            message!("most-knight-pair", each = 1),
        )
        .asking("each"),
        step(paired(&blocks[..1]), message!("most-knight-small"))
            .on_this_board(message!("most-knight-start", n = blocks[0].rows)),
        step(paired(&blocks), message!("most-knight-strips")),
        step(
            paired(&blocks),
            message!("most-knight-bound", pairs = formula(pairs_in_k(n)), parity),
        )
        .asking("pairs")
        .on_this_board(evaluated(pairs_in_k(n), n * n / 2)),
    ];
    BoundProof { variables: halved(n), steps, most, best }
}

const fn pairs_in_k(n: i32) -> &'static str {
    if n % 2 == 0 { "2k²" } else { "2k² + 2k" }
}

const fn is_corner_colour(spot: Spot) -> bool {
    (spot.row + spot.column) % 2 == 0
}

/// Cuts a board of size 3 or more into a square of size 3 to 6, which comes first, and blocks of
/// 2 × 4 and 3 × 4.
pub(super) fn blocks(n: i32) -> Vec<Area> {
    let first = 3 + (n - 3) % STRIP;
    let mut blocks = vec![Area::board(first)];
    for side in (first..n).step_by(STRIP as usize) {
        let beside = |(row, rows)| Area { corner: Spot::new(row, side), rows, columns: STRIP };
        let below =
            |(column, columns)| Area { corner: Spot::new(side, column), rows: STRIP, columns };
        blocks.extend(twos_and_three(side).map(beside));
        blocks.extend(twos_and_three(side + STRIP).map(below));
    }
    blocks
}

/// Cuts a length into parts of 2, with a last part of 3 if it is odd. Returns each start and length.
fn twos_and_three(length: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..length - 1).step_by(2).map(move |start| (start, if length - start == 3 { 3 } else { 2 }))
}

/// Returns as many pairs of a block's squares as can be joined by knight's moves. This is a maximum
/// matching between the two colours, which is found by augmenting paths.
pub(super) fn pairs(block: Area) -> Vec<[Spot; 2]> {
    let area = Area { corner: Spot::default(), ..block };
    let knights = Problem::new(PieceKind::Knight, area, Goal::Most);
    let mut pairs = Vec::new();
    for spot in area.spots().filter(|&spot| is_corner_colour(spot)) {
        find_partner(spot, &knights, &mut pairs, &mut Vec::new());
    }
    let placed = |spot: Spot| spot.offset(block.corner.row, block.corner.column);
    pairs.into_iter().map(|pair| pair.map(placed)).collect()
}

/// Pairs a square with one that it attacks, which may send that square's partner to find another.
/// Returns whether that succeeded.
fn find_partner(
    spot: Spot,
    knights: &Problem,
    pairs: &mut Vec<[Spot; 2]>,
    tried: &mut Vec<Spot>,
) -> bool {
    knights.attacked_from(spot).into_iter().any(|target| {
        if tried.contains(&target) {
            return false;
        }
        tried.push(target);
        let rival = pairs.iter().find(|pair| pair[1] == target).map(|pair| pair[0]);
        let is_free = rival.is_none_or(|rival| find_partner(rival, knights, pairs, tried));
        if is_free {
            pairs.retain(|pair| pair[1] != target);
            pairs.push([spot, target]);
        }
        is_free
    })
}
