//! The choices of a method that searches, and the steps at which each was made and unmade.

#[derive(Debug, Default)]
pub struct Tree {
    /// In the order made.
    nodes: Vec<Node>,
    /// The deepest choice that still stands, while recording.
    open: Option<usize>,
    /// Whether the trace stops at a solution, with more of the search to come.
    pub goes_on: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: Option<usize>,
    pub depth: i32,
    /// A first choice stands under its parent, and any other begins a new lane.
    pub lane: i32,
    pub label: i32,
    pub made_at: usize,
    pub unmade_at: usize,
    pub outcome: NodeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Onwards,
    DeadEnd,
    Solution,
}

impl Tree {
    /// The choices made up to a step.
    pub fn nodes_at(&self, step: usize) -> &[Node] {
        &self.nodes[..self.nodes.partition_point(|node| node.made_at <= step)]
    }

    /// The steps, up to `step`, at which a choice had this outcome.
    pub fn steps_with(&self, outcome: NodeKind, step: usize) -> impl Iterator<Item = usize> {
        self.nodes_at(step)
            .iter()
            .filter(move |node| node.outcome == outcome)
            .map(|node| node.made_at)
    }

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

    pub(super) fn unmake(&mut self, step: usize) {
        if let Some(open) = self.open {
            self.nodes[open].unmade_at = step;
            self.open = self.nodes[open].parent;
        }
    }
}
