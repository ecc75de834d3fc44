//! The parts of an activity, and the checks that an activity must pass before it is given out.

use zongheng_core::Key;
use zongheng_core::notation::unreadable;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Argument, Language, message};

use super::{PageQuestion, PageRecord};
use crate::link::Spec;
use crate::{Keys, LONGEST_TITLE, Surroundings, read_link_or_keys};

/// The number of characters that one page's text may have.
pub const LONGEST_TEXT: usize = 2000;

/// The keys that are the reader's or the activity's own, and so are no part of a page's board.
const NOT_FOR_PAGES: [Key; 15] = [
    Key::Version,
    Key::Activity,
    Key::ActivityPage,
    Key::Attempt,
    Key::Progress,
    Key::HandIn,
    Key::Teacher,
    Key::Storage,
    Key::Print,
    Key::Present,
    Key::Language,
    Key::Theme,
    Key::Working,
    Key::Hinted,
    Key::Made,
];

/// An `Activity` is a titled sequence of pages that a teacher gives to pupils.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// The title, which may be empty.
    pub title: Text,
    /// The pages, in the order in which the pupil meets them.
    pub pages: Vec<ActivityPage>,
}

/// An `ActivityPage` is a text, with an optional board and an optional question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActivityPage {
    /// The words that the pupil reads.
    pub text: Text,
    /// The link of the page's board. It is empty for a page with no board.
    pub link: String,
    /// Whether the Lo Shu on its turtle stands in the board's place.
    pub has_turtle: bool,
    /// The question that the page asks, apart from any question in the board's own task.
    pub question: Option<PageQuestion>,
}

/// A `Text` holds the same words in one or more languages, as pairs of a language tag and the
/// words. A teacher's own text is a single pair with an empty tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(super) Vec<(String, String)>);

impl Text {
    /// Returns the words in a language, or the first words if that language is missing.
    pub fn get(&self, language: Language) -> &str {
        let own = self.0.iter().find(|(tag, _)| Language::for_tag(tag) == Some(language));
        own.or(self.0.first()).map_or("", |(_, words)| words)
    }

    /// Replaces the words in one language, and leaves the others as they are. Words that have no
    /// language serve for all, unless `is_translated` and there were none before.
    pub(super) fn set(&mut self, language: Language, words: &str, is_translated: bool) {
        self.0.retain(|(tag, own)| !tag.is_empty() || !own.is_empty());
        let is_own = |(tag, _): &&mut (String, _)| {
            tag.is_empty() || Language::for_tag(tag) == Some(language)
        };
        match self.0.iter_mut().find(is_own) {
            Some((_, own)) => *own = words.into(),
            None => {
                let tag = if is_translated || !self.0.is_empty() { language.tag() } else { "" };
                self.0.push((tag.into(), words.into()));
                self.0.sort();
            }
        }
    }

    /// Returns the words in each language, trimmed.
    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, words)| words.trim())
    }

    /// Returns the number of characters in the longest translation.
    pub(super) fn length(&self) -> usize {
        self.all().map(|words| words.chars().count()).max().unwrap_or(0)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self(vec![(String::new(), words.into())])
    }
}

impl ActivityPage {
    /// Returns the keys of the page's board. The link may be a whole address, or only its keys.
    pub fn keys(&self) -> Keys {
        let mut keys = read_link_or_keys(&self.link);
        keys.0.retain(|(key, _)| !NOT_FOR_PAGES.contains(key));
        keys
    }

    /// Returns the answers in a page's record as people read them, with each choice in its words.
    pub fn answers_in_words(&self, record: &PageRecord, language: Language) -> Vec<String> {
        let in_words = |given: &String| match &self.question {
            Some(question) => question.in_words(given, language),
            None => given.replace(',', ", "),
        };
        record.answers.iter().map(in_words).collect()
    }

    /// Returns whether the page has a link to a board.
    pub fn has_board(&self) -> bool {
        !self.link.trim().is_empty()
    }

    /// Sets one key in the page's link. An empty value removes the key.
    pub(super) fn set_key(&mut self, key: Key, value: &str) {
        let mut keys = self.keys();
        keys.0.retain(|(own, _)| *own != key);
        keys.0.extend((!value.is_empty()).then(|| (key, value.into())));
        self.link = keys.written();
    }

    /// Parses the page's link, with the defaults of an embedded board.
    pub(crate) fn spec(&self) -> Spec {
        Spec::parse(&self.keys(), Surroundings { is_page: false, language: Language::ENGLISH })
    }

    fn check(&self) -> Result<(), Refusal> {
        let length = self.text.length();
        if length > LONGEST_TEXT {
            return Err(
                Reason::PastLimit(message!("activity-long-text", limit = LONGEST_TEXT)).into()
            );
        }
        let flaw = if !self.has_board() {
            (length == 0 && !self.has_turtle).then(|| message!("activity-empty-page"))
        } else if self.keys().0.is_empty() {
            Some(message!("activity-no-board"))
        } else {
            let Spec { notices, work, .. } = self.spec();
            let unfit = || work?.check().err().map(|refusal| refusal.message());
            notices.into_iter().next().map(|(_, notice)| notice.text).or_else(unfit)
        };
        flaw.or_else(|| self.question.as_ref()?.flaw()).map_or(Ok(()), |flaw| Err(unreadable(flaw)))
    }
}

impl Activity {
    /// Returns an error if a pupil could not do the activity. The error names the page at fault.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.title.length() > LONGEST_TITLE {
            return Err(Reason::PastLimit(message!("title-too-long", limit = LONGEST_TITLE)).into());
        } else if self.pages.is_empty() {
            return Err(unreadable(message!("activity-no-pages")));
        }
        self.pages
            .iter()
            .enumerate()
            .try_for_each(|(index, page)| page.check().map_err(|refusal| on_page(index, &refusal)))
    }

    /// Returns the languages in which any of the activity's texts is written. It is empty if no
    /// text names its language.
    pub fn languages(&self) -> Vec<Language> {
        let choices =
            self.pages.iter().flat_map(|page| &page.question).flat_map(PageQuestion::choices);
        let texts = self.pages.iter().map(|page| &page.text).chain(choices).chain([&self.title]);
        let tags: Vec<_> =
            texts.flat_map(|text| &text.0).map(|(tag, _)| Language::for_tag(tag)).collect();
        Language::all().filter(|&language| tags.contains(&Some(language))).collect()
    }

    /// Returns a copy with the words of one language alone, for a teacher to change.
    pub(crate) fn in_language(&self, language: Language) -> Self {
        let own = |text: &Text| Text::from(text.get(language));
        let page = |page: &ActivityPage| ActivityPage {
            text: own(&page.text),
            question: page.question.as_ref().map(|question| question.in_language(language)),
            ..page.clone()
        };
        Self { title: own(&self.title), pages: self.pages.iter().map(page).collect() }
    }

    /// Returns the title, or a placeholder if the title is empty.
    pub fn name(&self, language: Language) -> String {
        Some(self.title.get(language).trim())
            .filter(|title| !title.is_empty())
            .map_or_else(|| language.say(&message!("activity-untitled")).to_string(), String::from)
    }
}

/// Adds the page's number to a refusal.
pub(super) fn on_page(index: usize, refusal: &Refusal) -> Refusal {
    let cause =
        message!("activity-on-page", page = index + 1, cause = Argument::from(refusal.message()));
    if matches!(refusal.0, Reason::PastLimit(_)) {
        Reason::PastLimit(cause).into()
    } else {
        unreadable(cause)
    }
}
