//! The work that a link or an element's attributes bring.

use crate::Refusal;
use crate::state::{Keys, Notice, Request, State, View};
use crate::task::{WORK_KEYS, Work};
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
            Some(board) => self.read_board(board),
            None => Work::blank_for(topic, size, keys.get("numbers")),
        };
        match work {
            Ok(mut work) => {
                for key in &WORK_KEYS[1..] {
                    let outcome = keys.get(key).map(|value| work.set_task_key(key, value));
                    self.notices.extend(outcome.and_then(Result::err).map(Notice::from));
                }
                if let Some(refusal) =
                    (topic == Topic::Magic).then(|| work.check_task().err()).flatten()
                {
                    self.notices.push(refusal.into());
                }
                if self.desk().is_unused() {
                    self.desk_mut().amend(work.clone());
                }
                self.replace_work(work);
            }
            Err(refusal) => self.notices.push(refusal.into()),
        }
    }

    /// A page's author may write a board in any form that the reader takes. It is then all given.
    fn read_board(&mut self, board: &str) -> Result<Work, Refusal> {
        if Work::is_board_key(board) {
            return Work::from_board_key(self.subject.topic, board);
        }
        let unread = |_| Work::from_board_key(self.subject.topic, board);
        Work::read(self.subject.topic, board).map(|(work, _)| work.locked(true)).or_else(unread)
    }
}
