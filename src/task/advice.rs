//! Chooses a hint: a pupil's reason where there is one, and the search's word where not.

use zongheng_core::board::Spot;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::search::Count;
use zongheng_core::text::{Argument, Message, MessageId, id, message};

use super::{Answer, Work};
use crate::magic;
use crate::queens::{self, Queen};
use crate::topic::Topic;

impl Work {
    pub(super) fn deduce(&self, depth: Depth) -> Option<Reasoning> {
        match self.topic {
            Topic::Queens => queens::reasons::deduce(self.n, &self.queens(), depth),
            Topic::Magic => magic::reasons::deduce(&self.square().ok()?, depth),
        }
    }

    pub fn contradiction(&self) -> Option<Reasoning> {
        if let Some(([below, above], sum)) = self.missed_consecutive_sums().zip(self.sum) {
            return Some(Reasoning::new(message!("hint-not-consecutive", below, above, sum), []));
        }
        match self.topic {
            Topic::Queens => queens::reasons::contradiction(self.n, &self.queens()),
            Topic::Magic => magic::reasons::contradiction(&self.square().ok()?),
        }
    }

    /// Ways to put right a full board that has a slip in it.
    pub(super) fn mendings(&self) -> Vec<Reasoning> {
        let mut mendings = match self.topic {
            Topic::Queens => queens::reasons::mendings(self.n, &self.queens()),
            Topic::Magic => {
                self.square().map(|square| magic::reasons::mendings(&square)).unwrap_or_default()
            }
        };
        mendings.retain(|mending| self.allows(mending));
        mendings
    }

    pub fn follow(&mut self, reasoning: &Reasoning) {
        reasoning.moves.iter().for_each(|&(spot, value)| self.put(spot, value));
    }

    fn allows(&self, reasoning: &Reasoning) -> bool {
        reasoning.moves.iter().all(|&(spot, value)| {
            !self.is_given(spot) && value.is_none_or(|value| value.fits_a_cell())
        })
    }

    fn next_move(&self) -> Option<Reasoning> {
        let opening = || {
            magic::reasons::opening_move(
                &self.square().ok().filter(|_| self.topic == Topic::Magic)?,
            )
        };
        self.deduce(Depth::OneAhead).or_else(opening).filter(|reasoning| self.allows(reasoning))
    }

    /// A message about what stands on a spot.
    fn about(&self, spot: Spot, id: MessageId) -> Message {
        let item = match self.topic {
            Topic::Queens => Argument::from(Queen::on(spot, self.n)),
            Topic::Magic => self.at(spot).map(|entry| entry.value).unwrap_or_default().into(),
        };
        message!(id, topic = self.topic, item)
    }
}

/// The first step of mending a full board, and where such steps lead, if that is to a solution.
pub(crate) fn mend(work: &Work) -> Option<(Reasoning, Work)> {
    let first = work.mendings().into_iter().next()?;
    let mut mended = work.clone();
    mended.follow(&first);
    for _ in 0..work.n {
        let Some(next) = mended.mendings().into_iter().next() else { break };
        mended.follow(&next);
    }
    mended.is_solved().then_some((first, mended))
}

/// The hint for a board, given the answer to a [`Job::Rescue`](super::Job::Rescue) of it.
pub(crate) fn advise(work: &Work, answer: &Answer) -> Reasoning {
    let plain = |id| Reasoning::new(Message::new(id), []);
    match (&answer.work, answer.count) {
        (Some(solution), Count::None) => take_back(work, solution),
        (Some(solution), _) => work
            .next_move()
            .or_else(|| peek(work, solution))
            .unwrap_or_else(|| plain(id!("hint-done"))),
        // The task itself is impossible, and following the reasons is how a pupil shows that.
        (None, Count::None) if answer.task_count == Some(Count::None) => {
            let Some(mut contradiction) = work.contradiction() else {
                return work.next_move().unwrap_or_else(|| plain(id!("hint-search-none")));
            };
            let has_chosen = !work.own_spots().is_empty();
            let id =
                if has_chosen { id!("hint-task-impossible") } else { id!("hint-so-impossible") };
            contradiction.text.push(Message::new(id));
            contradiction
        }
        (None, Count::None) => work.contradiction().unwrap_or_else(|| plain(id!("found-none"))),
        (None, _) => work
            .contradiction()
            .or_else(|| work.next_move())
            .unwrap_or_else(|| plain(id!("found-gave-up"))),
    }
}

fn peek(work: &Work, solution: &Work) -> Option<Reasoning> {
    let (spot, entry) = solution.entries().find(|&(spot, _)| work.at(spot).is_none())?;
    Some(Reasoning::new(solution.about(spot, id!("hint-search")), []).then(spot, Some(entry.value)))
}

fn take_back(work: &Work, solution: &Work) -> Reasoning {
    let mut reasoning = work
        .contradiction()
        .unwrap_or_else(|| Reasoning::new(message!("hint-search-dead-end"), []));
    let wrong: Vec<_> =
        work.own_spots().into_iter().filter(|&spot| work.at(spot) != solution.at(spot)).collect();
    // Best is an entry whose going the pupil can see to help.
    let clears_it_up = |&&spot: &&Spot| {
        let mut without = work.clone();
        without.put(spot, None);
        without.contradiction().is_none()
    };
    let involved = || wrong.iter().filter(|spot| reasoning.evidence.contains(spot));
    match involved().find(clears_it_up).or(involved().next()).or(wrong.last()) {
        Some(&spot) => {
            reasoning.text.push(work.about(spot, id!("hint-take-back")));
            reasoning.then(spot, None)
        }
        None => reasoning,
    }
}
