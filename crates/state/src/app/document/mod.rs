//! Documents: a whole proof, and the report of a pupil's research.
//!
//! A [`Document`] is a list of headings, paragraphs, boards and tables. `proof` and `research` write
//! it from the very lessons that the screen shows. The web app lays it out for printing, and `word`
//! saves it as a file that a word processor can edit.

mod piece_tables;
mod proof;
mod research;
#[cfg(test)]
mod tests;
mod word;

use zongheng_core::lesson::{Lesson, Scene, Setting};
use zongheng_core::picture::Picture;
use zongheng_core::table::TableCell;
use zongheng_core::text::{Language, Message};

use crate::{Printout, PrintoutKind, Session};

/// A `Document` is text that flows from page to page, with boards and tables in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The language in which the document is read.
    pub language: Language,
    /// The title, which may be the user's own text.
    pub title: String,
    /// The author's name, which is empty if she has given none. A proof has no author.
    pub author: Option<String>,
    /// The content, from the top.
    pub blocks: Vec<Block>,
}

/// A `Block` is one part of a document that takes the whole width of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A heading of level 1 or 2.
    Heading(usize, Message),
    /// Some sentences that run on.
    Paragraph(Vec<Message>),
    /// The numbered lines of a proof, each with what it comes to on the board shown.
    Lines(Vec<(Vec<Message>, Option<Message>)>),
    /// A board with its marks.
    Board(Box<Picture>),
    /// The rows of a table, which all have the same length.
    Table(Vec<Vec<TableCell>>),
}

impl Document {
    /// Returns the document that a printout asks for, or `None` while the worker has yet to answer.
    pub fn of(printout: &Printout, session: &Session) -> Option<Self> {
        if session.awaited_for(printout.kind).is_some() {
            return None;
        }
        let (language, setting) = (session.language(), session.research_setting());
        let (usual_title, author, blocks) = match printout.kind {
            PrintoutKind::Report => {
                let author = Some(setting.notebook.author.trim().into());
                (research::title(&setting), author, research::blocks(&setting))
            }
            _ => {
                let lesson = proof::lesson_of(session)?;
                (proof::title(lesson, &setting), None, proof::blocks(lesson, &setting))
            }
        };
        let own_title = if author.is_some() { setting.notebook.title.trim() } else { "" };
        let title = [own_title, &printout.title].into_iter().find(|title| !title.is_empty());
        let title = title.map_or_else(|| language.say(&usual_title).to_string(), String::from);
        Some(Self { language, title, author, blocks })
    }
}

/// Returns the scenes of a lesson, at the size nearest to the setting's that the lesson accepts.
fn scenes_of(lesson: &Lesson, setting: &Setting) -> Vec<Scene> {
    lesson.scenes_for(&Setting { n: lesson.fit(setting), ..setting.clone() })
}

/// Returns the lesson of the Why view with this id.
fn lesson_named(setting: &Setting, id: &str) -> Option<&'static Lesson> {
    setting.topic.profile().why_lessons.iter().find(|lesson| lesson.id == id)
}

/// Returns the picture of a scene's board as a block, or `None` if there is nothing on the board.
fn board_of(scene: &Scene) -> Option<Block> {
    let picture = scene.lesson_board.picture();
    (!picture.pieces.is_empty()).then(|| Block::Board(picture.into()))
}
