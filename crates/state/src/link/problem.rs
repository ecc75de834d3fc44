//! Turns the argument of the script API's `Zongheng.analyse` into a task for the solver.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::network::{MOST_GROUPS, Network, NetworkLine};
use zongheng_core::notation::{check_length, read_cell_number, read_number, unreadable};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::task::{Cells, Label, Letters, TASK_KEYS, Work, read_rows};
use zongheng_core::text::{Message, message};

use crate::link::reading::{check_size, is_link, read_work_with};
use crate::{Keys, Request};

/// A problem as a script states it. Every value is text, and an empty string stands for `null`.
#[derive(Default)]
pub struct Problem {
    /// The options, such as the size and the line sum, under the keys that links use.
    pub keys: Keys,
    /// The contents of each cell in order, if the script listed them.
    pub cells: Option<Vec<String>>,
    /// The lines of a figure, each as a list of cell indices, if the script listed them.
    pub lines: Option<Vec<Vec<String>>>,
    /// The lines of a figure in groups, if the script listed them so.
    pub groups: Option<Vec<LineGroup>>,
    /// The board as pasted text or as a link. It is empty if the script gave none.
    pub text: String,
}

/// A `LineGroup` is a set of lines that share one sum, as a script states it.
#[derive(Default)]
pub struct LineGroup {
    /// The lines, each as a list of cell indices.
    pub lines: Vec<Vec<String>>,
    /// The sum of each line. It is empty if the script gave none.
    pub sum: String,
}

impl Problem {
    /// Returns the task, in which everything on the board is a given, and a note for each guess
    /// that was made in reading it.
    pub fn task(&self, topic: Topic) -> Result<(Work, Vec<Message>), Refusal> {
        check_length(self.text.len())?;
        if self.groups.is_some() && (self.lines.is_some() || !topic.takes_key(Key::Figure)) {
            return Err(unreadable(message!("problem-groups")));
        }
        let size = self.keys.get(Key::Size).map(Request::read_size).transpose()?;
        let has_text = !self.text.trim().is_empty();
        let (work, notes) = if topic.takes_numbers()
            && let Some(cells) = &self.cells
        {
            (self.filled(topic, cells)?, Vec::new())
        } else if has_text && topic.takes_key(Key::Figure) && !is_link(&self.text) {
            (self.filled(topic, &listed_cells(&self.text))?, Vec::new())
        } else if has_text {
            let is_algebra =
                [Key::Ask, Key::Repeats].iter().any(|&key| self.keys.get(key).is_some());
            let letters = if is_algebra { Letters::Unknowns } else { Letters::Guessed };
            let reading = read_work_with(topic, &self.text, size, letters)?;
            (reading.work, reading.notes)
        } else if topic.takes_key(Key::Figure) {
            (self.laid_out(topic, size.map(|n| n as usize))?, Vec::new())
        } else {
            (Work::blank_for(topic, size, self.keys.get(Key::Numbers))?, Vec::new())
        };
        check_size(&work, size)?;
        let mut task = work.locked(true);
        for key in TASK_KEYS {
            self.keys.get(key).map(|value| task.set_task_key(key, value)).transpose()?;
        }
        let sums: Vec<_> = self.groups.iter().flatten().map(|group| group.sum.as_str()).collect();
        if sums.iter().any(|sum| !sum.is_empty()) {
            task.set_task_key(Key::Sum, &(sums.join(":") + ":"))?;
        }
        task.check()?;
        Ok((task, notes))
    }

    /// Returns a board that holds the listed numbers and letters.
    fn filled(&self, topic: Topic, cells: &[String]) -> Result<Work, Refusal> {
        let count = cells.len();
        let mut work = if topic.takes_key(Key::Figure) {
            self.laid_out(topic, Some(count))?
        } else if let Some(rows) = read_rows(self.keys.get(Key::Rows).unwrap_or_default())? {
            if !count.is_multiple_of(rows as usize) {
                return Err(unreadable(message!("problem-not-rectangle", count, rows)));
            }
            let width = (count / rows as usize).to_string();
            Work::from_board_key_with_rows(topic, &width, Some(rows))?
        } else {
            Work::blank_for(topic, Some(topic.size_for(count).max(1)), None)?
        };
        if work.cells.layout().cell_count() != count {
            let size = work.cells.layout().cell_count();
            return Err(unreadable(match work.cells.network() {
                Some(_) => message!("figure-other-size", count = size, size = count),
                None => message!("problem-not-square", count),
            }));
        }
        for (spot, cell) in
            work.cells.clone().spots().zip(cells).filter(|(_, cell)| !cell.trim().is_empty())
        {
            // JavaScript writes a number below a millionth with an exponent, as 1e-7.
            let tiny = read_number(cell).ok().filter(|number| number.to_f64().abs() < 1e-6);
            match tiny.map_or_else(|| read_cell_number(cell), Ok) {
                Ok(number) => work.cells.put(spot, Some(number.into())),
                Err(_) if cell.contains(char::is_alphabetic) => {
                    work.cells.set_label(spot, Some(Label::read(cell)?))
                }
                Err(refusal) => return Err(refusal),
            }
        }
        work.cells.check_label_count()?;
        Ok(work)
    }

    /// Returns the lines that the script listed, in `lines` or in `groups`.
    fn listed_lines(&self) -> Result<Option<Vec<NetworkLine>>, Refusal> {
        let groups: Vec<_> = match (&self.lines, &self.groups) {
            (Some(lines), _) => vec![lines],
            (None, Some(groups)) if groups.len() > MOST_GROUPS => {
                return Err(
                    Reason::PastLimit(message!("group-too-many", limit = MOST_GROUPS)).into()
                );
            }
            (None, Some(groups)) => groups.iter().map(|group| &group.lines).collect(),
            (None, None) => return Ok(None),
        };
        if let Some(group) = self.groups.iter().flatten().position(|group| group.lines.is_empty()) {
            return Err(unreadable(message!("group-empty", group = group + 1)));
        }
        let cell = |text: &String| {
            text.parse().map_err(|_| unreadable(message!("bad-figure", value = excerpt(text))))
        };
        let mut all = Vec::new();
        for (group, lines) in groups.into_iter().enumerate() {
            for cells in lines {
                let cells = cells.iter().map(cell).collect::<Result<Vec<usize>, _>>()?;
                all.push(NetworkLine { group, ..NetworkLine::straight(cells) });
            }
        }
        Ok(Some(all))
    }

    /// Returns the problem's figure with empty cells. Without `count`, the highest index in the
    /// lines decides how many cells there are.
    fn laid_out(&self, topic: Topic, count: Option<usize>) -> Result<Work, Refusal> {
        let network = match (self.listed_lines()?, self.keys.get(Key::Figure)) {
            (None, Some(figure)) => topic.read_network(figure)?,
            (None, None) => return Err(unreadable(message!("problem-no-lines"))),
            (Some(lines), _) => {
                let last = lines.iter().flat_map(|line| &line.cells).max();
                Network::in_rows(
                    count.unwrap_or(last.map_or(0, |last| last.saturating_add(1))),
                    lines,
                )?
            }
        };
        Ok(topic.blank(1).with_cells(Cells::on(Rc::new(network))))
    }
}

/// Splits a list of cells. Spaces separate cells only if the text has no other separator, because
/// an expression may contain spaces.
fn listed_cells(text: &str) -> Vec<String> {
    let text = text.trim().replace(['，', '、', '；', ';', '\t', '\n'], ",");
    let cells: Vec<_> = if text.contains(',') {
        text.split(',').collect()
    } else {
        text.split_whitespace().collect()
    };
    cells
        .into_iter()
        .map(|cell| if [".", "_", "?", "□", "○"].contains(&cell.trim()) { "" } else { cell }.into())
        .collect()
}
