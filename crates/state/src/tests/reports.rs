//! Tables and charts as files, and for the clipboard.

use zongheng_core::lesson::Panel;
use zongheng_draw::svg;
use zongheng_puzzles::TOPICS;

use crate::LessonState;

use super::lessons::scenes_of;
use super::rules::typed;
use super::{App, open};
use crate::{Report, Reportable, Screen};

fn values(app: &App) -> Report {
    Report::of(&Reportable::Values(Screen::of(app).table.unwrap()), app).unwrap()
}

fn last_panel(app: &App) -> Report {
    Report::of(&Reportable::of_panel(Screen::of(app).panels.last().unwrap()).unwrap(), app).unwrap()
}

#[test]
fn the_four_values_have_plain_numbers_and_their_repeats_marked() {
    let report = values(&typed("n=4", "y = 2x"));
    assert_eq!((&*report.name, &*report.title), ("queens-4-values", "y = 2x, on 4 × 4"));
    assert_eq!(
        report.csv(),
        "\u{feff}x,y,x + y,x − y\r\n1,2,3,-1\r\n2,4,6,-2\r\n3,2,5,1\r\n4,4,8,0\r\n"
    );
    assert_eq!(report.tab_separated().lines().nth(1), Some("1\t2\t3\t-1"));
    assert_eq!(["<tr>", "bold"].map(|part| report.html().matches(part).count()), [5, 4]);
}

#[test]
fn the_sweep_has_a_row_for_each_size_in_the_readers_language() {
    let csv = last_panel(&typed("view=why&lesson=sweep", "y = 3x")).csv();
    assert_eq!(csv.lines().count(), 58);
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
    assert_eq!(report.csv().lines().count(), 1 + 724);
    assert!(svg::document(&report.drawing()).contains(" of 724<"));
    assert!(
        last_panel(&open("view=explore&topic=magic&n=3")).csv().contains("\"Row 1, column 1\"")
    );
}

#[test]
fn a_layer_of_a_square_is_a_table_of_its_own() {
    let app = open("view=why&method=siamese&n=3");
    let Panel::Figures(figures) = &Screen::of(&app).panels[0] else { panic!("no layers") };
    let (title, figure) = figures[0].clone();
    let report = Report::of(&Reportable::Square(title, figure), &app).unwrap();
    assert_eq!(report.tab_separated(), "Column 1\tColumn 2\tColumn 3\n2\t0\t1\n0\t1\t2\n1\t2\t0\n");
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
            .lesson()
            .map_or(&[][..], LessonState::lessons)
        {
            scenes_of(
                &format!("topic={topic}&view={view}&lesson={}&n=6", lesson.id),
                |app, _, screen| {
                    for source in screen.panels.iter().filter_map(Reportable::of_panel) {
                        let report = Report::of(&source, app).unwrap();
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
