//! Makes a [`Report`] from each kind of table and chart.

use zongheng_core::judgement::{Column, ValueTable};
use zongheng_core::layout::Occupancy;
use zongheng_core::lesson::{Gallery, LessonBoard, Panel, Thumb};
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Language, Message, message};

use super::{Report, ReportPicture, notes, picture, spell_table};
use crate::Session;
use crate::app::export::captions::plain_caption;

/// The most thumbnails in a picture. More would be too small to read on one page, and the table
/// lists them all.
const MOST_THUMBNAILS: usize = 120;

/// Something on screen that can go into a report.
#[derive(Clone, Debug, PartialEq)]
pub enum Reportable {
    /// The table of values beside a board.
    Values(ValueTable),
    /// A side panel, such as a chart or a gallery.
    Panel(Panel),
    /// A square of numbers beside the board, with its title.
    Square(Message, LessonBoard),
}

impl Reportable {
    /// Returns a panel as something to report, or `None` for an empty gallery, a pad of numbers
    /// (which is only a control), or several figures (which are saved one by one).
    pub fn of_panel(panel: &Panel) -> Option<Self> {
        let is_empty = matches!(panel, Panel::Gallery(_, gallery) if gallery.places == 0);
        (!is_empty && !matches!(panel, Panel::Figures(_) | Panel::Tiles(..)))
            .then(|| Self::Panel(panel.clone()))
    }
}

impl Report {
    /// Makes the report of something on screen. Returns `None` for a panel that cannot be reported.
    pub fn of(source: &Reportable, session: &Session) -> Option<Self> {
        let language = session.language();
        let (table, headings, picture) = match source {
            Reportable::Values(values) => (Some(value_table(values, session)), Vec::new(), None),
            Reportable::Square(title, figure) => {
                (Some(square_table(title, figure)), Vec::new(), None)
            }
            Reportable::Panel(Panel::Ledger(title, heads, rows)) => {
                (Some(ledger_table(title, heads, rows)), Vec::new(), None)
            }
            Reportable::Panel(Panel::Diagram(title, diagram)) => {
                let picture = ReportPicture::Diagram(diagram.clone());
                (diagram.data.clone(), vec![title.clone()], Some(picture))
            }
            Reportable::Panel(Panel::Results(key, columns, tiles, table)) => {
                let picture = ReportPicture::Diagram(picture::of_tiles(*columns, tiles));
                (Some(table.clone()), vec![table.title.clone(), key.clone()], Some(picture))
            }
            Reportable::Panel(Panel::Gallery(title, gallery)) => {
                of_gallery(title, gallery, session)
            }
            Reportable::Panel(Panel::Figures(_) | Panel::Tiles(..)) => return None,
        };
        let title = table.as_ref().map(|table| &table.title).or(headings.first())?;
        let rows = table.as_ref().map(|table| spell_table(table, language)).unwrap_or_default();
        let mut subject = notes::subject(source, session);
        subject.retain(|note| note != title);
        let has_marks = rows.iter().flatten().any(|cell| cell.is_marked);
        let key_to_marks = has_marks.then(|| notes::key_to_marks(source));

        // A chart's key explains its drawing. Any other key explains the numbers, and goes with the
        // table too.
        let heading = headings.first().unwrap_or(title);
        let (mut captions, mut table_notes) = (vec![heading.clone()], subject.clone());
        captions.extend(subject.into_iter().chain(headings.iter().skip(1).cloned()));
        captions.extend(notes::key(heading));
        if picture.is_none() {
            table_notes.extend(notes::key(heading));
            captions.extend(key_to_marks.clone());
        }
        let caption = |message| plain_caption(&language.say(message));
        Some(Self {
            name: format!("{}-{}-{}", session.subject.topic.id(), session.size(), title.id.name()),
            title: say(title, language),
            notes: table_notes.iter().map(|note| say(note, language)).collect(),
            key_to_marks: key_to_marks.map(|key| say(&key, language)),
            captions: captions.iter().map(caption).collect(),
            picture: picture.unwrap_or_else(|| ReportPicture::Diagram(picture::of_rows(&rows))),
            rows,
        })
    }
}

fn say(message: &Message, language: Language) -> String {
    language.say(message).to_string()
}

/// Returns a table of values with one row for each piece, because a page has room for more rows
/// than columns.
fn value_table(values: &ValueTable, session: &Session) -> Table {
    let row = |column: &Column| {
        let entry = |index: usize| match column.values.get(index) {
            Some(own) => TableCell::new(own.value).marked_if(own.is_repeated),
            None => TableCell::new(""),
        };
        (0..values.headings.len()).map(entry).collect()
    };
    let title = notes::method_and_size(session).unwrap_or(message!("table"));
    let heads = values.headings.iter().map(|&heading| heading.into()).collect();
    Table { title, heads, rows: values.columns.iter().map(row).collect() }
}

fn square_table(title: &Message, figure: &LessonBoard) -> Table {
    let values = figure.values();
    let rows = values.chunks(figure.n as usize).map(|row| row.iter().map(entry_or_blank).collect());
    let heads = (1..=figure.n).map(|column| message!("report-column", column).into()).collect();
    Table { title: title.clone(), heads, rows: rows.collect() }
}

fn entry_or_blank(value: &Option<i32>) -> TableCell {
    value.map_or(TableCell::new(""), TableCell::new)
}

fn ledger_table(title: &Message, heads: &[Message], rows: &[(Message, Vec<String>)]) -> Table {
    let row = |(name, cells): &(Message, Vec<String>)| {
        [TableCell::new(name.clone())]
            .into_iter()
            .chain(cells.iter().cloned().map(TableCell::new))
            .collect()
    };
    let heads = [Argument::from("")].into_iter().chain(heads.iter().cloned().map(Into::into));
    Table { title: title.clone(), heads: heads.collect(), rows: rows.iter().map(row).collect() }
}

/// Returns a gallery's table, the headings of its picture, and the picture.
fn of_gallery(
    title: &Message,
    gallery: &Gallery,
    session: &Session,
) -> (Option<Table>, Vec<Message>, Option<ReportPicture>) {
    let thumbs: Vec<_> = (0..gallery.places).map(|index| (gallery.thumb)(index)).collect();
    let row = |thumb: &Thumb| {
        let name = TableCell::new(thumb.link.label.clone());
        [name].into_iter().chain(thumb.lesson_board.values().iter().map(entry_or_blank)).collect()
    };
    let rows: Vec<Vec<_>> = thumbs.iter().flatten().map(row).collect();
    let first = thumbs.iter().flatten().next();
    let heads = [Argument::from("")]
        .into_iter()
        .chain(first.into_iter().flat_map(|thumb| value_heads(&thumb.lesson_board)));
    let title = message!("list", title = title.clone(), n = session.size());

    let shown = &thumbs[..thumbs.len().min(MOST_THUMBNAILS)];
    let (count, total) = (shown.iter().flatten().count(), rows.len());
    let mut headings = vec![title.clone()];
    headings.extend((count < total).then(|| message!("report-first-only", count, total)));
    let named =
        |own: &Thumb| (own.lesson_board.thumbnail(), say(&own.link.label, session.language()));
    let diagrams = shown.iter().map(|thumb| thumb.as_ref().map(named)).collect();
    let table = Table { title, heads: heads.collect(), rows };
    (Some(table), headings, Some(ReportPicture::Thumbnails(gallery.columns, diagrams)))
}

/// Returns a column heading for each of a board's [`LessonBoard::values`].
fn value_heads(figure: &LessonBoard) -> Vec<Argument> {
    let positions = 1..=figure.n;
    match figure.topic.occupancy() {
        Occupancy::OnePerColumn => positions.map(|x| message!("report-y-at", x).into()).collect(),
        Occupancy::FullNetwork => {
            positions.map(|cell| message!("report-cell-of-figure", cell).into()).collect()
        }
        Occupancy::FullGrid => (positions.clone())
            .flat_map(|row| {
                positions.clone().map(move |column| message!("report-cell", row, column).into())
            })
            .collect(),
    }
}
