//! HTML tables, typed out or from the clipboard.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::notation::characters::normalise;
use crate::notation::table::Row;

/// Far wider than any board.
const WIDEST_SPAN: usize = 500;
/// Far more than the largest board has. A few bytes of spans could otherwise ask for any number.
const MOST_CELLS: usize = 200_000;
/// Their edges part the words on either side.
const BLOCKS: [&str; 5] = ["p", "div", "br", "li", "pre"];

/// The tables of a copied page as lines of tabs, with every empty cell kept. `None` if it has none.
///
/// The plain text that a browser copies beside the HTML drops the empty cells that open a row.
pub fn tables_as_text(html: &str) -> Option<String> {
    let write = |mut rows: Vec<Row>| {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // A selection may begin and end in the middle of a row.
        if let [first, .., last] = &mut rows[..] {
            first.cells.splice(..0, vec![String::new(); width - first.cells.len()]);
            last.cells.resize(width, String::new());
        }
        rows.iter().map(|row| row.cells.join("\t") + "\n").collect::<String>()
    };
    let tables: Vec<_> = tables(html).into_iter().map(write).collect();
    (!tables.is_empty()).then(|| tables.join("\n"))
}

/// Those with no other table inside them.
pub(super) fn tables(html: &str) -> Vec<Vec<Row>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut reader = Reader { line: 1, ..Reader::default() };
    let mut counted = 0;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let passed = html.as_bytes().get(counted..tag.span.start).unwrap_or_default();
                reader.line += passed.iter().filter(|&&byte| byte == b'\n').count();
                counted += passed.len();
                reader.open(&tag);
            }
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        if reader.cells > MOST_CELLS {
            break;
        }
    }
    reader.close("table");
    reader.tables
}

#[derive(Default)]
struct Reader {
    tables: Vec<Vec<Row>>,
    rows: Vec<Row>,
    is_row_open: bool,
    cell: Option<Cell>,
    /// For each column, the number of rows that have begun or are covered by a cell from above.
    covered: Vec<usize>,
    is_in_code: bool,
    line: usize,
    cells: usize,
}

struct Cell {
    text: String,
    columns: usize,
    rows: usize,
}

impl Reader {
    fn open(&mut self, tag: &StartTag<usize>) {
        let attribute = |name: &str| {
            tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
        };
        let span = |name| attribute(name).and_then(|span| span.parse().ok()).unwrap_or(1_usize);
        match &*String::from_utf8_lossy(&tag.name) {
            // The table round this one only lays out the page.
            "table" => (self.rows, self.covered, self.cell, self.is_row_open) = Default::default(),
            "tr" => self.close("tr"),
            "td" | "th" => {
                self.close("td");
                if !std::mem::replace(&mut self.is_row_open, true) {
                    self.rows.push(Row { line: self.line, cells: Vec::new() });
                }
                let [columns, rows] =
                    ["colspan", "rowspan"].map(|name| span(name).clamp(1, WIDEST_SPAN));
                self.cell = Some(Cell { text: String::new(), columns, rows });
            }
            "style" | "script" => self.is_in_code = true,
            // A picture with no words of its own is still not an empty cell.
            "img" => self.write(&attribute("alt").unwrap_or("●".into())),
            "input" => self.write(&attribute("value").unwrap_or_default()),
            "sup" => self.write("^"),
            name => self.close_block(name),
        }
    }

    fn close(&mut self, name: &str) {
        if matches!(name, "td" | "th" | "tr" | "table") {
            self.end_cell();
        }
        self.is_row_open &= !matches!(name, "tr" | "table");
        self.is_in_code = false;
        self.close_block(name);
        if name == "table" {
            let rows = std::mem::take(&mut self.rows);
            self.covered.clear();
            if rows.iter().flat_map(|row| &row.cells).any(|cell| !cell.is_empty()) || rows.len() > 1
            {
                self.tables.push(rows);
            }
        }
    }

    fn close_block(&mut self, name: &str) {
        if BLOCKS.contains(&name) {
            self.write(" ");
        }
    }

    fn write(&mut self, text: &str) {
        if !self.is_in_code
            && let Some(cell) = &mut self.cell
        {
            cell.text += text;
        }
    }

    /// The places that a merged cell covers are empty cells.
    fn end_cell(&mut self) {
        let count = self.rows.len();
        let Some((cell, row)) = self.cell.take().zip(self.rows.last_mut()) else { return };
        let before = row.cells.len();
        while self.covered.get(row.cells.len()).is_some_and(|&rows| rows >= count) {
            row.cells.push(String::new());
        }
        let (start, end) = (row.cells.len(), row.cells.len() + cell.columns);
        row.cells.push(normalise(&cell.text).split_whitespace().collect::<Vec<_>>().join(" "));
        row.cells.resize(end, String::new());
        self.covered.resize(self.covered.len().max(end), 0);
        self.covered[start..end].fill(count + cell.rows - 1);
        self.cells += end - before;
    }
}
