//! Tests the reading of numbers and lists of numbers, as people type them.

use zongheng_core::notation::{check_commas, read_number, read_numbers, write_numbers};
use zongheng_core::number::Number;

#[test]
fn a_run_of_numbers_may_be_abbreviated() {
    assert_eq!(
        read_numbers("−18, −16, …, −10").unwrap(),
        [-18, -16, -14, -12, -10].map(Number::from)
    );
    assert_eq!(read_numbers("1...3").unwrap(), [1, 2, 3].map(Number::from));
    assert_eq!(read_numbers("1, 3, …, 8").unwrap_err().code(), "unreadable");
    assert_eq!(read_numbers(" , ").unwrap_err().code(), "unreadable");
    for list in [&"1,".repeat(3000), "1,2,...,1000000000", "1-1000000000"] {
        assert_eq!(read_numbers(list).unwrap_err().code(), "too-large", "{list}");
    }
}

#[test]
fn ranges_and_lists_are_read_as_people_write_them() {
    let reads_as = |wanted: std::ops::RangeInclusive<i32>, lists: &[&str]| {
        for list in lists {
            assert_eq!(
                read_numbers(list),
                Ok(wanted.clone().map(Number::from).collect()),
                "{list}"
            );
        }
    };
    reads_as(
        1..=9,
        &[
            "1-9",
            "1 – 9",
            "1~9",
            "１～９",
            "1到9",
            "从1至9",
            "一到九",
            "1——9",
            "From 1 to 9",
            "1..9",
        ],
    );
    reads_as(
        1..=9,
        &["1-4, 5-9", "1、2、3、4、5、6、7、8和9。", "{1, 2, 3, 4, 5, 6, 7, 8, and 9}", "1,2,……,9"],
    );
    reads_as(-9..=15, &["-9 to +15", "−9-15", "-9~15"]);
    reads_as(-9..=-1, &["-9--1", "-9 - -1"]);
    assert_eq!(read_numbers("1 -9 and 7"), Ok([1, -9, 7].map(Number::from).into()));
}

#[test]
fn a_mixed_number_in_a_list_is_one_number() {
    for (list, read) in [("1, 1 1/2, 2; -2 1/3", "1,3/2,2,-7/3"), ("1 1/2 2", "1,1/2,2")] {
        assert_eq!(write_numbers(&read_numbers(list).unwrap()), read);
    }
}

#[test]
fn a_comma_that_may_mark_thousands_is_refused() {
    for list in ["1,200, 1,500, 1,800", "10,000,20,000", "7,040", "x = 12,500"] {
        assert!(check_commas(list).unwrap_err().to_string().contains("thousands"), "{list}");
    }
    for list in ["1,2,3", "1, 200", "98,99,100,101", "100,200, 300,400", "0,100,200"] {
        assert_eq!(check_commas(list), Ok(()), "{list}");
    }
}

#[test]
fn a_chinese_numeral_may_leave_out_its_last_unit() {
    let numerals = [
        ("一百五", 150),
        ("一百零五", 105),
        ("一千二", 1200),
        ("一千〇二", 1002),
        ("二十五", 25),
        ("一百一十", 110),
        ("五", 5),
    ];
    for (text, value) in numerals {
        assert_eq!(read_number(text), Ok(value.into()), "{text}");
    }
}
