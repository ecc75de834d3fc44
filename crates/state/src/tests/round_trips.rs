//! What is written is read back, and no text panics the reader.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::notation::Format;
use zongheng_core::number::Number;
use zongheng_core::task::{Entry, Work};
use zongheng_core::text::Language;
use zongheng_puzzles::queens::Queen;
use zongheng_puzzles::{TOPICS, magic, queens};

use super::{cases, read_board, seeded};
use crate::Import;
use crate::tests::MAGIC;

use super::reading::read;

fn any_work() -> impl Strategy<Value = Work> {
    let number = (-30..30_i128, select(&[1, 1, 1, 2, 3, 10][..]), any::<bool>()).prop_map(
        |(above, below, is_decimal)| {
            Number::fraction(above, below).unwrap().written_as_decimal(is_decimal)
        },
    );
    let square = (2..6_i32, 0.3..1.3_f64).prop_flat_map(move |(n, filled)| {
        let cells = prop::collection::vec(
            prop::option::weighted(filled.min(0.9999), number.clone()),
            (n * n) as usize,
        );
        cells.prop_map(move |cells| magic::work_with(n, cells))
    });
    let queens = (1..12_i32).prop_flat_map(|n| {
        prop::collection::vec((1..=n, 1..=n).prop_map(|(x, y)| Queen { x, y }), 0..12)
            .prop_map(move |queens| queens::work_with(n, &queens))
    });
    prop_oneof![square, queens]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_is_read_back(work in any_work(), format in select(Format::TEXTUAL)) {
        let text = crate::app::export::text_of(&work, format);
        prop_assert_eq!(read_board(work.topic, &text).map(|(work, _)| work), Ok(work), "{}", text);
    }

    #[test]
    fn work_survives_a_link(mut work in any_work(), has_task: bool) {
        for (spot, entry) in work.cells.clone().entries().step_by(2) {
            work.cells.set(spot, Some(Entry { is_given: true, ..entry }));
        }
        if has_task && work.topic == MAGIC {
            let thirds: Vec<_> = (0..work.n().pow(2)).map(|number| format!("-{number}/3")).collect();
            work = work.with_task_keys(&format!("numbers={}&sum=7/2&task=mend", thirds.join(","))).unwrap();
            work.cells.put(Spot::new(0, 1), Some(Number::from(31).into()));
        }
        let link = format!("https://a.example/#v=1&topic={}&{}", work.topic.id(), work.to_keys());
        prop_assert_eq!(read_board(MAGIC, &link).map(|(work, _)| work), Ok(work));
    }

    #[test]
    fn no_slip_in_a_real_paste_panics_the_reader(
        case in select(cases("pastes", "cases")),
        slips in prop::collection::vec((any::<Index>(), 0..6_usize, r#"[0-9 ,;|\t\n"()\[\]Q.xy/=:-]{0,3}"#), 1..5),
    ) {
        let mut text: Vec<char> = case["text"].as_str().unwrap().chars().collect();
        for (place, dropped, typed) in slips {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + dropped), typed.chars());
        }
        for &topic in TOPICS {
            prop_assert!(!read(topic, &String::from_iter(&text)).contains("read-"));
        }
    }

    #[test]
    fn no_text_panics_the_reader(
        text in r#"([0-9]{1,3}|[ ,;|\t\n\n]|[-+./^=:()\[\]{}&"Qx_]|\\\\|\\frac|\\begin\{|<td>|<tr>|\{\||\|-|[a-h]|十|二|½|…|\PC){0,40}"#,
        topic in select(TOPICS),
    ) {
        match read_board(topic, &text) {
            Ok((work, _)) => prop_assert_eq!(work.cells.spots().count() as i32, work.n() * work.n()),
            Err(refusal) => prop_assert!(Language::ENGLISH.try_say(&refusal.message()).is_some()),
        }
    }
}

#[test]
fn the_letter_e_is_not_taken_for_an_exponent() {
    let work = super::open("topic=magic&board=3:8&letters=,2e%2B3,,,3e-1").work().clone();
    let letters = |text: &str| {
        Import::of_text(MAGIC, text).preview().reading.unwrap().0.task_key(Key::Letters)
    };
    for &format in Format::TEXTUAL {
        assert_eq!(
            letters(&crate::app::export::text_of(&work, format)),
            work.task_key(Key::Letters),
            "{format:?}"
        );
    }
    assert_eq!(letters("8, 2e + 3, .\n., 3e - 1, .\n., ., ."), work.task_key(Key::Letters));
}
