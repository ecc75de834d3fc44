//! Builds the screen of the Play view: the pupil's board, the task, and the verdict so far.

use zongheng_core::board::{Mark, Tone};
use zongheng_core::choice::Choice;
use zongheng_core::judgement::Mood;
use zongheng_core::number::Number;
use zongheng_core::task::{Aids, Provenance, Question, Review};
use zongheng_core::text::{Message, id, message};

use super::{answer, sketch};
use crate::session::spoken;
use crate::storage::contribution::Contribution;
use crate::{
    Action, Controls, Dialog, Edit, Job, Offer, Play, Query, Screen, Session, SessionAction,
    Settings, SketchEdit, Status, Tool,
};

/// Returns Play's screen. Later parts override the status line, so a running search is shown in
/// preference to a hint, and a hint in preference to the verdict.
pub(crate) fn screen(session: &Session, play: &Play) -> Screen {
    let Settings { shows_sums, shows_lacks, .. } = session.settings;
    let work = play.work();
    if let Some((sketch, network)) = play.sketch.as_ref().zip(work.cells.network()) {
        return sketch::screen(play, sketch, network);
    }
    let mut screen = Screen { picture: work.picture(), ..Screen::blank(work.topic, work.n()) };
    screen.picture.is_editable = true;
    if work.topic.takes_numbers() {
        screen.picture.chosen = play.chosen;
    }
    let shows_goal = !work.question.as_deref().is_some_and(Question::is_about_sum);
    let aids = Aids {
        is_task: work.is_task(),
        shows_goal,
        shows_lacks,
        shows_sums,
        shades_attacks: play.shades_attacks && session.settings.controls != Controls::Board,
        property: play.property,
        language: session.language(),
    };
    let Review { caption, judgement, kit, blames_assumption } =
        work.rules.review(&work.cells, &mut screen.picture, aids);
    (screen.caption, screen.kit) = (caption, kit);
    screen.show_judgement(judgement);
    screen.table.take_if(|_| !play.shows_table && !session.is_page_of_activity());
    screen.spoken = spoken::moves(&screen.picture, &play.latest_moves);
    screen.spoken.extend(spoken::clashes(&screen.picture));
    screen.status.offers.extend(blames_assumption.then(Offer::any_numbers));
    if work.is_solved() && work.question.is_none() && Contribution::of(work).is_mostly_apps() {
        screen.caption = vec![message!("solved-by-app")];
    }
    if let Some(goal) = work.rules.open_goal()
        && work.has_task()
        && work.question.is_none()
        && work.has_pupils_work()
        && work.rules.meets_goal(&work.cells)
        && !play.is_finished()
    {
        let action = Action::Session(SessionAction::Edit(Edit::Ask(Query::ClaimBest)));
        screen
            .status
            .offers
            .push(Offer { label: message!("claim-best", goal = goal.id()), action });
    }
    if play.blocks {
        screen.status = Status::new(Mood::Asking, message!("block-squares"));
        screen.status.offers.push(Offer {
            label: message!("sketch-done"),
            action: Action::Session(SessionAction::Edit(Edit::ToggleBlocking)),
        });
    }
    if let Some(question) = work.question_sentence() {
        if work.is_solved() {
            screen.caption = work.rules.instruction(&work.cells);
        }
        screen.caption.push(question);
        if work.has_task() {
            screen.answer = Some(answer::listed(&work.answer));
            show_question_status(&mut screen, play);
        }
    }
    if work.provenance == Provenance::Draft
        && screen.status.offers.is_empty()
        && session.has_all_controls()
    {
        let action = Action::SetDialog(Some(Dialog::Task));
        screen.status.offers.push(Offer { label: message!("set-task"), action });
    }
    if let Some(Err(refusal)) = work.question.as_ref().map(|question| question.check(&work.cells)) {
        screen.status = Status::new(Mood::Bad, refusal.message());
    }
    if work.cells.network().is_some_and(|network| network.check().is_err()) {
        let action =
            Action::Session(SessionAction::Edit(Edit::Sketch(SketchEdit::Use(Tool::Lines))));
        screen.status.offers.push(Offer { label: message!("sketch-change"), action });
    }
    if work.topic.takes_numbers() {
        add_up_chosen(&mut screen, play);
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
            // A verdict on an earlier answer must not seem to be about what is now being asked.
            if screen.answer.is_some() && remark.targets.is_empty() {
                screen.status = Status::default();
            }
            screen.status.offers.clone_from(&remark.offers);
        }
    }
    if play.is_finished()
        && !session.is_page_of_activity()
        // Puzzles are generated only for queens, squares and figures of the usual kind.
        && play.work().setting().is_empty()
        && session.settings.controls.has_buttons()
        && screen.status.offers.is_empty()
    {
        screen
            .status
            .offers
            .push(Offer { label: message!("next-puzzle"), action: Action::NextPuzzle });
    }
    if let Some(job) = play.job() {
        let id =
            if matches!(job, Job::Generate(..)) { id!("making-puzzle") } else { id!("searching") };
        let stop = Offer {
            label: message!("stop"),
            action: Action::Session(SessionAction::Edit(Edit::Stop)),
        };
        screen.status =
            Status { mood: Mood::Calm, text: vec![Message::new(id)], offers: vec![stop] };
    }
    screen
}

/// Makes the status line about the answer, because a task with a question does not ask for a
/// finished board.
fn show_question_status(screen: &mut Screen, play: &Play) {
    let work = play.work();
    let unmarkable = play.why_unmarkable(work).filter(|_| work.provenance == Provenance::Own);
    match (unmarkable, play.verdict(), screen.status.mood) {
        (Some(reason), ..) => {
            screen.status = Status::new(Mood::Bad, reason);
            let action = Action::Session(SessionAction::Edit(Edit::ChangeTask));
            screen.status.offers.push(Offer { label: message!("change-task"), action });
        }
        (_, Some((Mood::Good, text)), _) => screen.status = Status::new(Mood::Good, text),
        (_, Some(_), _) if play.is_answer_shown && play.remark.is_some() => {
            screen.status = Status::default()
        }
        (_, Some((mood, text)), Mood::Bad) => {
            screen.status.text.insert(0, text);
            screen.status.mood = if mood == Mood::Bad { mood } else { Mood::Noting };
        }
        (_, Some((mood, text)), _) => screen.status = Status::new(mood, text),
        (_, None, Mood::Calm | Mood::Good) => {
            screen.status = Status::new(Mood::Calm, message!("answer-how"));
        }
        (_, None, _) => {}
    }
}

/// Shows the sum of the chosen cells, if there are at least two.
fn add_up_chosen(screen: &mut Screen, play: &Play) {
    let chosen = play.chosen_spots();
    let [first, .., last] = chosen[..] else { return };
    screen.picture.marks.push(Mark::shade_spots(chosen.clone(), Tone::Chosen));
    screen
        .picture
        .marks
        .extend(chosen.iter().map(|&spot| Mark::Blocks { area: spot.into(), side: 1 }));
    let mut numbers = chosen.iter().filter_map(|&spot| play.work().cells.token_at(spot)?.number());
    let text = match numbers.try_fold(Number::default(), Number::plus) {
        Some(sum) => message!("chosen-sum", count = chosen.len(), sum),
        None => message!("inexact"),
    };
    screen.status = Status::new(Mood::Chosen, text);
    if chosen.len() == 2 {
        let action = Action::Session(SessionAction::Edit(Edit::Swap(first, last)));
        screen.status.offers.push(Offer { label: message!("swap"), action });
    }
}
