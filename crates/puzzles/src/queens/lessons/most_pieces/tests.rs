//! Checks the arguments about other pieces against real boards and against the solver.

use std::collections::BTreeSet;

use zongheng_core::board::{Area, PieceKind};
use zongheng_core::search::PATIENCE;
use zongheng_core::task::Goal;

use super::{BoundProof, PROVED_PIECES, knights, proof_for};
use crate::queens::pieces::{Problem, Study};

#[test]
fn each_formula_counts_the_pieces_of_a_board_without_attacks() {
    for piece in PROVED_PIECES {
        for n in 3..=14 {
            let BoundProof { variables, most, best, .. } = proof_for(piece, n);
            assert_eq!(
                variables.on_this_board(most),
                Some((best.len() as i32).into()),
                "{piece:?} {n}"
            );
            let empty = Problem::new(piece, Area::board(n), Goal::Most);
            assert!(Problem { placed: best, ..empty }.meets_goal(), "{piece:?} {n}");
        }
    }
}

#[test]
fn the_solver_finds_no_better_board() {
    for piece in PROVED_PIECES {
        for n in 3..=6 {
            let found =
                Study::new(Problem::new(piece, Area::board(n), Goal::Most), PATIENCE).finish();
            assert_eq!(found.pieces, Some(proof_for(piece, n).best.len()), "{piece:?} {n}");
        }
    }
}

#[test]
fn knights_moves_pair_off_every_square_but_one_of_an_odd_board() {
    for n in 3..=30 {
        let pairs: Vec<_> = knights::blocks(n).into_iter().flat_map(knights::pairs).collect();
        let board = Problem::new(PieceKind::Knight, Area::board(n), Goal::Most);
        assert!(pairs.iter().all(|&[from, to]| board.attacked_from(from).contains(&to)), "{n}");
        let squares: BTreeSet<_> = pairs.iter().flatten().collect();
        assert_eq!((pairs.len() as i32, squares.len()), (n * n / 2, 2 * pairs.len()), "{n}");
    }
}
