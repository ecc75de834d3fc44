//! Builds the screen for one step of a replay. Watch shows it as it is, and Try adds its question.

use zongheng_core::board::{Mark, Piece, Spot};
use zongheng_core::judgement::{Moment, Mood};
use zongheng_core::picture::Shown;
use zongheng_core::text::{Message, message};
use zongheng_core::trace::{Frame, Trace};
use zongheng_draw::board::uncover_equations;

use super::{Replay, Track, search};
use crate::session::spoken::{self, CellMove};
use crate::{Action, Move, Offer, Screen, Session, SessionAction, Status, View};

/// Returns the screen of the first method, or a screen that says why that method does not run.
pub(crate) fn first(session: &Session, replay: &Replay, chosen: Option<Spot>) -> Screen {
    match replay.first() {
        Ok(track) => watched(session, replay, track, chosen),
        Err(refusal) => {
            let mut screen = Screen::blank(replay.subject.topic, replay.subject.n);
            screen.caption.push(refusal.message());
            screen.status.offers = replay.subject.remedies();
            screen
        }
    }
}

/// Returns the screen of one track at its current step, with facts about the `chosen` cell.
pub(crate) fn watched(
    session: &Session,
    replay: &Replay,
    track: &Track,
    chosen: Option<Spot>,
) -> Screen {
    let player = &track.player;
    let mut screen = show(session, track, player.frame(), player.position());
    screen.picture.chosen = chosen;
    judge(&mut screen, session, replay, track);
    if let Some(spot) = chosen {
        let text = screen.inspect(spot);
        let occupant = player.frame().occupant(spot);
        let placed_at =
            occupant.and_then(|(id, _)| player.trace().step_that_placed(id, replay.step()));
        let jump = placed_at.filter(|&step| step != replay.step() && step >= replay.range().0);
        let offer = |step| Offer {
            label: message!("go-to-step", step),
            action: Action::Session(SessionAction::Go(Move::To(step))),
        };
        screen.status =
            Status { mood: Mood::Chosen, text, offers: jump.map(offer).into_iter().collect() };
        // A child who taps an empty square may well have meant to put something there.
        if occupant.is_none() && !session.is_page_of_activity() && session.has_all_controls() {
            let label = message!("door-play", topic = track.subject.topic);
            screen
                .status
                .offers
                .push(Offer { label, action: Action::Session(SessionAction::SetView(View::Play)) });
        }
    }
    screen
}

/// Returns a screen that shows `frame`, with the marks and the caption of the step `told`.
pub(crate) fn show(
    session: &Session,
    Track { subject, player }: &Track,
    frame: &Frame,
    told: usize,
) -> Screen {
    let (trace, step) = (player.trace(), player.trace().step(told));
    let mut is_changed = vec![false; frame.ids_used()];
    step.changes.iter().for_each(|change| is_changed[change.id] = true);

    let mut screen = Screen::blank(subject.topic, subject.n);
    let picture = &mut screen.picture;
    picture.network.clone_from(&trace.network);
    picture.stage = step.stage.area;
    picture.bounds = trace.bounds;
    picture.numbers = trace.numbers.clone();
    picture.marks = trace.marks_at(told).map(|mark| numbered(mark, trace)).collect();
    let shown = |(id, piece): (_, Piece)| {
        let piece = Piece { face: trace.numbers.face(piece.face), ..piece };
        Shown { id, piece, is_fresh: is_changed[id] }
    };
    picture.pieces = frame.pieces().map(shown).collect();
    uncover_equations(picture);
    if told == player.position() {
        picture.motions = player.motions_from(session.previous_step);
    }
    screen.spoken = spoken::moves(&screen.picture, &CellMove::of_step(&step.changes));
    screen.method = subject.outline();
    screen.phase = trace.phase_at(told).map(|phase| phase.name.clone());
    screen.caption.push(step.caption.clone());
    screen.light(step.rule);
    screen
}

/// Returns a step's mark as it is drawn, with a number in place of any rank.
pub(crate) fn numbered(mark: &Mark, trace: &Trace) -> Mark {
    match *mark {
        Mark::Ghost { area, face } => Mark::Ghost { area, face: trace.numbers.face(face) },
        _ => mark.clone(),
    }
}

/// Adds the table or the sums, and the goal or the verdict with its remedies.
pub(crate) fn judge(screen: &mut Screen, session: &Session, replay: &Replay, track: &Track) {
    let Track { subject, player } = track;
    let (stage, shows_sums) = (player.step().stage, session.settings.shows_sums);
    screen.judge(Moment { stage, is_at_end: player.is_at_end(), shows_sums });
    if let Some(tree) = &player.trace().tree {
        let may_go_on = session.view() == View::Watch && replay.limits.to == usize::MAX;
        let window = if session.settings.is_presenting { search::NEAR } else { search::WIDE };
        search::annotate(screen, player, tree, may_go_on, window);
    }
    if let Some(why) = subject.why_impossible() {
        screen.status = Status::new(Mood::Bad, message!("verdict-impossible"));
        if player.position() == 0 || player.is_at_end() {
            screen.caption = vec![Message::new(why)];
        }
    }
    if screen.status.mood == Mood::Bad {
        screen.status.offers = subject.remedies();
        if session.has_all_controls() {
            screen.status.offers.extend(subject.sweep_offer());
        }
    }
}
