//! Implements the core's `Rules` trait for every task with pieces but the plain one of n queens.

use std::rc::Rc;

use serde_json::{Value, json};
use zongheng_core::Key;
use zongheng_core::board::{PieceKind, Spot};
use zongheng_core::choice::Choice;
use zongheng_core::expression::Expression;
use zongheng_core::layout::LONGEST_SIDE;
use zongheng_core::notation::read_quantity;
use zongheng_core::picture::Picture;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{
    Aids, Analysis, Cells, Completion, Enumeration, Goal, Review, Rules, Token, read_flag,
};
use zongheng_core::text::{Argument, Message, message};

use super::finder::Completer;
use super::graph::Graph;
use super::optimum::{Challenger, Optimiser, Outcome, Target, is_quickly_proved_best};
use super::{Problem, Study, reasons, review};
use crate::queens::Queen;
use crate::queens::rules::{QueensRules, queens_on};

/// `Terms` are what a task states about its pieces. The board's shape is stored in the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Terms {
    piece: PieceKind,
    is_torus: bool,
    goal: Option<Goal>,
    pieces: Option<usize>,
}

impl Terms {
    /// The terms of a task that states nothing.
    pub const PLAIN: Self =
        Self { piece: PieceKind::Queen, is_torus: false, goal: None, pieces: None };

    /// Returns the task's board, on which only the givens stand.
    fn task(&self, cells: &Cells) -> Problem {
        self.problem(&cells.givens())
    }

    /// Returns the board as it stands.
    fn problem(&self, cells: &Cells) -> Problem {
        Problem {
            is_torus: self.is_torus,
            pieces: self.pieces,
            placed: cells.entries().map(|(spot, _)| spot).collect(),
            blocked: cells.blocked().collect(),
            ..Problem::new(self.piece, cells.area(), self.goal.unwrap_or(Goal::Most))
        }
    }
}

fn read_piece_count(value: &str, cells: &Cells) -> Result<usize, Refusal> {
    let most = cells.layout().cell_count();
    let fits = |count: &f64| (1.0..=most as f64).contains(count) && *count == count.round();
    read_quantity(value).filter(fits).map(|count| count as usize).ok_or_else(|| {
        let (value, allowed) = (value.into(), format!("1 … {most}"));
        Reason::BadValue { key: Key::Pieces.name(), value, allowed }.into()
    })
}

/// Returns the cells with a piece added on each of these squares.
fn filled(mut cells: Cells, spots: &[Spot]) -> Cells {
    spots.iter().for_each(|&spot| cells.put(spot, Some(Token::Piece)));
    cells
}

impl Rules for Terms {
    fn keys(&self) -> Vec<(Key, String)> {
        let keys = [
            (self.piece != PieceKind::Queen).then(|| (Key::Piece, self.piece.id().into())),
            self.is_torus.then(|| (Key::Torus, "1".into())),
            self.goal.map(|goal| (Key::Goal, goal.id().into())),
            self.pieces.map(|count| (Key::Pieces, count.to_string())),
        ];
        keys.into_iter().flatten().collect()
    }

    /// Terms that amount to the plain task give [`QueensRules`], which have a solver of their own.
    fn with_key(&self, cells: &Cells, key: Key, value: &str) -> Result<Rc<dyn Rules>, Refusal> {
        let (mut terms, stated) = (*self, Some(value).filter(|value| !value.is_empty()));
        match key {
            Key::Piece => terms.piece = stated.map_or(Ok(PieceKind::Queen), PieceKind::read)?,
            Key::Torus => terms.is_torus = read_flag(key, value)?.unwrap_or(false),
            Key::Goal => terms.goal = stated.map(Goal::read).transpose()?,
            Key::Pieces => {
                terms.pieces = stated.map(|value| read_piece_count(value, cells)).transpose()?;
            }
            _ => {}
        }
        let one_in_each_column = Self { pieces: Some(cells.n() as usize), ..Self::PLAIN };
        if [Self::PLAIN, one_in_each_column].contains(&terms) && !cells.is_oblong() {
            Ok(Rc::new(QueensRules))
        } else if cells.area().longer_side() > LONGEST_SIDE {
            Err(Reason::PastLimit(message!("pieces-too-large", limit = LONGEST_SIDE)).into())
        } else {
            Ok(Rc::new(terms))
        }
    }

    fn set_a_task(&self) -> bool {
        true
    }

    fn piece(&self) -> PieceKind {
        self.piece
    }

    fn is_torus(&self) -> bool {
        self.is_torus
    }

    fn pieces_needed(&self, _cells: &Cells) -> Option<usize> {
        self.pieces
    }

    fn open_goal(&self) -> Option<Goal> {
        self.pieces.is_none().then(|| self.goal.unwrap_or(Goal::Most))
    }

    fn meets_goal(&self, cells: &Cells) -> bool {
        self.problem(cells).meets_goal()
    }

    fn is_solved(&self, cells: &Cells) -> bool {
        let problem = self.problem(cells);
        let count = problem.placed.len();
        let has_room = || problem.goal == Goal::Most && !problem.free_squares().is_empty();
        problem.meets_goal()
            && match self.pieces {
                Some(pieces) => count == pieces,
                None => !has_room() && is_quickly_proved_best(&self.task(cells), count),
            }
    }

    fn complete(&self, cells: &Cells, seed: u64, mut patience: i64) -> Completion {
        let (problem, cells) = (self.problem(cells), cells.clone());
        if !problem.is_legal() {
            return Completion::Settled(Count::None, None);
        }
        let (mut optimiser, mut completer) = (Optimiser::new(&self.task(&cells)), None);
        Completion::Stepping(Box::new(move || {
            let wanted = match optimiser.advance(&mut patience)? {
                Target::Pieces(pieces) => pieces.checked_sub(problem.placed.len()),
                Target::Impossible => None,
                Target::Unproved => return Some((Count::GaveUp, None)),
            };
            let Some(wanted) = wanted else { return Some((Count::None, None)) };
            let start = || Completer::new(&Graph::new(problem.clone()).into(), wanted, seed);
            let completer = completer.get_or_insert_with(start);
            let count = completer.advance(&mut patience)?;
            Some((count, completer.found.as_ref().map(|spots| filled(cells.clone(), spots))))
        }))
    }

    fn improve(&self, cells: &Cells, mut patience: i64) -> Completion {
        let (graph, givens) = (Graph::new(self.task(cells)).into(), cells.givens());
        let mut challenger = Challenger::new(&graph, Some(cells.entries().count()));
        Completion::Stepping(Box::new(move || {
            Some(match challenger.advance(&mut patience)? {
                Outcome::Beaten(spots) => (Count::AtLeastOne, Some(filled(givens.clone(), &spots))),
                Outcome::Unbeatable => (Count::None, None),
                Outcome::GaveUp => (Count::GaveUp, None),
            })
        }))
    }

    fn enumerate(&self, cells: &Cells, _asked: Option<&Expression>) -> Enumeration {
        let (task, problem, mut study) = (self.task(cells), self.problem(cells), None);
        Enumeration::Counting(Box::new(move || {
            // The study starts late, so that it finds the best number that the solver has cached.
            let start = || Study::within(&task, problem.clone(), PATIENCE);
            let found = study.get_or_insert_with(start).advance()?;
            Some(Analysis::of_counts(found.count, found.unique))
        }))
    }

    fn insight(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::insight(&self.problem(cells))
    }

    fn deduce(&self, cells: &Cells, _depth: Depth) -> Option<Reasoning> {
        reasons::deduce(&self.problem(cells))
    }

    fn contradiction(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::contradiction(&self.problem(cells))
    }

    fn mendings(&self, _cells: &Cells) -> Vec<Reasoning> {
        Vec::new()
    }

    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument {
        Queen::on(spot, cells.rows()).into()
    }

    fn instruction(&self, cells: &Cells) -> Vec<Message> {
        review::instruction(&self.task(cells))
    }

    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review {
        let is_solved = self.is_solved(cells);
        let judgement =
            review::judge(&self.problem(cells), is_solved, picture, aids.shades_attacks);
        let caption =
            if is_solved { Review::solved_caption(cells) } else { self.instruction(cells) };
        Review { caption, judgement, kit: None, blames_assumption: false }
    }

    fn report(&self, cells: &Cells) -> Result<Value, Refusal> {
        let problem = self.problem(cells);
        let pair = |spot: Spot| [spot.column + 1, cells.rows() - spot.row];
        let conflicts: Vec<_> =
            problem.clashes().iter().map(|attack| [attack.from, attack.to].map(pair)).collect();
        let verdict = match (problem.is_legal(), self.is_solved(cells)) {
            (false, _) => "conflict",
            (true, true) => "solved",
            (true, false) => "incomplete",
        };
        let queens = self.report_solution(cells);
        Ok(json!({ "queens": queens, "verdict": verdict, "conflicts": conflicts }))
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        queens_on(cells).iter().map(|queen| json!([queen.x, queen.y])).collect()
    }
}
