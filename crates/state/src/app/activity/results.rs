//! A class's results on the teacher's side: one table for each activity and version.

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::lesson::abridged;
use zongheng_core::notation::write_csv;
use zongheng_core::text::{Language, Message, MessageId, id, message};

use super::collection::{Added, MOST_RESULTS};
use super::marking::MarkRequest;
use super::run::identify;
use super::{
    Activity, AttemptRecord, Collection, Delivered, Grade, MarkedPage, Marks, PageQuestion,
    Purpose, Run, Spotlight, StoredDraft, built_in,
};
use crate::storage::keys::{RecordKey, Scope, TextKey};
use crate::{Job, Keeping, Records};

/// The hand-ins that the teacher has collected, and their tables.
#[derive(Clone, Debug, Default)]
pub struct ClassResults {
    /// Everything that has been collected, in the form that is stored.
    pub collection: Rc<Collection>,
    /// One table for each activity, the longest first.
    pub tables: Vec<ResultsTable>,
    /// The sentences that report on the last paste or the last files.
    pub news: Vec<Message>,
    /// The index of the row whose work the teacher is looking at.
    pub(super) reviewed_row: usize,
    /// The page whose answers the teacher last asked to see together.
    pub(super) spotlight: Option<Spotlight>,
}

/// The hand-ins of one version of one activity.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultsTable {
    /// The id by which the hand-ins name their activity.
    pub id: String,
    /// The activity with the value of the key that opens it, unless this browser does not know it.
    pub activity: Option<(Rc<Activity>, Rc<str>)>,
    /// The hand-ins, in the order in which they were added.
    pub hand_ins: Rc<[AttemptRecord]>,
    /// The marks of the first hand-ins. The marks of any later hand-ins are still being worked out.
    pub marks: Rc<Marks>,
}

/// Something that the teacher does in the view of results.
#[derive(Clone, Debug, PartialEq)]
pub enum ResultsAction {
    /// Adds whatever these texts hold: hand-ins, their activity, or a saved table.
    Add(Vec<Delivered>),
    /// Removes the table of the activity with this id.
    RemoveTable(String),
    /// Clears the list of links and files that gave no hand-in.
    DismissUnread,
    /// Sets whether the results stay on the device after the tab is closed.
    KeepOnDevice(bool),
    /// Shows the whole class's answers to one page.
    Spotlight(Spotlight),
    /// Marks a written answer on the page in the spotlight.
    Grade {
        /// The index of the hand-in in the table.
        row: usize,
        /// The mark, or `None` to take the mark back.
        grade: Option<Grade>,
    },
    /// Opens a page of the hand-in in one row of an activity's table.
    Review {
        /// The id of the table's activity.
        activity: String,
        /// The index of the hand-in in the table.
        row: usize,
        /// The index of the page to open.
        page: usize,
    },
}

impl ResultsTable {
    /// Returns the activity's title, or else the one that its hand-ins give.
    pub fn name(&self, language: Language) -> String {
        let given =
            self.hand_ins.iter().map(|record| record.title.clone()).find(|title| !title.is_empty());
        let own = self.activity.as_ref().map(|(activity, _)| activity.name(language));
        own.or(given).unwrap_or_else(|| language.word(id!("results-unknown-activity")))
    }

    fn is_marked(&self) -> bool {
        self.marks.pupils.len() == self.hand_ins.len()
    }
}

/// The key of the hand-ins that a teacher has collected. They are kept for the tab, and on the
/// device only if she asks for that.
struct ResultsKey(Scope);

impl RecordKey for ResultsKey {
    type Value = Collection;

    fn name(&self) -> String {
        format!("{}teacher/results", self.0.prefix())
    }

    fn decode(&self, text: &str) -> Option<Collection> {
        Collection::from_file(text)
    }

    fn encode(collection: &Collection) -> String {
        collection.to_file()
    }
}

impl ClassResults {
    /// Takes up the results that this tab had before a reload, and those kept on the device.
    pub(crate) fn load(&mut self, records: &mut Records) {
        let mut collection = records.load(&ResultsKey(Scope::Tab)).unwrap_or_default();
        collection.merge(records.load(&ResultsKey(Scope::Device)).unwrap_or_default());
        self.show_collection(collection);
    }

    /// Adds the hand-ins that another tab has kept on the device. None is ever taken away.
    pub(super) fn reread(&mut self, earlier: &Records, records: &mut Records) {
        if let Some(theirs) = records.changed_value(&ResultsKey(Scope::Device), earlier) {
            let mut collection = Collection::clone(&self.collection);
            // Where both tabs have changed a mark, the one that is on the device stands.
            let own_grades = std::mem::take(&mut collection.grades);
            collection.merge(theirs);
            collection.grades.merge(own_grades);
            records.set(&ResultsKey(Scope::Tab), Some(&collection));
            self.show_collection(collection);
        }
    }

    /// Returns the page whose answers are shown together, with its table. Returns `None` if there
    /// is no longer such a table or page.
    pub fn in_spotlight(&self) -> Option<(&Spotlight, &ResultsTable)> {
        let spotlight = self.spotlight.as_ref()?;
        let table = self.tables.iter().find(|table| table.id == spotlight.activity)?;
        (spotlight.page < table.activity.as_ref()?.0.pages.len()).then_some((spotlight, table))
    }

    /// Returns whether the teacher has asked for the results to stay on the device.
    pub fn are_on_device(records: &Records) -> bool {
        records.text(&ResultsKey(Scope::Device)).is_some()
    }

    /// Says whether the results are kept as long as the teacher expects them to be.
    pub fn keeping(records: &Records) -> Keeping {
        records.keeping(&ResultsKey(if Self::are_on_device(records) {
            Scope::Device
        } else {
            Scope::Tab
        }))
    }

    /// Applies an action. If the action opens a pupil's hand-in, returns the run that shows it.
    pub(super) fn update(&mut self, action: ResultsAction, records: &mut Records) -> Option<Run> {
        let mut collection = Collection::clone(&self.collection);
        let mut is_on_device = Self::are_on_device(records);
        let mut news = Vec::new();
        match action {
            ResultsAction::Add(texts) => news = add_texts(&mut collection, &texts),
            ResultsAction::RemoveTable(id) => {
                collection.hand_ins.retain(|record| record.activity != id);
                collection.activities.remove(&id);
                collection.grades.remove_activity(&id);
            }
            ResultsAction::Spotlight(spotlight) => {
                self.spotlight = Some(spotlight);
                return None;
            }
            ResultsAction::Grade { row, grade } => {
                let (spotlight, table) = self.in_spotlight()?;
                collection.grades.set(table.hand_ins.get(row)?, spotlight.page, grade);
            }
            ResultsAction::DismissUnread => collection.unread.clear(),
            ResultsAction::KeepOnDevice(is_wanted) => is_on_device = is_wanted,
            ResultsAction::Review { activity, row, page } => {
                return self.review(&activity, row, page);
            }
        }
        // The collection holds each activity itself, so that its file opens on any device.
        for id in activity_ids(&collection) {
            if let Some(source) = known_source(&id, records) {
                collection.activities.entry(id).or_insert(source);
            }
        }
        records.set(&ResultsKey(Scope::Tab), Some(&collection));
        records.set(&ResultsKey(Scope::Device), is_on_device.then_some(&collection));
        self.news = news;
        self.show_collection(collection);
        None
    }

    /// Sorts a collection into tables. A table keeps the marks that it has already.
    fn show_collection(&mut self, collection: Collection) {
        let table = |id: String| {
            let hand_ins: Rc<[_]> = collection
                .hand_ins
                .iter()
                .filter(|record| record.activity == id)
                .cloned()
                .collect();
            let before = self.tables.iter().find(|table| table.id == id);
            let read = || {
                let source = collection.activities.get(&id)?;
                let activity = Activity::read(source)
                    .ok()
                    .filter(|activity| identify(activity, source).0 == id)?;
                Some((activity.into(), source.as_str().into()))
            };
            let mut marks = before
                .filter(|table| hand_ins.starts_with(&table.hand_ins))
                .map(|table| Marks::clone(&table.marks))
                .unwrap_or_default();
            collection.grades.apply_to(&mut marks);
            let activity = before.and_then(|table| table.activity.clone()).or_else(read);
            ResultsTable { activity, hand_ins, marks: marks.into(), id }
        };
        let mut tables: Vec<_> = activity_ids(&collection).into_iter().map(table).collect();
        // The class's own table is likely to be the longest, and a stray hand-in the shortest.
        tables.sort_by_key(|table| std::cmp::Reverse(table.hand_ins.len()));
        (self.tables, self.collection) = (tables, collection.into());
    }

    /// Returns the job that marks the first table which has unmarked hand-ins.
    pub(super) fn marking_job(&self) -> Option<Job> {
        self.tables.iter().find_map(|table| {
            let (_, source) = table.activity.as_ref().filter(|_| !table.is_marked())?;
            Some(Job::Mark(MarkRequest {
                source: source.to_string(),
                hand_ins: table.hand_ins.to_vec(),
            }))
        })
    }

    /// Gives a table its marks. Returns whether they cover every hand-in of the request.
    pub(super) fn take_marks(&mut self, request: &MarkRequest, mut marks: Marks) -> bool {
        self.collection.grades.apply_to(&mut marks);
        let is_complete = marks.pupils.len() == request.hand_ins.len();
        if let Some(table) =
            self.tables.iter_mut().find(|table| *table.hand_ins == *request.hand_ins)
        {
            table.marks = marks.into();
        }
        is_complete
    }

    /// Opens a pupil's hand-in at a page. Returns `None` if the table has no such row.
    fn review(&mut self, id: &str, row: usize, page: usize) -> Option<Run> {
        let table = self.tables.iter().find(|table| table.id == id)?;
        let ((activity, source), record) =
            (table.activity.clone()?, table.hand_ins.get(row)?.clone());
        self.reviewed_row = row;
        let mut run = Run::new(activity, &source, Purpose::Review, record);
        run.turn_to(page);
        Some(run)
    }
}

/// Returns the value of the key `activity` for an id, if this browser knows that activity.
fn known_source(id: &str, records: &Records) -> Option<String> {
    let stored = [TextKey::GivenOut(id), TextKey::Homework(id)]
        .into_iter()
        .find_map(|key| records.value(&key));
    let drafts = || StoredDraft::all(records).into_iter().filter_map(|draft| draft.content.ok());
    let draft = || drafts().find(|draft| draft.fingerprint() == id).map(|draft| draft.packed());
    built_in::find(id).map(built_in::Found::id).or(stored).or_else(draft)
}

/// Returns the id of each activity that has a hand-in, in the order in which they first appear.
fn activity_ids(collection: &Collection) -> Vec<String> {
    let mut ids = Vec::new();
    for record in &collection.hand_ins {
        if !ids.contains(&record.activity) {
            ids.push(record.activity.clone());
        }
    }
    ids
}

/// Adds what some texts hold to a collection, and returns the sentences that say what came of it.
fn add_texts(collection: &mut Collection, texts: &[Delivered]) -> Vec<Message> {
    let (mut batch, mut has_other) = (Vec::new(), false);
    for delivered in texts {
        if let Some(mut saved) = delivered.text.as_deref().ok().and_then(Collection::from_file) {
            batch.append(&mut saved.hand_ins);
            collection.merge(saved);
            continue;
        }
        let found = delivered.scan();
        has_other |= !found.activities.is_empty() || !found.unread.is_empty();
        collection
            .activities
            .extend(found.activities.iter().map(|(activity, source)| identify(activity, source)));
        collection.add_unread(found.unread);
        batch.extend(found.records);
    }
    let Added { new, repeated, left_out } = collection.add(&batch);
    let names = |names: Vec<String>| abridged(names, 12).join(", ");
    let news = [
        (batch.is_empty() && !has_other).then(|| message!("results-none")),
        (new > 0).then(|| message!("results-added", count = new)),
        (!repeated.is_empty())
            .then(|| message!("results-same", count = repeated.len(), names = names(repeated))),
        (!left_out.is_empty()).then(|| {
            message!(
                "results-too-many",
                limit = MOST_RESULTS,
                count = left_out.len(),
                names = names(left_out)
            )
        }),
    ];
    news.into_iter().flatten().collect()
}

impl Collection {
    /// Returns a sentence for each link and file that gave no hand-in.
    pub fn problems(&self) -> Vec<Message> {
        self.unread.iter().map(|unread| unread.message()).collect()
    }
}

impl MarkedPage {
    /// Returns the id of the mark's name in a table.
    pub fn label(self) -> MessageId {
        match self {
            Self::Confirmed(outcome) => outcome.label(),
            Self::Wrong => id!("outcome-wrong"),
            Self::Unchecked => id!("outcome-unchecked"),
            Self::Written(Some(grade)) => grade.label(),
            Self::Written(None) => id!("outcome-unmarked"),
            Self::NotSet => id!("outcome-not-set"),
        }
    }
}

impl Marks {
    /// Writes a row for each hand-in: three columns for each page, the answers that were given to
    /// each question, and the teacher's mark for each written answer.
    pub fn csv(&self, activity: &Activity, language: Language) -> String {
        let column = |part: &str, page: usize| {
            language.say(&message!("results-column", part, page = page + 1)).to_string()
        };
        let has_answers = |&page: &usize| {
            self.pupils.iter().any(|pupil| !pupil.record.pages[page].answers.is_empty())
        };
        let pages = 0..self.is_scored.len();
        let answered: Vec<_> = pages.clone().filter(has_answers).collect();
        let is_written = |&page: &usize| activity.pages[page].question == Some(PageQuestion::Words);
        let written: Vec<_> = pages.clone().filter(is_written).collect();
        let headings = [id!("pupil-name"), id!("results-hand-in"), id!("results-score")]
            .map(|id| language.word(id));
        let headings = (headings.into_iter())
            .chain(
                pages
                    .flat_map(|page| ["outcome", "hints", "misses"].map(|part| column(part, page))),
            )
            .chain(answered.iter().map(|&page| column("answers", page)))
            .chain(written.iter().map(|page| {
                language.say(&message!("results-mark-column", page = page + 1)).to_string()
            }));
        let rows = self.pupils.iter().map(|pupil| {
            let pages = pupil.pages.iter().zip(&pupil.record.pages);
            let pages = pages.flat_map(|(mark, page)| {
                [language.word(mark.label()), page.hints.to_string(), page.misses.to_string()]
            });
            let answers = |&page: &usize| {
                activity.pages[page]
                    .answers_in_words(&pupil.record.pages[page], language)
                    .join(" → ")
            };
            let points = |&page: &usize| {
                pupil.pages[page]
                    .grade()
                    .map(|grade| grade.points().to_string())
                    .unwrap_or_default()
            };
            [pupil.record.name.clone(), pupil.hand_in.to_string(), self.total(pupil).to_string()]
                .into_iter()
                .chain(pages)
                .chain(answered.iter().map(answers))
                .chain(written.iter().map(points))
                .collect()
        });
        write_csv([headings.collect()].into_iter().chain(rows))
    }
}
