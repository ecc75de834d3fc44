//! Writes the chapter of a report that holds the pupil's tables about other pieces.

use zongheng_core::board::{Face, Piece, Tone};
use zongheng_core::lesson::{LessonBoard, PieceRow, PieceTable, Setting};
use zongheng_core::table::TableCell;
use zongheng_core::text::{Argument, Message, message};

use super::Block;

/// Returns the chapter, which is empty if the pupil has put no table in her report on this puzzle.
pub(super) fn chapter(setting: &Setting) -> Vec<Block> {
    let tables = setting.notebook.tables_in_report().filter(|_| setting.offers_torus());
    let sections: Vec<_> = tables.flat_map(|(table, last)| section(table, last, setting)).collect();
    let heading = (!sections.is_empty()).then(|| Block::Heading(1, message!("lesson-piece-table")));
    heading.into_iter().chain(sections).collect()
}

/// Returns one table under its question, with the largest board that has an example.
fn section(table: PieceTable, last: i32, setting: &Setting) -> Vec<Block> {
    let rows = table.rows(&setting.notebook, last);
    let headings = table.headings().map(|heading| TableCell::new(Message::new(heading)));
    let top = [TableCell::new(Argument::Formula("n".into()))].into_iter().chain(headings).collect();
    let line = |(n, row): (i32, &PieceRow)| {
        [TableCell::new(n)].into_iter().chain(row.cells().map(TableCell::new)).collect()
    };
    let lines = [top].into_iter().chain((1..).zip(rows).map(line)).collect();
    let mut blocks = vec![Block::Heading(2, table.question()), Block::Table(lines)];
    let mut key = vec![message!("table-key")];
    key.extend((!rows.iter().all(PieceRow::is_settled)).then(|| message!("table-unsettled")));
    blocks.push(Block::Paragraph(key));
    let examples = (1..).zip(rows).filter_map(|(n, row)| Some((n, row.example.as_ref()?)));
    if let Some((n, spots)) = examples.last() {
        let piece = |&at| Piece { at, face: Face::Chess(table.piece), tone: Tone::Plain };
        let pieces = spots.iter().map(piece).collect();
        let board = LessonBoard { pieces, ..LessonBoard::blank(setting.topic, n) };
        blocks.push(Block::Board(board.picture().into()));
    }
    blocks
}
