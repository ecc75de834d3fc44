//! The blackboard on which a proof is written, one numbered line at a time.
//!
//! A lesson writes a [`ProofStep`] for each line, and [`ProofSheet::scenes`] turns the steps into
//! scenes. The scene of each step has a [`Blackboard`] with that line and all the earlier ones.
//! A line states something about every size, and may add the numbers of the board on show.

use super::blank::{ProofBlank, Variables, filled_in, is_own_turn};
use super::{Link, Scene, Setting};
use crate::board::Tone;
use crate::text::{Message, message};

/// A `Blackboard` is a proof as far as it has been written.
#[derive(Clone, Debug, PartialEq)]
pub struct Blackboard {
    /// The cases of the proof. The list is empty if one argument covers every size.
    pub tabs: Vec<CaseTab>,
    /// A sentence about the cases that have no tab, because there are too many.
    pub tabs_note: Option<Message>,
    /// The table to which the lines refer.
    pub table: Option<ProofTable>,
    /// The lines so far. The last is the line in hand.
    pub lines: Vec<ProofLine>,
    /// The letters that the lines use.
    pub variables: Variables,
    /// The link that turns the blanks on or off, or `None` if the proof has no blanks.
    pub own_turn: Option<Link>,
    /// Whether the pupil has chosen to fill in the key values herself.
    pub is_own_turn: bool,
}

/// A `CaseTab` opens the argument for one class of sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseTab {
    /// Whether the method works on these sizes.
    pub works: bool,
    /// Whether this case is the one on show.
    pub is_chosen: bool,
    /// The name of the class, such as 6k + 2, and the command that opens it.
    pub link: Link,
}

/// A `ProofTable` holds the values that a proof compares, with a column for each group of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofTable {
    /// The heading of each column, with the colour of its pieces on the board.
    pub heads: Vec<(String, Tone)>,
    /// The heading of each row, and its cells. A cell is a list of terms, such as 3, 6, …, 9k.
    pub rows: Vec<(String, Vec<Vec<String>>)>,
    /// The index of the row that the line in hand is about.
    pub lit_row: Option<usize>,
    /// The indices of the columns that the line in hand is about.
    pub lit_columns: Vec<usize>,
}

/// A `ProofLine` is one numbered line on the blackboard.
#[derive(Clone, Debug, PartialEq)]
pub struct ProofLine {
    /// The general statement. If the line has a blank, a [`GAP`](super::GAP) stands in its place.
    pub text: Vec<Message>,
    /// What the statement comes to on the board on show.
    pub on_this_board: Option<Message>,
    /// The value that the pupil has yet to fill in.
    pub blank: Option<ProofBlank>,
}

/// A `ProofStep` is one line of a proof as its lesson writes it. The scene's caption is the line's
/// general statement.
#[derive(Debug)]
pub struct ProofStep {
    scene: Scene,
    on_this_board: Option<Message>,
    key_value: Option<&'static str>,
    is_key_in_table: bool,
    lit_row: Option<usize>,
    lit_columns: Vec<usize>,
}

impl From<Scene> for ProofStep {
    fn from(scene: Scene) -> Self {
        Self {
            scene,
            on_this_board: None,
            key_value: None,
            is_key_in_table: false,
            lit_row: None,
            lit_columns: Vec::new(),
        }
    }
}

impl ProofStep {
    /// Adds the numbers of the board on show, as a sentence that follows "On this board:".
    pub fn on_this_board(self, numbers: impl Into<Option<Message>>) -> Self {
        let on_this_board = numbers.into().map(|numbers| message!("on-this-board", numbers));
        Self { on_this_board, ..self }
    }

    /// Names the argument of the caption that a pupil fills in when she does the proof herself.
    /// That argument must be a number, or a formula in the proof's [`Variables`].
    pub fn asking(self, argument: &'static str) -> Self {
        Self { key_value: Some(argument), ..self }
    }

    /// Says that the value asked for is a term in the lit cells of the table, where it must be
    /// hidden as long as it is blank.
    pub fn hidden_in_table(self) -> Self {
        Self { is_key_in_table: true, ..self }
    }

    /// Returns the step as an ordinary scene, with no blackboard and with another caption.
    pub fn retold(self, caption: Message) -> Scene {
        Scene { caption: vec![caption], ..self.scene }
    }

    /// Lights a row of the table, and some of its columns, while this line is in hand.
    pub fn lighting(self, row: usize, columns: &[usize]) -> Self {
        Self { lit_row: Some(row), lit_columns: columns.into(), ..self }
    }
}

/// A `ProofSheet` holds the parts of a blackboard that stay the same from line to line.
#[derive(Clone, Debug, Default)]
pub struct ProofSheet {
    /// The cases of the proof, if it has several.
    pub tabs: Vec<CaseTab>,
    /// A sentence about the cases that have no tab.
    pub tabs_note: Option<Message>,
    /// The table to which the lines refer.
    pub table: Option<ProofTable>,
    /// The letters that the lines use.
    pub variables: Variables,
}

impl ProofSheet {
    /// Returns a sheet with no cases and no table.
    pub fn using(variables: Variables) -> Self {
        Self { variables, ..Self::default() }
    }

    /// Returns a scene for each step, with the blackboard as it stands after that step.
    pub fn scenes(mut self, setting: &Setting, steps: Vec<ProofStep>) -> Vec<Scene> {
        let is_own_turn = is_own_turn(&setting.choices);
        let own_turn = steps.iter().any(|step| step.key_value.is_some()).then(|| Link {
            label: message!("proof-own-turn"),
            command: setting.choose("blanks", if is_own_turn { &[] } else { &[1] }),
        });
        let lines: Vec<_> = steps.iter().map(|step| self.line(step, setting)).collect();
        let scene = |(index, step): (usize, ProofStep)| {
            let ProofStep { mut scene, lit_row, lit_columns, .. } = step;
            if lines[index].blank.is_some() {
                // The finding would give the answer away.
                (scene.caption, scene.finding) = (lines[index].text.clone(), None);
            }
            scene.blackboard = Some(Blackboard {
                tabs: self.tabs.clone(),
                tabs_note: self.tabs_note.clone(),
                table: self.table.clone().map(|table| ProofTable { lit_row, lit_columns, ..table }),
                lines: lines[..=index].into(),
                variables: self.variables.clone(),
                own_turn: own_turn.clone(),
                is_own_turn,
            });
            scene
        };
        steps.into_iter().enumerate().map(scene).collect()
    }

    /// Returns a step's line. A key value that is left blank may be hidden in the table too.
    fn line(&mut self, step: &ProofStep, setting: &Setting) -> ProofLine {
        let mut text = step.scene.caption.clone();
        let blank = (step.key_value.filter(|_| is_own_turn(&setting.choices)))
            .and_then(|argument| ProofBlank::of(&text, argument))
            .filter(|blank| !filled_in(&setting.choices, blank));
        if let Some(blank) = &blank {
            blank.cut_out_of(&mut text);
            if let Some((table, row)) =
                self.table.as_mut().zip(step.lit_row).filter(|_| step.is_key_in_table)
            {
                table.hide(&blank.answer, row, &step.lit_columns);
            }
        }
        ProofLine { text, on_this_board: step.on_this_board.clone(), blank }
    }
}

impl ProofTable {
    /// Returns a table in which nothing is lit.
    pub const fn new(heads: Vec<(String, Tone)>, rows: Vec<(String, Vec<Vec<String>>)>) -> Self {
        Self { heads, rows, lit_row: None, lit_columns: Vec::new() }
    }

    /// Replaces a value by a question mark, wherever it is a term in these cells of a row.
    fn hide(&mut self, value: &str, row: usize, columns: &[usize]) {
        let cells = self.rows.get_mut(row).into_iter().flat_map(|row| row.1.iter_mut().enumerate());
        let terms = cells.filter(|(column, _)| columns.contains(column)).flat_map(|cell| cell.1);
        terms.filter(|term| *term == value).for_each(|term| *term = "?".into());
    }
}
