//! The Watch view: one step of a replay.

use zongheng_core::Refusal;
use zongheng_core::picture::Shown;
use zongheng_core::text::{Message, message};
use zongheng_core::trace::{Frame, Player};

use super::{Mood, Screen, Status, magic, queens, search};
use crate::state::{Action, Move, Offer, State};
use crate::topic::Topic;

pub(super) fn screen(state: &State, player: &Player) -> Screen {
    let mut screen = show(state, player, player.frame(), player.position());
    screen.picture.chosen = state.chosen;
    judge(&mut screen, state, player);

    if let Some(spot) = state.chosen {
        let text = screen.inspect(state.subject.topic, spot);
        let occupant = player.frame().occupant(spot);
        let placed_at =
            occupant.and_then(|(id, _)| player.trace().step_that_placed(id, state.step()));
        let jump = placed_at.filter(|&step| step != state.step() && step >= state.range().0);
        let jump = jump.map(|step| Offer {
            label: message!("go-to-step", step),
            action: Action::Go(Move::To(step)),
        });
        screen.status = Status { mood: Mood::Chosen, text, offers: jump.into_iter().collect() };
    }
    screen
}

/// In place of a replay that cannot run.
pub(super) fn refused(state: &State, refusal: &Refusal) -> Screen {
    let mut screen = Screen::blank(state.subject.topic, state.subject.n);
    screen.caption.push(refusal.message());
    screen.status.offers = state.subject.remedies();
    screen
}

/// A frame, with the marks and the words of the step `told`.
pub(super) fn show(state: &State, player: &Player, frame: &Frame, told: usize) -> Screen {
    let (trace, step) = (player.trace(), player.trace().step(told));
    let mut is_changed = vec![false; frame.ids_used()];
    step.changes.iter().for_each(|change| is_changed[change.id] = true);

    let mut screen = Screen::blank(state.subject.topic, state.subject.n);
    let picture = &mut screen.picture;
    picture.stage = step.stage.area;
    picture.bounds = trace.bounds;
    picture.marks = trace.marks_at(told).cloned().collect();
    picture.pieces =
        frame.pieces().map(|(id, piece)| Shown { id, piece, is_fresh: is_changed[id] }).collect();
    if told == player.position() {
        picture.motions = player.motions_from(state.previous_step);
    }

    screen.phase = trace.phase_at(told).map(|phase| phase.name.clone());
    screen.caption.push(step.caption.clone());
    screen.rules = state.subject.outline().map_or(&[], |outline| outline.rules);
    screen.light(step.rule);
    screen
}

/// Adds the table or the sums, and the goal or the verdict with its remedies.
pub(super) fn judge(screen: &mut Screen, state: &State, player: &Player) {
    let subject = state.subject;
    screen.status = match subject.topic {
        Topic::Queens => queens::judge(screen),
        Topic::Magic => {
            magic::judge(screen, player.step().stage, player.is_at_end(), state.shows_sums)
        }
    };
    if let Some(tree) = &player.trace().tree {
        search::annotate(screen, state, player, tree);
    }
    if let Some(why) = subject.why_impossible() {
        screen.status = Status::new(Mood::Bad, message!("verdict-impossible"));
        if player.position() == 0 || player.is_at_end() {
            screen.caption = vec![Message::new(why)];
        }
    }
    if screen.status.mood == Mood::Bad {
        screen.status.offers = subject.remedies();
    }
}
