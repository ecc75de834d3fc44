//! Makes a grid usable by keyboard and screen reader. An invisible ARIA grid of named cells
//! lies over the drawing, and the arrow keys move a cursor through it.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::board::{Area, Face, Mark, Spot, Tone};
use zongheng_core::picture::{Paper, Picture, Shown};
use zongheng_core::text::{Language, Message, message};
use zongheng_draw::geometry::outline;

use super::{BoardEvent, Typing};
use crate::web::dom::{find, focus, target_within};

/// The most rows and columns that have nodes. A larger board has nodes only round the cursor.
const WINDOW: i32 = 16;

/// `CellsProps` are the properties of both [`Cells`] and its counterpart for networks.
#[derive(PartialEq, Properties)]
pub(super) struct CellsProps {
    pub picture: Rc<Picture>,
    pub language: Language,
    pub typing: Option<Typing>,
    pub on_event: Callback<BoardEvent>,
    /// The cell that the keyboard last moved to, or that was last clicked.
    pub cursor: Spot,
    pub move_cursor: UseStateSetter<Spot>,
}

impl CellsProps {
    /// Returns the chosen cell of a board that is being typed into. The cursor then follows that
    /// cell.
    pub fn typing_at(&self) -> Option<Spot> {
        let chooses_many = self.typing.is_some_and(|typing| typing.chooses_many);
        if self.picture.is_editable && !chooses_many { self.picture.chosen } else { None }
    }
}

/// Returns the grid's `keydown` and `keyup` handlers. `cursor_after` says where a key moves the
/// cursor. On a slow device keys can come faster than renders, so each move starts from `latest`,
/// where the previous move ended.
pub(super) fn key_handlers(
    props: &CellsProps,
    latest: Rc<Cell<Spot>>,
    cursor_after: impl Fn(&str, Spot) -> Option<Spot> + 'static,
) -> (Callback<KeyboardEvent>, Callback<KeyboardEvent>) {
    let (on_event, move_cursor, typing, start) =
        (props.on_event.clone(), props.move_cursor.clone(), props.typing, latest.get());
    let onkeydown = move |event: KeyboardEvent| {
        let cursor = latest.get();
        let moved = cursor_after(&event.key(), cursor);
        if let Some(spot) = moved {
            latest.set(spot);
            move_cursor.set(spot);
        }
        if let Some(meaning) = meaning_of(&event, typing, cursor, moved) {
            event.prevent_default();
            event.stop_propagation();
            on_event.emit(meaning);
        }
    };
    // Arriving by Tab chooses the cell under the cursor, ready for typing.
    let on_event = props.on_event.clone();
    let onkeyup = move |event: KeyboardEvent| {
        if event.key() == "Tab" {
            on_event.emit(BoardEvent::CursorMoved(start));
        }
    };
    (onkeydown.into(), onkeyup.into())
}

/// Returns a cell's accessible name, followed by any mark that is written on the cell.
pub(super) fn with_marks(language: Language, name: &Message, marks: &[Mark], spot: Spot) -> String {
    let note = marks.iter().find_map(|mark| mark.describe(spot));
    let noted = note.map(|note| message!("cell-with-note", name = name.clone(), note));
    language.say(noted.as_ref().unwrap_or(name)).to_string()
}

/// Draws the ARIA grid and the keyboard cursor of a grid.
#[component]
pub(super) fn Cells(props: &CellsProps) -> Html {
    let (picture, language, reach) = (&props.picture, props.language, props.picture.reach());
    let cursor = reach.nearest(props.typing_at().unwrap_or(props.cursor));
    let latest = use_memo(cursor, |&cursor| Cell::new(cursor));
    let (onkeydown, onkeyup) =
        key_handlers(props, latest, move |key, cursor| cursor_after(key, cursor, reach));

    let window = window_round(cursor, reach);
    let mut faces = vec![vec![None; window.columns as usize]; window.rows as usize];
    // Numbers come after the letters in a picture, so a number replaces the letter of its cell.
    for Shown { piece, .. } in
        picture.pieces.iter().filter(|shown| window.overlaps(shown.piece.area()))
    {
        let Area { corner, rows, columns } = piece.area();
        let (top, left) = (corner.row - window.corner.row, corner.column - window.corner.column);
        let within = |start: i32, length: i32, most| {
            start.max(0) as usize..(start + length).min(most) as usize
        };
        for row in &mut faces[within(top, rows, window.rows)] {
            row[within(left, columns, window.columns)]
                .fill(Some((piece.face, piece.tone == Tone::Given)));
        }
    }
    let rows = faces.into_iter().zip(0..).map(|(faces, down)| {
        let first = window.corner.offset(down, 0);
        let chosen = picture.chosen.filter(|spot| spot.row == first.row);
        let (rows, paper, origin) = (picture.rows, picture.paper, reach.corner);
        let is_in_row = |mark: &&Mark| match mark {
            Mark::Label { at, .. } | Mark::Formula { at, .. } => at.row == first.row,
            _ => matches!(mark, Mark::Blocked { .. } | Mark::Attacked { .. }),
        };
        let marks: Vec<_> = picture.marks.iter().filter(is_in_row).cloned().collect();
        html! { <Row key={first.row} {marks} {rows} {paper} {language} {origin} {first} {chosen} faces={Rc::from(faces)} /> }
    });
    html! {
        <>
            <g class="cells" role="grid" tabindex="0" {onkeydown} {onkeyup} aria-label={language.say(&message!("board", n = picture.n, rows = picture.rows)).to_string()}
                aria-rowcount={reach.rows.to_string()} aria-colcount={reach.columns.to_string()} aria-activedescendant={cell_id(cursor)}>
                { rows.collect::<Html>() }
            </g>
            <path class="cursor" d={outline(cursor.into(), 0)} aria-hidden="true" />
        </>
    }
}

/// Returns the board event for a key, if the board uses that key. `moved` is the cell to which the
/// key moves the cursor.
fn meaning_of(
    event: &KeyboardEvent,
    typing: Option<Typing>,
    cursor: Spot,
    moved: Option<Spot>,
) -> Option<BoardEvent> {
    Some(match (event.key().as_str(), moved, typing) {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        (_, Some(spot), Some(_)) if event.shift_key() => BoardEvent::AddToChosen(spot),
        (_, Some(spot), _) => BoardEvent::CursorMoved(spot),
        ("Enter", _, Some(Typing { holds_number: false, chooses_many: false, .. })) => {
            BoardEvent::Confirm
        }
        // A space can be part of a number, as in the mixed number 1 1/2.
        (" ", _, Some(Typing { has_draft: true, .. })) => BoardEvent::Typed(' '),
        ("Enter" | " ", ..) => BoardEvent::Tap(Some(cursor)),
        // An input method has taken the key, and can only write into a text box.
        ("Process", _, Some(_)) => {
            focus(&find(&target_within(event, ".app")?, ".draft")?);
            return None;
        }
        _ => return None,
    })
}

/// Returns the cell to which a key moves the cursor, or `None` if the key is not for moving.
fn cursor_after(key: &str, cursor: Spot, reach: Area) -> Option<Spot> {
    let (rows, columns) = match key {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "Home" => (0, -reach.columns),
        "End" => (0, reach.columns),
        _ => return None,
    };
    Some(reach.nearest(cursor.offset(rows, columns)))
}

/// Returns the cells that have nodes. The window moves by half its width at a time, so that most
/// moves of the cursor redraw nothing.
fn window_round(cursor: Spot, reach: Area) -> Area {
    let (rows, columns) = (reach.rows.min(WINDOW), reach.columns.min(WINDOW));
    let snap = |index: i32| (index - WINDOW / 4).div_euclid(WINDOW / 2) * (WINDOW / 2);
    let corners = Area::new(reach.corner, reach.rows - rows + 1, reach.columns - columns + 1);
    Area::new(corners.nearest(Spot::new(snap(cursor.row), snap(cursor.column))), rows, columns)
}

/// Returns the DOM id of a cell, by which `aria-activedescendant` refers to it.
pub(super) fn cell_id(spot: Spot) -> String {
    format!("cell_{}_{}", spot.row, spot.column)
}

#[derive(PartialEq, Properties)]
struct RowProps {
    /// The height of the board.
    rows: i32,
    paper: Paper,
    language: Language,
    /// The top left cell of the whole grid.
    origin: Spot,
    /// The leftmost cell of this row that has a node.
    first: Spot,
    chosen: Option<Spot>,
    /// The content of each cell, with whether the task gives that content.
    faces: Rc<[Option<(Face, bool)>]>,
    /// The marks that may be written on the row's cells.
    marks: Vec<Mark>,
}

/// Draws one row of the ARIA grid. It is a component so that an unchanged row is skipped.
#[component]
fn Row(props: &RowProps) -> Html {
    let cell = |(&face, right): (&Option<(Face, bool)>, i32)| {
        let spot = props.first.offset(0, right);
        let name = props.paper.cell_name(props.rows, spot, face.map(|(face, _)| face));
        let name = with_marks(props.language, &name, &props.marks, spot);
        html! {
            <path role="gridcell" id={cell_id(spot)} d={outline(spot.into(), 0)} aria-label={name} aria-readonly={face.filter(|&(_, is_given)| is_given).map(|_| "true")}
                aria-colindex={(spot.column - props.origin.column + 1).to_string()}
                aria-selected={(props.chosen == Some(spot)).then_some("true")} />
        }
    };
    html! {
        <g role="row" aria-rowindex={(props.first.row - props.origin.row + 1).to_string()}>
            { for props.faces.iter().zip(0..).map(cell) }
        </g>
    }
}
