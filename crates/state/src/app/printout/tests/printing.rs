//! Worksheets, strips and activities on paper.

use std::collections::HashSet;

use zongheng_core::diagram::Pen;
use zongheng_core::lesson::Panel;
use zongheng_core::picture::{Picture, Standing};
use zongheng_core::task::{Level, Work};
use zongheng_core::text::Language;

use crate::activity::{COURSE, LESSON_PLANS};
use crate::test_support::english;
use crate::test_support::solving::run;
use crate::test_support::{App, MAGIC, caption, keys, open, shown};
use crate::{
    Action, Job, Origin, Page, PageFigure, PagePanel, PaperSize, PendingExercises, Printout,
    PrintoutKind, Recipe, Screen, SessionAction,
};

fn printed(link: &str) -> Vec<Page> {
    let mut app = open(link);
    app.finish_jobs();
    app.printed_pages()
}

fn pictures(panel: &PagePanel) -> Vec<&Picture> {
    let boards = panel.figures.iter().filter_map(|figure| match figure {
        PageFigure::Board(picture, _) => Some(&**picture),
        _ => None,
    });
    boards.collect()
}

fn question(activity: &str, number: usize) -> PagePanel {
    printed(&format!("activity={activity}&print=activity")).remove(0).panels.remove(number - 1)
}

/// Over a replay of the other puzzle, with one of its four exercises made.
fn begun() -> App {
    let mut app = open("method=mirror&n=8&step=5");
    let recipe = Recipe { topic: MAGIC, n: 4, level: Level::Easy, seed: 7 };
    let order = Some(PendingExercises { recipe, total: 4, retries: 0 });
    let worksheet =
        Printout { order, ..Printout::new(PrintoutKind::Worksheet, MAGIC, PaperSize::A4) };
    let place = app.place();
    app.apply(Action::SetPrintout(Some(worksheet)));
    assert_eq!(app.job(), Some(Job::Generate(recipe, None)));
    assert_ne!(app.place(), place);
    app.apply(Action::Found(run(&Job::Generate(recipe, None))));
    app
}

#[test]
fn a_worksheet_is_finished_after_a_reload() {
    let mut app = begun();
    let mut reloaded = open(&app.fragment());
    assert!(reloaded.printing.shown.as_ref().unwrap().is_being_made());
    app.finish_jobs();
    reloaded.finish_jobs();
    assert_eq!(
        (reloaded.printing.shown.as_ref().unwrap().exercises.len(), reloaded.fragment()),
        (4, app.fragment())
    );
}

#[test]
fn closing_a_worksheet_keeps_it_and_the_step_and_ends_its_job() {
    for close in
        [Action::SetPrintout(None), Action::Open(keys("method=mirror&n=8&step=5"), Origin::History)]
    {
        let mut app = begun();
        let link = app.fragment();
        app.apply(close);
        assert_eq!(
            (app.session().subject.method, app.session().step(), &app.job()),
            ("mirror", 5, &None)
        );
        app.apply(Action::SetPrintout(app.printing.last_worksheet.clone()));
        assert!(app.fragment() == link && app.job().is_some());
    }
}

#[test]
fn a_worksheet_with_no_exercises_is_of_the_task_or_says_why_not() {
    let mut app = open("topic=magic&board=3:8g,,,,,7g&print=worksheet");
    app.finish_jobs();
    assert_eq!(app.printed_pages().len(), 2);
    let app = open("print=worksheet");
    assert!(
        app.printing.shown.is_none()
            && english(&[app.session().notices[0].text.clone()]).contains("no puzzles")
    );
}

#[test]
fn a_strip_keeps_to_the_solution_and_the_steps_on_show() {
    let boards = |link: &str| {
        let app = open(&format!("{link}&print=strip"));
        let panels = app.printed_pages().into_iter().flat_map(|page| page.panels);
        panels
            .map(|panel| Work::of_picture(app.session().subject.topic, pictures(&panel)[0]))
            .collect::<Vec<_>>()
    };
    let third = "method=backtrack&n=6&solution=3";
    assert_eq!(boards(third).last(), Some(&shown(&open(&format!("{third}&step=end")))));
    assert_ne!(boards(third).last(), boards("method=backtrack&n=6").last());
    let filled = |work: &Work| work.cells.entries().count();
    assert_eq!(
        boards("method=strachey&n=6&from=12&to=30").iter().map(filled).collect::<Vec<_>>(),
        [12, 18, 27, 30]
    );
}

#[test]
fn a_strip_of_two_methods_has_the_phases_of_each() {
    let strip = |keys: &str| -> Vec<_> {
        let pages = printed(&format!("{keys}&n=6&print=strip"));
        let texts = |page: &Page| page.panels.iter().map(|own| english(&own.text)).collect();
        pages.iter().map(|page| -> (_, Vec<_>) { (english(&page.heading), texts(page)) }).collect()
    };
    let both = strip("method=strachey&beside=lux");
    assert_eq!(both, [strip("method=strachey"), strip("method=lux")].concat());
    assert_eq!(both.last().unwrap().0, "Conway’s LUX, 6 × 6");
    assert_eq!(strip("rule=y=3x")[0].0, "y = 3x, 6 × 6");
}

#[test]
fn a_worksheet_is_made_on_the_figure_on_show() {
    for link in ["method=cross&n=9", "view=why&method=cross&n=9", "method=spokes&n=7"] {
        let network = Screen::of(open(link).session()).picture.network;
        let pages = printed(&format!("{link}&print=worksheet&making=3,9,easy,1"));
        assert!(network.is_some() && pages[0].panels.len() == 3, "{link}");
        assert!(pages[0].panels.iter().all(|own| pictures(own)[0].network == network), "{link}");
    }
}

#[test]
fn no_version_holds_a_puzzle_twice() {
    // Four queens have two solutions. An easy puzzle gives two of a solution's queens, and a hard one gives one.
    for (order, versions, length, only_found) in [
        ("48,4,hard,1", 4, 8, Some(8)),
        ("24,4,easy,2", 4, 6, Some(12)),
        ("12,4,hard,3", 1, 8, Some(8)),
        ("12,6,easy,4", 2, 6, None),
    ] {
        let mut app = open(&format!("print=worksheet&versions={versions}&making={order}"));
        app.finish_jobs();
        assert_eq!(app.printing.shown.as_ref().unwrap().only_found, only_found, "{order}");
        let reopened = open(&app.fragment()[1..]);
        let exercises = &reopened.printing.shown.as_ref().unwrap().exercises;
        assert_eq!(exercises.len(), versions * length, "{order}");
        for version in exercises.chunks(length) {
            let tasks: HashSet<_> = version.iter().map(|own| own.question().to_keys()).collect();
            assert_eq!(tasks.len(), length, "{order}");
        }
    }
}

#[test]
fn a_printed_question_has_what_it_asks_about() {
    let pieces = |activity, number| -> Vec<_> {
        pictures(&question(activity, number)).iter().map(|own| own.occupants().count()).collect()
    };
    assert_eq!(pieces("even-orders", 1), [3, 6, 9]);
    assert_eq!(pieces("lo-shu", 10), [3, 5, 7, 9]);
    assert_eq!(pieces("queens", 9), [2, 4, 6, 8]);
    assert_eq!(pieces("plan-order-six", 3), [100, 100]);
    // In Try the pupil makes the moves.
    assert_eq!(pieces("queens", 12), [4]);
    let has = |panel: PagePanel, is_it: fn(&PageFigure) -> bool| panel.figures.iter().any(is_it);
    assert!(has(question("queens", 10), |figure| {
        matches!(figure, PageFigure::Report(report) if report.title.ends_with("4…60"))
    }));
    assert!(has(question("plan-queens", 1), |figure| matches!(figure, PageFigure::Values(_))));
    // This page explains the "needs 5" in the margin.
    assert!(!pictures(&question("lo-shu", 3))[0].tallies.is_empty());
    assert!(pictures(&question("queens", 1))[0].marks.is_empty());
}

#[test]
fn paper_does_not_speak_of_the_screen() {
    let screen_words = [
        "tap",
        "drag",
        "click",
        "tray",
        "step forward",
        "step through",
        "step to",
        "点一下",
        "点出",
        "点空格",
        "点别",
        "拖",
        "點一下",
        "點出",
        "點空格",
        "點別",
    ];
    let numbers = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,20";
    let activities = COURSE.iter().chain(LESSON_PLANS);
    let links = activities.map(|(id, _)| format!("activity={id}&print=activity")).chain([
        "print=worksheet&puzzles=1;6".into(),
        format!("topic=magic&print=worksheet&puzzles=4:1g~numbers={numbers}~solutions=none"),
    ]);
    for (link, language) in
        links.flat_map(|link| Language::all().map(move |own| (link.clone(), own)))
    {
        for page in printed(&format!("{link}&lang={}", language.tag())) {
            for text in page.panels.iter().map(|panel| &panel.text).chain([&page.instruction]) {
                let said = language.say_all(text).to_string().to_lowercase();
                assert!(!screen_words.iter().any(|word| said.contains(word)), "{link}: {said}");
            }
        }
    }
    let task = format!("topic=magic&board=4:1g&numbers={numbers}");
    assert!(english(&open(&task).work().instruction()).contains("14, 15, 20"));
    assert!(caption(&open(&task)).contains("in the tray"));
    assert!(caption(&open("board=6")).ends_with("Tap to place or remove one, or drag it."));
}

#[test]
fn the_title_of_an_activity_follows_the_language() {
    let mut app = open("activity=queens&print=activity");
    app.finish_jobs();
    app.apply(SessionAction::SetLanguage(Language::for_tag("zh-Hant").unwrap()));
    let pages = app.printed_pages();
    assert_eq!(pages.iter().map(|page| &*page.title).collect::<Vec<_>>(), ["排成直線的皇后"; 2]);
}

#[test]
fn a_printed_question_repeats_no_board_and_hides_its_answer() {
    assert_eq!(pictures(&question("queens", 11)).len(), 1);
    for (activity, number) in [("even-orders", 8), ("plan-order-six", 1)] {
        let panel = question(activity, number);
        let tallies = &pictures(&panel)[0].tallies;
        assert!(tallies.iter().any(|tally| tally.sum == "84"), "{activity}");
        assert!(!tallies.iter().any(|tally| matches!(tally.standing, Standing::Off(_))));
    }
}

#[test]
fn two_lines_are_called_both() {
    assert!(caption(&open("method=cross&n=9")).contains("so that both lines have"));
    assert!(caption(&open("method=triangle&n=6")).contains("so that all 3 lines have"));
}

#[test]
fn no_vertical_line_strikes_through_a_label_of_a_number_line() {
    let panels = Screen::of(open("view=why&method=double&n=10&step=4").session()).panels;
    let [Panel::Diagram(_, diagram)] = &panels[..] else { panic!() };
    let fence = diagram.paths.iter().filter(|(pen, ..)| *pen == Pen::Dashed);
    let numbers = fence.flat_map(|(.., path)| path.split(['M', 'L', ' ']));
    let numbers: Vec<i32> = numbers.filter_map(|number| number.parse().ok()).collect();
    assert!(!numbers.is_empty());
    for line in numbers.chunks(4) {
        let is_struck =
            |[x, y]: [i32; 2]| x == line[0] && (line[1] - 14..line[3] + 14).contains(&y);
        assert!(!diagram.labels.iter().any(|label| is_struck(label.at)), "{line:?}");
    }
}
