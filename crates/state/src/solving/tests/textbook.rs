//! The generated kinds that textbooks set.

use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Level, Values, Ways, Work};
use zongheng_puzzles::figure;

use crate::solving::{pattern, textbook};
use crate::test_support::solving::run;
use crate::test_support::{MAGIC, QUEENS, english, open};
use crate::{Job, Recipe};

fn generate(topic: Topic, n: i32, level: Level, seed: u32, figure: Option<Work>) -> Option<Work> {
    run(&Job::Generate(Recipe { topic, n, level, seed }, figure)).work
}

/// Checks a puzzle against the analyser, which goes through all its solutions.
fn assert_one_answer(puzzle: &Work) {
    let (task, keys) = (puzzle.as_set(), puzzle.to_keys());
    let analysis = run(&Job::Analyse(task.clone())).analysis.unwrap();
    assert!(puzzle.is_solved() && !task.is_solved(), "{keys}");
    assert!(matches!(analysis.ways, Ways::Exactly(1)), "{keys}");
    if task.question.is_some() {
        assert_eq!(analysis.answers, Values::These([puzzle.answer[0]].into()), "{keys}");
    }
}

#[test]
fn each_kind_of_square_has_one_answer() {
    for level in [Level::FindX, Level::FindSum, Level::Product] {
        for (n, seed) in level
            .sizes(MAGIC)
            .flat_map(|n| (0..if n == 3 { 12 } else { 1 }).map(move |seed| (n, seed)))
        {
            let puzzle = generate(MAGIC, n, level, seed, None).unwrap();
            assert_one_answer(&puzzle);
            assert_eq!(puzzle.question.is_none(), level == Level::Product);
            assert_eq!(puzzle.rules.multiplies(), level == Level::Product);
            assert!(!textbook::gives_answer_away(&puzzle.as_set(), level), "{}", puzzle.to_keys());
        }
    }
}

#[test]
fn each_question_on_a_ready_figure_has_one_answer() {
    for exhibit in figure::TOPIC.profile().ready_boards {
        let board = pattern(&exhibit.work(figure::TOPIC).unwrap(), figure::TOPIC);
        for level in [Level::FindX, Level::FindSum] {
            assert_one_answer(&generate(figure::TOPIC, 6, level, 3, board.clone()).unwrap());
        }
    }
}

#[test]
fn a_kind_that_a_topic_lacks_makes_no_puzzle() {
    assert_eq!(generate(QUEENS, 6, Level::FindX, 1, None), None);
    assert_eq!(generate(figure::TOPIC, 6, Level::Product, 1, None), None);
}

#[test]
fn a_worksheet_has_the_answers_in_its_key_alone_and_keeps_them_in_its_link() {
    let mut app = open("topic=magic&print=worksheet&making=2,3,find-x,1");
    app.finish_jobs();
    app.reload();
    let panels = app.printed_pages().into_iter().flat_map(|page| page.panels);
    let states_answer: Vec<_> =
        panels.map(|panel| english(&panel.text).contains("The answer is")).collect();
    assert_eq!(states_answer, [false, false, true, true]);
}
