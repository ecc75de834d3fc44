//! Makes a network, such as a magic star, usable by keyboard and screen reader. Its cells do not
//! form a grid, so an arrow key moves the cursor to the nearest cell in that direction.
//!
//! A stop is any position that the cursor can visit: a cell or, while a figure is being drawn, a
//! dot where a cell could go.

use std::cell::Cell;

use yew::prelude::*;
use zongheng_core::board::{Spot, Tone};
use zongheng_core::network::RADIUS;
use zongheng_core::network::group_letter;
use zongheng_core::picture::Picture;
use zongheng_core::text::{Argument, Message, id, message};
use zongheng_draw::board::network::discs;
use zongheng_draw::geometry::CELL;

use super::cells::{CellsProps, cell_id, key_handlers, with_marks};

/// Draws the named cells and the keyboard cursor of a network.
#[component]
pub(super) fn NetworkCells(props: &CellsProps) -> Html {
    let (picture, language) = (&props.picture, props.language);
    let (stops, wanted) = (picture.stops(), props.typing_at().unwrap_or(props.cursor));
    let nearest = stops
        .iter()
        .min_by_key(|stop| (stop.row - wanted.row).abs() + (stop.column - wanted.column).abs());
    let cursor = nearest.copied().unwrap_or_default();
    let latest = use_memo(cursor, |&cursor| Cell::new(cursor));
    let all = stops.clone();
    let (onkeydown, onkeyup) =
        key_handlers(props, latest, move |key, cursor| stop_after(key, cursor, &all));

    let cell_count = picture.network.as_ref().map_or(0, |network| network.cells().len());
    // A dot is far smaller than a cell.
    let outline = |index: usize| {
        discs([stops[index]], if index < cell_count { 0 } else { (3 - RADIUS) * CELL })
    };
    let stop = |(index, &spot): (usize, &Spot)| {
        let name = if index < cell_count {
            cell_name(picture, index, spot)
        } else {
            dot_name(&stops[cell_count..], spot)
        };
        let tone = picture.occupants().find(|piece| piece.at == spot).map(|piece| piece.tone);
        let is_chosen = picture.chosen == Some(spot) || tone == Some(Tone::Chosen);
        html! {
            <path key={cell_id(spot)} role="gridcell" id={cell_id(spot)} d={outline(index)} aria-label={with_marks(language, &name, &picture.marks, spot)}
                aria-readonly={(tone == Some(Tone::Given)).then_some("true")} aria-selected={is_chosen.then_some("true")} />
        }
    };
    html! {
        <>
            <g class="cells" role="grid" tabindex="0" {onkeydown} {onkeyup} aria-activedescendant={cell_id(cursor)}
                aria-label={language.say(&message!("figure-board", n = cell_count)).to_string()}>
                <g role="row">{ for stops.iter().enumerate().map(stop) }</g>
            </g>
            <path class="cursor" d={discs([cursor], CELL)} aria-hidden="true" />
        </>
    }
}

/// Returns a cell's accessible name: its number, the lines through it, and its content.
fn cell_name(picture: &Picture, cell: usize, spot: Spot) -> Message {
    let lines: Vec<_> = picture.network.iter().flat_map(|network| network.lines_of(cell)).collect();
    let number =
        picture.occupants().find(|piece| piece.at == spot).and_then(|piece| piece.face.value());
    let content = number.map_or(Argument::Name(id!("figure-empty")), Argument::from);
    message!(
        "figure-cell",
        cell = cell + 1,
        count = lines.len(),
        lines = line_names(picture, &lines),
        content
    )
}

/// Returns a list of lines by their numbers, each with the letter of its group if there are groups.
fn line_names(picture: &Picture, lines: &[usize]) -> String {
    let grouped = picture.network.as_ref().filter(|network| network.has_groups());
    let name = |&line: &usize| match grouped {
        Some(network) => format!("{} ({})", line + 1, group_letter(network.lines()[line].group)),
        None => (line + 1).to_string(),
    };
    lines.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Returns a dot's accessible name, which gives its column and row among the dots.
fn dot_name(dots: &[Spot], spot: Spot) -> Message {
    let rank = |measure: fn(&Spot) -> i32| {
        let mut before: Vec<_> =
            dots.iter().map(measure).filter(|&other| other <= measure(&spot)).collect();
        before.sort_unstable();
        before.dedup();
        before.len()
    };
    message!("figure-dot", x = rank(|dot| dot.column), y = rank(|dot| dot.row))
}

/// Returns the stop to which a key moves the cursor, or `None` if the key is not for moving. The
/// arrows may miss a cell, so Page Up and Page Down go through all the stops in order.
fn stop_after(key: &str, cursor: Spot, stops: &[Spot]) -> Option<Spot> {
    let index = stops.iter().position(|&stop| stop == cursor)?;
    let (down, right) = match key {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "Home" => return stops.first().copied(),
        "End" => return stops.last().copied(),
        "PageDown" => return Some(stops[(index + 1) % stops.len()]),
        "PageUp" => return Some(stops[(index + stops.len() - 1) % stops.len()]),
        _ => return None,
    };
    let cost = |&stop: &Spot| {
        let (rows, columns) = (stop.row - cursor.row, stop.column - cursor.column);
        let (ahead, aside) = (rows * down + columns * right, (rows * right + columns * down).abs());
        (ahead > 0).then_some((ahead + 2 * aside, stop))
    };
    Some(stops.iter().filter_map(cost).min().map_or(cursor, |(_, stop)| stop))
}
