//! A table or a chart that is on screen, made ready for a pupil's report.

mod notes;
mod picture;
mod sources;
mod text;

pub(crate) use notes::method_title;

use zongheng_core::diagram::Diagram;
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Language, half_ems, message};
use zongheng_draw::Drawing;

use crate::app::export::wrap_caption;
pub use sources::Reportable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// A file's name, without its extension.
    pub name: String,
    pub title: String,
    /// The headings, and then each row. A chart with no numbers behind it has none.
    rows: Vec<Vec<Cell>>,
    /// The sentences that go with the table, besides its title: its rule or filter, and its key.
    notes: Vec<String>,
    /// The key to the table's marked cells, if it has any. Plain text cannot mark them.
    key_to_marks: Option<String>,
    /// The sentences above the picture, from the top.
    captions: Vec<String>,
    picture: ReportPicture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cell {
    text: String,
    is_marked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ReportPicture {
    Diagram(Diagram),
    /// The number of columns, and each thumbnail with its name.
    Thumbnails(usize, Vec<Option<(Diagram, String)>>),
}

impl Report {
    pub fn has_table(&self) -> bool {
        !self.rows.is_empty()
    }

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
