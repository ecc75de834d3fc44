//! The proofs that try every case. Their scenes are read off the replay of backtracking.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{Check, LessonBoard, LessonCommand, Scene, Setting};
use zongheng_core::text::{id, message};
use zongheng_core::trace::{NodeKind, Player};

use super::queens_board;
use crate::queens::{Queen, Safety, TOPIC};

const METHOD: &str = "backtrack";

/// Returns the replay of backtracking up to its first solution.
fn replay(n: i32) -> Option<Player> {
    Some(Player::new(TOPIC.methods().trace(METHOD.into(), n).ok()?.until_solution(1)))
}

/// Returns the board at a step, with the attacked squares of the empty columns crossed out.
fn lesson_board_at(player: &mut Player, step: usize, n: i32) -> LessonBoard {
    player.seek(step);
    let spots: Vec<Spot> = player.frame().pieces().map(|(_, piece)| piece.at).collect();
    let safety = Safety::new(n, spots.iter().map(|&spot| Queen::on(spot, n)));
    let is_attacked =
        |spot: &Spot| spot.column >= spots.len() as i32 && !safety.is_safe(Queen::on(*spot, n));
    let crosses = Mark::crosses(Area::board(n).spots().filter(is_attacked), n);
    queens_board(n, &mut spots.iter().map(|&spot| (spot, Tone::First))).marked(vec![crosses])
}

/// Returns the scenes that show every dead end at sizes 2 and 3, which have no solution.
pub(super) fn two_and_three(_: &Setting) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for n in [2, 3] {
        let Some(mut player) = replay(n) else { continue };
        let ends: Vec<_> = player
            .trace()
            .tree
            .iter()
            .flat_map(|tree| tree.steps_with(NodeKind::DeadEnd, usize::MAX))
            .collect();
        scenes.push(Scene::new(LessonBoard::blank(TOPIC, n), message!("cases-intro", n)));
        for (&step, case) in ends.iter().zip(1..) {
            let lesson_board = lesson_board_at(&mut player, step, n);
            let queens: Vec<_> =
                lesson_board.pieces.iter().map(|piece| Queen::on(piece.at, n)).collect();
            let column = Area::board(n).column_through(Spot::new(0, queens.len() as i32));
            let (first, last) = (queens[0], queens[queens.len() - 1]);
            let caption = message!(
                "cases-case",
                count = queens.len(),
                first,
                last,
                column = queens.len() + 1
            );
            let finding =
                if case == ends.len() { id!("cases-done") } else { id!("cases-progress") };
            let scene =
                Scene::new(lesson_board.marked(vec![Mark::shade(column, Tone::Fault)]), caption);
            scenes.push(scene.finding(false, message!(finding, case, cases = ends.len(), n)));
        }
    }
    scenes
}

/// Returns the proof for backtracking, which shows its first dead end and what the search cost.
pub(super) fn search_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let n = setting.n;
    let mut player = replay(n)?;
    let last = player.trace().last_step();
    let tree = player.trace().tree.as_ref()?;
    let (count, dead_ends) =
        (tree.nodes_at(last).len(), tree.steps_with(NodeKind::DeadEnd, last).count());
    let (is_found, stuck) = (tree.goes_on, tree.steps_with(NodeKind::DeadEnd, last).next());
    let found = match (is_found, dead_ends) {
        (true, 0) => "at-once",
        (true, 1) => "after-one",
        (true, _) => "yes",
        (false, _) => "no",
    };
    let mut scenes = Vec::new();
    if let Some(step) = stuck {
        let scene =
            Scene::new(lesson_board_at(&mut player, step, n), message!("search-proof-safe"));
        scenes.push(
            scene
                .noting(message!("search-proof-first"))
                .offering(message!("view-watch"), LessonCommand::Watch { method: METHOD, n, step }),
        );
    }
    let end = lesson_board_at(&mut player, last, n).checked(Check::Running);
    scenes.push(
        Scene::new(end, message!("search-proof-cost", found, count, dead_ends))
            .finding(is_found, message!("search-count", count, n))
            .offering(
                message!("try-every-size"),
                LessonCommand::Open { lesson: ids::SWEEP, method: METHOD, n },
            ),
    );
    Some(scenes)
}
