//! What an activity holds, and what makes one fit to give out.

use zongheng_core::Key;
use zongheng_core::notation::unreadable;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Argument, Language, Message, message};

use super::{PageQuestion, PageRecord};
use crate::link::Spec;
use crate::{Keys, LONGEST_TITLE, Surroundings, read_link_or_keys};

/// In characters, on one page.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub title: Text,
    pub pages: Vec<ActivityPage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActivityPage {
    pub text: Text,
    /// A link's keys. Empty for a page with no board.
    pub link: String,
    /// Whether the Lo Shu on its turtle stands in the board's place.
    pub has_turtle: bool,
    pub question: Option<PageQuestion>,
}

/// Each language's tag with its words. A teacher's own words have one, with no tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(super) Vec<(String, String)>);

impl Text {
    /// The first stands in for a language that it lacks.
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
    /// The link may be a whole address, or only its keys.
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

    pub fn has_board(&self) -> bool {
        !self.link.trim().is_empty()
    }

    /// An empty value takes the key away.
    pub(super) fn set_key(&mut self, key: Key, value: &str) {
        let mut keys = self.keys();
        keys.0.retain(|(own, _)| *own != key);
        keys.0.extend((!value.is_empty()).then(|| (key, value.into())));
        self.link = keys.written();
    }

    pub(super) fn spec(&self) -> Spec {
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
    /// Refuses one that a pupil could not do, and names the page.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.title.length() > LONGEST_TITLE {
            return Err(Reason::PastLimit(message!("title-too-long", limit = LONGEST_TITLE)).into());
        } else if self.pages.is_empty() {
            return Err(unreadable(message!("activity-no-pages")));
        }
        self.pages
            .iter()
            .enumerate()
            .try_for_each(|(place, page)| page.check().map_err(|refusal| on_page(place, &refusal)))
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

    /// With the words of one language alone, for a teacher to change.
    pub fn in_language(&self, language: Language) -> Self {
        let own = |text: &Text| Text::from(text.get(language));
        let page = |page: &ActivityPage| ActivityPage {
            text: own(&page.text),
            question: page.question.as_ref().map(|question| question.in_language(language)),
            ..page.clone()
        };
        Self { title: own(&self.title), pages: self.pages.iter().map(page).collect() }
    }

    /// Its title, or a word for one that has none.
    pub fn name(&self, language: Language) -> String {
        Some(self.title.get(language).trim())
            .filter(|title| !title.is_empty())
            .map_or_else(|| language.say(&message!("activity-untitled")).to_string(), String::from)
    }
}

pub(super) fn on_page(place: usize, refusal: &Refusal) -> Refusal {
    let cause =
        message!("activity-on-page", page = place + 1, cause = Argument::from(refusal.message()));
    if matches!(refusal.0, Reason::PastLimit(_)) {
        Reason::PastLimit(cause).into()
    } else {
        unreadable(cause)
    }
}
