//! The Play view: the pupil's board, the task, and the verdict so far.

mod properties;
mod square;

use zongheng_core::board::{Face, Mark, Piece, Tone};
use zongheng_core::picture::{Paper, Picture, Shown};
use zongheng_core::text::{Message, id, message};

use super::{Mood, Screen, Status, queens};
use crate::queens::reasons::queen_value;
use crate::queens::{Queen, Safety, clashes};
use crate::state::{Action, Edit, Offer, State};
use crate::task::{Entry, Job, Work};
use crate::topic::Topic;

pub(crate) use properties::property_name;
pub(crate) use square::Kit;

pub(super) fn screen(state: &State) -> Screen {
    let (work, play) = (state.work(), &state.play);
    let mut screen = Screen { picture: work.picture(), ..Screen::blank(work.topic, work.n) };
    screen.picture.is_editable = true;
    match work.topic {
        Topic::Queens => show_queens(&mut screen, work, play.shades_attacks),
        Topic::Magic => square::show(&mut screen, state),
    }

    if let Some(remark) = &play.remark {
        screen.caption.clone_from(&remark.text);
        screen.picture.marks.push(Mark::shade_spots(remark.evidence.iter().copied(), Tone::Focus));
        screen
            .picture
            .marks
            .extend(remark.targets.iter().map(|&at| Mark::Ring { at, tone: Tone::Focus }));
        if !remark.targets.is_empty() {
            screen.status = Status::new(Mood::Calm, message!("hint-is-ringed"));
        }
        if !remark.offers.is_empty() {
            screen.status.offers.clone_from(&remark.offers);
        }
    }
    if let Some(inquiry) = &play.inquiry {
        let id = if matches!(inquiry.job, Job::Generate(_)) {
            id!("making-puzzle")
        } else {
            id!("searching")
        };
        let stop = Offer { label: message!("stop"), action: Action::Edit(Edit::Stop) };
        screen.status =
            Status { mood: Mood::Calm, text: vec![Message::new(id)], offers: vec![stop] };
    }
    screen
}

/// What the pupil is asked to do.
pub(super) fn task(work: &Work) -> Vec<Message> {
    let id = match work.topic {
        Topic::Magic => return square::task(work),
        _ if work.is_mending => id!("task-mend-queens"),
        _ if work.has_givens() => id!("task-finish-queens"),
        Topic::Queens => id!("task-queens"),
    };
    vec![message!(id, n = work.n)]
}

impl Work {
    /// What stands inside the frame, whichever view drew it.
    pub fn of_picture(picture: &Picture) -> Work {
        let mut work = Work::blank(
            if picture.paper == Paper::Chess { Topic::Queens } else { Topic::Magic },
            picture.n,
        );
        for piece in picture.occupants() {
            work.put(piece.at, Some(piece.face.value().unwrap_or_else(queen_value)));
        }
        work
    }

    pub fn picture(&self) -> Picture {
        let work = self;
        let shown = |(at, entry): (_, Entry)| {
            let face =
                if work.topic == Topic::Queens { Face::Queen } else { Face::Exact(entry.value) };
            let piece =
                Piece { at, face, tone: if entry.is_given { Tone::Given } else { Tone::Own } };
            Some(Shown { id: work.area().index_of(at)?, piece, is_fresh: false })
        };
        Picture {
            pieces: work.entries().filter_map(shown).collect(),
            ..Picture::blank(work.topic.paper(), work.n)
        }
    }
}

fn show_queens(screen: &mut Screen, work: &Work, shades_attacks: bool) {
    let (n, all) = (work.n, work.queens());
    if shades_attacks {
        let safety = Safety::new(n, all.iter().copied());
        let is_attacked =
            |spot: &_| work.at(*spot).is_none() && !safety.is_safe(Queen::on(*spot, n));
        let spots: Vec<_> = work.area().spots().filter(is_attacked).collect();
        screen.picture.marks.extend([
            Mark::shade_spots(spots.clone(), Tone::Chosen),
            Mark::Dots { spots, tone: Tone::Chosen },
        ]);
    }
    screen.status = queens::judge(screen);
    screen.caption = task(work);
    match (screen.status.mood, clashes(n, all.iter().copied()).last()) {
        (Mood::Good, _) => screen.caption = vec![message!("well-done")],
        (_, Some(clash)) => {
            let (one, other) = (clash.queens[0], clash.queens[1]);
            if !work.is_mending {
                screen.caption =
                    vec![message!("play-clash", one, other, fact = queens::equation(clash.line))];
            }
        }
        _ => screen.status.text = vec![message!("queens-placed", count = all.len(), n)],
    }
}
