//! Stores the notes of a pupil's research. Each note is a record of its own, so two tabs that work on
//! different rules never overwrite each other.

use zongheng_core::lesson::{Choices, Conjecture, LARGEST_TABULATED, Note, PieceTable};

use super::keys::RecordKey;
use crate::Records;

/// The start of the name of every note. "Clear for the next pupil" removes these records.
const PREFIX: &str = "pupil/research/";
/// The start of the rest of a conjecture's name, which goes on with the method's research key.
const CONJECTURE: &str = "conjecture/";
/// The start of the rest of the name of a table in the report, which goes on with the table's key.
const TABLE: &str = "table/";

/// The key of a note, which holds the part of its name after [`PREFIX`].
struct NoteKey<'a>(&'a str);

impl RecordKey for NoteKey<'_> {
    type Value = Note;

    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn decode(&self, text: &str) -> Option<Note> {
        match self.0 {
            "author" => Some(Note::Author(text.into())),
            "title" => Some(Note::Title(text.into())),
            name if name.starts_with(TABLE) => {
                let last =
                    text.parse().ok().filter(|last| (1..=LARGEST_TABULATED).contains(last))?;
                Some(Note::Table(PieceTable::from_key(name.strip_prefix(TABLE)?)?, Some(last)))
            }
            name => {
                let conjecture = Conjecture::in_choices(&Choices::read(text).ok()?)?;
                Some(Note::Conjecture(name.strip_prefix(CONJECTURE)?.into(), Some(conjecture)))
            }
        }
    }

    fn encode(note: &Note) -> String {
        match note {
            Note::Author(text) | Note::Title(text) => text.clone(),
            Note::Conjecture(_, own) => own.as_ref().map(ToString::to_string).unwrap_or_default(),
            Note::Table(_, last) => last.as_ref().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

/// Returns every stored note that can be read.
pub(crate) fn stored_notes(records: &Records) -> Vec<Note> {
    let names = records.names_after(PREFIX).into_iter();
    names.filter_map(|name| records.value(&NoteKey(name))).collect()
}

/// Stores a note. An empty note removes its record.
pub(crate) fn store_note(note: &Note, records: &mut Records) {
    let name = match note {
        Note::Author(_) => "author".into(),
        Note::Title(_) => "title".into(),
        Note::Conjecture(method, _) => format!("{CONJECTURE}{method}"),
        Note::Table(table, _) => format!("{TABLE}{}", table.key()),
    };
    records.set(&NoteKey(&name), Some(note).filter(|own| !NoteKey::encode(own).is_empty()));
}
