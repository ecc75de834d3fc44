//! Exports a table or a chart on screen, so that a pupil can put it in a report.
//!
//! `sources` makes a [`Report`] from what is on screen, and `notes` adds its explanations. `text`
//! and `picture` write it out.

mod notes;
mod picture;
mod sources;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use notes::method_title;

use zongheng_core::diagram::Diagram;
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Language, half_ems, message};
use zongheng_draw::Drawing;

use crate::app::export::wrap_caption;
pub use sources::Reportable;

/// A `Report` is one table or chart, in the reader's language and ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The suggested name of the file, without its extension.
    pub name: String,
    /// The title of the table or the chart.
    pub title: String,
    /// The row of headings, and then the other rows. A chart with no numbers behind it has no rows.
    rows: Vec<Vec<Cell>>,
    /// The sentences that go with the table, besides its title: its rule or filter, and its key.
    notes: Vec<String>,
    /// The key to the table's marked cells, if it has any. Plain text cannot mark them.
    key_to_marks: Option<String>,
    /// The sentences above the picture, from the top.
    captions: Vec<String>,
    picture: ReportPicture,
}

/// One cell of a report's table. A marked cell is printed in red.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Cell {
    text: String,
    is_marked: bool,
}

/// The picture form of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
enum ReportPicture {
    Diagram(Diagram),
    /// The number of columns, and each thumbnail with its name.
    Thumbnails(usize, Vec<Option<(Diagram, String)>>),
}

impl Report {
    /// Returns whether the report can be saved as a table, and not only as a picture.
    pub fn has_table(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Returns the report as a picture under its captions.
    pub fn drawing(&self) -> Drawing {
        let drawing = match &self.picture {
            ReportPicture::Diagram(diagram) => Drawing::of_diagram(diagram),
            ReportPicture::Thumbnails(columns, all) => Drawing::of_thumbnails(*columns, all),
        };
        let room = drawing.caption_room();
        let wrapped = |caption: &String| wrap_caption(caption, |line| half_ems(line) <= room);
        let lines: Vec<_> = self.captions.iter().flat_map(wrapped).collect();
        lines.iter().rev().fold(drawing, |drawing, line| drawing.captioned(line))
    }
}

/// Returns a value as text in a language.
fn spell(value: &Argument, language: Language) -> String {
    language.say(&message!("working", working = value.clone())).to_string()
}

fn spell_table(table: &Table, language: Language) -> Vec<Vec<Cell>> {
    let cell = |entry: &TableCell| Cell {
        text: spell(&entry.value, language),
        is_marked: entry.is_marked,
    };
    let heads = table.heads.iter().map(|head| cell(&TableCell::new(head.clone()))).collect();
    [heads].into_iter().chain(table.rows.iter().map(|row| row.iter().map(cell).collect())).collect()
}
