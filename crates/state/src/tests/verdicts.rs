//! What is said of a board follows the rules of its own task.

use super::{caption, english, open, status};
use crate::{Edit, Query, SessionAction};

#[test]
fn every_instruction_says_when_the_diagonals_do_not_count() {
    for keys in
        ["board=3", "board=3&numbers=consecutive&sum=15", "board=3:1,5,9,6,7,2,8,3,3&task=mend"]
    {
        let said =
            |more| caption(&open(&format!("topic=magic&{keys}{more}"))).contains("do not count");
        assert_eq!((said("&diagonals=0"), said("")), (true, false), "{keys}");
    }
}

#[test]
fn a_long_run_of_numbers_is_named() {
    assert!(caption(&open("topic=magic&board=11&numbers=2-122")).contains("2 to 122"));
}

#[test]
fn a_contradiction_names_its_real_cause() {
    let cause = |keys| open(keys).work().contradiction().map(|reason| english(&reason.text));
    assert_eq!(
        cause("topic=magic&board=3:20,20&numbers=1-9").unwrap(),
        "20 is not one of this task’s numbers."
    );
    assert_eq!(cause("topic=magic&board=3:2,2&numbers=1-9").unwrap(), "2 is used too often.");
    assert_eq!(cause("topic=magic&board=2&numbers=5,5,5,5"), None);
    let huge = open("topic=magic&board=3:,999999999999999g&letters=999999999999999x,x");
    assert!(status(&huge).contains("exactly"), "{}", status(&huge));
}

#[test]
fn steep_letters_are_solved_without_overflow() {
    let mut app = open("topic=magic&board=3:1000000000000g&letters=,x,9999999999x&numbers=any");
    app.apply(SessionAction::Edit(Edit::Ask(Query::CanFinish)));
    app.finish_jobs();
    assert!(!caption(&app).starts_with("No"), "{}", caption(&app));
}

#[test]
fn the_path_ends_where_a_stuck_walk_does() {
    let app = open("topic=magic&lesson=path&method=walk&n=5&rule=1,m;1,1;0,0");
    assert!(caption(&app).contains("all the way to 5."), "{}", caption(&app));
    assert!(status(&app).starts_with("Stuck"), "{}", status(&app));
}

#[test]
fn only_a_board_that_the_pupil_finished_is_praised() {
    for (keys, wanted) in [
        ("board=4:1-2g,2-4g,3-1g,4-3g", "This is a solution."),
        ("board=4:1-2g,2-4g,3-1g,4-3", "Well done! That is a solution."),
        ("figure=triangle-6&board=6:2g,7g,3g,5g,4g,6g&numbers=2-7", "This is a solution."),
        ("topic=magic&board=3:8g,1g,6g,3g,5g,7g,4g,9g,2g", "This is a solution."),
    ] {
        assert_eq!(caption(&open(keys)), wanted, "{keys}");
    }
}
