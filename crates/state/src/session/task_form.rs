//! The form in which a teacher sets a task, and its conversion to and from a board.

use zongheng_core::Key;
use zongheng_core::Refusal;
use zongheng_core::choice::Choice;
use zongheng_core::notation::{check_commas, read_numbers, unreadable, write_numbers};
use zongheng_core::task::{Analyser, Goal, Question, Solver, Values, Work};
use zongheng_core::text::{MessageId, id, message};

/// A `TaskForm` holds the fields of the dialog that sets a task, as the teacher typed them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskForm {
    /// Which numbers the board takes, as an id from [`TaskForm::number_kinds`].
    pub numbers: String,
    /// The numbers to use, if `numbers` is `list`.
    pub list: String,
    /// The sum or product that every line must have. It is empty if none is stated.
    pub sum: String,
    /// Whether the numbers of a line are multiplied and not added.
    pub multiplies: bool,
    /// Whether the diagonals are free of the rule.
    pub skips_diagonals: bool,
    /// Whether a number may be used more than once.
    pub repeats: bool,
    /// The id of the kind of chess piece. It is empty for queens.
    pub piece: String,
    /// The id of the pieces' goal. It is empty for the plain task of n queens.
    pub goal: String,
    /// The number of pieces. It is empty if the pupil is to find the best number.
    pub pieces: String,
    /// The board's height. It is empty for a square.
    pub rows: String,
    /// The width of a rectangle of numbers, or of the square that may become one.
    pub width: i32,
    /// Whether the board is to be a rectangle of numbers, even while no height has been typed.
    pub is_rectangle: bool,
    /// Whether the board's opposite edges are joined.
    pub is_torus: bool,
    /// The squares on which no piece may stand, as pairs (x, y).
    pub blocked: String,
    /// What the task asks for, as an id from [`TaskForm::question_kinds`].
    pub question: String,
    /// The expression whose value is asked for, if `question` is `value`.
    pub expression: String,
}

impl TaskForm {
    /// Returns the form filled in with the task as it stands.
    pub fn of(work: &Work) -> Self {
        let stated = work.task_key(Key::Numbers).unwrap_or_default();
        let (numbers, list) = match read_numbers(&stated) {
            _ if stated.is_empty() => ("auto", Vec::new()),
            _ if stated == work.usual_numbers() => ("normal", Vec::new()),
            Ok(numbers) => ("list", numbers.iter().map(ToString::to_string).collect()),
            Err(_) => (stated.as_str(), Vec::new()),
        };
        let squares = work
            .cells
            .blocked()
            .map(|spot| format!("({}, {})", spot.column + 1, work.cells.rows() - spot.row));
        let asked =
            work.question.as_deref().and_then(Question::expression).map(ToString::to_string);
        Self {
            numbers: numbers.into(),
            list: list.join(", "),
            sum: work.task_key(Key::Sum).unwrap_or_default(),
            multiplies: work.rules.multiplies(),
            skips_diagonals: work.task_key(Key::Diagonals).is_some(),
            repeats: work.task_key(Key::Repeats).is_some(),
            piece: work.task_key(Key::Piece).unwrap_or_default(),
            goal: work.task_key(Key::Goal).unwrap_or_else(|| {
                let has_goal = work.topic.takes_key(Key::Goal) && !work.is_plain_queens();
                if has_goal { Goal::Most.id() } else { "" }.into()
            }),
            pieces: work.task_key(Key::Pieces).unwrap_or_default(),
            rows: work.task_key(Key::Rows).unwrap_or_default(),
            width: work.n(),
            is_rectangle: work.topic.takes_numbers() && work.cells.is_oblong(),
            is_torus: work.rules.is_torus(),
            blocked: squares.collect::<Vec<_>>().join(" "),
            question: work.question.as_deref().map_or("board", Question::name).into(),
            expression: asked.unwrap_or_else(|| work.cells.letters().chars().take(1).collect()),
        }
    }

    /// Returns the id and the label of each choice of numbers. A label's message may use `$count`.
    pub fn number_kinds(work: &Work) -> Vec<(&'static str, MessageId)> {
        let consecutive =
            work.cells.network().is_none().then_some(("consecutive", id!("numbers-consecutive")));
        let first = [
            ("auto", id!("numbers-auto")),
            ("normal", id!("numbers-usual")),
            ("any", id!("numbers-any")),
            ("whole", id!("numbers-whole")),
            ("primes", id!("numbers-primes")),
        ];
        first.into_iter().chain(consecutive).chain([("list", id!("numbers-listed"))]).collect()
    }

    /// Returns the ids of the questions that can be asked about this board.
    pub fn question_kinds(work: &Work) -> Vec<&'static str> {
        let kinds = ["board", "value"].into_iter().chain(Question::NAMED.map(|(name, _)| name));
        kinds
            .filter(|&kind| {
                work.topic.takes_numbers() || matches!(kind, "board" | "ways" | "different-ways")
            })
            .collect()
    }

    /// Returns the task that the form sets, in which everything on the board is given. A question
    /// that is quickly seen to have endlessly many answers is refused.
    pub fn task(&self, work: &Work) -> Result<Work, Refusal> {
        let mut task = work.with_everything_given();
        let numbers = match self.numbers.as_str() {
            // Setting the task then chooses the numbers: see `Work::interpret`.
            "auto" => String::new(),
            "normal" => {
                task.set_task_key(Key::Rows, &self.rows)?;
                task.usual_numbers()
            }
            // The list is parsed here, because as the value of a key an empty list would mean no
            // list.
            "list" => {
                check_commas(&self.list)?;
                write_numbers(&read_numbers(&self.list)?)
            }
            named => named.into(),
        };
        let ask = match self.question.as_str() {
            "board" => "",
            "value" if self.expression.trim().is_empty() => {
                return Err(unreadable(message!("ask-nothing")));
            }
            "value" => &self.expression,
            named => named,
        };
        let keys = [
            // The old blocked squares go first, so that they cannot stand in the way of a new height.
            (Key::Blocked, ""),
            (Key::Rows, &self.rows),
            (Key::Piece, &self.piece),
            (Key::Torus, if self.is_torus { "1" } else { "" }),
            (Key::Goal, &self.goal),
            (Key::Pieces, &self.pieces),
            (Key::Blocked, &self.blocked),
            (Key::Operation, if self.multiplies { "product" } else { "" }),
            (Key::Diagonals, if self.skips_diagonals { "0" } else { "" }),
            (Key::Repeats, if self.repeats { "1" } else { "" }),
            (Key::Numbers, &numbers),
            (Key::Sum, &self.sum),
            (Key::Ask, ask),
        ];
        keys.into_iter().try_for_each(|(key, value)| task.set_task_key(key, value))?;
        task.check()?;
        if self.numbers == "auto" {
            task = with_usual_numbers_if_they_fit(task);
        }
        if task.question.is_some() && Analyser::quickly(&task.interpret().work) == Values::Endless {
            return Err(unreadable(message!("unmarkable-endless")));
        }
        Ok(task)
    }
}

/// Gives a task the numbers 1, 2, 3… if they can solve it. A stated sum normally lifts that
/// assumption, but a teacher who gives a sum that those numbers reach most likely means them. The
/// form shows her the result before she applies it.
fn with_usual_numbers_if_they_fit(task: Work) -> Work {
    let is_plain = task.task_key(Key::Sum).is_some()
        && [Key::Letters, Key::Operation, Key::Repeats]
            .iter()
            .all(|&key| task.task_key(key).is_none());
    let mut usual = task.clone();
    let fits = is_plain
        && usual.set_task_key(Key::Numbers, &task.usual_numbers()).is_ok()
        && usual.check().is_ok()
        && Solver::quickly(&usual).1.is_some();
    if fits { usual } else { task }
}
