//! Works out which pupil is working. Pupils who share a device each have their own attempt at an
//! activity, in a numbered slot.

use std::rc::Rc;

use fastrand::Rng;

use super::{Activity, AttemptRecord, built_in};
use crate::Records;
use crate::storage::keys::{AttemptKey, HOMEWORK_PREFIX, TextKey};

/// A `KnownPupil` has worked on this device, and is offered under "Who is working?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownPupil {
    /// The pupil's name, which is empty if he has not given one.
    pub name: String,
    /// The slot of the pupil's attempt at the open activity, and its number of finished pages. It
    /// is `None` if he has only worked on other activities.
    pub attempt: Option<(u32, usize)>,
}

/// An activity from a teacher that has been opened on this device.
pub struct Homework {
    /// The activity as it was opened.
    pub activity: Activity,
    /// The value of the key `activity` that opens it.
    pub source: Rc<str>,
    /// The number of pages that are finished, as [`Pupils::pages_done`] counts them.
    pub pages_done: usize,
}

/// The pupils who have worked on this device, as its records show them.
#[derive(Clone, Copy)]
pub struct Pupils<'a>(pub &'a Records);

impl Pupils<'_> {
    /// Returns the slots that hold an attempt at an activity, readable or not, in rising order.
    pub(super) fn slots(&self, activity: &str) -> Vec<u32> {
        let slot = |rest: &str| {
            if rest.is_empty() { Some(0) } else { rest.strip_prefix('/')?.parse().ok() }
        };
        let names = self.0.names_after(&AttemptKey::prefix(activity));
        let mut slots: Vec<_> = names.into_iter().filter_map(slot).collect();
        slots.sort_unstable();
        slots
    }

    /// Returns the first slot that holds no attempt at an activity.
    pub(super) fn free_slot(&self, activity: &str) -> u32 {
        let taken = self.slots(activity);
        (0..).find(|slot| !taken.contains(slot)).unwrap_or_default()
    }

    /// Returns each readable attempt at an activity, with its slot.
    pub(super) fn attempts(&self, activity: &str) -> Vec<(u32, AttemptRecord)> {
        let attempt =
            |slot| Some((slot, self.0.value(&AttemptKey { activity: activity.into(), slot })?));
        self.slots(activity).into_iter().filter_map(attempt).collect()
    }

    /// Returns the pupils whose work or name a newcomer to an activity would otherwise take over.
    pub fn known(&self, activity: &str) -> Vec<KnownPupil> {
        let attempts = self.attempts(activity).into_iter().filter(|(_, record)| record.has_work());
        let mut pupils: Vec<_> = attempts
            .map(|(slot, record)| KnownPupil {
                attempt: Some((slot, record.pages_done())),
                name: record.name.trim().into(),
            })
            .collect();
        let name = self.last_name();
        if !name.is_empty() && pupils.iter().all(|pupil| pupil.name != name) {
            pupils.push(KnownPupil { name, attempt: None });
        }
        pupils
    }

    /// Returns the slot to work in, or `None` if the pupil must be asked who he is.
    ///
    /// He is asked whenever a name is at stake. Work without a name is only asked about if
    /// `is_newcomer`, which is when the activity's plain link has been followed.
    pub(super) fn evident_slot(&self, activity: &str, is_newcomer: bool) -> Option<u32> {
        match &self.known(activity)[..] {
            _ if built_in::is_plan(activity) => Some(0),
            [] => Some(0),
            [KnownPupil { name, attempt: Some((slot, _)) }] if name.is_empty() && !is_newcomer => {
                Some(*slot)
            }
            _ => None,
        }
    }

    /// Returns the number of pages that the last pupil to give his name has done in an activity,
    /// or else the number in its first attempt.
    pub fn pages_done(&self, activity: &str) -> usize {
        let (attempts, name) = (self.attempts(activity), self.last_name());
        let own =
            attempts.iter().rfind(|(_, record)| record.name.trim() == name).or(attempts.first());
        own.map_or(0, |(_, record)| record.pages_done())
    }

    /// Returns the activities from teachers that have been opened on this device.
    pub fn homework(&self) -> Vec<Homework> {
        let homework = |id| {
            let source = self.0.value(&TextKey::Homework(id))?;
            let activity = Activity::read_draft(&source).ok()?;
            Some(Homework { activity, source: source.into(), pages_done: self.pages_done(id) })
        };
        self.0.names_after(HOMEWORK_PREFIX).into_iter().filter_map(homework).collect()
    }

    fn last_name(&self) -> String {
        self.0.value(&TextKey::PupilName).unwrap_or_default().trim().into()
    }
}

/// Brings the stored attempts of format 1 up to date. They have no identifier, and they all
/// belong to the one name that the device had, which another pupil may now replace.
pub(crate) fn migrate_attempts(records: &mut Records, random: &mut Rng) {
    let activities = records.names_after(&AttemptKey::prefix(""));
    let keys = activities.into_iter().filter(|rest| !rest.contains(['/', ':']));
    let keys: Vec<_> =
        keys.map(|activity| AttemptKey { activity: activity.into(), slot: 0 }).collect();
    for key in keys {
        if let Some(record) = records.value(&key).filter(|record| record.attempt.is_empty()) {
            let migrated = AttemptRecord {
                name: Pupils(records).last_name(),
                attempt: new_attempt_id(random),
                ..record
            };
            records.set(&key, Some(&migrated));
        }
    }
}

/// Returns a random identifier for a new attempt.
pub(super) fn new_attempt_id(random: &mut Rng) -> String {
    format!("{:08x}", random.u32(..))
}
