//! Saves a document as a Word file (Office Open XML), which Word, WPS, Pages and LibreOffice edit.
//!
//! A board is written as a table and not as a picture, so that it too can be edited.

use zongheng_core::board::{Face, PieceKind, Spot, Tone};
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::table::TableCell;
use zongheng_core::text::{Message, Style, message};
use zongheng_draw::{Colour, Palette};

use super::{Block, Document};
use crate::app::export::zip::{xml_text, zip};

const HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const NAMESPACE: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
/// The width of the text on an A4 page, in twentieths of a point, which is the unit of every length.
const TEXT_WIDTH: usize = 9638;
/// The side of a board's cell, unless the board would then be too wide.
const CELL: usize = 380;

impl Document {
    /// Returns the bytes of a `.docx` file.
    pub fn to_word(&self) -> Result<Vec<u8>, rawzip::Error> {
        let mut body = paragraph("Title", &run(&self.title, ""));
        let author = self.author.as_deref().filter(|author| !author.is_empty());
        body.extend(author.map(|author| paragraph("Subtitle", &run(author, ""))));
        body.extend(self.blocks.iter().map(|block| self.block(block)));
        let page = r#"<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>"#;
        zip(&[
            ("[Content_Types].xml", &content_types()),
            ("_rels/.rels", &relationship("officeDocument", "word/document.xml")),
            ("word/_rels/document.xml.rels", &relationship("styles", "styles.xml")),
            ("word/styles.xml", &styles(self.language.tag())),
            (
                "word/document.xml",
                &format!(
                    "{HEAD}<w:document {NAMESPACE}><w:body>{body}{page}</w:body></w:document>"
                ),
            ),
        ])
    }

    fn block(&self, block: &Block) -> String {
        match block {
            Block::Heading(level, text) => {
                paragraph(&format!("Heading{level}"), &self.runs(std::slice::from_ref(text), ""))
            }
            Block::Paragraph(text) => paragraph("Normal", &self.runs(text, "")),
            Block::Lines(lines) => {
                let line =
                    |(number, (text, numbers)): (usize, &(Vec<Message>, Option<Message>))| {
                        let number = run(&format!("{number}."), "") + "<w:r><w:tab/></w:r>";
                        let numbers = numbers.iter().map(|own| {
                            paragraph("Example", &self.runs(std::slice::from_ref(own), ""))
                        });
                        paragraph("ProofLine", &(number + &self.runs(text, "")))
                            + &numbers.collect::<String>()
                    };
                (1..).zip(lines).map(line).collect()
            }
            Block::Board(picture) => board(picture),
            Block::Table(rows) => {
                let cell = |TableCell { value, is_marked }: &TableCell| {
                    let format = if *is_marked {
                        format!("<w:b/>{}", colour(Tone::Fault))
                    } else {
                        String::new()
                    };
                    (self.runs(&[message!("working", working = value.clone())], &format), "")
                };
                let width = TEXT_WIDTH / rows.first().map_or(1, Vec::len).max(1);
                table(rows.iter().map(|row| row.iter().map(cell).collect()).collect(), width, 0)
            }
        }
    }

    /// Returns sentences as runs of text. Unless `format` is given, each run keeps its own style.
    fn runs(&self, text: &[Message], format: &str) -> String {
        let styled = |(text, style): (&str, Style)| {
            let own = [(style.bold, "<w:b/>"), (style.italic, "<w:i/>")];
            let own: String =
                own.into_iter().filter_map(|(is_on, tag)| is_on.then_some(tag)).collect();
            let text = if style.formula { text.replace(' ', "\u{a0}") } else { text.into() };
            run(&text, if format.is_empty() { &own } else { format })
        };
        self.language.say_all(text).runs().map(styled).collect()
    }
}

fn run(text: &str, format: &str) -> String {
    format!(
        r#"<w:r><w:rPr>{format}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#,
        xml_text(text)
    )
}

fn paragraph(style: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>"#)
}

fn colour(tone: Tone) -> String {
    let hex: String =
        Palette::Paper.value(Colour::of(tone)).to_string().chars().skip(1).take(6).collect();
    format!(r#"<w:color w:val="{hex}"/>"#)
}

/// Returns the character that stands for a piece. Unicode has none for an amazon that fonts can show.
const fn symbol(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Queen => "♛",
        PieceKind::Rook => "♜",
        PieceKind::Bishop => "♝",
        PieceKind::Knight => "♞",
        PieceKind::King => "♚",
        PieceKind::Amazon => "A",
    }
}

/// Returns a board as a table of square cells, with a chessboard's dark squares shaded.
fn board(picture: &Picture) -> String {
    let cell = |spot: Spot| {
        let piece = picture.pieces.iter().map(|shown| shown.piece).find(|piece| piece.at == spot);
        let text = piece.map(|piece| match (piece.face, piece.number()) {
            (Face::Chess(kind), _) => run(symbol(kind), &colour(piece.tone)),
            (_, number) => run(&number.map(|own| own.to_string()).unwrap_or_default(), ""),
        });
        let is_dark =
            picture.paper == Paper::Chess && (picture.n + spot.row + spot.column) % 2 == 1;
        (
            text.unwrap_or_default(),
            if is_dark { r#"<w:shd w:val="clear" w:color="auto" w:fill="E6E0CC"/>"# } else { "" },
        )
    };
    if picture.network.is_some() {
        return String::new();
    }
    let row = |row| (0..picture.n).map(|column| cell(Spot::new(row, column))).collect();
    let side = CELL.min(TEXT_WIDTH / picture.n.max(1) as usize);
    table((0..picture.n).map(row).collect(), side, side)
}

/// Returns a centred, ruled table. Each cell is its runs and its shading.
fn table(rows: Vec<Vec<(String, &str)>>, width: usize, height: usize) -> String {
    let border = |side| format!(r#"<w:{side} w:val="single" w:sz="4" w:color="888888"/>"#);
    let borders = ["top", "left", "bottom", "right", "insideH", "insideV"].map(border).concat();
    let grid = format!(r#"<w:gridCol w:w="{width}"/>"#).repeat(rows.first().map_or(0, Vec::len));
    let cell = |(runs, shading): (String, &str)| {
        let content = paragraph("Cell", &runs);
        format!(
            r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{shading}<w:vAlign w:val="center"/></w:tcPr>{content}</w:tc>"#
        )
    };
    let row = |cells: Vec<_>| {
        let cells: String = cells.into_iter().map(cell).collect();
        format!(
            r#"<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{height}"/></w:trPr>{cells}</w:tr>"#
        )
    };
    let rows: String = rows.into_iter().map(row).collect();
    let margins = r#"<w:tblCellMar><w:left w:w="20" w:type="dxa"/><w:right w:w="20" w:type="dxa"/></w:tblCellMar>"#;
    // Without a paragraph after it, a table would join the next one.
    format!(
        r#"<w:tbl><w:tblPr><w:jc w:val="center"/><w:tblBorders>{borders}</w:tblBorders><w:tblLayout w:type="fixed"/>{margins}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl><w:p/>"#
    )
}

fn styles(language: &str) -> String {
    let heading = |level: u8| {
        format!(r#"<w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="{level}"/>"#)
    };
    // Each style is its id, its name, its paragraph's format, whether it is bold, and its size in
    // half points.
    let styles = [
        ("Normal", "Normal", String::new(), false, 22),
        ("Title", "Title", r#"<w:jc w:val="center"/>"#.into(), true, 40),
        ("Subtitle", "Subtitle", r#"<w:jc w:val="center"/>"#.into(), false, 26),
        ("Heading1", "heading 1", heading(0), true, 30),
        ("Heading2", "heading 2", heading(1), true, 24),
        (
            "ProofLine",
            "Proof line",
            r#"<w:spacing w:after="40"/><w:ind w:left="400" w:hanging="400"/>"#.into(),
            false,
            22,
        ),
        ("Example", "Example", r#"<w:ind w:left="400"/>"#.into(), false, 18),
        (
            "Cell",
            "Cell",
            r#"<w:keepNext/><w:spacing w:after="0"/><w:jc w:val="center"/>"#.into(),
            false,
            18,
        ),
    ];
    let style = |(id, name, format, is_bold, size): (&str, &str, String, bool, u8)| {
        let (default, bold) = (u8::from(id == "Normal"), if is_bold { "<w:b/>" } else { "" });
        format!(
            r#"<w:style w:type="paragraph" w:default="{default}" w:styleId="{id}"><w:name w:val="{name}"/><w:qFormat/><w:pPr>{format}</w:pPr><w:rPr>{bold}<w:sz w:val="{size}"/></w:rPr></w:style>"#
        )
    };
    // The East Asian language chooses between the mainland's and Taiwan's forms of a character.
    let chinese = if language == "zh-Hant" { "zh-TW" } else { "zh-CN" };
    format!(
        r#"{HEAD}<w:styles {NAMESPACE}><w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="en-GB" w:eastAsia="{chinese}"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="120"/></w:pPr></w:pPrDefault></w:docDefaults>{}</w:styles>"#,
        styles.map(style).concat()
    )
}

fn content_types() -> String {
    let part = |name, kind| {
        format!(
            r#"<Override PartName="/word/{name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>"#
        )
    };
    format!(
        r#"{HEAD}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{}{}</Types>"#,
        part("document", "document.main"),
        part("styles", "styles"),
    )
}

fn relationship(kind: &str, target: &str) -> String {
    format!(
        r#"{HEAD}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
    )
}
