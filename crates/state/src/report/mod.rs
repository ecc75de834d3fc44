//! A table or a chart that is on screen, made ready for a pupil's report.

mod picture;
mod sources;
mod text;

pub(crate) use text::csv;

use zongheng_core::diagram::Diagram;
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Language, message};
use zongheng_draw::Drawing;

pub use sources::Reportable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// A file's name, without its extension.
    pub name: String,
    pub title: String,
    /// The headings, and then each row. A chart with no numbers behind it has none.
    rows: Vec<Vec<Cell>>,
    /// The lines above the picture, from the top.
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
    /// With the number of columns.
    Thumbnails(usize, Vec<Option<Diagram>>),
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
        self.captions.iter().rev().fold(drawing, |drawing, caption| drawing.captioned(caption))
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
