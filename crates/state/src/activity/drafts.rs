//! A teacher's drafts, each stored as it changes.

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::text::message;

use super::{Activity, ActivityPage, MOST_PAGES, PageQuestion};
use crate::saved::Item;
use crate::{Help, State};

use super::StudioView;

#[derive(Clone, Debug, PartialEq)]
pub enum DraftEdit {
    Title(String),
    AddPage,
    Text(usize, String),
    Question(usize, Option<PageQuestion>),
    Help(usize, Help),
    Lacks(usize, bool),
    /// Trades a page with the one after it.
    Swap(usize),
    Remove(usize),
}

impl State {
    /// Each stored draft with its number, newest first.
    pub fn drafts(&self) -> Vec<(u32, Activity)> {
        let numbers = self.saved.draft_numbers().into_iter().rev();
        numbers
            .filter_map(|number| {
                Some((number, Activity::read_draft(self.saved.get(Item::Draft(number))?).ok()?))
            })
            .collect()
    }

    pub(super) fn open_draft(&mut self, draft: Option<(u32, Activity)>) {
        self.studio.draft = draft.map(|(number, draft)| (number, draft.into()));
        (self.studio.removed, self.studio.order) = (None, None);
        self.studio.generation += 1;
    }

    pub(super) fn new_draft(&mut self, activity: Activity) -> StudioView {
        let number = self.saved.draft_numbers().last().map_or(1, |last| last.saturating_add(1));
        self.open_draft(Some((number, activity)));
        self.change_draft(|_| {});
        StudioView::Editor
    }

    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut Activity)) {
        if let Some((number, draft)) = &mut self.studio.draft {
            change(Rc::make_mut(draft));
            let (number, text) = (*number, draft.to_file());
            self.save(Item::Draft(number), Some(text));
        }
    }

    /// With no draft open, it goes into the newest.
    pub(super) fn add_page(&mut self, page: ActivityPage) -> StudioView {
        if self.studio.draft.is_none() {
            self.open_draft(self.drafts().into_iter().next());
        }
        match &self.studio.draft {
            None => drop(self.new_draft(Activity { pages: vec![page], ..Activity::default() })),
            Some((_, draft)) if draft.pages.len() < MOST_PAGES => {
                self.change_draft(|draft| draft.pages.push(page))
            }
            Some(_) => {
                (self.studio.problem, self.studio.order) =
                    (Some(message!("activity-many-pages", limit = MOST_PAGES)), None)
            }
        }
        self.studio.removed = None;
        StudioView::Editor
    }

    pub(super) fn edit_draft(&mut self, edit: DraftEdit) -> StudioView {
        let is_removal = matches!(edit, DraftEdit::Remove(_));
        self.studio.removed = if is_removal { self.studio.draft.clone() } else { None };
        self.studio.generation +=
            u32::from(matches!(edit, DraftEdit::Swap(_) | DraftEdit::Remove(_)));
        if edit == DraftEdit::AddPage {
            return self.add_page(ActivityPage::default());
        }
        self.change_draft(|Activity { title, pages }| match edit {
            DraftEdit::Title(text) => *title = text.as_str().into(),
            DraftEdit::Text(page, text) if page < pages.len() => {
                pages[page].text = text.as_str().into()
            }
            DraftEdit::Question(page, question) if page < pages.len() => {
                pages[page].question = question
            }
            DraftEdit::Help(page, help) if page < pages.len() => {
                pages[page].set_key("help", if help == Help::All { "" } else { help.id() })
            }
            DraftEdit::Lacks(page, shows) if page < pages.len() => {
                pages[page].set_key("lacks", if shows { "" } else { "0" })
            }
            DraftEdit::Swap(page) if page + 1 < pages.len() => pages.swap(page, page + 1),
            DraftEdit::Remove(page) if page < pages.len() => drop(pages.remove(page)),
            _ => {}
        });
        StudioView::Editor
    }
}
