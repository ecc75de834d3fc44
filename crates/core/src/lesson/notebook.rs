//! The notebook, which holds what a pupil's research has gathered, and looks up proofs for lessons.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Conjecture, MOST_KEPT_RULES, PieceRows, PieceTable, Setting, ids};
use crate::method::MethodCall;
use crate::survey::{Surface, Survey, Trial};
use crate::theorem::ProofResult;

/// The work that a lesson may spend on a proof while the page waits, which is a few milliseconds.
/// A longer proof is left to the worker.
const QUICK_PROOF: u64 = 15_000;

/// A `Notebook` holds what a pupil's research has gathered. It outlasts any one lesson.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook {
    /// The rules that the pupil has kept, in the order of their letters A, B, C and so on.
    pub kept_rules: Vec<Rc<str>>,
    /// Rules that the pupil had written but not kept on opening another, oldest first.
    pub set_aside_rules: Vec<Rc<str>>,
    /// The results so far for the sizes that a scene has asked to have tried in the background.
    pub survey: Option<Rc<Survey>>,
    /// The proofs that the worker has finished, by [`Trial::key`].
    pub proofs: BTreeMap<String, ProofResult>,
    /// The pupil's conjecture about each method, by [`Trial::key`].
    pub conjectures: BTreeMap<String, Conjecture>,
    /// The rows of tables about other pieces that the worker has found.
    pub piece_rows: PieceRows,
    /// The tables that the pupil has put in her report, by [`PieceTable::key`], with their last sizes.
    pub reported_tables: BTreeMap<String, i32>,
    /// The name that the pupil has put on her report.
    pub author: String,
    /// The title that the pupil has given to her report.
    pub title: String,
}

/// A `Note` is one thing that the pupil writes in her notebook, and that is stored by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Her name, for the report.
    Author(String),
    /// The title of the report.
    Title(String),
    /// Her conjecture about the method with this [`Trial::key`], or `None` if she withdraws it.
    Conjecture(String, Option<Conjecture>),
    /// The last size of a table in her report, or `None` if she takes the table out.
    Table(PieceTable, Option<i32>),
}

impl Notebook {
    /// Writes a note in place of any earlier note about the same thing.
    pub fn write(&mut self, note: Note) {
        match note {
            Note::Author(author) => self.author = author,
            Note::Title(title) => self.title = title,
            Note::Conjecture(key, Some(own)) => drop(self.conjectures.insert(key, own)),
            Note::Conjecture(key, None) => drop(self.conjectures.remove(&key)),
            Note::Table(table, Some(last)) => drop(self.reported_tables.insert(table.key(), last)),
            Note::Table(table, None) => drop(self.reported_tables.remove(&table.key())),
        }
    }

    /// Returns the tables in the pupil's report, each with its last size.
    pub fn tables_in_report(&self) -> impl Iterator<Item = (PieceTable, i32)> {
        let tables = self.reported_tables.iter();
        tables.filter_map(|(key, &last)| Some((PieceTable::from_key(key)?, last)))
    }
}

impl Setting {
    /// Returns whether the puzzle's methods can be investigated on a torus.
    pub fn offers_torus(&self) -> bool {
        self.topic.profile().why_lessons.iter().any(|lesson| lesson.id == ids::TORUS)
    }

    /// Returns the surface on which the reader has chosen to do her research.
    pub fn surface(&self) -> Surface {
        let is_chosen = self.choices.one("torus", 1, 1).is_some();
        if is_chosen && self.offers_torus() { Surface::Torus } else { Surface::Flat }
    }

    /// Returns a method of this puzzle on the chosen surface.
    pub fn trial<'a>(&self, method: MethodCall<'a>) -> Trial<'a> {
        Trial { topic: self.topic, method, surface: self.surface() }
    }

    /// Returns the method as the reader chose it. Unlike [`Setting::call`], this leaves `auto` as it
    /// is, because a proof is about every size.
    pub fn chosen_call(&self) -> MethodCall<'_> {
        MethodCall { id: self.method, rule: &self.rule }
    }

    /// Returns the rules that the pupil has kept, as methods of this puzzle.
    pub fn kept_calls(&self) -> Vec<MethodCall<'_>> {
        let language = self.topic.methods().rule_language().filter(|own| own.is_typed());
        let call = |id, rule| MethodCall { id, rule };
        let rules = |id| self.notebook.kept_rules.iter().map(move |rule| call(id, rule));
        language.into_iter().flat_map(|own| rules(own.outline.id)).collect()
    }

    /// Returns the result of proving a method, or `None` if that has to wait for the worker.
    pub fn proof_of(&self, method: MethodCall) -> Option<ProofResult> {
        // Every step and every key press asks again for the same few proofs.
        thread_local! {
            static QUICK: RefCell<BTreeMap<String, Option<ProofResult>>> = RefCell::default();
        }
        let key = self.trial(method).key();
        self.notebook.proofs.get(&key).cloned().or_else(|| {
            QUICK.with_borrow_mut(|known| {
                if known.len() > 8 * MOST_KEPT_RULES {
                    known.clear();
                }
                let prove = || self.trial(method).prover().run(QUICK_PROOF);
                known.entry(key).or_insert_with(prove).clone()
            })
        })
    }

    /// Returns the first method, of the one on show and the kept rules, whose proof is still to come.
    pub fn awaited_proof(&self) -> Option<MethodCall<'_>> {
        let mut methods = [self.chosen_call()].into_iter().chain(self.kept_calls());
        methods.find(|&method| self.proof_of(method).is_none())
    }

    /// Returns whether the reader has stopped the worker's proofs.
    pub fn has_stopped_proving(&self) -> bool {
        !self.choices.all("stopped").is_empty()
    }

    /// Returns the pupil's conjecture about a method. For the method on show, the choices come
    /// first, because a link may have brought them.
    pub fn conjecture_about(&self, method: MethodCall) -> Option<Conjecture> {
        let key = self.trial(method).key();
        let is_on_show = key == self.trial(self.call()).key();
        let chosen = Conjecture::in_choices(&self.choices).filter(|_| is_on_show);
        chosen.or_else(|| self.notebook.conjectures.get(&key).cloned())
    }
}
