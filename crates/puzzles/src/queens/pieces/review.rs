//! Puts a task with pieces into words, and judges the pupil's board as it stands.

use zongheng_core::board::{Mark, PieceKind, Spot, Tone};
use zongheng_core::choice::Choice;
use zongheng_core::judgement::{Judgement, Mood};
use zongheng_core::picture::Picture;
use zongheng_core::task::Goal;
use zongheng_core::text::{Message, MessageId, id, message};

use super::Problem;
use super::problem::Attack;
use crate::queens::Queen;

impl Problem {
    /// Returns the message `id`, which may name the piece as `$piece` or in the plural as `$pieces`.
    pub(super) fn say(&self, id: MessageId) -> Message {
        message!(id, piece = self.piece.noun(1), pieces = self.piece.noun(2))
    }

    /// Returns a square's coordinates, as a sentence gives them.
    pub(super) const fn name(&self, spot: Spot) -> Queen {
        Queen::on(spot, self.area.rows)
    }
}

/// Returns the sentences that tell the pupil what to do.
pub(super) fn instruction(task: &Problem) -> Vec<Message> {
    let goal = task.goal.id();
    let aim = match task.pieces {
        Some(count) => message!("pieces-task-stated", goal, count, pieces = task.piece.noun(count)),
        None => task.say(id!("pieces-task-best")).with("goal", goal),
    };
    let details = [
        (task.piece != PieceKind::Queen).then(|| message!("pieces-moves", piece = task.piece.id())),
        task.is_torus.then(|| message!("pieces-task-torus")),
        (!task.placed.is_empty()).then(|| message!("pieces-task-givens")),
        (!task.blocked.is_empty()).then(|| task.say(id!("pieces-task-blocked")).with("goal", goal)),
    ];
    [aim].into_iter().chain(details.into_iter().flatten()).collect()
}

/// Marks the attacked squares and the faults in the picture, and returns the status line.
pub(super) fn judge(
    problem: &Problem,
    is_solved: bool,
    picture: &mut Picture,
    shades_attacks: bool,
) -> Judgement {
    let (unguarded, clashes) = (problem.unguarded(), problem.clashes());
    if shades_attacks {
        // A blocked square matters only to guards, who must attack it like any other.
        let is_marked = |spot: &Spot| {
            unguarded.binary_search(spot).is_err()
                && problem.placed.binary_search(spot).is_err()
                && (problem.goal.guards() || !problem.blocked.contains(spot))
        };
        picture.marks.push(Mark::attacked(problem.area.spots().filter(is_marked)));
    }
    mark_faults(problem, &clashes, picture);
    let (count, goal) = (problem.placed.len(), problem.goal.id());
    if let Some(spot) = problem.trespasser() {
        let text = problem.say(id!("hint-blocked")).with("square", problem.name(spot));
        return Judgement::new(Mood::Bad, text);
    }
    let (mood, text) = match (&clashes[..], problem.pieces) {
        ([only], _) => (Mood::Bad, in_plain_words(only)),
        ([_, ..], _) => (Mood::Bad, problem.say(id!("pieces-clashes"))),
        (_, Some(_)) if is_solved => (Mood::Good, message!("pieces-solved", goal)),
        (_, None) if is_solved => (Mood::Good, message!("pieces-best", goal, count)),
        (_, Some(n)) if count > n => (Mood::Bad, message!("pieces-too-many", count, n)),
        (_, stated) => {
            let placed = match stated {
                Some(n) => message!("pieces-placed-of", count, n),
                None => message!("pieces-placed", count),
            };
            let text = match problem.goal {
                Goal::Most => placed,
                _ => message!("pieces-unguarded", placed, left = unguarded.len()),
            };
            (Mood::Noting, text)
        }
    };
    Judgement::new(mood, text)
}

fn mark_faults(problem: &Problem, clashes: &[Attack], picture: &mut Picture) {
    let ends = clashes.iter().flat_map(|attack| [attack.from, attack.to]);
    let mut faulty: Vec<_> = ends.chain(problem.trespasser()).collect();
    faulty.sort_unstable();
    faulty.dedup();
    picture.marks.extend(clashes.iter().map(|attack @ &Attack { from, to, .. }| {
        if wraps(attack) {
            let through = [vec![from], attack.ray.spots.clone()].concat();
            Mark::WrappedAttack { through, step: attack.ray.step }
        } else {
            Mark::Link { from, to, tone: Tone::Fault }
        }
    }));
    picture.marks.extend(faulty.iter().map(|&at| Mark::Ring { at, tone: Tone::Fault }));
    // A given piece keeps its look, since it is not the one to move.
    for piece in picture.pieces.iter_mut().map(|shown| &mut shown.piece) {
        if piece.tone == Tone::Own && faulty.binary_search(&piece.at).is_ok() {
            piece.tone = Tone::Fault;
        }
    }
}

/// Returns whether an attack goes over an edge of a torus.
fn wraps(Attack { from, to, ray }: &Attack) -> bool {
    let ((down, right), steps) = (ray.step, ray.spots.len() as i32);
    from.offset(down * steps, right * steps) != *to
}

/// Returns why two pieces attack each other, in words that need no coordinates.
fn in_plain_words(attack: &Attack) -> Message {
    let reason = match (attack.ray.is_slide, attack.ray.step) {
        (true, (0, _)) => message!("play-clash", line = "row"),
        (true, (_, 0)) => message!("play-clash", line = "column"),
        (true, _) => message!("play-clash", line = "diagonal"),
        (false, (-1..=1, -1..=1)) => message!("pieces-clash-touching"),
        (false, _) => message!("pieces-clash-leap"),
    };
    if wraps(attack) { message!("pieces-clash-wrapped", reason) } else { reason }
}
