//! What stands round a pasted board: instructions, totals, sentences and list markers.

use super::{assert_all_read_as, read};
use crate::tests::{MAGIC, QUEENS, english, open};
use crate::{Import, clipboard_text};

fn task(text: &str) -> String {
    Import::of_text(MAGIC, text).preview().as_task.unwrap().to_keys()
}

#[test]
fn instructions_are_copied_with_a_web_table() {
    let rows = "<tr><td><td><td><tr><td><td>6<td><tr><td><td><td>9";
    let words = "Use the numbers <b>2</b>\nto 10 (each once).";
    for html in [
        format!("<ul><li>Home<li>1 2 3</ul><h1>Quiz 3</h1><p>{words}</p><table>{rows}</table>"),
        format!("<table>{rows}</table>{words}"),
        format!("<table><caption>{words}</caption>{rows}</table>"),
        format!("<table><tr><td>{words}<td><table>{rows}</table></table>"),
        format!("<p>{words}<table>{rows}</table><p>Each line adds up to 99.<table>{rows}</table>"),
    ] {
        let wanted = "board=3:,,,,6g,,,,9g&numbers=2,3,...,10";
        assert_eq!(task(&clipboard_text(String::new(), &html)), wanted, "{html}");
        assert_eq!(task(&html), wanted, "{html}");
    }
    let pairs = "<p>6 queens<table><tr><th>x<th>y<tr><td>1<td>2<tr><td>2<td>4</table>";
    assert_eq!(read(QUEENS, &clipboard_text(String::new(), pairs)), "6:1-2,2-4");
}

#[test]
fn a_spreadsheets_totals_of_unfinished_lines_are_left_out() {
    let texts = [
        "8\t\t\t8\n\t\t7\t7\n\t\t\t0\n8\t0\t7\t15",
        "8,,,8\n,,7,7\n,,,0\n8,0,7,",
        "8,,,8\n,,7,7\n,,,0",
        "8,,,8\n,,7,7\n,,,\n8,,7,15",
        "8,,,8\n,,7,7\n,,,-\n8,-,7,15",
        "8,?,?\n?,?,7\n?,?,?\n8,0,7",
        ",A,B,C,Sum\n1,8,,,8\n2,,,7,7\n3,,,,0\nSum,8,0,7,8",
    ];
    assert_all_read_as(MAGIC, "3:8,,,,,7", &texts);
    assert!(!task("8,1,,9\n,5,4,9\n,,9,9").contains("sum="));
    assert_eq!(read(MAGIC, "1,,,1\n,6,7,\n,,11,\n13,,,16"), "4:1,,,1,,6,7,,,,11,,13,,,16");
}

#[test]
fn a_product_is_not_taken_for_a_sum() {
    let (board, with_margins) = ("2 _ _\n_ 6 _\n_ _ _", "2 _ _ 216\n_ 6 _ 216\n_ _ _ 216");
    for text in [
        format!("Each line multiplies to 216.\n{board}"),
        format!("Each line multiplies to a total of 216.\n{board}"),
        format!("Do not add! The constant product is 216\n{board}"),
        format!("每行、每列三个数的积都是216。\n{board}"),
        format!("Each line multiplies to 216\n{with_margins}"),
        format!("All lines have the same product.\n{with_margins}"),
        "2 9 12 216\n_ 6 _ 216\n_ _ _ 216".into(),
    ] {
        assert!(task(&text).ends_with("&sum=216&operation=product"), "{text}: {}", task(&text));
    }
    for words in ["Use multiples of 2.", "Multiply each number by 2."] {
        assert!(!task(&format!("{words}\n{board}")).contains("product"), "{words}");
    }
    let full = Import::of_text(MAGIC, "Each line multiplies to 216.\n2 9 12\n36 6 1\n3 4 18");
    assert!(full.preview().reading.unwrap().0.is_solved());
}

#[test]
fn a_list_of_queens_may_have_bullets_or_numbers() {
    let markers = "- |* |• |•\t|•|– |#. |#) |(#) |#.\t|#、|#: |1. |A) ";
    let items = [
        "(X, Y)",
        "（X，Y）",
        "X, Y",
        "X Y",
        "[X, Y],",
        "Queen at (X, Y)",
        "FY",
        "Y",
        "**(X, Y)**",
        "x = X, y = Y",
    ];
    let mut wrong = Vec::new();
    for (marker, item) in markers.split('|').flat_map(|marker| items.map(|item| (marker, item))) {
        // A colon parts a number from a bracket or a word, and not from another number.
        if marker.contains(':') && item.starts_with(['X', 'Y', '*']) {
            continue;
        }
        let line = |(x, (file, y)): (usize, (char, char))| {
            let line = format!("{marker}{item}\n").replace(['#', 'X'], &x.to_string());
            line.replace(['A', 'F'], &file.to_string()).replace('Y', &y.to_string())
        };
        let lines: String = (1..).zip("abcd".chars().zip("2413".chars())).map(line).collect();
        let got = read(QUEENS, &format!("My 4 queens:\n{lines}"));
        wrong.extend((got != "4:1-2,2-4,3-1,4-3").then(|| format!("{lines:?} {got}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    let irregular =
        ["①(1,2)\n②(2,4)", "3. (1,2)\n5. (2,4)", "```\n- (1,2)\n(2,4)\n```", "1、2\n2、4"];
    assert_all_read_as(QUEENS, "4:1-2,2-4", &irregular);
    assert_eq!(read(QUEENS, "- 1 - -\n- - - 1\n- - - -\n- - 1 -"), "4:2-4,3-1,4-3");
    assert!(read(QUEENS, "1. (1, 2)\n2. (1, 2)").contains("Line 2: (1, 2) is given twice"));
}

#[test]
fn a_letter_does_not_cut_a_list_short() {
    assert_all_read_as(
        MAGIC,
        "3:8,1,6,3,,7,4,9",
        &[
            "8,1,6;3,a,7;4,9,c",
            "8,1,6,3,a,7,4,9,c",
            "幻方是 8、1、6、3、□、7、4、9、□。",
            "The square is 8 1 6 3 * 7 4 9 *",
            "8,1,6,3,null,7,4,9,null",
            "The square is 8, 1, 6, 3, a, 7, 4, 9, c.",
            "The square is 8 1 6 3 a 7 4 9 c",
        ],
    );
    assert_eq!(read(MAGIC, "It is a, 1, 6, 3, b, 7, 4, 9, 2."), "3:,1,6,3,,7,4,9,2");
    for text in ["8,1,6;3,five,7;4,9,2", "It is 8, 1, 6, 3, 5O, 7, 4, 9, 2."] {
        assert!(read(MAGIC, text).starts_with("refused"), "{text}");
    }
    let link = open("topic=magic&board=8,1,6;3,a,7;4,9,c");
    assert_eq!(link.work().to_keys(), "board=3:8g,1g,6g,3g,,7g,4g,9g");
}

#[test]
fn givens_may_settle_which_consecutive_numbers_are_meant() {
    let keys = "board=3:,,12g,,11g&numbers=consecutive";
    let app = open(&format!("topic=magic&{keys}"));
    assert_eq!(
        (app.work().to_keys(), &app.session().notices[..]),
        (format!("{keys}&sum=33"), &[][..])
    );
    assert!(english(&app.work().instruction()).contains("9 consecutive"));
    assert!(read(MAGIC, &format!("#{keys}")).ends_with("consecutive&sum=33"));
    let unsettled = open("topic=magic&board=3:,,12g&numbers=consecutive");
    assert!(english(&[unsettled.session().notices[0].text.clone()]).contains("need a line sum"));
}

#[test]
fn queens_may_be_named_by_row_and_column() {
    let list = |item: &str| -> String {
        let line = |(y, x): (u8, &str)| item.replace('X', x).replace('Y', &y.to_string()) + "\n";
        (1..).zip(["2", "4", "1", "3"]).map(line).collect()
    };
    for item in [
        "Y) row Y, column X",
        "• Row Y, Col X",
        "Y. Queen Y: column X, row Y",
        "Row Y: column X",
        "Y、第X列第Y行",
        "第Y個皇后在第Y橫列第X直行。",
    ] {
        let text = format!("My 4 queens, one in each row and column\n{}", list(item));
        assert_eq!(read(QUEENS, &text), "4:1-3,2-1,3-4,4-2", "{item}");
        let notes = english(&Import::of_text(QUEENS, &text).preview().reading.unwrap().1);
        assert!(notes.contains("from the top"), "{notes}");
        assert_eq!(notes.contains("行 was taken"), item.contains('、'), "{notes}");
    }
    assert_eq!(read(QUEENS, &format!("row,column\n{}", list("Y,X"))), "4:1-3,2-1,3-4,4-2");
    for (text, line) in [
        (list("Y) rank Y, file X"), 1),
        (list("• row Y from the top, column X"), 1),
        (list("row Y, column X").replace("column 4", "colum 4"), 2),
    ] {
        let got = read(QUEENS, &text);
        assert!(got.contains(&format!("Line {line}: these words could not")), "{text}: {got}");
    }
    for text in [list("Y) somewhere safe"), list("X) rank Y, file X"), list("row Y, column -X")] {
        assert!(read(QUEENS, &text).starts_with("refused"), "{text}");
    }
}

#[test]
fn a_stated_sum_is_read_whole() {
    let (decimals, whole) = ("0,8 _ _\n_ 0,5 _\n_ _ 0,2", "800 _ _\n_ 500 _\n_ _ 200");
    for (words, board, sum) in [
        ("Each line adds up to 1,5", decimals, "1.5"),
        ("Each line adds up to 1 1/2.", decimals, "3/2"),
        ("Each line adds up to 1,500", whole, "1500"),
        ("Fill it in, so that each line adds up to 1 500.", whole, "1500"),
        ("Each line multiplies to 4,096", "2 _ _\n_ 16 _\n_ _ _", "4096"),
        ("每行的和是15，1到9各用一次。", "8 _ _\n_ 5 _\n_ _ _", "15"),
        ("每行的和都是十五。", "8 _ _\n_ 5 _\n_ _ _", "15"),
    ] {
        let keys = task(&format!("{words}\n{board}"));
        assert!(keys.split('&').any(|key| key == format!("sum={sum}")), "{words}: {keys}");
    }
    let unclear = format!("Each line adds up to 1,500\n{decimals}");
    let notes = Import::of_text(MAGIC, &unclear).preview().reading.unwrap().1;
    assert!(!task(&unclear).contains("sum=") && english(&notes).contains("so it was not set"));
}

#[test]
fn a_stated_range_may_be_limited_to_odd_numbers_even_numbers_or_multiples() {
    for (words, given, numbers) in [
        ("Use the even numbers from 2 to 18", 10, "2,4,...,18"),
        ("Use the odd numbers 1 to 17", 9, "1,3,...,17"),
        ("用1到17的奇数填空", 9, "1,3,...,17"),
        ("把1～18中的偶數填入空格", 10, "2,4,...,18"),
        ("Use the multiples of 3 from 3 to 27.", 15, "3,6,...,27"),
        ("用5到45中5的倍数填空", 25, "5,10,...,45"),
        ("Use 2 to 10, with odd numbers in the corners.", 6, "2,3,...,10"),
    ] {
        let keys = task(&format!("{words}\n_ _ _\n_ {given} _\n_ _ _"));
        assert!(keys.contains(&format!("numbers={numbers}")), "{words}: {keys}");
    }
}
