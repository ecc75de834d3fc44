//! What holds for every lesson, and what each of Explore's does with the reader's choices.

use super::{caption, cases, english, open, square_in, status};
use crate::board::{Mark, Spot};
use crate::choice::Choice;
use crate::lesson::{Control, Errand, Link, Panel, Scene};
use crate::screen::{Mood, Screen};
use crate::state::{Action, State, View};
use crate::text::{Argument, Language, Message};
use crate::topic::Topic;

pub(super) fn scenes_of(link: &str, mut check: impl FnMut(&State, &Scene, &Screen)) {
    let mut state = open(link.trim_start_matches('#'));
    for step in 0..=state.last_step() {
        state.apply(Action::Seek(step));
        check(&state, state.course.as_ref().unwrap().scene(), &Screen::of(&state));
    }
}

pub(super) fn number(message: &Message, name: &str) -> i32 {
    match message.arguments.iter().find(|(own, _)| *own == name) {
        Some((_, Argument::Number(number))) => *number as i32,
        other => panic!("{name} in {message:?} is {other:?}"),
    }
}

/// Everything that can be pressed beside the board, with the first few thumbnails.
pub(super) fn links(screen: &Screen) -> Vec<Link> {
    let of_control = |control: &Control| match control.clone() {
        Control::Button(link) => vec![link],
        Control::List { options, .. } => options,
        Control::Stepper { label, less, more, .. } => less
            .into_iter()
            .chain(more)
            .map(|errand| Link { label: Message::new(label), errand })
            .collect(),
    };
    let of_panel = |panel: &Panel| match panel {
        Panel::Tiles(.., tiles) => tiles.iter().flatten().map(|tile| tile.link.clone()).collect(),
        Panel::Gallery(_, gallery) => (0..gallery.places.min(12))
            .filter_map(|place| Some((gallery.thumb)(place)?.link))
            .collect(),
        _ => Vec::new(),
    };
    screen
        .controls
        .iter()
        .flat_map(of_control)
        .chain(screen.panels.iter().flat_map(of_panel))
        .collect()
}

fn press(state: &mut State, label: &str) {
    let found = links(&Screen::of(state))
        .into_iter()
        .find(|link| english(std::slice::from_ref(&link.label)) == label);
    state.apply(Action::Errand(found.unwrap_or_else(|| panic!("no {label}")).errand));
}

fn titles(panel: &Panel) -> Vec<Message> {
    match panel.clone() {
        Panel::Diagram(title, _) | Panel::Tiles(title, ..) | Panel::Gallery(title, _) => {
            vec![title]
        }
        Panel::Figures(figures) => figures.into_iter().map(|(title, _)| title).collect(),
        Panel::Ledger(title, heads, rows) => {
            rows.into_iter().map(|(name, _)| name).chain(heads).chain([title]).collect()
        }
    }
}

#[test]
fn every_scene_has_its_words_in_every_language_and_its_own_link() {
    for (topic, view) in Topic::ALL.iter().flat_map(|&topic| [(topic, "why"), (topic, "explore")]) {
        for lesson in open(&format!("topic={}&view={view}", topic.id())).lessons() {
            let outlines = topic.methods().outlines().into_iter().filter(|_| lesson.uses_method);
            let methods: Vec<_> = outlines.map(|outline| outline.id).chain(["auto"]).collect();
            for (method, n) in methods
                .iter()
                .flat_map(|method| [1, 2, 3, 4, 5, 6, 9, 10, 13, 20].map(|n| (method, n)))
            {
                let link = format!(
                    "topic={}&view={view}&lesson={}&method={method}&n={n}",
                    topic.id(),
                    lesson.id
                );
                scenes_of(&link, |state, _, screen| {
                    assert_eq!(state.course.as_ref().unwrap().lesson.id, lesson.id);
                    assert!(!["no-proof", lesson.name].contains(&screen.caption[0].id), "{link}");
                    let labels = links(screen)
                        .into_iter()
                        .map(|link| link.label)
                        .chain(screen.status.offers.iter().map(|offer| offer.label.clone()));
                    let said = screen
                        .caption
                        .iter()
                        .chain(&screen.status.text)
                        .cloned()
                        .chain(screen.panels.iter().flat_map(titles));
                    for message in said.chain(labels) {
                        assert!(
                            Language::all().all(|language| language.try_say(&message).is_some()),
                            "{message:?}"
                        );
                    }
                    if state.step() == state.last_step() {
                        let reopened = open(&state.fragment()[1..]);
                        assert_eq!(
                            (caption(&reopened), reopened.notices),
                            (caption(state), Vec::new()),
                            "{link}"
                        );
                    }
                });
            }
        }
    }
}

#[test]
fn the_views_open_on_the_proof_and_on_the_gallery() {
    assert!(open("view=why&method=lux&n=10").fragment().contains("lesson=proof"));
    assert_eq!(status(&open("view=explore&n=8")), "Solutions: 92. Classes: 12.");
    assert_eq!(status(&open("view=explore&n=12")), "Solutions: 14200. Classes: 1787.");
    assert_eq!(
        status(&open("view=explore&topic=magic&n=3")),
        "Squares: 8. Apart from turns and flips: 1."
    );
}

#[test]
fn a_bad_key_is_named_and_the_rest_applies() {
    for (link, named) in [
        ("lesson=nope&n=8", "“nope”"),
        ("choices=fold:x&n=8", "“fold:x”"),
        ("lesson=filter&n=40", "size 40"),
        ("n=10000001", "10000000"),
    ] {
        let state = open(&format!("view=explore&{link}"));
        assert!(
            english(&[state.notices[0].text.clone()]).contains(named)
                && state.view == View::Explore,
            "{link}"
        );
    }
}

#[test]
fn a_size_past_the_stepping_limit_leads_to_huge_boards() {
    let mut state = open("method=mirror&n=2000000");
    state.apply(state.notices[1].offer.clone().unwrap().action);
    assert!(state.fragment().contains("method=mirror&n=2000000&view=explore&lesson=huge"));
    state.apply(Action::SetMethod("corner"));
    assert_eq!(state.size(), 2_000_001);
}

#[test]
fn the_sweep_lines_up_at_six_and_opens_a_failure_at_its_clash() {
    for width in 3..=12 {
        let state = open(&format!("view=why&lesson=sweep&method=double&choices=fold:{width}"));
        assert_eq!(Screen::of(&state).status.mood == Mood::Good, width % 6 == 0);
    }
    let mut state = open("view=why&lesson=sweep&choices=fold:6");
    press(&mut state, "8: fails");
    assert!(state.fragment().contains("method=double&n=8&view=why&lesson=sweep&choices=fold:6"));
    state.apply(Screen::of(&state).status.offers[0].action.clone());
    assert!(state.view == View::Watch && caption(&state).ends_with("both have x + y = 6."));
    assert!(
        caption(&open("view=why&lesson=sweep&method=odd-line&step=1"))
            .ends_with("remainders: 0, 2, 3, 4.")
    );
}

#[test]
fn the_gallery_finds_the_class_of_a_method() {
    let mut state = open("view=explore&n=8");
    press(&mut state, "“Mirror”: class 10");
    assert_eq!(
        Screen::of(&state).picture.to_work(),
        Screen::of(&open("method=mirror&n=8&step=end")).picture.to_work()
    );
    state.apply(Action::Seek(0));
    assert!(caption(&state).contains("half a turn, so eight moves give only 4 pictures"));
}

#[test]
fn placed_queens_filter_the_solutions_and_the_heat_map() {
    let mut state = open("view=explore&lesson=filter&n=8");
    let uses = |state: &State| -> i32 {
        let count = |mark: Mark| {
            if let Mark::Label { text, .. } = mark { text.parse().unwrap() } else { 0 }
        };
        Screen::of(state).picture.marks.into_iter().map(count).sum()
    };
    assert_eq!(uses(&state), 92 * 8);
    // Nauck's two queens.
    [Spot::new(4, 1), Spot::new(3, 3)]
        .into_iter()
        .for_each(|spot| state.apply(Action::Choose(Some(spot))));
    assert_eq!((status(&state).as_str(), uses(&state)), ("2 of the 92 solutions fit.", 2 * 6));
    press(&mut state, "Solution 2");
    state.apply(Screen::of(&state).status.offers[0].action.clone());
    assert!(
        state.view == View::Play
            && state.work().is_solved()
            && state.work().at(Spot::new(4, 1)).is_some()
    );
}

#[test]
fn order_four_is_filtered_by_property_and_by_cells() {
    let mut state = open("view=explore&topic=magic&n=4");
    press(&mut state, "Pandiagonal");
    assert!(status(&state).starts_with("48 of the 880"));
    press(&mut state, "Associative");
    // The date in Dürer's square, and three more of its cells.
    for (row, column, number) in
        [(3, 1, "15"), (3, 2, "14"), (3, 0, "4"), (1, 0, "5"), (1, 1, "10")]
    {
        state.apply(Action::Choose(Some(Spot::new(row, column))));
        press(&mut state, number);
    }
    assert!(status(&state).starts_with("1 of the 880"));
    assert_eq!(
        Screen::of(&state).picture.to_work().to_keys(),
        "board=4:16,3,2,13,5,10,11,8,9,6,7,12,4,15,14,1"
    );
}

#[test]
fn the_usual_choices_give_the_methods_own_squares() {
    for (lesson, method, n) in [
        ("walk", "siamese", 5),
        ("walk", "siamese", 4),
        ("exchange", "pair-exchange", 6),
        ("exchange", "pair-exchange", 14),
    ] {
        let board = |link: String| Screen::of(&open(&link)).picture.to_work();
        assert_eq!(
            board(format!("topic=magic&view=explore&lesson={lesson}&n={n}")),
            board(format!("method={method}&n={n}&step=end"))
        );
    }
}

#[test]
fn the_published_variants_are_among_the_choices() {
    let mut reached = Vec::new();
    for link in ["lesson=exchange&n=6", "lesson=exchange&n=10", "lesson=borders"] {
        let state = open(&format!("topic=magic&view=explore&{link}"));
        for link in links(&Screen::of(&state))
            .into_iter()
            .filter(|link| matches!(link.errand, Errand::Choose(..)))
        {
            let mut state = state.clone();
            state.apply(Action::Errand(link.errand));
            scenes_of(&state.fragment(), |_, scene, _| reached.push(scene.figure.to_work()));
        }
    }
    for case in cases("squares", "presets") {
        assert!(reached.contains(&square_in(&case)), "{}", case["note"]);
    }
}

#[test]
fn pair_exchange_survives_any_two_free_classes_and_any_mirror_swap() {
    for (vertical, horizontal) in
        (0..5).flat_map(|vertical| (0..5).map(move |horizontal| (vertical, horizontal)))
    {
        let state = open(&format!(
            "topic=magic&view=explore&lesson=exchange&n=10&choices=vertical:{vertical};horizontal:{horizontal};mirror:3,4,25,100"
        ));
        let is_free = vertical != horizontal && vertical.min(horizontal) >= 2;
        assert!(!is_free || Screen::of(&state).status.mood == Mood::Good);
        assert_eq!(caption(&state).contains("swap twice"), !is_free);
    }
}

#[test]
fn a_changed_walk_can_stick_fail_or_survive() {
    let walk = |choices| {
        status(&open(&format!("topic=magic&view=explore&lesson=walk&n=5&choices={choices}")))
    };
    assert!(walk("break-down:0").starts_with("Stuck") && walk("start:1").starts_with("Not magic"));
    assert!(walk("up:2;start:1").starts_with("Magic!"));
}

#[test]
fn a_border_is_filled_by_hand() {
    let mut state = open("topic=magic&view=explore&lesson=borders");
    press(&mut state, "Fill by hand");
    for number in ["1", "2", "9", "34", "33", "32", "6", "10", "30"] {
        press(&mut state, number);
    }
    assert_eq!(status(&state), "Pairs to place: 1. Each side must make 111.");
    press(&mut state, "29");
    assert_eq!(Screen::of(&state).status.mood, Mood::Good);
}

#[test]
fn the_path_runs_through_any_square_in_order_of_size() {
    let screen = Screen::of(&open("topic=magic&board=2:1/2,-3,7,1/3&path=1"));
    let through =
        [(0, 1), (1, 1), (0, 0), (1, 0)].map(|(row, column)| Spot::new(row, column)).into();
    assert!(screen.picture.marks.contains(&Mark::Trail { through }));
}

/// Links hold step numbers, so these counts may never change.
#[test]
fn step_numbers_are_settled() {
    let proofs = [
        ("double", 6, 4),
        ("mirror", 8, 5),
        ("corner", 9, 3),
        ("siamese", 5, 7),
        ("diagonal-swap", 8, 3),
        ("strachey", 10, 4),
        ("pair-exchange", 6, 5),
        ("lux", 6, 6),
        ("bordered", 6, 5),
    ];
    for (method, n, steps) in proofs {
        assert_eq!(open(&format!("view=why&method={method}&n={n}")).last_step(), steps, "{method}");
    }
    let steps = |link: &str| {
        open(link)
            .lessons()
            .iter()
            .map(|lesson| open(&format!("{link}&lesson={}", lesson.id)).last_step())
            .collect::<Vec<_>>()
    };
    assert_eq!(steps("view=why"), [2, 4, 2, 6]);
    assert_eq!(steps("view=explore"), [7, 1, 0, 0]);
    assert_eq!(steps("view=why&topic=magic"), [2, 7, 2, 5, 4, 4]);
    assert_eq!(steps("view=explore&topic=magic"), [2, 0, 1, 0, 1, 0]);
}
