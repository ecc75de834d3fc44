//! Extracts the tables of an HTML page and the words round them, from its source or from the
//! clipboard.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::formula::Formula;
use crate::notation::characters::normalise;
use crate::notation::table::{Row, is_word};

/// The largest `colspan` or `rowspan` that is honoured, which is far wider than any board.
const WIDEST_SPAN: usize = 500;
/// Reading stops after this many cells, far more than the largest board has. A few bytes of spans
/// could otherwise ask for any number of cells.
const MOST_CELLS: usize = 200_000;
/// The elements whose start and end tags break a line of text.
const BLOCKS: [&str; 13] =
    ["p", "div", "br", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "caption", "table"];
/// A formula that is still open at one of these tags was never closed.
const TABLE_TAGS: [&str; 4] = ["table", "tr", "td", "th"];

/// The tables and the text of the HTML on a clipboard.
///
/// The HTML is needed because the plain text that a browser copies beside it drops the empty cells
/// that open a row, and has each typeset formula twice or not at all.
pub struct CopiedPage {
    /// The tables as tab-separated lines with every empty cell kept, or `None` if there are none.
    pub tables: Option<String>,
    /// The lines of text outside the tables. If there are several tables, only the text before the
    /// end of the first is kept.
    pub lines: Vec<String>,
    /// Whether the page has typeset formulas, or numbers with superscripts or subscripts. The plain
    /// text of such a page cannot be trusted.
    pub has_formulas: bool,
}

impl CopiedPage {
    /// Reads a page or a fragment of one. Malformed HTML is read as far as possible.
    pub fn read(html: &str) -> Self {
        let write = |mut rows: Vec<Row>| {
            let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            // A selection may begin and end in the middle of a row.
            if let [first, .., last] = &mut rows[..] {
                first.cells.splice(..0, vec![String::new(); width - first.cells.len()]);
                last.cells.resize(width, String::new());
            }
            rows.iter().map(|row| row.cells.join("\t") + "\n").collect::<String>()
        };
        let Reader { tables, mut words, words_before_tables, has_formulas, .. } = read(html);
        if tables.len() > 1 {
            words.truncate(words_before_tables);
        }
        let tables: Vec<_> = tables.into_iter().map(write).collect();
        Self {
            tables: (!tables.is_empty()).then(|| tables.join("\n")),
            lines: words.lines().map(tidy).filter(|line| !line.is_empty()).collect(),
            has_formulas,
        }
    }
}

/// Returns the tables that have no other table inside them.
pub(super) fn tables(html: &str) -> Vec<Vec<Row>> {
    read(html).tables
}

/// Returns the value of a start tag's attribute.
pub(super) fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<Cow<'a, str>> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
}

/// Normalises a text's characters, and collapses its white space.
fn tidy(text: &str) -> String {
    normalise(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Feeds every token of the HTML to a new [`Reader`], and returns that reader.
fn read(html: &str) -> Reader {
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
    reader
}

/// The state of one pass over the tokens of a page.
#[derive(Default)]
struct Reader {
    /// The tables that have ended.
    tables: Vec<Vec<Row>>,
    /// The rows so far of the table that is open.
    rows: Vec<Row>,
    is_row_open: bool,
    cell: Option<Cell>,
    /// For each column, the number of the last row that a cell already occupies, counted from 1.
    covered: Vec<usize>,
    /// The text outside the tables, with a line for each block.
    words: String,
    /// The length that `words` had when the first table ended.
    words_before_tables: usize,
    formula: Option<Formula>,
    has_formulas: bool,
    /// Whether the last thing read was bare MathML, which a picture of the same formula may follow.
    follows_mathml: bool,
    /// Whether the open formula is such a picture.
    is_repeat: bool,
    /// Whether a superscript or a subscript has just begun, directly after a digit.
    is_script_after_digit: bool,
    /// Whether the text belongs to a `style`, `script` or `title` element, and so is not shown.
    is_in_code: bool,
    is_preformatted: bool,
    /// The line of the source on which the latest start tag stands, counted from 1.
    line: usize,
    /// The number of cells so far in all tables, for comparison with [`MOST_CELLS`].
    cells: usize,
}

/// A table cell that is being read, with the numbers of columns and rows that it spans.
struct Cell {
    text: String,
    columns: usize,
    rows: usize,
}

impl Reader {
    fn open(&mut self, tag: &StartTag<usize>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        if TABLE_TAGS.contains(&name) {
            self.end_formula();
            self.follows_mathml = false;
        } else if self.formula.is_none() && Formula::starts_at(name, tag) {
            self.is_repeat = self.follows_mathml && attribute(tag, "aria-hidden").is_some();
            (self.formula, self.follows_mathml) = (Some(Formula::default()), name == "math");
        }
        if let Some(formula) = &mut self.formula {
            formula.open(name, tag);
            if formula.is_closed() {
                self.end_formula();
            }
            return;
        }
        let attribute = |name| attribute(tag, name);
        let span = |name| attribute(name).and_then(|span| span.parse().ok()).unwrap_or(1_usize);
        self.is_preformatted |= name == "pre";
        match name {
            "table" => self.start_table(),
            "tr" => self.close("tr"),
            "td" | "th" => {
                let [columns, rows] =
                    ["colspan", "rowspan"].map(|name| span(name).clamp(1, WIDEST_SPAN));
                self.start_cell(Cell { text: String::new(), columns, rows });
            }
            "style" | "script" | "title" => self.is_in_code = true,
            // A picture with no words of its own is still not an empty cell.
            "img" => self.write(&attribute("alt").unwrap_or("●".into())),
            "input" => self.write(&attribute("value").unwrap_or_default()),
            "sup" => self.start_script("^"),
            "sub" => self.start_script("_"),
            // Word processors raise and lower text with a style.
            "span" => match attribute("style").unwrap_or_default().replace(' ', "") {
                style if style.contains("vertical-align:super") => self.start_script("^"),
                style if style.contains("vertical-align:sub") => self.start_script("_"),
                _ => {}
            },
            name => self.close_block(name),
        }
    }

    fn close(&mut self, name: &str) {
        if TABLE_TAGS.contains(&name) {
            self.end_formula();
            self.end_cell();
        } else if let Some(formula) = &mut self.formula {
            formula.close(name);
            if formula.is_closed() {
                self.end_formula();
            }
            return;
        }
        self.is_preformatted &= name != "pre";
        self.is_row_open &= !matches!(name, "tr" | "table");
        self.is_in_code = false;
        self.close_block(name);
        if name == "table" {
            let rows = std::mem::take(&mut self.rows);
            self.covered.clear();
            if rows.iter().flat_map(|row| &row.cells).any(|cell| !cell.is_empty()) || rows.len() > 1
            {
                if self.tables.is_empty() {
                    self.words_before_tables = self.words.len();
                }
                self.tables.push(rows);
            }
        }
    }

    /// Writes the mark that opens a superscript or a subscript.
    fn start_script(&mut self, mark: &str) {
        let follows_digit = self.current_text().ends_with(|last: char| last.is_ascii_digit());
        self.write(mark);
        self.is_script_after_digit = follows_digit;
    }

    /// Breaks the line if the named element is a block.
    fn close_block(&mut self, name: &str) {
        if BLOCKS.contains(&name) {
            self.current_text().push('\n');
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(formula) = &mut self.formula {
            formula.write(text);
        } else if !self.is_in_code {
            self.follows_mathml &= text.trim().is_empty();
            // The plain text of a copy runs such a script into the number, so that 2³ becomes 23.
            // The ending of "1st" and a footnote's "[1]" do no such harm.
            if std::mem::take(&mut self.is_script_after_digit) {
                self.has_formulas |= !is_word(text.trim()) && !text.starts_with('[');
            }
            let text = if self.is_preformatted { text.into() } else { text.replace('\n', " ") };
            self.current_text().push_str(&text);
        }
    }

    /// Returns the text of the open cell, or else the text outside the tables.
    fn current_text(&mut self) -> &mut String {
        self.cell.as_mut().map_or(&mut self.words, |cell| &mut cell.text)
    }

    /// Writes out the open formula, if there is one. A matrix becomes a table of its own.
    fn end_formula(&mut self) {
        let Some(content) = self.formula.take().map(Formula::finish) else { return };
        self.has_formulas = true;
        if self.is_repeat {
            return;
        }
        self.current_text().push_str(&content.text);
        if !content.rows.is_empty() {
            self.start_table();
            for row in content.rows {
                row.into_iter()
                    .for_each(|text| self.start_cell(Cell { text, columns: 1, rows: 1 }));
                self.close("tr");
            }
            self.close("table");
        }
    }

    /// Begins a table. A table that is still open only lays out the page, so its cells become
    /// ordinary text.
    fn start_table(&mut self) {
        self.end_cell();
        for cell in std::mem::take(&mut self.rows).into_iter().flat_map(|row| row.cells) {
            self.words.extend(["\n", &cell]);
        }
        self.words.push('\n');
        (self.covered, self.is_row_open) = Default::default();
    }

    fn start_cell(&mut self, cell: Cell) {
        self.close("td");
        if !std::mem::replace(&mut self.is_row_open, true) {
            self.rows.push(Row { line: self.line, cells: Vec::new() });
        }
        self.cell = Some(cell);
    }

    /// Adds the open cell to its row. The other positions that a merged cell covers become empty
    /// cells.
    fn end_cell(&mut self) {
        let count = self.rows.len();
        let Some((cell, row)) = self.cell.take().zip(self.rows.last_mut()) else { return };
        let before = row.cells.len();
        while self.covered.get(row.cells.len()).is_some_and(|&rows| rows >= count) {
            row.cells.push(String::new());
        }
        let (start, end) = (row.cells.len(), row.cells.len() + cell.columns);
        row.cells.push(tidy(&cell.text));
        row.cells.resize(end, String::new());
        self.covered.resize(self.covered.len().max(end), 0);
        self.covered[start..end].fill(count + cell.rows - 1);
        self.cells += end - before;
    }
}
