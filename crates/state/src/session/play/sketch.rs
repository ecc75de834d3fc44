//! Drawing a figure in Play, by placing its cells on a sheet of dots and joining them into lines.
//!
//! Every change is made to the board itself, so Undo, links and storage also hold an unfinished
//! figure.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::Point;
use zongheng_core::board::{Area, Face, Mark, Piece, Spot, Tone};
use zongheng_core::choice_enum;
use zongheng_core::judgement::Mood;
use zongheng_core::network::{Network, NetworkLine, SCALE, are_too_close};
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::task::Cells;
use zongheng_core::text::{Message, id, message};

use crate::{Event, Play, Screen, Status};

/// The distance between neighbouring dots, in the units of a [`Spot`].
const PITCH: i32 = 14;
/// The number of dots from the middle to the edge of an empty sheet.
const LEAST_DOTS: i32 = 5;
/// The most dots along one side. A larger figure gets dots that are further apart.
const MOST_DOTS: i32 = 30;
/// The most groups that the tools offer, which is the number of colours for lines.
const MOST_DRAWN_GROUPS: usize = 4;

choice_enum!(
    /// The drawing tool, which decides whether a tap adds and removes cells, picks cells for a
    /// line, or moves a line to another group.
    Tool, "tool", { Cells = "cells", Lines = "lines", Groups = "groups" }
);

/// A `Sketch` is the state of the drawing tools. The figure itself is part of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The tool in use.
    pub tool: Tool,
    /// The indices of the cells that have been picked for the next line.
    pub picked: Vec<usize>,
}

/// A `SketchEdit` is a press of one of the drawing tools' buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchEdit {
    /// Starts a new figure that has one cell.
    New,
    /// Starts drawing on the open figure with this tool, or changes to this tool.
    Use(Tool),
    /// Joins the picked cells into a line.
    Join {
        /// Whether the line is drawn as a ring.
        is_round: bool,
    },
    /// Removes the line with this index.
    RemoveLine(usize),
    /// Moves the line with this index to the next group, or from the last group back to the first.
    Regroup(usize),
    /// Closes the drawing tools, or says why the figure is not finished.
    Finish,
}

impl Play {
    /// Applies a drawing button. It does nothing if the board is not a figure.
    pub(super) fn edit_sketch(&mut self, edit: SketchEdit, events: &mut Vec<Event>) {
        let Some(network) = self.work().cells.network() else { return };
        let (cells, mut lines) = (network.cells().to_vec(), network.lines().to_vec());
        match edit {
            SketchEdit::New => {
                let Ok(network) = Network::new(vec![Spot::new(-3 * PITCH, 0)], Vec::new()) else {
                    return;
                };
                self.open(self.work().cleared().with_cells(Cells::new(network)), events);
                self.edit_sketch(SketchEdit::Use(Tool::Cells), events);
            }
            SketchEdit::Use(tool) => {
                self.settle();
                (self.chosen, self.sketch) = (None, Some(Sketch { tool, picked: Vec::new() }));
            }
            SketchEdit::Join { is_round } => {
                let picked =
                    self.sketch.as_ref().map(|sketch| sketch.picked.clone()).unwrap_or_default();
                let is_same = |line: &NetworkLine| {
                    line.cells.len() == picked.len()
                        && picked.iter().all(|cell| line.cells.contains(cell))
                };
                if picked.len() < 2 {
                    self.say(message!("sketch-too-short"));
                } else if let Some(line) = lines.iter().position(is_same) {
                    self.say(message!("sketch-same-line", line = line + 1));
                } else {
                    lines.push(NetworkLine {
                        cells: if is_round { picked } else { end_to_end(picked, &cells) },
                        is_round,
                        group: 0,
                    });
                    self.redraw(cells, lines, &Some, events);
                }
            }
            SketchEdit::RemoveLine(line) if line < lines.len() => {
                lines.remove(line);
                self.redraw(cells, lines, &Some, events);
            }
            SketchEdit::Regroup(line) if line < lines.len() => {
                let others = lines.iter().enumerate().filter(|&(other, _)| other != line);
                let unused = others.map(|(_, other)| other.group + 1).max().unwrap_or(0);
                let next = lines[line].group + 1;
                lines[line].group =
                    if next <= unused && next < MOST_DRAWN_GROUPS { next } else { 0 };
                self.redraw(cells, lines, &Some, events);
            }
            SketchEdit::RemoveLine(_) | SketchEdit::Regroup(_) => {}
            SketchEdit::Finish => match network.check() {
                Ok(()) => {
                    self.settle();
                    self.sketch = None;
                }
                Err(refusal) => self.say(refusal.message()),
            },
        }
    }

    /// Applies a tap with the current tool: adds or removes a cell, or picks a cell for a line.
    pub(super) fn tap_sketch(&mut self, spot: Option<Spot>, events: &mut Vec<Event>) {
        let (Some(network), Some(sketch)) = (self.history.work().cells.network(), &mut self.sketch)
        else {
            return;
        };
        let (mut cells, mut lines) = (network.cells().to_vec(), network.lines().to_vec());
        self.remark = None;
        match (sketch.tool, spot, cells.iter().position(|&cell| Some(cell) == spot)) {
            (Tool::Lines, _, Some(cell)) if sketch.picked.contains(&cell) => {
                sketch.picked.retain(|&other| other != cell)
            }
            (Tool::Lines, _, Some(cell)) => sketch.picked.push(cell),
            (Tool::Cells, _, Some(removed)) => {
                cells.remove(removed);
                for line in &mut lines {
                    line.cells.retain(|&cell| cell != removed);
                    line.cells.iter_mut().for_each(|cell| *cell -= usize::from(*cell > removed));
                }
                lines.retain(|line| !line.cells.is_empty());
                self.redraw(
                    cells,
                    lines,
                    &|cell| Some(cell + usize::from(cell >= removed)),
                    events,
                );
            }
            (Tool::Cells, Some(spot), None) if dots(&network, None).1.contains(&spot) => {
                cells.push(spot);
                self.redraw(cells, lines, &Some, events);
            }
            _ => {}
        }
    }

    /// Moves a cell to the free dot nearest to where it was dropped. It stays where it is if that
    /// is nearer, or if no dot is within reach.
    pub(super) fn move_cell(&mut self, from: Spot, to: Option<Spot>, events: &mut Vec<Event>) {
        let (Some(network), Some(dropped)) = (self.work().cells.network(), to) else { return };
        let distance = |spot: &Spot| Point::from(*spot).distance(dropped.into());
        let candidates = [from].into_iter().chain(dots(&network, Some(from)).1);
        let nearest = candidates.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let Some(to) = nearest.filter(|to| *to != from && distance(to) < f64::from(PITCH)) else {
            return;
        };
        let cells = network.cells().iter().map(|&cell| if cell == from { to } else { cell });
        self.redraw(cells.collect(), network.lines().into(), &Some, events);
    }

    /// Returns why the size cannot be changed, if a figure is being drawn. Another size would put a
    /// ready-made figure in the drawing's place.
    pub(crate) fn why_size_is_fixed(&self) -> Option<Message> {
        // A reload closes the drawing tools, but the figure is then still unfinished.
        let is_unfinished = self.work().cells.network()?.check().is_err();
        (self.sketch.is_some() || is_unfinished).then(|| message!("sketch-size"))
    }

    /// Replaces the figure, and carries the entries over. `source` maps each cell's new index to
    /// its old index.
    fn redraw(
        &mut self,
        cells: Vec<Spot>,
        lines: Vec<NetworkLine>,
        source: &dyn Fn(usize) -> Option<usize>,
        events: &mut Vec<Event>,
    ) {
        let groups = lines.iter().map(|line| line.group + 1).max().unwrap_or(1);
        let network = match Network::new(cells, lines) {
            Ok(network) => network,
            Err(refusal) => return self.say(refusal.message()),
        };
        let before = self.work();
        let mut work = before.with_cells(before.cells.laid_out(Rc::new(network), source));
        let numbers = match before.task_key(Key::Numbers) {
            Some(numbers) if numbers == before.usual_numbers() => work.usual_numbers(),
            numbers => numbers.unwrap_or_default(),
        };
        let has_too_few = work.set_task_key(Key::Numbers, &numbers).is_err()
            && work.set_task_key(Key::Numbers, "").is_ok();
        // The sum of a group that has gone goes with it.
        let sums = before.task_key(Key::Sum).unwrap_or_default();
        let kept: Vec<_> = sums.split(':').take(groups).collect();
        work.set_task_key(Key::Sum, &(kept.join(":") + ":")).ok();
        self.replace(work, events);
        if has_too_few {
            self.say(message!("sketch-numbers-dropped"));
        }
    }
}

/// Cells that lie in one straight line are put in order along it, however they were tapped.
fn end_to_end(mut picked: Vec<usize>, cells: &[Spot]) -> Vec<usize> {
    let (first, second) = (cells[picked[0]], cells[picked[1]]);
    let is_in_line = |&cell: &usize| {
        (cells[cell].row - first.row) * (second.column - first.column)
            == (cells[cell].column - first.column) * (second.row - first.row)
    };
    if picked.iter().all(is_in_line) {
        picked.sort_by_key(|&cell| cells[cell]);
    }
    picked
}

/// Returns the sheet, which grows with the figure, and the dots on which a cell may be placed. The
/// cell at `lifted` is being moved, so it blocks no dot.
fn dots(network: &Network, lifted: Option<Spot>) -> (Area, Vec<Spot>) {
    let least = Area::from(Spot::default()).inset(-LEAST_DOTS * PITCH);
    let sheet = network
        .cells()
        .iter()
        .fold(least, |sheet, &cell| sheet.join(Area::from(cell).inset(-PITCH)));
    let pitch = PITCH * (1 + sheet.rows.max(sheet.columns) / (MOST_DOTS * PITCH));
    let steps = |from: i32, to: i32| (from..=to).filter(move |coordinate| coordinate % pitch == 0);
    let all = steps(sheet.corner.row, sheet.last().row).flat_map(|row| {
        steps(sheet.corner.column, sheet.last().column).map(move |column| Spot::new(row, column))
    });
    let resting = network.cells().iter().filter(|&&cell| Some(cell) != lifted);
    let is_free = |&dot: &Spot| !resting.clone().any(|&cell| are_too_close(cell, dot));
    (sheet.inset(-SCALE / 2), all.filter(is_free).collect())
}

/// Returns indices as a list that counts from 1, such as "1, 2, 4".
pub fn numbered(items: impl IntoIterator<Item = usize>) -> String {
    items.into_iter().map(|item| (item + 1).to_string()).collect::<Vec<_>>().join(", ")
}

/// Returns the screen while a figure is being drawn. Each cell shows the number by which the list
/// of lines and the messages name it.
pub(super) fn screen(play: &Play, sketch: &Sketch, network: Rc<Network>) -> Screen {
    let (topic, (sheet, dots)) = (play.work().topic, dots(&network, None));
    let shown = |(id, &at): (usize, &Spot)| {
        let tone = if sketch.picked.contains(&id) { Tone::Chosen } else { Tone::Plain };
        Shown { id, piece: Piece { at, face: Face::Number(id as i32 + 1), tone }, is_fresh: false }
    };
    let through =
        sketch.picked.iter().filter_map(|&cell| network.cells().get(cell).copied()).collect();
    let (mark, instruction) = match sketch.tool {
        Tool::Cells => (Mark::Dots { spots: dots, tone: Tone::Plain }, id!("sketch-cells")),
        Tool::Lines => (Mark::Trail { through }, id!("sketch-lines")),
        Tool::Groups => (Mark::Trail { through }, id!("sketch-groups")),
    };
    let status = match (&play.remark, network.check()) {
        (Some(remark), _) => {
            Status { mood: Mood::Bad, text: remark.text.clone(), offers: Vec::new() }
        }
        _ if !sketch.picked.is_empty() => Status::new(
            Mood::Chosen,
            message!("sketch-picked", cells = numbered(sketch.picked.clone())),
        ),
        (_, Err(refusal)) => Status::new(Mood::Noting, refusal.message()),
        (_, Ok(())) => Status::new(
            Mood::Good,
            message!("sketch-ready", cells = network.cells().len(), lines = network.lines().len()),
        ),
    };
    let bounds = sheet.join(network.bounds(false));
    let picture = Picture {
        pieces: network.cells().iter().enumerate().map(shown).collect(),
        marks: vec![mark],
        stage: bounds,
        bounds,
        is_editable: true,
        ..Picture::blank(topic.paper(), 1).on(Some(network.clone()))
    };
    Screen { picture, caption: vec![Message::new(instruction)], status, ..Screen::blank(topic, 1) }
}
