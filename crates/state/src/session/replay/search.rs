//! The additions to the screen for a method that searches by backtracking: crossed-out squares, the
//! search tree, and the count of tries.

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::judgement::Mood;
use zongheng_core::lesson::Panel;
use zongheng_core::text::message;
use zongheng_core::trace::{Node, NodeKind, Player, Tree};

use crate::{Action, Move, Offer, Screen, SessionAction};

/// A `Window` is the part of the tree that is drawn.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The number of columns.
    lanes: i32,
    /// The number of rows.
    levels: i32,
}

/// The window for a reader at a desk.
pub(super) const WIDE: Window = Window { lanes: 18, levels: 9 };
/// The window for a projector, which shows less so that it can be read from the back of a room.
pub(super) const NEAR: Window = Window { lanes: 9, levels: 6 };

const LANE_WIDTH: i32 = 45;
const LEVEL_HEIGHT: i32 = 36;

/// Adds the search's marks, tree and count. If `may_go_on` is true, the next solution is offered.
pub(super) fn annotate(
    screen: &mut Screen,
    player: &Player,
    tree: &Tree,
    may_go_on: bool,
    window: Window,
) {
    let (n, step) = (screen.picture.n, player.position());
    let standing = screen.picture.occupants().count();
    let ruled_out = screen.topic.ruled_out(&screen.picture);
    screen.picture.marks.extend(ruled_out);
    if let Some(table) = &mut screen.table {
        // After a piece has been taken back, the table scrolls to the first empty column.
        table.followed.get_or_insert(standing.min(n as usize - 1));
    }
    screen
        .panels
        .push(Panel::Diagram(message!("search-tree"), draw(tree.nodes_at(step), step, n, window)));

    let count = tree.nodes_at(step).len();
    let solution = tree.steps_with(NodeKind::Solution, step).count();
    let status = &mut screen.status;
    match status.mood {
        Mood::Good => status.text = vec![message!("search-solved", solution, count, n)],
        Mood::Calm => status.text = vec![message!("search-count", count, n)],
        _ => return,
    }
    let kept =
        tree.steps_with(NodeKind::Solution, player.trace().last_step()).find(|&at| at > step);
    let action = match kept {
        Some(at) => Some(Action::Session(SessionAction::Go(Move::To(at)))),
        None => tree.goes_on.then_some(Action::Session(SessionAction::SeekSolution(solution + 1))),
    };
    if let (Some(action), true) = (action, may_go_on) {
        status.offers.push(Offer { label: message!("next-solution"), action });
    }
}

/// Draws the newest lanes of the tree. The choices that still stand are joined by a heavy line.
fn draw(nodes: &[Node], step: usize, n: i32, Window { lanes, levels }: Window) -> Diagram {
    let mut diagram = Diagram::new((lanes + 1) * LANE_WIDTH, n.min(levels) * LEVEL_HEIGHT + 6);
    let Some(newest) = nodes.last() else { return diagram };
    let (first_lane, first_level) =
        ((newest.lane + 1 - lanes).max(0), (newest.depth + 3 - levels).min(n - levels).max(0));
    // A choice from an earlier lane waits at the left edge while anything under it is in view.
    let start = nodes.partition_point(|node| node.lane < first_lane);
    let earlier = std::iter::successors(nodes[start].parent, |&index| nodes[index].parent);
    let shown = earlier.map(|index| &nodes[index]).chain(&nodes[start..]);
    let shown = shown.filter(|node| (first_level..first_level + levels).contains(&node.depth));
    let edge = (first_lane - 1).max(0);
    diagram.corner = [edge * LANE_WIDTH, first_level * LEVEL_HEIGHT];
    let at = |node: &Node| [node.lane.max(edge) * LANE_WIDTH + 22, node.depth * LEVEL_HEIGHT + 21];
    let stands = |node: &Node| node.unmade_at > step;
    // Like things are drawn together, and so become one path.
    for (pen, tone) in [(Pen::Thin, Tone::Plain), (Pen::Thick, Tone::First)] {
        for node in shown.clone().filter(|node| stands(node) == (pen == Pen::Thick)) {
            if let Some(parent) = node.parent
                && node.depth > first_level
            {
                let ([from_x, from_y], [x, y]) = (at(&nodes[parent]), at(node));
                diagram.path(pen, tone, format!("M{from_x} {from_y}H{x}V{y}"));
            }
        }
    }
    let tone_of = |node: &Node| match node.outcome {
        NodeKind::Solution => Tone::Third,
        NodeKind::DeadEnd => Tone::Fault,
        NodeKind::Onwards if stands(node) => Tone::First,
        NodeKind::Onwards => Tone::Plain,
    };
    for tone in [Tone::Plain, Tone::First, Tone::Third, Tone::Fault] {
        let dot = if tone == Tone::Fault { Dot::Square } else { Dot::Round };
        for node in shown.clone().filter(|node| tone_of(node) == tone) {
            diagram.dot(Pen::Hollow, tone, dot, at(node), 15);
        }
    }
    for node in shown {
        diagram.text(Pen::Small, tone_of(node), at(node), node.label.to_string());
    }
    diagram
}
