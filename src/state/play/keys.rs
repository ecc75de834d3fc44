//! The work that a link or an element's attributes bring.

use crate::state::{Keys, Notice, Request, State, View};
use crate::task::{Pool, WORK_KEYS, Work};
use crate::topic::Topic;

impl State {
    /// A link's board wins over stored work, which stays one undo away.
    pub(in crate::state) fn open_work_keys(&mut self, keys: &Keys) {
        let topic = self.subject.topic;
        let has_work = WORK_KEYS.iter().any(|key| keys.get(key).is_some());
        if has_work && keys.get("view").is_none() {
            self.keeping_notices(|state| state.set_view(View::Play));
        }
        let size =
            keys.get("n").and_then(|n| Request::read_size(n).ok()).filter(|&n| n == self.subject.n);
        if !has_work && (self.view != View::Play || size.is_none_or(|n| n == self.work().n)) {
            return;
        }
        let work = match keys.get("board") {
            Some(board) => Work::read_board_value(topic, board, size),
            None => Work::blank_for(topic, size, keys.get("numbers")),
        };
        match work {
            Ok(mut work) => {
                for key in &WORK_KEYS[1..] {
                    let outcome = keys.get(key).map(|value| work.set_task_key(key, value));
                    self.notices.extend(outcome.and_then(Result::err).map(Notice::from));
                }
                // In the other views, n is the size of the replay or the lesson.
                if self.view == View::Play {
                    self.notices.extend(work.check_size(size).err().map(Notice::from));
                }
                if topic == Topic::Magic {
                    self.notices.extend(work.check_task().err().map(Notice::from));
                }
                if work.pool == Pool::Consecutive && work.sum.is_none() {
                    work.pool = Pool::Unstated;
                }
                self.play.begin_task();
                if self.desk().is_unused() {
                    self.desk_mut().amend(work.clone());
                }
                self.replace_work(work);
            }
            Err(refusal) => self.notices.push(refusal.into()),
        }
    }
}
