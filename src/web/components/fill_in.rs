//! Draws a table of values that a pupil fills in, with a keypad of its own. A phone's keyboard
//! would cover the board, and its numeric keyboard may have no minus sign.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::fill_in::{Blank, TableEdit};
use zongheng_core::notation::narrow;
use zongheng_core::text::{MessageId, id, message, with_minus};
use zongheng_state::FillIn;

use super::columns::use_bands;
use super::icons::Icon;
use super::widgets::flag;
use crate::web::dom::{find, focus, reveal};
use crate::web::ui::{Ui, with_italic_variables};

/// The least width of a column, in ems.
const COLUMN_EMS: f64 = 2.25;

#[derive(PartialEq, Properties)]
pub(super) struct FillInTableProps {
    pub ui: Ui,
    pub fill_in: FillIn,
    /// Gets each edit, which its owner passes to `TableWork::apply`.
    pub on_edit: Callback<TableEdit>,
    /// Whether the keypad has the key for ringing repeats.
    #[prop_or(true)]
    pub has_rings: bool,
}

/// Draws the table as an ARIA grid, and the keypad under it.
#[component]
pub(super) fn FillInTable(
    FillInTableProps { ui, fill_in, on_edit, has_rings }: &FillInTableProps,
) -> Html {
    let FillIn { table, work, .. } = fill_in;
    let grid = use_node_ref();
    let bands = use_bands(table.columns.len(), COLUMN_EMS, &grid);
    use_effect_with((grid.clone(), work.cursor, bands.len()), |(grid, ..)| {
        grid.cast().as_ref().and_then(reveal_cursor);
    });

    // The button that opened the table has gone, and has left the focus on the app or the board.
    use_effect_with(grid.clone(), |grid| {
        let is_unclaimed = |grid: &Element| {
            let app = grid.closest(".app").ok().flatten();
            app.is_some_and(|app| {
                app.matches(":focus").unwrap_or(false) || find(&app, ".cells:focus").is_some()
            })
        };
        grid.cast().filter(is_unclaimed).inspect(focus);
    });

    // A press leaves the focus in the grid, so that the pupil can go on by keyboard.
    let on_press = {
        let (grid, on_edit) = (grid.clone(), on_edit.clone());
        Callback::from(move |(event, edit): (MouseEvent, TableEdit)| {
            event.stop_propagation();
            grid.cast::<Element>().filter(|_| event.detail() > 0).inspect(focus);
            on_edit.emit(edit);
        })
    };
    let press = |edit| on_press.reform(move |event| (event, edit));
    let onkeydown = {
        let on_edit = on_edit.clone();
        move |event: KeyboardEvent| {
            if let Some(edit) = edit_for(&event) {
                event.prevent_default();
                event.stop_propagation();
                on_edit.emit(edit);
            }
        }
    };

    let band = |columns: &Range<usize>| {
        let row = |(row, heading): (usize, &&str)| {
            let cell = |column: usize| match (row, table.columns[column].values.get(row)) {
                (0, Some(x)) => html! { <th role="columnheader">{ with_minus(x.value) }</th> },
                (_, Some(_)) => {
                    let blank = Blank { row, column };
                    blank_cell(ui, fill_in, blank, press(TableEdit::Tap(blank)))
                }
                (_, None) => html! { <td role="gridcell" /> },
            };
            html! { <tr role="row"><th role="rowheader">{ with_italic_variables(heading) }</th>{ for columns.clone().map(cell) }</tr> }
        };
        html! { <tbody role="rowgroup">{ for table.headings.iter().enumerate().map(row) }</tbody> }
    };
    let key = |character: char| {
        html! { <button type="button" class="button square" onclick={press(TableEdit::Type(character))}>{ with_minus(character) }</button> }
    };
    let tool = |icon: Icon, label: MessageId, edit, is_on: Option<bool>| {
        html! {
            <button type="button" class="button square" aria-label={ui.word(label)} title={ui.word(label)}
                aria-pressed={is_on.map(flag)} onclick={press(edit)}>{ icon.view() }</button>
        }
    };
    html! {
        <div class="fill-in">
            <div ref={grid} class="blanks card" role="grid" tabindex="0" aria-label={ui.word(id!("own-table"))}
                aria-activedescendant={blank_id(work.cursor)} {onkeydown}>
                <table role="presentation">{ for bands.iter().map(band) }</table>
            </div>
            <div class="keys" role="group" aria-label={ui.word(id!("pad"))}>
                { for "12345-".chars().map(key) }
                { tool(Icon::Backspace, id!("backspace"), TableEdit::Backspace, None) }
                { for "67890".chars().map(key) }
                if *has_rings { { tool(Icon::Target, id!("own-table-ringing"), TableEdit::ToggleRinging, Some(work.is_ringing)) } }
                { tool(Icon::Enter, id!("own-table-next"), TableEdit::Next, None) }
            </div>
        </div>
    }
}

/// Returns the cell of one blank, whose accessible name says where it is and what it holds.
fn blank_cell(
    ui: &Ui,
    FillIn { table, work, faults }: &FillIn,
    blank: Blank,
    onclick: Callback<MouseEvent>,
) -> Html {
    let value = with_minus(work.entry(blank));
    let (is_wrong, is_ringed) = (faults.contains(&blank), work.is_ringed(blank));
    let state = match (value.is_empty(), is_wrong, is_ringed) {
        (true, ..) => "empty",
        (_, true, _) => "wrong",
        (_, _, true) => "ringed",
        _ => "written",
    };
    let (formula, x) = (table.headings[blank.row], table.columns[blank.column].values[0].value);
    let name = ui.text(&message!("own-table-cell", state, formula, x, value = value.as_str()));
    let class = classes!(
        "blank",
        is_wrong.then_some("wrong"),
        is_ringed.then_some("ringed"),
        (blank == work.cursor).then_some("current"),
    );
    html! { <td id={blank_id(blank)} role="gridcell" {class} aria-label={name} {onclick}><span aria-hidden="true">{ value }</span></td> }
}

/// Returns the DOM id of a blank, by which `aria-activedescendant` refers to it.
fn blank_id(Blank { row, column }: Blank) -> String {
    format!("blank_{row}_{column}")
}

/// Scrolls the cursor into view, with as much of its band as fits.
fn reveal_cursor(grid: &Element) -> Option<()> {
    let cell = find(grid, ".current")?;
    reveal(grid, &cell.closest("tbody").ok()??, 0.0);
    reveal(grid, &cell, 0.0);
    Some(())
}

/// Returns the edit that a key makes while the grid has the focus.
fn edit_for(event: &KeyboardEvent) -> Option<TableEdit> {
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" => TableEdit::Move(-1, 0),
        "ArrowDown" => TableEdit::Move(1, 0),
        "ArrowLeft" => TableEdit::Move(0, -1),
        "ArrowRight" => TableEdit::Move(0, 1),
        "Enter" | " " => TableEdit::Enter,
        "Backspace" | "Delete" => TableEdit::Backspace,
        key => {
            let character = narrow(key.parse().ok()?);
            (character.is_ascii_digit() || character == '-')
                .then_some(TableEdit::Type(character))?
        }
    })
}
