//! Checks what the blackboard says against real boards.

use zongheng_core::lesson::{Blackboard, Choices, LessonCommand, Notebook, Setting};
use zongheng_core::text::{Language, Message};

use crate::queens::{CATALOGUE, LineKind, TOPIC};

const RULES: [&str; 7] = [
    "y = 2x",
    "y = 3x + 1",
    "y = x",
    "y = (x + 1)/2 if x mod 2 = 1; y = (x + n + 1)/2",
    "y = 2x if n < 20; y = x",
    "y = 5x if x < n; y = n",
    "y = 2x if x < 3",
];

fn setting(method: &'static str, rule: &str, n: i32) -> Setting {
    let (choices, notebook) = (Choices::default(), Notebook::default());
    let mut setting = Setting { topic: TOPIC, method, rule: rule.into(), n, choices, notebook };
    let key = setting.trial(setting.chosen_call()).key();
    let result = setting.trial(setting.chosen_call()).prover().run(u64::MAX).unwrap();
    setting.notebook.proofs.insert(key, result);
    setting
}

fn blackboard(setting: &Setting) -> Blackboard {
    super::scenes(setting).pop().unwrap().blackboard.unwrap()
}

fn english(text: &[Message]) -> String {
    Language::ENGLISH.say_all(text).to_string().replace('\u{a0}', " ")
}

fn lines(setting: &Setting) -> Vec<String> {
    blackboard(setting).lines.iter().map(|line| english(&line.text)).collect()
}

fn every_proof() -> impl Iterator<Item = Setting> {
    let built_in = ["auto", "double", "odd-line", "mirror", "corner", "corner-low"];
    let methods = built_in.map(|id| (id, "")).into_iter().chain(RULES.map(|rule| ("rule", rule)));
    methods.flat_map(|(method, rule)| {
        let first = setting(method, rule, 4);
        let runs = move |&n: &i32| TOPIC.methods().resolve(method, n).unwrap().sizes.contains(n);
        (4..=40).filter(runs).map(move |n| Setting { n, ..first.clone() })
    })
}

#[test]
fn the_textbook_case_is_written_as_a_teacher_would() {
    let setting = setting("double", "", 10);
    assert_eq!(
        lines(&setting),
        [
            "Let n = 6k + 4. The queens stand in 2 straight runs. Run ① ends at x = 3k + 2.",
            "Within a run nothing repeats, because each list keeps climbing or keeps falling. In run ①, for example, x + y climbs by 3 each time.",
            "Rows. Run ① takes even rows. Run ② takes odd rows.",
            "Sums. Divide each x + y by 3. Run ① always leaves 0. Run ② always leaves 1. Numbers with different remainders cannot be equal.",
            "Differences. Run ① goes no higher than −1, and run ② no lower than 1. So they never meet.",
            "No row, sum or difference repeats. So the rule works whenever n = 6k + 4.",
            "Put all the cases together. The size 1 is too small for its case, and was checked by itself. The rule works exactly when n ÷ 6 leaves 0, 1, 4 or 5.",
        ]
    );
    let Blackboard { table, tabs, .. } = blackboard(&setting);
    assert_eq!(table.unwrap().rows[2].1[1], ["3k + 4", "3k + 7", "…", "12k + 7"]);
    assert_eq!(
        tabs.iter().map(|tab| tab.works).collect::<Vec<_>>(),
        [true, true, false, false, true, true]
    );
}

#[test]
fn a_failing_case_names_its_two_queens() {
    let verdict =
        "So (k + 1, 2k + 2) and (3k + 2, 1) attack each other. The rule fails whenever n = 6k + 2";
    assert!(lines(&setting("double", "", 8))[4].starts_with(verdict));
}

#[test]
fn changing_k_changes_the_numbers_and_leaves_the_algebra() {
    for (method, n) in [("double", 10), ("double", 8), ("mirror", 14), ("corner", 15)] {
        let [one, other] = [n, n + 12].map(|n| setting(method, "", n));
        assert_eq!(lines(&one), lines(&other));
        let [one, other] = [&one, &other].map(blackboard);
        assert_eq!(one.table, other.table);
        assert_ne!(one.lines[1].on_this_board, other.lines[1].on_this_board);
    }
}

#[test]
fn the_tables_and_the_tabs_are_true_of_the_real_boards() {
    let mut checked = 0;
    for setting in every_proof() {
        let Blackboard { table, tabs, lines, variables, .. } = blackboard(&setting);
        let context = format!("{:?} at {}", setting.call(), setting.n);
        for language in Language::all() {
            let mut text =
                lines.iter().flat_map(|line| line.text.iter().chain(&line.on_this_board));
            assert!(text.all(|message| language.try_say(message).is_some()), "{context}");
        }
        if english(lines[0].on_this_board.as_slice()).contains("too small") {
            continue;
        }
        let board = CATALOGUE.construct(setting.call(), setting.n as u32).ok();
        let works = board.as_ref().is_some_and(|board| board.is_solution());
        assert_eq!(tabs.iter().find(|tab| tab.is_chosen).unwrap().works, works, "{context}");
        let Some((table, board)) = table.zip(board) else { continue };
        let value = |term: &String| variables.on_this_board(term).unwrap().whole().unwrap() as i32;
        for run in 0..table.heads.len() {
            for end in [<[String]>::first, <[String]>::last] {
                let ends = table.rows.iter().map(|(_, cells)| value(end(&cells[run]).unwrap()));
                let ends: Vec<_> = ends.collect();
                let queen = board.queens().nth(ends[0] as usize - 1).unwrap();
                assert_eq!(
                    ends,
                    LineKind::ALL.map(|own| own.line_through(queen).value()),
                    "{context}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn every_tab_opens_its_own_case() {
    for setting in every_proof().filter(|setting| (8..=9).contains(&setting.n)) {
        for tab in blackboard(&setting).tabs {
            let LessonCommand::Vary { n, choices, .. } = tab.link.command else {
                panic!("no case")
            };
            let opened = blackboard(&Setting { n, choices, ..setting.clone() }).tabs;
            assert_eq!(
                opened.into_iter().find(|own| own.is_chosen).unwrap().link.label,
                tab.link.label
            );
        }
    }
}

#[test]
fn a_straight_line_has_one_tab_for_all_its_working_sizes() {
    let tabs = blackboard(&setting("rule", "y = 4x", 7)).tabs;
    let names: Vec<_> =
        tabs.iter().map(|tab| english(std::slice::from_ref(&tab.link.label))).collect();
    assert_eq!(names, ["2k", "3k", "5k", "Every other n"]);
    let many = blackboard(&setting("rule", "y = 5x if x < n; y = n", 7));
    assert!(
        many.tabs.len() == 12 && english(many.tabs_note.as_slice()).contains("too many to list")
    );
}
