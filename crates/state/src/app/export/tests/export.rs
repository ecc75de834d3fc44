//! What is saved is what is on screen.

use zongheng_core::Key;
use zongheng_core::board::Face;
use zongheng_core::notation::Format;
use zongheng_core::text::Language;
use zongheng_draw::geometry::Rect;
use zongheng_draw::{MotionTime, Shape, svg};

use crate::app::export::{Capture, Slideshow, wrap_caption};
use crate::session::screen::Screen;
use crate::test_support::read_board;
use crate::test_support::{open, subjects};
use crate::{SessionAction, View};

fn capture(link: &str) -> Capture {
    Capture::of_link(link, Language::ENGLISH).unwrap()
}

#[test]
fn every_step_is_read_back_with_all_its_pieces() {
    // A lone cell is not told from other text.
    for subject in subjects(10).filter(|subject| subject.n > 1) {
        let link =
            format!("topic={}&method={}&n={}", subject.topic.id(), subject.method, subject.n);
        if open(&link).session().replay().unwrap().first().is_err()
            || subject.topic.takes_key(Key::Figure)
        {
            continue;
        }
        for step in 0..=open(&link).session().last_step().min(120) {
            let state = open(&format!("{link}&step={step}"));
            let mut pieces: Vec<_> = Screen::of(state.session()).picture.occupants().collect();
            pieces.sort_by_key(|piece| piece.at);
            for &format in Format::TEXTUAL {
                let text = Capture::of(state.session()).unwrap().text(format);
                let read = read_board(subject.topic, &text);
                let (work, _) = read.unwrap_or_else(|refusal| panic!("{refusal}\n{link}\n{text}"));
                let rings = (work.n() - subject.n) / 2;
                assert!(rings >= 0 && work.n() == subject.n + 2 * rings, "{link}\n{text}");
                assert_eq!(work.cells.entries().count(), pieces.len(), "{link}\n{text}");
                for ((spot, entry), piece) in work.cells.entries().zip(&pieces) {
                    assert_eq!(spot, piece.at.offset(rings, rings), "{link}\n{text}");
                    assert!(
                        piece.face == Face::QUEEN || piece.face.value() == entry.token.number()
                    );
                }
            }
        }
    }
}

#[test]
fn no_frame_cuts_off_a_moving_piece() {
    let mut widest = 0;
    for subject in subjects(10).filter(|subject| !subject.topic.takes_key(Key::Figure)) {
        let link =
            format!("topic={}&method={}&n={}", subject.topic.id(), subject.method, subject.n);
        let Ok(show) = Slideshow::of_link(&link, Language::ENGLISH) else { continue };
        for (capture, captions) in show.map(Result::unwrap) {
            let margin = capture.overhang();
            widest = margin.max(widest);
            for tenth in 0..10 {
                let frame = capture.frame(MotionTime::new(f64::from(tenth) / 10.0), margin);
                let Rect { x, y, width, height } = frame.viewport.rect().grown(-50.0);
                let pieces = frame.shapes.iter().flat_map(|shape| match shape {
                    Shape::Group(group) if group.classes == ["pieces"] => &group.shapes[..],
                    _ => &[],
                });
                for piece in pieces {
                    let Shape::Group(group) = piece else { panic!("a piece is a group") };
                    let at = group.placement.at;
                    let is_whole =
                        (x..=x + width).contains(&at.x) && (y..=y + height).contains(&at.y);
                    assert!(is_whole, "{link}: {captions:?}");
                }
            }
        }
    }
    assert!(widest > 0);
    assert_eq!(capture("method=siamese&n=5&step=2").overhang(), 0);
}

#[test]
fn numbers_outside_the_frame_are_kept() {
    let text = capture("method=yang-hui&n=3&step=3").text(Format::Text);
    assert_eq!(text, ". . 1 . .\n. 4 . 2 .\n7 . 5 . 3\n. 8 . 6 .\n. . 9 . .\n");
}

#[test]
fn letters_follow_the_numbers() {
    let text = capture("method=lux&n=6&step=6").text(Format::Csv);
    assert!(text.ends_with("\r\n\r\nL,L,L\r\nL,U,L\r\nU,L,U\r\n"), "{text}");
}

#[test]
fn both_of_two_methods_are_saved_and_the_first_is_read_back() {
    for step in ["0", "2", "end"] {
        let link = |keys: &str| capture(&format!("{keys}&n=5&step={step}"));
        let pair = link("method=siamese&beside=yang-hui");
        let [left, right] = ["method=siamese", "method=yang-hui"].map(link);
        let expected = left.text(Format::Text) + "\n" + &right.text(Format::Text);
        assert_eq!(pair.text(Format::Text), expected);
        for &format in Format::TEXTUAL {
            let read = |own: &Capture| {
                read_board(crate::test_support::MAGIC, &own.text(format)).map(|(work, _)| work)
            };
            assert_eq!(read(&pair), read(&left), "{}", pair.text(format));
        }
        let pieces = |own: &Capture| svg::document(&own.drawing()).matches("\"piece ").count();
        assert_eq!(pieces(&pair), pieces(&left) + pieces(&right));
    }
}

#[test]
fn slides_of_two_methods_have_the_caption_of_each() {
    let captions = |keys: &str| -> Vec<_> {
        let show = Slideshow::of_link(&format!("{keys}&n=3"), Language::ENGLISH).unwrap();
        show.map(|slide| slide.unwrap().1).collect()
    };
    let [left, right] = ["method=siamese", "method=yang-hui"].map(captions);
    let pair = captions("method=siamese&beside=yang-hui");
    assert_eq!(pair[2], [&left[2][..], &right[2]].concat());
    assert_eq!(pair[9], [&left[9][..], right.last().unwrap()].concat());
}

#[test]
fn fractions_suit_a_spreadsheet_and_latex() {
    let saved = capture("topic=magic&board=2:3/2,-1/2,0.25,");
    assert_eq!(saved.text(Format::Csv), "\"1 1/2\",\"-0 1/2\"\r\n0.25,.\r\n");
    let latex = saved.text(Format::Latex);
    assert!(latex.starts_with("\\documentclass") && latex.ends_with("\\end{document}\n"));
    assert!(latex.contains("\\frac{3}{2} & -\\frac{1}{2} \\\\"), "{latex}");
}

#[test]
fn a_file_is_named_for_what_it_shows() {
    for (link, name) in [
        ("method=siamese&n=5&step=12", "magic-5-siamese-step-12"),
        ("https://a.example/#method=siamese&n=5&step=13", "magic-5-siamese-step-13"),
        ("?method=siamese&beside=yang-hui&n=3&step=1", "magic-3-siamese-and-yang-hui-step-1"),
        ("topic=queens&lesson=diagonals&n=8", "queens-8-diagonals-step-0"),
        ("topic=magic&board=3:8", "magic-3"),
    ] {
        assert_eq!(capture(link).name, name);
    }
}

#[test]
fn what_cannot_be_saved_as_asked_is_refused() {
    for (link, code) in [
        ("topic=queens&lesson=huge", "not-exportable"),
        ("topic=queens&lesson=count", "not-exportable"),
        ("method=nonesuch", "unknown-method"),
        ("n=0", "bad-size"),
        ("method=lux&n=5", "wrong-size"),
        ("topic=chess", "bad-value"),
        ("step=soon", "bad-link"),
        ("topic=magic&n=51", "bad-link"),
        ("topic=magic&board=nonsense", "bad-link"),
    ] {
        let refusal = Capture::of_link(link, Language::ENGLISH).err();
        assert_eq!(refusal.map(|refusal| refusal.code()), Some(code), "{link}");
    }
}

#[test]
fn slides_from_try_are_of_the_methods_on_screen() {
    let boards = |app: &crate::test_support::App| {
        Slideshow::of(app.session(), 0, 1).unwrap().next().unwrap().unwrap().1.len()
    };
    let mut app = open("method=siamese&n=5");
    app.apply(SessionAction::SetView(View::Try));
    app.apply(SessionAction::Choose(Some(zongheng_core::board::Spot::new(0, 2))));
    app.apply(SessionAction::SetView(View::Watch));
    app.apply(SessionAction::SetBeside(Some("yang-hui")));
    assert_eq!(boards(&app), 2);
    app.apply(SessionAction::SetView(View::Try));
    assert!(Screen::beside(app.session()).is_none());
    assert_eq!(boards(&app), 1);
    assert_eq!(boards(&open("view=try&method=siamese&beside=yang-hui&n=5")), 2);
}

#[test]
fn no_caption_breaks_inside_brackets_or_a_size() {
    let mut coordinates = 0;
    for language in Language::all() {
        for link in ["method=double&n=8", "method=mirror&n=8", "view=why&lesson=diagonals&n=5"] {
            let show = Slideshow::of_link(link, language).unwrap();
            // With no room at all, a line ends wherever one may.
            let captions = show.flat_map(|slide| slide.unwrap().1);
            for line in captions.flat_map(|caption| wrap_caption(&caption, |_| false)) {
                let is_cut = line.starts_with('(') && line.ends_with(',') && !line.contains(')');
                assert!(!is_cut && line != "×", "{link}: {line}");
                coordinates += usize::from(line.contains("(5, 1)"));
            }
        }
    }
    assert!(coordinates > 0);
    assert_eq!(wrap_caption("看（甲），好。", |_| false), ["看", "（甲），", "好。"]);
    assert_eq!(wrap_caption("● one ■ two", |_| false), ["● one", "■ two"]);
    assert_eq!(wrap_caption("one two three", |line| line.len() <= 7), ["one two", "three"]);
}

#[test]
fn samples_are_spread_over_the_steps() {
    let samples = |range: &str| -> Vec<Vec<_>> {
        let show = Slideshow::of_link(&format!("method=siamese&n=5&{range}"), Language::ENGLISH);
        let pieces = |(capture, _): (Capture, _)| {
            svg::document(&capture.drawing()).matches("\"piece ").count()
        };
        let samples = show.unwrap().samples(3).into_iter();
        samples.map(|sample| sample.flatten().map(pieces).collect()).collect()
    };
    assert_eq!(samples("from=1"), [[5, 6], [13, 14], [21, 22]]);
    assert_eq!(samples("from=3&to=5"), [[3, 4], [4, 5]]);
    assert_eq!(samples("from=7&to=7"), [[7]]);
}
