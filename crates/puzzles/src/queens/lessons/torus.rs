//! The lesson that joins the opposite edges of the board. It explains why a rule wraps round, and
//! ends with Pólya's theorem of 1918: n queens fit on a torus exactly when neither 2 nor 3 divides n.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::lesson::{
    Check, Control, LessonBoard, LessonCommand, Link, ProofSheet, ProofStep, Scene, Setting,
    Variables, ids, listed,
};
use zongheng_core::method::MethodCall;
use zongheng_core::survey::{Outcome, Surface, Trial};
use zongheng_core::text::{Argument, message};

use super::queens_board;
use super::sweep::board;
use crate::magic;
use crate::queens::{LineKind, Queen, TOPIC};

/// The rule that the lesson follows across the copies of the board.
const LINE: MethodCall = MethodCall { id: "rule", rule: "y = 2x" };

/// Returns the marks that ring two queens on one line of a torus, and draw the line between them. A
/// diagonal that leaves the board is drawn in two parts.
pub(super) fn attack_marks([one, other]: [Queen; 2], measure: LineKind, n: i32) -> Vec<Mark> {
    let rise = match measure {
        LineKind::X | LineKind::Y => 0,
        LineKind::Sum => -1,
        LineKind::Difference => 1,
    };
    let square = |x: i32| Queen::new(x, (one.y + rise * (x - one.x) - 1).rem_euclid(n) + 1);
    let way: Vec<_> = (one.x..=other.x).map(square).collect();
    let parts = way.chunk_by(|square, next| next.y - square.y == rise);
    let link = |part: &[Queen]| {
        let shade = Mark::shade_spots(part.iter().map(|square| square.spot(n)), Tone::Fault);
        let (from, to) = (part[0].spot(n), part[part.len() - 1].spot(n));
        [shade].into_iter().chain((from != to).then_some(Mark::Link {
            from,
            to,
            tone: Tone::Fault,
        }))
    };
    let rings = [one, other].map(|queen| Mark::Ring { at: queen.spot(n), tone: Tone::Fault });
    parts.flat_map(link).chain(rings).collect()
}

/// Returns the scenes of the lesson.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let n = setting.n;
    let trial = Trial { topic: TOPIC, method: LINE, surface: Surface::Torus };
    let (judged, works) = (board(trial, n), trial.outcome(n) == Outcome::Works);
    let plain = LessonBoard { marks: Vec::new(), ..judged.clone() };
    let queens: Vec<_> = plain.pieces.iter().map(|piece| Queen::on(piece.at, n)).collect();
    let sums: Vec<_> = queens.iter().map(|queen| (queen.x + queen.y) % n).collect();
    let formula = |text: &str| Argument::Formula(text.into());
    let step = |board: &LessonBoard, caption| ProofStep::from(Scene::new(board.clone(), caption));
    let (copies, wrapped) = (copies(&queens, n), queens[(n / 2) as usize]);
    let spot = |x, y| Queen::new(x, y).spot(2 * n);
    let line = Mark::Line { from: spot(1, 2), to: spot(n, 2 * n), tone: Tone::First };
    let diagonal = (1..2 * n).map(|x| spot(x, 2 * n - x)).chain((1..n).map(|x| spot(x, n - x)));
    let verdict =
        if works { message!("torus-line-works", n) } else { message!("torus-line-fails", n) };
    let steps = vec![
        step(&plain, message!("torus-wrap", drop = formula("n"))).asking("drop").on_this_board(
            message!("torus-wrapped", x = wrapped.x, above = 2 * wrapped.x, y = wrapped.y),
        ),
        step(&copies.marked(vec![line]), message!("torus-copies")),
        step(&copies.shaded(diagonal.collect(), Tone::Focus), message!("torus-diagonals"))
            .on_this_board(message!("straight-remainders", remainders = listed(&sums))),
        ProofStep::from(
            Scene::new(judged.clone(), message!("torus-steps", step = 3)).finding(works, verdict),
        )
        .asking("step"),
        step(
            &judged,
            message!("torus-even", total = formula("n(n + 1)"), wanted = formula("n(n − 1)/2")),
        )
        .asking("total"),
        step(&judged, message!("torus-three", times = 4)).asking("times"),
        conclusion(setting, judged).into(),
    ];
    ProofSheet::using(Variables::new('n', n)).scenes(setting, steps)
}

/// Returns four copies of a board, in which the queens that lie on the line y = 2x stand out.
fn copies(queens: &[Queen], n: i32) -> LessonBoard {
    let shifts = [[0, 0], [0, n], [n, 0], [n, n]].into_iter();
    let copy =
        |[right, up]: [i32; 2]| queens.iter().map(move |own| Queen::new(own.x + right, own.y + up));
    let tone = |queen: Queen| if queen.y == 2 * queen.x { Tone::First } else { Tone::Plain };
    let mut all = shifts.flat_map(copy).map(|queen| (queen.spot(2 * n), tone(queen)));
    let edges = Mark::Blocks { area: Area::square(Spot::default(), 2 * n), side: n };
    queens_board(2 * n, &mut all).checked(Check::None).marked(vec![edges])
}

/// Returns the last scene, which leads on to the workbench and to the pandiagonal square.
fn conclusion(setting: &Setting, board: LessonBoard) -> Scene {
    let n = setting.n;
    let own_rule = LessonCommand::Sequence(vec![
        setting.choose("torus", &[1]),
        LessonCommand::Open { lesson: ids::TRY_RULE, method: LINE.id, n },
    ]);
    let square = LessonCommand::Visit { topic: magic::TOPIC, lesson: "meet", n: n | 1 };
    Scene::new(board, message!("torus-theorem"))
        .control(Control::Button(Link { label: message!("torus-own-rule"), command: own_rule }))
        .offering(message!("lesson-meet"), square)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_round_the_edge_is_drawn_in_two_parts() {
        let marks = attack_marks([Queen::new(1, 4), Queen::new(5, 3)], LineKind::Difference, 5);
        let links = marks.iter().filter_map(|mark| match *mark {
            Mark::Link { from, to, .. } => Some([from, to].map(|spot| Queen::on(spot, 5))),
            _ => None,
        });
        let expected =
            [[(1, 4), (2, 5)], [(3, 1), (5, 3)]].map(|ends| ends.map(|(x, y)| Queen::new(x, y)));
        assert_eq!(links.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_two_counting_arguments_rule_out_exactly_the_sizes_that_they_name() {
        for n in 1..=60 {
            let squares: i32 = (1..=n).map(|number| number * number).sum();
            assert_eq!(n * (n + 1) % n == n * (n - 1) / 2 % n, n % 2 != 0);
            assert_eq!(2 * squares * 3, n * (n + 1) * (2 * n + 1));
            assert_eq!(4 * squares % n == 2 * squares % n, n % 3 != 0);
        }
    }
}
