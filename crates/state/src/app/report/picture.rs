//! Tables and tiles as diagrams.

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, DiagramText, Pen};
use zongheng_core::lesson::Tile;
use zongheng_core::text::half_ems;

use super::Cell;

const ROW: i32 = 48;
/// A longer table goes on in another block beside the first.
const ROWS_IN_A_BLOCK: usize = 25;
const HALF_EM: i32 = 16;
const GAP: i32 = 32;

/// The first row is the headings.
pub(super) fn of_rows(rows: &[Vec<Cell>]) -> Diagram {
    let Some((heads, body)) = rows.split_first() else { return Diagram::default() };
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        (cells.map(|cell| half_ems(&cell.text)).max().unwrap_or(0).max(3) + 2) * HALF_EM
    };
    let widths: Vec<_> = (0..heads.len()).map(width_of).collect();
    let pitch = widths.iter().sum::<i32>() + GAP;
    let blocks = body.len().div_ceil(ROWS_IN_A_BLOCK).max(1);
    let height = (body.len().min(ROWS_IN_A_BLOCK) as i32 + 1) * ROW;
    let mut diagram = Diagram::new(blocks as i32 * pitch - GAP, height);
    for block in 0..blocks {
        let own = body.iter().skip(block * ROWS_IN_A_BLOCK).take(ROWS_IN_A_BLOCK);
        for (row, top) in [heads].into_iter().chain(own).zip((0..).step_by(ROW as usize)) {
            let mut left = block as i32 * pitch;
            for (cell, &width) in row.iter().zip(&widths) {
                let tint = if cell.is_marked {
                    Tone::Fault
                } else if top == 0 {
                    Tone::Chosen
                } else {
                    Tone::Plain
                };
                boxed(&mut diagram, [left, top], [width, ROW], tint, cell.text.clone());
                left += width;
            }
        }
    }
    diagram
}

pub(super) fn of_tiles(columns: i32, tiles: &[Option<Tile>]) -> Diagram {
    let text = |tile: &Tile| format!("{} {}", tile.number, tile.sign).trim_end().to_owned();
    let widest = tiles.iter().flatten().map(|tile| half_ems(&text(tile))).max().unwrap_or(0);
    let width = (widest + 1) * HALF_EM;
    let mut diagram =
        Diagram::new(columns * width, tiles.len().div_ceil(columns as usize) as i32 * ROW);
    for (tile, place) in
        tiles.iter().zip(0..).filter_map(|(tile, place)| Some((tile.as_ref()?, place)))
    {
        let corner = [place % columns * width, place / columns * ROW];
        boxed(&mut diagram, corner, [width, ROW], tile.tone, text(tile));
        if tile.tone == Tone::Plain {
            let middle = corner[1] + ROW / 2;
            let ends = [-1, 1].map(|side| [corner[0] + width / 2 + side * 3 * HALF_EM / 2, middle]);
            diagram.line(Pen::Thin, Tone::Given, ends[0], ends[1]);
        }
    }
    diagram
}

fn boxed(diagram: &mut Diagram, corner: [i32; 2], size: [i32; 2], tint: Tone, text: String) {
    if tint != Tone::Plain {
        diagram.rectangle(Pen::Tint, tint, corner, size);
    }
    diagram.rectangle(Pen::Thin, Tone::Plain, corner, size);
    let tone = if tint == Tone::Fault { Tone::Fault } else { Tone::Given };
    let at = [corner[0] + size[0] / 2, corner[1] + size[1] / 2];
    diagram.labels.push(DiagramText { pen: Pen::Thin, tone, at, text });
}
