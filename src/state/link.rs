//! Links: the keys after `#` or `?`.

use percent_encoding::percent_decode_str;
use zongheng_core::choice::Choice;

use super::keys::VERSION;
use super::{Course, Keys, Playback, Sheet, State, Theme, View, known_keys};

/// Reads the keys of a whole address. Those after `#` come before those after `?`,
/// and whatever a host has appended comes after ours.
pub(crate) fn read_link(address: &str) -> Keys {
    let (before, fragment) = address.split_once('#').unwrap_or((address, ""));
    let query = before.split_once('?').map_or("", |(_, query)| query);
    let pairs = [fragment, query].into_iter().flat_map(|part| part.split(['&', '#', '?']));
    Keys(pairs.filter_map(read_pair).collect())
}

fn read_pair(pair: &str) -> Option<(&'static str, String)> {
    let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
    // Some editors escape the ampersands of a pasted link twice.
    let name = name.trim_start_matches("amp;");
    let key = known_keys().find(|&key| key == name)?;
    Some((key, percent_decode_str(value).decode_utf8_lossy().into_owned()))
}

/// A query such as `?a=1&n=8` without our keys, which would otherwise outlive a change.
pub(crate) fn foreign_query(query: &str) -> String {
    let pairs = query.trim_start_matches('?').split('&');
    let kept: Vec<_> = pairs.filter(|pair| !pair.is_empty() && read_pair(pair).is_none()).collect();
    if kept.is_empty() { String::new() } else { format!("?{}", kept.join("&")) }
}

impl State {
    /// The part of a link from `#` on. Defaults are left out, except for what is on show.
    pub fn fragment(&self) -> String {
        let (subject, playback, usual) = (self.subject, self.playback, Playback::default());
        let mut link = format!("#v={VERSION}&topic={}", subject.topic.id());
        let mut add = |is_needed: bool, key: &str, value: &dyn std::fmt::Display| {
            if is_needed {
                link += &format!("&{key}={value}");
            }
        };
        let ahead: Vec<_> = self.attempt.ahead.iter().map(usize::to_string).collect();
        add(self.view != View::Play, "method", &subject.method);
        let sized = self.course.as_ref().filter(|course| course.has_sizes());
        add(self.view != View::Play, "n", &sized.map_or(subject.n, |course| course.setting.n));
        add(self.view != View::Watch, "view", &self.view.id());
        if let Some(Course { lesson, setting, .. }) = &self.course {
            add(true, "lesson", &lesson.id);
            add(!setting.choices.is_empty(), "choices", &setting.choices);
        }
        add(self.view.has_replay() && self.solution > 1, "solution", &self.solution);
        add(self.beside().is_some(), "beside", &self.beside().map_or("", |beside| beside.method));
        add(self.view != View::Play, "step", &self.step());
        add(self.view.has_replay() && !ahead.is_empty(), "ahead", &ahead.join(","));
        add(self.range().0 > 0, "from", &self.range().0);
        add(self.range().1 < self.last_step(), "to", &self.range().1);
        add(playback.speed != usual.speed, "speed", &playback.speed);
        add(playback.loops, "loop", &1);
        add(playback.autoplays(), "autoplay", &1);
        add(!self.shows_sums, "sums", &0);
        add(self.overlay.path, "path", &1);
        add(self.overlay.heat, "heat", &1);
        add(self.chosen_language.is_some(), "lang", &self.language().tag());
        add(self.theme != Theme::Auto, "theme", &self.theme.id());
        add(self.controls != self.surroundings.controls(), "controls", &self.controls.id());
        add(
            self.storage_name.is_some(),
            "storage",
            &self.storage_name.as_deref().unwrap_or_default(),
        );
        if self.view == View::Play {
            link = link + "&" + &self.work().to_keys();
        }
        link + &self.sheet.as_ref().map(Sheet::to_keys).unwrap_or_default()
    }
}
