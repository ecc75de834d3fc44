//! What follows the last page of a path of the course, for a child who works alone.

use super::{Activity, COURSE, Pupils, Purpose, Run, Text};

/// The one thing that a child is invited to do after a path's summary.
#[derive(Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Go back to the page with this index, which is still open.
    Page(usize),
    /// Begin or go on with the path that has this id and title.
    Path(&'static str, Text),
    /// Write a rule of one's own, since no path is left.
    OwnRule,
}

impl Run {
    /// Returns whether a pupil is doing a path of the course.
    pub fn is_course(&self) -> bool {
        self.purpose == Purpose::Doing && COURSE.iter().any(|&(id, _)| id == &*self.source)
    }

    /// Returns whether the last page is followed by a summary, and not by the form for handing in.
    pub fn ends_with_summary(&self) -> bool {
        self.is_course() && !self.wants_hand_in
    }

    /// Returns what the pupil should do next: finish this path, or take the next unfinished one.
    pub fn next_step(&self, pupils: &Pupils) -> NextStep {
        let here = COURSE.iter().position(|&(id, _)| id == &*self.source).unwrap_or_default();
        let path = |&(id, file): &(&'static str, &str)| {
            let path = Activity::from_json(file).ok()?;
            (pupils.pages_done(id) < path.pages.len()).then_some(NextStep::Path(id, path.title))
        };
        let mut others = COURSE.iter().cycle().skip(here + 1).take(COURSE.len() - 1);
        let page = self.first_open_page().map(NextStep::Page);
        page.or_else(|| others.find_map(path)).unwrap_or(NextStep::OwnRule)
    }
}
