//! Records the tree of choices of a method that searches, so that a replay can draw the tree as it
//! grows.

/// A `Tree` holds the choices of a search, with the steps at which each was made and taken back.
#[derive(Debug, Default)]
pub struct Tree {
    /// The choices, in the order in which they were made.
    nodes: Vec<Node>,
    /// The index of the deepest choice that still stands. It is used only while recording.
    open: Option<usize>,
    /// Whether the trace stops at a solution, with more of the search to come.
    pub goes_on: bool,
}

/// A `Node` is one choice in a search tree.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The index of the choice before this one on its path, or `None` at the top level.
    pub parent: Option<usize>,
    /// The number of choices above this one.
    pub depth: i32,
    /// The column in which the node is drawn. A first child shares its parent's lane, and any other
    /// node begins a new lane.
    pub lane: i32,
    /// The value that was chosen, which is written on the node.
    pub label: i32,
    /// The step that makes the choice.
    pub made_at: usize,
    /// The step that takes the choice back, or `usize::MAX` if none does.
    pub unmade_at: usize,
    /// Where the choice leads.
    pub outcome: NodeKind,
}

/// A `NodeKind` says where a choice leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// The search goes on to a further choice.
    Onwards,
    /// No further choice is possible, so the search must go back.
    DeadEnd,
    /// The choice completes a solution.
    Solution,
}

impl Tree {
    /// Returns the choices that have been made up to and including a step.
    pub fn nodes_at(&self, step: usize) -> &[Node] {
        &self.nodes[..self.nodes.partition_point(|node| node.made_at <= step)]
    }

    /// Returns the steps, up to and including `step`, that made a choice with this outcome.
    pub fn steps_with(&self, outcome: NodeKind, step: usize) -> impl Iterator<Item = usize> {
        self.nodes_at(step)
            .iter()
            .filter(move |node| node.outcome == outcome)
            .map(|node| node.made_at)
    }

    /// Adds a choice under the deepest choice that still stands.
    pub(super) fn make(&mut self, label: i32, outcome: NodeKind, step: usize) {
        let parent = self.open.replace(self.nodes.len());
        let is_first_child = parent.is_some_and(|parent| parent + 1 == self.nodes.len());
        self.nodes.push(Node {
            parent,
            depth: parent.map_or(0, |parent| self.nodes[parent].depth + 1),
            lane: self.nodes.last().map_or(0, |last| last.lane + i32::from(!is_first_child)),
            label,
            made_at: step,
            unmade_at: usize::MAX,
            outcome,
        });
    }

    /// Takes back the deepest choice that still stands.
    pub(super) fn unmake(&mut self, step: usize) {
        if let Some(open) = self.open {
            self.nodes[open].unmade_at = step;
            self.open = self.nodes[open].parent;
        }
    }
}
