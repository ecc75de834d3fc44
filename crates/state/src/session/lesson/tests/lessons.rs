//! What holds for every lesson.

use zongheng_core::id;
use zongheng_core::lesson::{Link, Panel};
use zongheng_core::text::{Language, Message};
use zongheng_puzzles::TOPICS;

use crate::session::screen::Screen;
use crate::test_support::App;
use crate::test_support::lessons::{links, scenes_of};
use crate::test_support::{caption, english, open, status};
use crate::{SessionAction, View};

fn titles(panel: &Panel) -> Vec<Message> {
    match panel.clone() {
        Panel::Diagram(title, _)
        | Panel::Tiles(title, ..)
        | Panel::Results(title, ..)
        | Panel::Gallery(title, _) => {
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
    for (topic, view) in TOPICS.iter().flat_map(|&topic| [(topic, "why"), (topic, "explore")]) {
        for lesson in open(&format!("topic={}&view={view}", topic.id()))
            .session()
            .lesson()
            .map_or(&[][..], crate::LessonState::lessons)
        {
            let mut methods = vec!["auto"];
            if lesson.uses_method {
                methods.extend(topic.methods().outlines().iter().map(|outline| outline.id));
            }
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
                    assert_eq!(state.session().lesson().unwrap().definition.id, lesson.id);
                    assert!(
                        ![id!("no-proof"), lesson.name].contains(&screen.caption[0].id),
                        "{link}"
                    );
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
                    if state.session().step() == state.session().last_step() {
                        let reopened = open(&state.fragment()[1..]);
                        assert_eq!(
                            (caption(&reopened), reopened.session().notices.clone()),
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
            english(&[state.session().notices[0].text.clone()]).contains(named)
                && state.session().view() == View::Explore,
            "{link}"
        );
    }
}

#[test]
fn a_lesson_that_is_opened_at_a_size_it_does_not_take_says_so() {
    let notices = |app: &App| {
        english(&app.session().notices.iter().map(|notice| notice.text.clone()).collect::<Vec<_>>())
    };
    let mut app = open("view=explore&n=20");
    let is_count =
        |link: &Link| english(std::slice::from_ref(&link.label)) == "Count up to 18 × 18";
    let count = links(&Screen::of(app.session())).into_iter().find(is_count).unwrap();
    app.apply(SessionAction::Lesson(count.command));
    assert_eq!(notices(&app), "“Count them” does not take size 20, so it shows size 18.");
    assert_eq!(caption(&app), "The app counts boards up to 18 × 18, and no larger.");

    for (topic, view) in
        TOPICS.iter().flat_map(|&topic| [(topic, View::Why), (topic, View::Explore)])
    {
        for (lesson, n) in view.lessons(topic).iter().flat_map(|own| [(own, 5), (own, 26)]) {
            let mut app = open(&format!("topic={}&n={n}", topic.id()));
            app.apply(SessionAction::SetView(view));
            app.apply(SessionAction::SetLesson(lesson.id));
            let opened = app.session().lesson().unwrap();
            let is_resized = opened.has_sizes() && !opened.is_huge() && opened.setting.n != n;
            let is_said = notices(&app).contains(&format!("does not take size {n}"));
            assert_eq!(is_said, is_resized, "{} at {n}", lesson.id);
        }
    }
}

#[test]
fn a_size_past_the_stepping_limit_leads_to_huge_boards() {
    let mut state = open("method=mirror&n=2000000");
    state.apply(state.session().notices[1].offer.clone().unwrap().action);
    assert!(state.fragment().contains("method=mirror&n=2000000&view=explore&lesson=huge"));
    state.apply(SessionAction::SetMethod("corner"));
    assert_eq!(state.session().size(), 2_000_001);
    assert!(english(&[state.session().notices[0].text.clone()]).contains("is now 2000001"));
    for million in ["1,000,000", "1 000 000", "1.000.000", "１，０００，０００", "1e6", "100万"]
    {
        state.apply(SessionAction::SetMethod("double"));
        state.apply(SessionAction::SetSize(million.into()));
        assert_eq!(
            (state.session().size(), &state.session().notices[..]),
            (1_000_000, &[][..]),
            "{million}"
        );
    }
}

/// Links hold step numbers, so a change to these counts needs an upgrade step in the changelog.
#[test]
fn step_numbers_are_settled() {
    let proofs = [
        ("double", 6, 6),
        ("mirror", 8, 9),
        ("corner", 9, 9),
        ("siamese", 5, 7),
        ("diagonal-swap", 8, 6),
        ("strachey", 10, 8),
        ("pair-exchange", 6, 8),
        ("lux", 6, 9),
        ("bordered", 6, 7),
    ];
    for (method, n, steps) in proofs {
        assert_eq!(
            open(&format!("view=why&method={method}&n={n}")).session().last_step(),
            steps,
            "{method}"
        );
    }
    let steps = |link: &str| {
        open(link)
            .session()
            .lesson()
            .unwrap()
            .lessons()
            .iter()
            .map(|lesson| open(&format!("{link}&lesson={}", lesson.id)).session().last_step())
            .collect::<Vec<_>>()
    };
    assert_eq!(steps("view=why"), [2, 6, 0, 2, 0, 0, 6, 6, 3]);
    assert_eq!(steps("view=explore"), [7, 1, 0, 0, 0]);
    assert_eq!(steps("view=why&topic=magic"), [2, 7, 0, 2, 0, 2, 5, 4, 6]);
    assert_eq!(steps("view=explore&topic=magic"), [0, 0, 1, 0, 1, 7, 0]);
}
