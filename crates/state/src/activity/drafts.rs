//! A teacher's drafts of activities, each stored as it changes.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, message};

use super::{Activity, ActivityPage, ChoiceEdit, MOST_PAGES, PageQuestion, Studio, StudioView};
use crate::sharing::as_received;
use crate::storage::keys::{DRAFT_PREFIX, DraftKey};
use crate::{Dialog, Help, Keeping, Mode, Records, State};

/// What a page asks the pupil to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Number,
    Choice,
}

/// A change to the open draft. The first number is the index of a page.
#[derive(Clone, Debug, PartialEq)]
pub enum DraftEdit {
    Title(String),
    AddPage,
    Text(usize, String),
    /// Replaces the page's question by an empty one of this kind, or by none.
    Question(usize, Option<QuestionKind>),
    /// Sets the right number.
    Answer(usize, String),
    Choices(usize, ChoiceEdit),
    Help(usize, Help),
    Lacks(usize, bool),
    /// Trades a page with the one after it.
    Swap(usize),
    Remove(usize),
}

/// A draft in storage: the activity, or else the text that cannot be read as one.
pub struct StoredDraft {
    pub number: u32,
    pub content: Result<Activity, String>,
}

impl PageQuestion {
    pub fn kind(&self) -> QuestionKind {
        if self.choices.is_empty() { QuestionKind::Number } else { QuestionKind::Choice }
    }
}

impl State {
    /// Returns every stored draft, newest first.
    pub fn drafts(&self) -> Vec<StoredDraft> {
        let draft = |number| {
            let text = || self.records.text(&DraftKey(number)).unwrap_or_default().into();
            StoredDraft { number, content: self.records.value(&DraftKey(number)).ok_or_else(text) }
        };
        self.draft_numbers().into_iter().rev().map(draft).collect()
    }

    fn draft_numbers(&self) -> Vec<u32> {
        let names = self.records.names_after(DRAFT_PREFIX).into_iter();
        let mut numbers: Vec<_> = names.filter_map(|name| name.parse().ok()).collect();
        numbers.sort_unstable();
        numbers
    }

    /// Says whether the browser is keeping the open draft.
    pub fn keeping_of_draft(&self) -> Keeping {
        let draft = self.studio.draft.as_ref();
        draft.map_or(Keeping::Kept, |&(number, _)| self.records.keeping(&DraftKey(number)))
    }

    /// Returns the language whose words the editor shows and changes.
    pub fn editing_language(&self) -> Language {
        let known =
            self.studio.draft.as_ref().map(|(_, draft)| draft.languages()).unwrap_or_default();
        let own = Some(self.language()).filter(|own| known.is_empty() || known.contains(own));
        self.studio.language.or(own).or(known.first().copied()).unwrap_or(self.language())
    }

    /// Opens a stored draft in the editor. Returns false if there is none that can be read.
    pub(super) fn open_draft(&mut self, number: u32) -> bool {
        let draft = self.records.value(&DraftKey(number));
        let is_found = draft.is_some();
        self.set_open_draft(draft.map(|draft| (number, draft.into())));
        is_found
    }

    fn set_open_draft(&mut self, draft: Option<(u32, Rc<Activity>)>) {
        let studio = &mut self.studio;
        (studio.draft, studio.removed, studio.order, studio.language) = (draft, None, None, None);
        studio.replaced_questions.clear();
        studio.generation += 1;
    }

    pub(super) fn new_draft(&mut self, activity: Activity) {
        let number = self.draft_numbers().last().map_or(1, |last| last.saturating_add(1));
        self.set_open_draft(Some((number, activity.into())));
        self.change_draft(|_| {});
    }

    fn change_draft(&mut self, change: impl FnOnce(&mut Activity)) {
        if let Some((number, draft)) = &mut self.studio.draft {
            change(Rc::make_mut(draft));
            let (key, draft) = (DraftKey(*number), draft.clone());
            self.save(&key, Some(&*draft));
        }
    }

    pub(super) fn delete_draft(&mut self, number: u32) {
        let removed = self.records.value(&DraftKey(number));
        self.studio.draft.take_if(|(own, _)| *own == number);
        self.studio.removed = removed.map(|draft| (None, draft.into()));
        self.save(&DraftKey(number), None);
    }

    /// Brings back the draft as it was before the last removal of a page, a question or the draft.
    pub(super) fn undo_removal(&mut self) {
        match self.studio.removed.take() {
            Some((Some(number), draft)) => {
                self.set_open_draft(Some((number, draft)));
                self.change_draft(|_| {});
            }
            Some((None, draft)) => self.new_draft(Rc::unwrap_or_clone(draft)),
            None => {}
        }
    }

    /// Returns the board on show as a page. Everything that the teacher has put on it is given.
    pub(super) fn board_as_page(&self) -> ActivityPage {
        let mut shared = self.for_pupil(self.studio.later_entries);
        if let Mode::Play(play) = &mut shared.mode
            && !play.work().is_task()
            && !play.work().cells.is_empty()
        {
            let (task, _) = as_received(&play.work().with_everything_given());
            play.replace(task, &mut Vec::new());
        }
        let mut page = ActivityPage { link: shared.fragment(), ..ActivityPage::default() };
        page.set_key(Key::Controls, "");
        page
    }

    /// Adds a page at the end of the open draft, and has the editor show it.
    pub(super) fn add_page(&mut self, page: ActivityPage) {
        let count = self.studio.draft.as_ref().map_or(0, |(_, draft)| draft.pages.len());
        self.studio.removed = None;
        if count < MOST_PAGES {
            self.change_draft(|draft| draft.pages.push(page));
            self.studio.new_page = Some(count);
        } else {
            self.studio.order = None;
            self.studio.problem = Some(message!("activity-many-pages", limit = MOST_PAGES));
        }
    }

    pub(super) fn edit_draft(&mut self, edit: DraftEdit) {
        let Some((number, before)) = self.studio.draft.clone() else { return };
        let has_question =
            |&page: &usize| before.pages.get(page).is_some_and(|page| page.question.is_some());
        let (removes, moves_text) = match &edit {
            DraftEdit::AddPage => return self.add_page(ActivityPage::default()),
            DraftEdit::Remove(_)
            | DraftEdit::Choices(_, ChoiceEdit::Remove(_) | ChoiceEdit::Paste(..)) => (true, true),
            DraftEdit::Question(page, _) => (has_question(page), false),
            DraftEdit::Swap(_) => (false, true),
            _ => (false, false),
        };
        let (language, is_translated) = (self.editing_language(), !before.languages().is_empty());
        let restored = self.studio.exchange_question(&edit, &before);
        self.studio.removed = removes.then_some((Some(number), before));
        self.studio.generation += u32::from(moves_text);
        self.change_draft(|draft| match restored {
            Some((page, question)) => draft.pages[page].question = Some(question),
            None => draft.edit(edit, language, is_translated),
        });
    }

    /// Follows another tab's changes to the open draft. If both tabs have changed it without
    /// seeing each other's change, this tab goes on in a copy, so that neither is lost.
    pub(crate) fn reread_draft(&mut self, earlier: &Records) {
        let Some((number, own)) = self.studio.draft.clone() else { return };
        let key = DraftKey(number);
        let Some(theirs) =
            self.records.value(&key).filter(|_| self.records.has_changed(&key, earlier))
        else {
            return;
        };
        if self.records.is_contested(&key) || earlier.keeping(&key) == Keeping::Full {
            self.new_draft(Rc::unwrap_or_clone(own));
            self.studio.has_forked = true;
        } else {
            self.studio.draft = Some((number, theirs.into()));
            self.studio.removed = None;
            self.studio.replaced_questions.clear();
            self.studio.generation += 1;
            // The changed draft has not been checked, so it cannot be given out as it is.
            if self.dialog == Some(Dialog::Studio(StudioView::GiveOut)) {
                self.dialog = Some(Dialog::Studio(StudioView::Editor));
            }
        }
    }
}

impl Studio {
    /// Remembers the question that an edit replaces, and returns the one that it brings back.
    fn exchange_question(
        &mut self,
        edit: &DraftEdit,
        draft: &Activity,
    ) -> Option<(usize, PageQuestion)> {
        let replaced = &mut self.replaced_questions;
        if matches!(edit, DraftEdit::Swap(_) | DraftEdit::Remove(_)) {
            replaced.clear();
        }
        let &DraftEdit::Question(page, kind) = edit else { return None };
        replaced.extend(draft.pages.get(page)?.question.clone().map(|question| (page, question)));
        let is_wanted =
            |(own, question): &(usize, PageQuestion)| *own == page && Some(question.kind()) == kind;
        Some(replaced.remove(replaced.iter().rposition(is_wanted)?))
    }
}

impl Activity {
    fn edit(&mut self, edit: DraftEdit, language: Language, is_translated: bool) {
        let Self { title, pages } = self;
        let count = pages.len();
        match edit {
            DraftEdit::Title(words) => title.set(language, &words, is_translated),
            DraftEdit::Text(page, words) if page < count => {
                pages[page].text.set(language, &words, is_translated)
            }
            DraftEdit::Question(page, kind) if page < count => {
                let choices = |kind| {
                    if kind == QuestionKind::Choice { vec!["".into(); 2] } else { Vec::new() }
                };
                pages[page].question =
                    kind.map(|kind| PageQuestion { choices: choices(kind), answer: String::new() });
            }
            DraftEdit::Answer(page, answer) if page < count => {
                let question =
                    pages[page].question.iter_mut().find(|question| question.choices.is_empty());
                question.into_iter().for_each(|question| question.answer.clone_from(&answer));
            }
            DraftEdit::Choices(page, edit) if page < count => {
                if let Some(question) = &mut pages[page].question {
                    question.edit_choices(edit, language, is_translated);
                }
            }
            DraftEdit::Help(page, help) if page < count => {
                pages[page].set_key(Key::Help, if help == Help::All { "" } else { help.id() })
            }
            DraftEdit::Lacks(page, shows) if page < count => {
                pages[page].set_key(Key::Lacks, if shows { "" } else { "0" })
            }
            DraftEdit::Swap(page) if page + 1 < count => pages.swap(page, page + 1),
            DraftEdit::Remove(page) if page < count => drop(pages.remove(page)),
            _ => {}
        }
    }
}
