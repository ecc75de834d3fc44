//! Tables and charts as files, and for the clipboard.

use zongheng_core::lesson::Panel;
use zongheng_draw::svg;
use zongheng_puzzles::TOPICS;

use crate::LessonState;

use crate::test_support::editing::typed;
use crate::test_support::lessons::scenes_of;
use crate::test_support::{App, open};
use crate::{Report, Reportable, Screen};

fn values(app: &App) -> Report {
    Report::of(&Reportable::Values(Screen::of(app.session()).table.unwrap()), app.session())
        .unwrap()
}

fn last_panel(app: &App) -> Report {
    Report::of(
        &Reportable::of_panel(Screen::of(app.session()).panels.last().unwrap()).unwrap(),
        app.session(),
    )
    .unwrap()
}

/// Returns all the text in a report's picture, as one line.
fn words_in_picture(report: &Report) -> String {
    let svg = svg::document(&report.drawing());
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    // The captions are added from the bottom up.
    texts.rev().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

/// Checks that every form of a report has each of the phrases.
fn assert_says(report: &Report, phrases: &[&str]) {
    for saved in [report.csv(), report.tab_separated(), report.html(), words_in_picture(report)] {
        for phrase in phrases {
            assert!(saved.contains(phrase), "{phrase} is not in {saved}");
        }
    }
}

#[test]
fn a_report_names_its_rule_or_filter() {
    for (link, phrases) in [
        ("view=why&method=strachey&n=6&step=2", &["Strachey’s quarters, on 6 × 6"][..]),
        ("view=why&method=mirror&n=8&step=2", &["on 8 × 8"]),
        ("lesson=cover&rule=y=3x", &["The present rule: y = 3x"]),
        ("lesson=filter&n=6&choices=queens:2", &["Only those with", "(2, 6), queen"]),
        (
            "topic=magic&view=explore&n=4&choices=property:1;givens:1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
            &["Pandiagonal", "Row 1, column 1: 1"],
        ),
    ] {
        assert_says(&last_panel(&open(link)), phrases);
    }
    let app = open("lesson=cover&rule=y=3x&rules=y=2x");
    let tiles =
        Report::of(&Reportable::Panel(Screen::of(app.session()).panels.remove(0)), app.session())
            .unwrap();
    assert_says(&tiles, &["A: y = 2x"]);
    let columns = "n,A: y = 2x,The present rule: y = 3x\r\n4,,\r\n5,✓,✓\r\n";
    assert!(tiles.csv().contains(columns), "{}", tiles.csv());
}

#[test]
fn a_report_has_a_key_to_its_marks() {
    let repeats = values(&typed("n=4", "y = 2x"));
    let key = "bold red is repeated";
    assert!(repeats.html().contains(key) && words_in_picture(&repeats).contains(key));
    assert!(!values(&typed("n=5", "y = 2x")).html().contains(key));
    for (link, key) in [
        ("view=why&method=mirror&n=8&step=2", "each dot on it is a queen"),
        ("lesson=cover&rule=y=3x", "✕ is not covered"),
        ("topic=magic&view=explore&n=6", "Conway’s LUX"),
    ] {
        let words = words_in_picture(&last_panel(&open(link)));
        assert!(words.contains(key), "{link}: {words}");
    }
}

#[test]
fn the_four_values_have_plain_numbers_and_their_repeats_marked() {
    let report = values(&typed("n=4", "y = 2x"));
    assert_eq!((&*report.name, &*report.title), ("queens-4-values", "y = 2x, on 4 × 4"));
    assert_eq!(
        report.csv(),
        "\u{feff}x,y,x + y,x − y\r\n1,2,3,-1\r\n2,4,6,-2\r\n3,2,5,1\r\n4,4,8,0\r\n\
         ,,,\r\n\"y = 2x, on 4 × 4\",,,\r\nThe four values of each queen,,,\r\n"
    );
    assert_eq!(report.tab_separated().lines().nth(1), Some("1\t2\t3\t-1"));
    assert_eq!(["<tr>", ":bold"].map(|part| report.html().matches(part).count()), [5, 4]);
}

#[test]
fn the_sweep_has_a_row_for_each_size_in_the_readers_language() {
    let csv = last_panel(&typed("view=why&lesson=sweep", "y = 3x")).csv();
    assert_eq!(csv.lines().count(), 60);
    assert!(csv.ends_with("\r\n,,\r\n\"y = 3x, at n = 4…60\",,\r\n"));
    assert_eq!(
        csv.lines().collect::<Vec<_>>()[2..7],
        [
            "5,works,",
            "6,fails,\"y repeats, x + y repeats and x − y repeats\"",
            "7,works,",
            "8,fails,x + y repeats and x − y repeats",
            "9,fails,y repeats"
        ]
    );
    assert!(
        last_panel(&typed("view=why&lesson=sweep&lang=zh-Hant", "y = 3x"))
            .csv()
            .contains("9,不行,y 重複")
    );
}

#[test]
fn a_list_holds_every_solution_and_its_picture_says_how_many_it_shows() {
    let report = last_panel(&open("view=explore&n=10"));
    assert_eq!(report.csv().lines().filter(|line| line.starts_with("\"Class")).count(), 724);
    assert!(svg::document(&report.drawing()).contains(" of 724<"));
    assert!(
        last_panel(&open("view=explore&topic=magic&n=3")).csv().contains("\"Row 1, column 1\"")
    );
}

#[test]
fn a_layer_of_a_square_is_a_table_of_its_own() {
    let app = open("view=why&method=siamese&n=3");
    let Panel::Figures(figures) = &Screen::of(app.session()).panels[0] else { panic!("no layers") };
    let (title, figure) = figures[0].clone();
    let report = Report::of(&Reportable::Square(title, figure), app.session()).unwrap();
    let table = "Column 1\tColumn 2\tColumn 3\n2\t0\t1\n0\t1\t2\n1\t2\t0\n\t\t\n";
    assert!(report.tab_separated().starts_with(table));
    assert_says(&report, &["Siamese walk, on 3 × 3", "Take 1 off each number"]);
}

#[test]
fn her_text_stays_text() {
    let app = open("view=why&lesson=cover&rules=<b>\"%26,x");
    let report = last_panel(&app);
    assert!(
        report.html().contains("&lt;b&gt;\"&amp;,x") && report.csv().contains("\"A: <b>\"\"&,x\"")
    );
    assert!(!svg::document(&report.drawing()).contains("<b>"));
}

#[test]
fn every_table_and_chart_of_every_lesson_makes_a_report() {
    let mut count = 0;
    for (topic, view) in
        TOPICS.iter().flat_map(|topic| [(topic.id(), "why"), (topic.id(), "explore")])
    {
        for lesson in open(&format!("topic={topic}&view={view}"))
            .session()
            .lesson()
            .map_or(&[][..], LessonState::lessons)
        {
            scenes_of(
                &format!("topic={topic}&view={view}&lesson={}&n=6", lesson.id),
                |app, _, screen| {
                    for source in screen.panels.iter().filter_map(Reportable::of_panel) {
                        let report = Report::of(&source, app.session()).unwrap();
                        let widths: Vec<_> = report
                            .tab_separated()
                            .lines()
                            .map(|line| line.split('\t').count())
                            .collect();
                        assert!(
                            widths.len() > 1 && widths.iter().all(|&width| width == widths[0]),
                            "{}",
                            report.name
                        );
                        assert!(report.drawing().shapes.len() > 2, "{}", report.name);
                        count += 1;
                    }
                },
            );
        }
    }
    assert!(count > 20, "{count}");
}
