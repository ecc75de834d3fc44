//! A problem as `Zongheng.analyse` takes it.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::network::{Network, NetworkLine};
use zongheng_core::notation::{check_length, read_cell_number, read_number, unreadable};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Refusal, excerpt};
use zongheng_core::task::{Cells, Label, Letters, TASK_KEYS, Work};
use zongheng_core::text::{Message, message};

use crate::link::reading::{check_size, is_link, read_work_with};
use crate::{Keys, Request};

/// Each value as text, with an empty one for `null`.
#[derive(Default)]
pub struct Problem {
    pub keys: Keys,
    pub cells: Option<Vec<String>>,
    pub lines: Option<Vec<Vec<String>>>,
    pub text: String,
}

impl Problem {
    /// The task, with all that is on its board given, and each guess that was made.
    pub fn task(&self, topic: Topic) -> Result<(Work, Vec<Message>), Refusal> {
        check_length(self.text.len())?;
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
        task.check()?;
        Ok((task, notes))
    }

    fn filled(&self, topic: Topic, cells: &[String]) -> Result<Work, Refusal> {
        let count = cells.len();
        let mut work = if topic.takes_key(Key::Figure) {
            self.laid_out(topic, Some(count))?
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

    /// With no `count`, the lines say how many cells there are.
    fn laid_out(&self, topic: Topic, count: Option<usize>) -> Result<Work, Refusal> {
        let network = match (&self.lines, self.keys.get(Key::Figure)) {
            (None, Some(figure)) => topic.read_network(figure)?,
            (None, None) => return Err(unreadable(message!("problem-no-lines"))),
            (Some(lines), _) => {
                let cell = |text: &String| {
                    text.parse()
                        .map_err(|_| unreadable(message!("bad-figure", value = excerpt(text))))
                };
                let line = |cells: &Vec<String>| {
                    cells
                        .iter()
                        .map(cell)
                        .collect::<Result<Vec<usize>, _>>()
                        .map(NetworkLine::straight)
                };
                let lines: Vec<_> = lines.iter().map(line).collect::<Result<_, _>>()?;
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

/// Spaces part the cells only where nothing firmer does, since an expression may have some.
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
