//! The claims about queens that are written by hand. The prover's are tested beside it.

use zongheng_core::lesson::Scene;
use zongheng_puzzles::queens::Queen;

use crate::test_support::lessons::scenes_of;
use crate::test_support::queen_on;

fn queens_of(scene: &Scene) -> Vec<Queen> {
    scene.lesson_board.pieces.iter().map(|piece| queen_on(piece.at, scene.lesson_board.n)).collect()
}

#[test]
fn two_and_three_try_every_first_queen() {
    let mut firsts = Vec::new();
    scenes_of("view=why&lesson=two-and-three", |_, scene, _| {
        let (all, n) = (queens_of(scene), scene.lesson_board.n);
        firsts.extend(all.first().map(|queen| (n, queen.y)));
        let x = all.len() as i32 + 1;
        let is_attacked =
            |y: i32| all.iter().any(|queen| [0, x - queen.x].contains(&(y - queen.y).abs()));
        assert!(all.is_empty() || (1..=n).all(is_attacked));
    });
    assert_eq!(firsts, [(2, 1), (2, 2), (3, 1), (3, 2), (3, 3)]);
}
