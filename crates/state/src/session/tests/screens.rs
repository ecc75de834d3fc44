//! What is shown and said at each step.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::picture::Standing;
use zongheng_core::text::{Argument, Language, Message, id};

use crate::session::screen::Screen;
use crate::test_support::App;
use crate::test_support::{caption, english, open, status, subjects};
use crate::{Move, SessionAction};

/// Calls `check` at every step.
fn walk(mut state: App, mut check: impl FnMut(&App, Screen)) {
    for step in 0..=state.session().last_step() {
        state.apply(SessionAction::Seek(step));
        check(&state, Screen::of(state.session()));
    }
}

#[test]
fn every_step_has_its_words_in_every_language() {
    for subject in subjects(14) {
        walk(open(&format!("method={}&n={}", subject.method, subject.n)), |state, screen| {
            assert_eq!(screen.current_rule.is_some(), state.session().step() > 0);
            let rules = screen.rules().iter().map(|&id| Message::new(id));
            let labels = screen.status.offers.into_iter().map(|offer| offer.label);
            let messages =
                screen.caption.into_iter().chain(screen.status.text).chain([screen.phase.unwrap()]);
            for message in messages.chain(labels).chain(rules) {
                assert!(
                    Language::all().all(|language| language.try_say(&message).is_some()),
                    "{message:?}"
                );
            }
        });
    }
}

#[test]
fn captions_that_call_a_line_right_are_true() {
    let mut claims = 0;
    for subject in
        subjects(14).filter(|subject| matches!(subject.method, "strachey" | "pair-exchange"))
    {
        walk(open(&format!("method={}&n={}", subject.method, subject.n)), |_, screen| {
            let caption = &screen.caption[0];
            let index = |name| match caption.arguments.iter().find(|(own, _)| *own == name) {
                Some((_, Argument::Number(number))) => *number as i32 - 1,
                other => panic!("{other:?}"),
            };
            let n = subject.n;
            let lines: Vec<_> = match caption.id.name() {
                "strachey-compare" => (0..n).map(|column| Spot::new(n, column)).collect(),
                "pair-pick-left-right" => (0..n).map(|row| Spot::new(row, n)).collect(),
                "strachey-settle-short" | "strachey-settle-over" => {
                    vec![Spot::new(index("row"), n), Spot::new(index("lower"), n)]
                }
                "pair-swap-top-bottom" => vec![Spot::new(index("row"), n)],
                "pair-swap-left-right" => vec![Spot::new(n, index("column"))],
                _ => return,
            };
            for at in lines {
                let tally = screen.picture.tallies.iter().find(|tally| tally.at == at).unwrap();
                assert_eq!(tally.standing, Standing::Right, "{subject:?} {caption:?}");
                claims += 1;
            }
        });
    }
    assert!(claims > 100);
}

#[test]
fn the_corner_methods_count_the_queens_on_their_diagonal() {
    for subject in
        subjects(200).filter(|subject| subject.method.starts_with("corner") && subject.n > 3)
    {
        let mut state = open(&format!("method={}&n={}", subject.method, subject.n));
        for step in subject.n as usize..=state.session().last_step() {
            state.apply(SessionAction::Seek(step));
            let screen = Screen::of(state.session());
            let on_it = screen
                .picture
                .occupants()
                .filter(|piece| piece.at.row + piece.at.column == subject.n - 1);
            let others = on_it.count() - usize::from(step == state.session().last_step());
            let said = caption(&state);
            assert_eq!(said.contains("free") || said.contains("no queen"), others == 0, "{said}");
            assert_eq!(others, if subject.n % 6 == 1 { 2 } else { 0 });
            assert!(
                others == 0 || step == state.session().last_step() || said.contains("2 queens"),
                "{said}"
            );
        }
    }
}

#[test]
fn no_sentence_counts_one_thing_as_several() {
    let replays = subjects(5).map(|subject| format!("method={}&n={}", subject.method, subject.n));
    let proofs =
        subjects(7).map(|subject| format!("view=why&method={}&n={}", subject.method, subject.n));
    let others =
        ["view=play&n=1", "topic=magic&view=play&n=1", "lesson=filter&n=4", "lesson=filter&n=6"];
    for link in replays.chain(proofs).chain(others.map(String::from)) {
        walk(open(&link), |_, screen| {
            let said = english(
                &[screen.caption, screen.status.text, screen.phase.into_iter().collect()].concat(),
            );
            let said = format!(" {} ", said.replace(['.', ','], " "));
            for slip in
                [" 1 queens", " 1 dead ends", " 1 to 1 ", "numbers up to 1 ", " 1 rows", " 1 swaps"]
            {
                assert!(!said.contains(slip), "{link}: {said}");
            }
        });
    }
}

#[test]
fn only_a_chosen_numbers_lines_are_tinted() {
    for link in ["method=diagonal-swap&n=8&step=25", "method=strachey&n=6&step=end"] {
        let mut state = open(link);
        state.apply(SessionAction::Choose(Some(Spot::new(0, 1))));
        let picture = Screen::of(state.session()).picture;
        assert_eq!(
            picture.marks.iter().filter(|mark| matches!(mark, Mark::Shade { .. })).count(),
            2
        );
        assert!(picture.occupants().all(|piece| piece.tone == Tone::Plain));
    }
}

#[test]
fn a_raised_core_is_still_magic() {
    let mut raises = 0;
    walk(open("method=concentric&n=12"), |_, screen| {
        if screen.caption[0].id == id!("border-raise") {
            assert!(screen.picture.tallies.iter().all(|tally| tally.standing == Standing::Right));
            raises += 1;
        }
    });
    assert_eq!(raises, 4);
}

#[test]
fn a_clash_is_named_marked_and_remedied() {
    let mut state = open("method=double&n=8&step=5");
    assert!(
        caption(&state).ends_with("But it shares a diagonal with (2, 4): both have x + y = 6.")
    );
    let screen = Screen::of(state.session());
    assert_eq!(
        screen.picture.marks.iter().filter(|mark| matches!(mark, Mark::Ring { .. })).count(),
        2
    );
    let repeated: Vec<_> = screen
        .table
        .unwrap()
        .columns
        .iter()
        .map(|column| column.values.get(2).is_some_and(|sum| sum.is_repeated))
        .collect();
    assert_eq!(repeated, [false, true, false, false, true, false, false, false]);

    state.apply(screen.status.offers[0].action.clone());
    state.apply(SessionAction::Go(Move::Last));
    assert_eq!(
        (state.session().subject.method, Screen::of(state.session()).status.mood),
        ("mirror", Mood::Good)
    );
}

#[test]
fn the_siamese_walk_on_four_fails_in_its_sums() {
    let state = open("method=siamese&n=4&step=end");
    assert_eq!(status(&state), "Not magic: 6 lines are not 34.");
    let screen = Screen::of(state.session());
    assert_eq!(screen.picture.tallies[0].standing, Standing::Off("−2".into()));
    assert_eq!(english(&[screen.status.offers[0].label.clone()]), "Use “Swap the diagonals”");
}

#[test]
fn sizes_with_no_answer_say_why_and_size_one_works() {
    for (link, reason, remedy) in [
        ("n=2", "Any two of its squares", "Use 4 × 4"),
        ("n=3", "middle column", "Use 4 × 4"),
        ("topic=magic&n=2", "a + b = a + c", "Use order 3"),
        ("method=siamese&n=2", "a + b = a + c", "Use order 3"),
    ] {
        let state = open(link);
        assert!(caption(&state).contains(reason), "{link}");
        assert_eq!(english(&[Screen::of(state.session()).status.offers[0].label.clone()]), remedy);
    }
    for link in ["n=1&step=end", "topic=magic&n=1&step=end"] {
        assert_eq!(Screen::of(open(link).session()).status.mood, Mood::Good);
    }
}

#[test]
fn a_chosen_number_shows_its_lines_and_leads_to_its_step() {
    let mut state = open("method=siamese&n=5&step=end");
    state.apply(SessionAction::Choose(Some(Spot::new(0, 0))));
    assert_eq!(status(&state), "Row: 65. Column: 65. Diagonal ↘︎: 65.");
    state.apply(Screen::of(state.session()).status.offers[0].action.clone());
    assert_eq!(state.session().step(), 17);
}

#[test]
fn a_chosen_queen_shows_what_it_attacks() {
    let mut state = open("n=4&step=end");
    state.apply(SessionAction::Choose(Some(Spot::new(2, 0))));
    let screen = Screen::of(state.session());
    let attacked = screen.picture.marks.iter().find_map(|mark| match mark {
        Mark::Attacked { spots } => Some(spots.len()),
        _ => None,
    });
    assert_eq!(attacked, Some(9));
    assert!(screen.table.unwrap().columns[0].is_chosen);
}
