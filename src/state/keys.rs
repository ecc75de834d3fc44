//! The one set of keys that links and attributes share, read into the state.

use zongheng_core::choice::Choice;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::{Language, message};

use super::playback::SPEED_RANGE;
use super::title::{escape, unescape};
use super::{Controls, Notice, Playback, State, Subject, Theme, View};
use crate::lesson::Choices;
use crate::notation::read_number;
use crate::task::WORK_KEYS;

/// In a file of their own, since the element's script needs them too.
pub(crate) fn known_keys() -> impl Iterator<Item = &'static str> {
    include_str!("../../static/keys.txt").lines()
}

/// The version of the link format.
pub(super) const VERSION: &str = "1";

/// Keys with their values as given. Where one is repeated, the first counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(pub Vec<(&'static str, String)>);

impl Keys {
    /// Asks `value_of` for each key.
    pub fn gather(value_of: &dyn Fn(&str) -> Option<String>) -> Self {
        Self(known_keys().filter_map(|key| Some((key, value_of(key)?))).collect())
    }

    /// Only characters that a link holds as they are.
    pub fn storage_name(&self) -> Option<String> {
        self.get("storage").filter(|name| !name.is_empty()).map(|name| escape(&unescape(name)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.trim())
    }
}

impl State {
    /// A bad value gets a notice and its default; the rest still applies.
    pub(super) fn open(&mut self, keys: &Keys) {
        let mut notices = Vec::new();
        let (subject, size_notice) = Subject::read(keys, &mut notices);
        // No lesson is set out for the old view only to be dropped.
        self.set_view(if self.course.is_some() { View::Watch } else { self.view });
        self.show(subject);
        self.notices = notices;
        let implied_view = keys.get("lesson").and_then(|id| self.view_of_lesson(id)).map(View::id);
        for key in known_keys() {
            // What sizes there are depends on the lesson, and its choices on the size.
            if key == "choices" {
                self.open_size(keys.get("n"), size_notice.clone());
            }
            // Language and theme belong to the reader, and outlast a link that is silent on them.
            if keys.get(key).is_some() || !matches!(key, "lang" | "theme") {
                self.set_key(key, keys.get(key).or(implied_view.filter(|_| key == "view")));
            }
        }
        self.open_work_keys(keys);
        self.sheet = None;
        if let Err(refusal) = self.open_sheet(keys) {
            self.notices.push(refusal.into());
        }
        (self.previous_step, self.dialog) = (self.step(), None);
    }

    /// A change of view or size clears the notices, but those so far are about this same link.
    pub(super) fn keeping_notices<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let notices = std::mem::take(&mut self.notices);
        let outcome = change(self);
        self.notices = notices;
        outcome
    }

    fn open_size(&mut self, text: Option<&str>, notice: Option<Notice>) {
        let Some(text) = text else { return };
        if self.course.is_some() {
            let outcome = self.keeping_notices(|state| state.resize_lesson(text));
            self.notices.extend(outcome.err());
        } else {
            self.notices.extend(notice.into_iter().chain(self.huge_notice(text)));
        }
    }

    pub(super) fn change_key(&mut self, key: &'static str, keys: &Keys) {
        let has_lesson = key == "view" && keys.get("lesson").or(keys.get("choices")).is_some();
        if matches!(key, "topic" | "method" | "n" | "lesson" | "print")
            || has_lesson
            || WORK_KEYS.contains(&key)
        {
            self.open(keys);
        } else {
            self.notices.clear();
            self.set_key(key, keys.get(key));
        }
    }

    fn set_key(&mut self, key: &'static str, value: Option<&str>) {
        if let Err(notice) = self.try_set_key(key, value) {
            self.notices.push(notice);
        }
    }

    fn try_set_key(&mut self, key: &'static str, value: Option<&str>) -> Result<(), Notice> {
        let flag = |default| value.map_or(Ok(default), |value| read_flag(key, value));
        let step = |default| value.map_or(Ok(default), |value| read_step(key, value));
        match key {
            "v" => {
                if let Some(version) = value.filter(|&version| version != VERSION) {
                    return Err(message!("newer-link", value = excerpt(version)).into());
                }
            }
            "view" => {
                let view = value.and_then(|view| View::read(view).ok()).unwrap_or(View::Watch);
                self.keeping_notices(|state| state.set_view(view));
                value.map(View::read).transpose()?;
            }
            "lesson" if value.is_some() => self.set_lesson(value)?,
            "choices" => self.set_choices(&Choices::read(value.unwrap_or_default())?),
            "solution" => self.set_solution(step(1)?.max(1)),
            "path" => self.overlay.path = flag(false)?,
            "heat" => self.overlay.heat = flag(false)?,
            "ahead" => {
                let steps = value
                    .into_iter()
                    .flat_map(|list| list.split(','))
                    .map(|step| read_step(key, step));
                self.make_ahead(&steps.collect::<Result<Vec<_>, _>>()?);
            }
            "lang" => {
                self.chosen_language =
                    value.filter(|tag| !tag.is_empty()).map(read_language).transpose()?
            }
            "theme" => self.theme = value.map_or(Ok(Theme::Auto), Theme::read)?,
            "controls" => {
                self.controls = value.map_or(Ok(self.surroundings.controls()), Controls::read)?
            }
            "beside" => self.set_beside(value)?,
            "sums" => self.shows_sums = flag(true)?,
            "speed" => {
                self.playback.speed = value.map_or(Ok(Playback::default().speed), read_speed)?
            }
            "loop" => self.playback.loops = flag(false)?,
            "from" => self.keep_to(step(0)?, self.playback.to)?,
            "to" => self.keep_to(self.playback.from, step(usize::MAX)?)?,
            "step" => {
                let step = step(0)?;
                self.go_to(step);
                self.check_step_exists(step)?;
            }
            "autoplay" if flag(false)? => self.autoplay(),
            "autoplay" => self.pause(),
            _ => {}
        }
        Ok(())
    }

    fn keep_to(&mut self, from: usize, to: usize) -> Result<(), Notice> {
        if from > to {
            return Err(message!("backward-range", from = from.min(self.last_step()), to).into());
        }
        let changed = if from == self.playback.from { to } else { from };
        (self.playback.from, self.playback.to) = (from, to);
        self.go_to(self.step());
        self.check_step_exists(changed)
    }

    fn check_step_exists(&self, step: usize) -> Result<(), Notice> {
        if step <= self.last_step()
            || step == usize::MAX
            || self.player().is_none() && self.course.is_none()
        {
            Ok(())
        } else {
            Err(message!("no-such-step", step, last = self.last_step()).into())
        }
    }
}

fn bad_value(key: &'static str, value: &str, allowed: &str) -> Refusal {
    Reason::BadValue { key, value: value.into(), allowed: allowed.into() }.into()
}

/// An attribute that is merely present is true, as in HTML.
fn read_flag(key: &'static str, value: &str) -> Result<bool, Refusal> {
    match value.to_ascii_lowercase().as_str() {
        "" | "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        own_name if own_name == key => Ok(true),
        _ => Err(bad_value(key, value, "1, 0")),
    }
}

fn read_step(key: &'static str, value: &str) -> Result<usize, Refusal> {
    if value.eq_ignore_ascii_case("end") {
        return Ok(usize::MAX);
    }
    value.parse().map_err(|_| bad_value(key, value, "0, 1, 2, …, end"))
}

fn read_speed(value: &str) -> Result<f64, Refusal> {
    let to_hundredths = |speed: Number| (speed.to_f64() * 100.0).round() / 100.0;
    let speed =
        read_number(value).ok().map(to_hundredths).filter(|speed| SPEED_RANGE.contains(speed));
    speed.ok_or_else(|| {
        bad_value("speed", value, &format!("{} … {}", SPEED_RANGE.start(), SPEED_RANGE.end()))
    })
}

fn read_language(tag: &str) -> Result<Language, Refusal> {
    let tags = || Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
    Language::for_tag(tag).ok_or_else(|| bad_value("lang", tag, &tags()))
}
