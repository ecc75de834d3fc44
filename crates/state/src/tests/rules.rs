//! A pupil's own rule: reading it, replaying it and editing it.

use proptest::prelude::*;
use zongheng_core::Key;
use zongheng_core::Refusal;
use zongheng_core::board::{Mark, Spot};
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_puzzles::TOPICS;

use super::{App, MAGIC, QUEENS, caption, cases, english, open, seeded, shown, status};
use crate::{Action, Capture, Effect, Keys, Origin, Screen, SessionAction, View, fuzzing};

fn build(topic: Topic, rule: &str, n: u32) -> Result<(Vec<i32>, bool), Refusal> {
    let id = topic.methods().rule_language().unwrap().outline.id;
    let board = topic.construct(MethodCall { id, rule }, n)?;
    Ok((board.numbers().0.into(), board.is_valid()))
}

fn ys(rule: &str, n: u32) -> Vec<i32> {
    build(QUEENS, rule, n).unwrap_or_else(|refusal| panic!("{rule}: {refusal}")).0
}

pub(super) fn typed(link: &str, rule: &str) -> App {
    let mut app = open(link);
    app.apply(SessionAction::EditRule(rule.into()));
    app
}

#[test]
fn the_shared_cases_hold() {
    for case in cases("rules", "cases") {
        let rule = case["rule"].as_str().unwrap();
        assert_eq!(
            serde_json::json!(ys(rule, case["n"].as_u64().unwrap() as u32)),
            case["ys"],
            "{rule}"
        );
        let works: Vec<_> = (4..=60)
            .filter(|&n| build(QUEENS, rule, n).is_ok_and(|(_, is_valid)| is_valid))
            .collect();
        assert_eq!(serde_json::json!(works), case["worksFrom4To60"], "{rule}");
    }
}

#[test]
fn each_built_in_formula_gives_its_methods_boards() {
    for &topic in TOPICS {
        for &(method, rule) in topic.methods().rule_language().map_or(&[][..], |own| own.formulas) {
            for n in 1..=120 {
                let built_in =
                    topic.construct(method.into(), n).map(|board| board.numbers().0.to_vec());
                if let Ok(numbers) = built_in {
                    assert_eq!(build(topic, rule, n).unwrap().0, numbers, "{method} at {n}");
                }
            }
        }
    }
}

#[test]
fn a_rule_is_read_as_people_type_it() {
    let pieces = [
        "y = 2x if x <= n/2; y = 2x - 1 - n",
        "Y=2X IF X≤N÷2\r\nY=2×X−1−N\r\n",
        "ｙ＝２ｘ　ｉｆ　ｘ＜＝ｎ／２；ｙ＝２ｘ－１－ｎ；",
        "\u{feff}y = 2·x, if 2x ≤ n;\u{a0}y = 2(x - ½) - n, otherwise.",
        "if x <= 0.5n, y = 2x\notherwise y = -(n + 1) + x*2",
        "当 x ≤ n/2 时，y = 2x；否则 y = 2x - 1 - n。",
        "𝑦 = 2𝑥 if 0 < 𝑥 < (𝑛 + 1)/2 or x > n and x = 0, y = 2x - 1 - n",
        "y = (2x) mod (n + 1)",
        "y = 2x % (n+1)",
    ];
    for rule in pieces {
        assert_eq!(ys(rule, 10), [2, 4, 6, 8, 10, 1, 3, 5, 7, 9], "{rule}");
    }
}

#[test]
fn arithmetic_is_exact_and_in_the_usual_order() {
    for (formula, value) in [
        ("2 + 3x", 5),
        ("-x^2 + 9", 8),
        ("2^3^2 - 500", 12),
        ("x/3 + x/3 + x/3", 1),
        ("0.1 + 0.2 + 0.7", 1),
        ("-3 mod 5", 2),
        ("2 + 7 mod 4", 5),
        ("2 * 7 mod 4", 2),
        ("7 mod 4 * 2", 6),
        ("(x + 1)(x + 2)", 6),
        ("8 * 2^-2", 2),
        ("(-1)^999999999999 + 5", 4),
        ("0", 50),
        ("-51", 49),
    ] {
        assert_eq!(
            build(QUEENS, &format!("y = {formula} if x = 1; y = 1"), 50).unwrap().0[0],
            value,
            "{formula}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause_and_its_x() {
    let deep = format!("y = {}x{}", "(".repeat(40), ")".repeat(40));
    for (rule, code, words) in [
        ("", "bad-value", "begins with y ="),
        ("x = 3", "bad-value", "begins with y ="),
        ("3x\n+ 1", "bad-value", "begins with y ="),
        ("y = 3x if x < 3\n+ 1", "bad-value", "begins with y ="),
        ("y = 3z", "bad-value", "“z” is not known"),
        ("y = sin x", "bad-value", "“sin” is not known"),
        ("y = y + 1", "bad-value", "Only x and n"),
        ("y = x if x", "bad-value", "compares two things"),
        ("y = x 2", "bad-value", "missing before 2"),
        ("y = 6/(x - 3)", "wrong-size", "x = 3 on 8 × 8 the rule gives no y: it divides by zero"),
        (
            "y = x mod (x - 1)",
            "wrong-size",
            "x = 1 on 8 × 8 the rule gives no y: it divides by zero",
        ),
        ("y = 2/x", "wrong-size", "x = 3 on 8 × 8 the rule gives y = 2/3"),
        ("y = x if x < 5", "wrong-size", "applies at x = 5"),
        ("y = x^(1/2)", "wrong-size", "a power is not a whole number"),
        ("y = x^x^x", "too-large", "x = 4"),
        ("y = 9^9^9^9", "too-large", "too large to hold"),
        ("y = 12345678901234567890x", "too-large", "digits"),
        (&deep, "too-large", "30 deep"),
        (&"y = x;".repeat(21), "too-large", "20 pieces"),
        (&format!("y = x{}", "+x".repeat(600)), "too-large", "1000 characters"),
    ] {
        let refusal = build(QUEENS, rule, 8).unwrap_err();
        assert!(refusal.code() == code && refusal.to_string().contains(words), "{rule}: {refusal}");
    }
    let heavy = format!("y = x{}", "+x/1".repeat(200));
    assert!(build(QUEENS, &heavy, 10_000_000).unwrap_err().to_string().contains("takes too long"));
}

#[test]
fn a_slip_is_pointed_at_and_the_last_good_board_stays() {
    let mut app = typed("n=7", "y = 3x");
    let board = shown(&app);
    for (rule, pointer) in [
        ("y = 3x +", Some(["y = 3x +", "", ""])),
        ("y = 3x + (n", Some(["y = 3x + ", "(", "n"])),
        ("y = x if x < 3\ny = 3k + 1\ny = 1", Some(["y = 3", "k", " + 1"])),
        ("y = 6/(x - 4)", None),
    ] {
        app.apply(SessionAction::EditRule(rule.into()));
        let editor = app.session().rule_editor().unwrap();
        assert_eq!(editor.pointer, pointer.map(|parts| parts.map(String::from)), "{rule}");
        assert!(editor.problem.is_some() && shown(&app) == board, "{rule}");
        assert!(caption(&app).ends_with("could be followed: y = 3x") && status(&app).is_empty());
        assert!(Capture::of(app.session()).is_err());
        assert_eq!(&*open(&app.fragment()[1..]).session().rule_editor().unwrap().text, rule);
    }
    app.apply(SessionAction::EditRule("y = 2x".into()));
    assert!(app.session().rule_editor().unwrap().problem.is_none() && shown(&app) != board);
}

#[test]
fn a_rule_that_cannot_be_read_gets_no_verdict_in_any_view_or_lesson() {
    for (topic, slip) in [(QUEENS, "y = 3x +"), (QUEENS, ""), (MAGIC, "1, m; 1,")] {
        let language = topic.methods().rule_language().unwrap();
        let cause = (language.check)(slip).unwrap_err().refusal.to_string();
        let lessons = [View::Why, View::Explore].into_iter().flat_map(|view| view.lessons(topic));
        // The cover lesson has a test of its own, and a huge board is judged away from the state.
        let lessons =
            lessons.filter(|lesson| lesson.uses_method && !["cover", "huge"].contains(&lesson.id));
        let places = lessons.map(|lesson| format!("lesson={}", lesson.id));
        for place in places.chain(["view=watch".into(), "view=try".into()]) {
            let (topic, method) = (topic.id(), language.outline.id);
            let link = format!("topic={topic}&method={method}&{place}&n=7&choices=fold:6;leaves:1");
            let mut resized = typed(&link, slip);
            let reloaded = open(&resized.fragment()[1..]);
            resized.apply(SessionAction::SetSize("8".into()));
            for app in [reloaded, resized] {
                let screen = Screen::of(app.session());
                let said = (caption(&app) + &status(&app))
                    .replace("The rule cannot be read yet, so it has not been tried.", "");
                assert_eq!(said, cause, "{link}");
                assert!(screen.panels.is_empty() && screen.picture.pieces.is_empty(), "{link}");
                assert_eq!(app.session().awaited_survey(), None, "{link}");
            }
        }
    }
}

fn remarks(link: &str, rule: &str) -> String {
    english(&typed(link, rule).session().rule_editor().unwrap().aids.remarks)
}

#[test]
fn a_piece_that_never_applies_is_named_with_the_reason() {
    for (rule, words) in [
        ("y = 2x; y = x if x > 3", "Piece 2 can never apply. Piece 1 has no “if”"),
        ("y = 1 if x = 1; y = 2x; y = x", "Piece 3 can never apply. Piece 2 has no “if”"),
        (
            "y = 1 if x > n; y = 2x",
            "Piece 1 is not used on any board up to 60 × 60: no x there fits",
        ),
        ("y = 1 if x mod 2 = 2; y = 2x", "Piece 1 is not used"),
        (
            "y = 2x if x ≤ n/2; y = 1 if x < n/2; y = x",
            "Piece 2 is not used on any board up to 60 × 60: each x that fits it is taken",
        ),
        ("y = 1 if x mod 2 = 0; y = 2 if x mod 2 = 1; y = x", "Piece 3 is not used"),
    ] {
        assert!(remarks("n=7", rule).starts_with(words), "{rule}: {}", remarks("n=7", rule));
    }
    // These pieces are not used on 7 × 7, but they are on other boards.
    let formulas = QUEENS.methods().rule_language().unwrap().formulas.iter().map(|&(_, rule)| rule);
    for rule in formulas.chain(["y = x if n = 40; y = 3x"]) {
        assert_eq!(remarks("n=7", rule), "", "{rule}");
    }
    assert_eq!(remarks("n=80", "y = 1 if x > 70; y = 3x"), "");

    let walk = |rule| remarks("topic=magic&method=walk&n=5", rule);
    assert!(walk("1, m; n, 0; 0, 1").starts_with("The step is never made at order 5"));
    assert_eq!(walk("1, m; 1, 0; 0, 1"), "");
}

#[test]
fn her_line_is_compared_with_the_built_in_line_wherever_their_boards_differ() {
    assert_eq!(
        remarks("n=6", "y = 2x"),
        "At x = 4 your rule wraps by taking away 6, and lands in row 2 again. The built-in \
         “The line y = 2x” takes away 7 and reaches the free row 1, which is why it works here."
    );
    for (method, rule) in [("double", "y=2x"), ("double", "y = 2x mod n"), ("odd-line", "y=2x-1")] {
        for n in 4..=20 {
            let built_in = QUEENS.construct(method.into(), n).unwrap();
            let said = remarks(&format!("lesson=sweep&n={n}"), rule);
            let differs = ys(rule, n) != built_in.numbers().0;
            assert_eq!(said.contains("wraps by"), differs, "{rule} at {n}");
            assert_eq!(said.contains("it works"), differs && built_in.is_valid(), "{rule} at {n}");
        }
    }
    assert_eq!(remarks("n=6", "y = 3x"), "");
}

#[test]
fn the_replay_has_her_numbers_her_lines_and_the_wrap() {
    let mut app = typed("n=7", "y = 3x");
    assert_eq!(status(&app), english(&[QUEENS.success(7)]));
    let equations =
        Screen::of(app.session()).picture.marks.into_iter().filter_map(|mark| match mark {
            Mark::Equation { text, .. } => Some(text),
            _ => None,
        });
    assert_eq!(equations.collect::<Vec<_>>(), ["y = 3x", "y = 3x − 7", "y = 3x − 14"]);
    for (step, words) in [
        (2, "y = 3 × 2 = 6, so the queen stands at (2, 6)."),
        (4, "y = 3 × 4 = 12 is above the board. Take away 7, and the queen wraps round to (4, 5)."),
        (
            5,
            "y = 3 × 5 = 15 is above the board. Take away 2 × 7, and the queen wraps round to (5, 1).",
        ),
    ] {
        app.apply(SessionAction::Seek(step));
        assert_eq!(caption(&app), words);
    }
    assert!(
        caption(&typed("n=5", "y = n - 2x"))
            .starts_with("y = 5 − 2 × 5 = −5 is below the board. Add 2 × 5")
    );
}

#[test]
fn dials_and_taps_write_the_formula() {
    let mut app = typed("n=7", "y = 2x");
    let text = |app: &App| app.session().rule_editor().unwrap().text.to_string();
    app.apply(SessionAction::EditRule(
        app.session().rule_editor().unwrap().aids.dials[1].more.clone().unwrap(),
    ));
    assert_eq!(text(&app), "y = 3x − 1");
    app.apply(SessionAction::Choose(Some(Spot::new(2, 0))));
    assert_eq!(text(&app), "y = 3x + 2");
    app.apply(SessionAction::Choose(Some(Spot::new(3, 1))));
    assert_eq!(text(&app), "y = −x + 6");

    // A tap never replaces a rule that it could not write back.
    app.apply(SessionAction::EditRule("y = 2x mod (n + 1)".into()));
    app.apply(SessionAction::Choose(Some(Spot::new(2, 0))));
    assert_eq!(text(&app), "y = 2x mod (n + 1)");
}

#[test]
fn a_doubtful_order_is_shown_as_it_was_read() {
    let note = |rule| {
        typed("n=7", rule).session().rule_editor().unwrap().aids.note.map(|note| english(&[note]))
    };
    assert_eq!(note("y = 3x + 1 mod n").unwrap(), "Read as y = 3x + (1 mod n)");
    assert_eq!(note("y = (3x + 1) mod n"), None);
}

#[test]
fn typing_makes_no_history_but_replacing_her_rule_does() {
    let mut app = typed("n=7", "y = 3x");
    assert!(
        !app.state
            .apply(SessionAction::EditRule("y = 3x + 1".into()))
            .contains(&Effect::PushHistory)
    );
    for replace in [
        Action::Session(SessionAction::OpenRule("y = 2x")),
        Action::Session(SessionAction::Choose(Some(Spot::new(2, 0)))),
    ] {
        assert!(app.state.apply(replace).contains(&Effect::PushHistory));
    }
}

#[test]
fn even_and_odd_are_answered_with_mod() {
    for (rule, letter) in [
        ("y = 2x if x is even", 'x'),
        ("y=2x if n is even", 'n'),
        ("y = x if n odd", 'n'),
        ("y = 2x for odd n", 'n'),
        ("y = n if even", 'x'),
        ("当 x 是偶数，y = 2x", 'x'),
        ("当 n 是偶数，y = 2x", 'n'),
    ] {
        let problem = typed("n=7", rule).session().rule_editor().unwrap().problem.unwrap();
        assert!(english(&[problem]).contains(&format!("{letter} mod 2 = 0")), "{rule}");
    }
}

#[test]
fn a_rule_may_leave_out_its_y() {
    for (bare, full) in [
        ("mod(2x, n)", "y = 2x mod n"),
        ("3x + 1", "y = 3x + 1"),
        ("2x if x <= n/2 else 2x - 1", "y = 2x if x <= n/2; y = 2x - 1"),
    ] {
        assert_eq!(ys(bare, 8), ys(full, 8), "{bare}");
    }
}

#[test]
fn her_rule_waits_while_another_method_is_on_show() {
    let mut app = typed("n=7", "y = 5x");
    app.apply(SessionAction::SetMethod("double"));
    let mut app = open(&app.fragment()[1..]);
    assert!(!app.for_sharing().fragment().contains("rule"));
    app.apply(SessionAction::SetBeside(Some("rule")));
    app.apply(SessionAction::Seek(1));
    assert!(english(&Screen::beside(app.session()).unwrap().caption).starts_with("y = 5 × 1"));
    assert!(app.for_sharing().fragment().contains("rule=y_20__3d__20_5x"));
}

#[test]
fn a_rule_is_plain_in_an_attribute_and_implies_its_method() {
    let mut app = open("");
    let keys = Keys(vec![
        (Key::Rule, "y = 3x".into()),
        (Key::Size, "7".into()),
        (Key::Step, "end".into()),
    ]);
    app.apply(Action::Open(keys, Origin::Script));
    assert_eq!(shown(&app), shown(&open("method=rule&rule=y%20=%203x&n=7&step=7")));
    assert_eq!(shown(&app), shown(&typed("n=7", "y = 3x")));
}

#[test]
fn try_names_her_formula_after_a_slip() {
    let mut app = open("view=try&rule=y=3x&n=7&step=2");
    app.apply(SessionAction::Choose(Some(Spot::new(0, 2))));
    assert!(
        caption(&app).contains("Put x = 3 into y = 3x. That is off the board"),
        "{}",
        caption(&app)
    );
}

#[test]
fn a_walk_from_explore_opens_in_watch_and_explore_is_found_as_it_was() {
    let link =
        "view=explore&topic=magic&lesson=walk&n=5&choices=start:8;break-right:0;break-down:-2";
    let mut app = open(link);
    let square = shown(&app);
    let links = super::lessons::links(&Screen::of(app.session()));
    let watch = links.into_iter().find(|link| link.label.id.name() == "walk-watch").unwrap();
    app.apply(SessionAction::Lesson(watch.command));
    app.apply(SessionAction::Seek(usize::MAX));
    assert_eq!(
        (app.session().view(), &*app.session().subject.rule),
        (View::Watch, "m − 1, m; 1, 1; 0, -2")
    );
    assert_eq!(shown(&app), square);
    // It is Bachet's walk, which starts just above the centre at any odd order.
    assert!((3..30).step_by(2).all(|n| build(MAGIC, &app.session().subject.rule, n).unwrap().1));
    app.apply(SessionAction::SetView(View::Explore));
    assert_eq!(shown(&app), square);
}

#[test]
fn a_walk_that_gets_stuck_names_the_number() {
    let refusal = build(MAGIC, "1, 1; 1, 0; 1, 0", 5).unwrap_err();
    assert!(refusal.code() == "wrong-size" && refusal.to_string().contains("6 has no cell"));

    let five_numbers = |app: &App| Screen::of(app.session()).picture.pieces.len() == 5;
    let mut app = typed("topic=magic&method=walk&n=5", "1, 1; 1, 0; 1, 0");
    assert!(five_numbers(&app) && caption(&app).ends_with("6 has no cell."));
    assert!(status(&app).starts_with("Not magic"), "{}", status(&app));
    app.apply(SessionAction::SetView(View::Why));
    app.apply(SessionAction::SetLesson("sweep"));
    assert!(five_numbers(&app) && status(&app).ends_with("6 has no cell."));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_breaks_the_reader(
        text in r"(y=|y=|y=x if )([xn0-9]|[xn1-3][-+*/^]|\(|\)|[<=>;,.]| mod | and | or | if |y=|99999999){0,14}"
    ) {
        fuzzing::rule(&text);
    }
}
