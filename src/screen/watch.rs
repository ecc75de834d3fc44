//! The Watch view: one step of a replay.

use super::{Mood, Screen, Shown, Status, magic, queens};
use crate::state::{Action, Move, Offer, State, Topic};
use crate::text::{Message, message};
use crate::trace::Player;

pub(super) fn screen(state: &State) -> Screen {
    let subject = state.subject;
    let mut screen = Screen::blank(state);
    let player = match &state.replay {
        Ok(player) => player,
        Err(refusal) => {
            screen.caption.push(refusal.message());
            screen.status.offers = subject.remedies();
            return screen;
        }
    };

    show_step(&mut screen, state, player);
    screen.status = match subject.topic {
        Topic::Queens => queens::judge(&mut screen),
        Topic::Magic => {
            magic::judge(&mut screen, player.step().stage, player.is_at_end(), state.shows_sums)
        }
    };
    if let Some(why) = subject.why_impossible() {
        screen.status = Status::new(Mood::Bad, message!("verdict-impossible"));
        if player.position() == 0 || player.is_at_end() {
            screen.caption = vec![Message::new(why)];
        }
    }
    if screen.status.mood == Mood::Bad {
        screen.status.offers = subject.remedies();
    }

    if let Some(spot) = state.chosen {
        let text = match subject.topic {
            Topic::Queens => queens::inspect(&mut screen, spot),
            Topic::Magic => magic::inspect(&mut screen, spot),
        };
        let placed_at = player
            .frame()
            .occupant(spot)
            .and_then(|(id, _)| player.trace().step_that_placed(id, state.step()));
        let jump =
            placed_at.filter(|&step| step != state.step() && step >= state.range().0).map(|step| {
                Offer { label: message!("go-to-step", step), action: Action::Go(Move::To(step)) }
            });
        screen.status = Status { mood: Mood::Chosen, text, offers: jump.into_iter().collect() };
    }
    screen
}

fn show_step(screen: &mut Screen, state: &State, player: &Player) {
    let (trace, step) = (player.trace(), player.step());
    let mut is_changed = vec![false; player.frame().ids_used()];
    step.changes.iter().for_each(|change| is_changed[change.id] = true);

    let picture = &mut screen.picture;
    picture.stage = step.stage.area;
    picture.bounds = trace.bounds;
    picture.chosen = state.chosen;
    picture.marks = trace.marks_at(player.position()).cloned().collect();
    picture.motions = player.motions_from(state.previous_step);
    let shown = |(id, piece)| Shown { id, piece, is_fresh: is_changed[id] };
    picture.pieces = player.frame().pieces().map(shown).collect();

    screen.phase = trace.phase_at(player.position()).map(|phase| phase.name.clone());
    screen.caption.push(step.caption.clone());
    screen.rules = state.subject.outline().map_or(&[], |outline| outline.rules);
    screen.current_rule =
        step.rule.map(|rule| screen.rules.iter().position(|&own| own == rule).unwrap_or(0));
}
