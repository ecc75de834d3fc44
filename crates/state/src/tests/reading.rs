//! The board reader, on the cases, on forms that they lack, and on anything at all.

use zongheng_core::notation::{MOST_BYTES, check_is_text, encodings, legibility};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Language, id};
use zongheng_puzzles::read_topic;

use super::{cases, english, queens_in, read_board, square_in};
use crate::tests::{MAGIC, QUEENS};
use crate::{Import, clipboard_text, fuzzing};

mod formulas;
mod surroundings;

pub(super) fn read(topic: Topic, text: &str) -> String {
    match read_board(topic, text) {
        Ok((work, notes)) => {
            assert!(
                Language::all()
                    .all(|language| notes.iter().all(|note| language.try_say(note).is_some())),
                "{notes:?}"
            );
            work.to_keys().replace("board=", "")
        }
        Err(refusal) => format!("refused: {refusal}"),
    }
}

#[test]
fn every_paste_is_read_or_rightly_refused() {
    let mut wrong = Vec::new();
    for case in cases("pastes", "cases") {
        let topic = read_topic(case["topic"].as_str().unwrap()).unwrap();
        let got = read(topic, case["text"].as_str().unwrap());
        let is_right =
            match (case["refuse"].as_str(), read_board(topic, case["text"].as_str().unwrap())) {
                (Some(_), outcome) => outcome.is_err(),
                (None, Ok((work, _))) => {
                    work == if topic == MAGIC { square_in(&case) } else { queens_in(&case) }
                }
                // Its empty squares are mere spaces, so only the look tells where the queens are.
                (None, Err(_)) => case["id"] == "hash-with-labels",
            };
        wrong.extend((!is_right).then(|| format!("{}: {got}", case["id"])));
    }
    assert_eq!(wrong, [""; 0]);
}

fn assert_all_read_as(topic: Topic, wanted: &str, texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(topic, text)))
        .filter(|(_, got)| got != wanted)
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn other_forms_of_a_full_square() {
    assert_all_read_as(
        MAGIC,
        "3:4,9,2,3,5,7,8,1,6",
        &[
            "\u{feff}Lo Shu,,\r\n,,\r\n4,9,2,\r\n3,5,7,\r\n8,1,6,\r\n,,,\r\n",
            "My 3 by 3 magic square\n\n4 9 2\n\n3 5 7\n\n8 1 6\n\nEvery line adds up to 15.",
            "三阶幻方：\n4、9、2\n3、5、7\n8、1、6",
            "第一行：4 9 2\n第二行：3 5 7\n第三行：8 1 6",
            "sep=;\n\"4\";\"9\";\"2\"\n\"3\";\"5\";\"7\"\n\"8\";\"1\";\"6\"",
            ",0,1,2\n0,4,9,2\n1,3,5,7\n2,8,1,6",
            "\tA\tB\tC\n1\t4\t9\t2\n2\t3\t5\t7\n3\t8\t1\t6",
            ",,,\n,4,9,2\n,3,5,7\n,8,1,6",
            "| a | b | c |\n|---|---|---|\n| 4 | 9 | 2 |\n| 3 | **5** | 7 |\n| 8 | 1 | 6 |",
            "|   |   |   |\n|---|---|---|\n| 4 | 9 | 2 |\n| 3 | 5 | 7 |\n| 8 | 1 | 6 |",
            "<table><tr><td>4<td><b>9</b><td>2</tr>\n<tr><td>3</td><td>5</td><td>7</td></tr><TR><TD>8<TD>1<TD>&#54;</table>",
            "\\[\\begin{array}{|c|c|c|}\\hline 4&9&2\\\\\\hline 3&\\mathbf{5}&7\\\\[2pt] 8&1&6\\\\\\hline\\end{array}\\]",
            "{\n \"rows\": [\n  [\n   4,\n   9,\n   2\n  ],\n  [3, 5, 7],\n  [8, 1, 6]\n ]\n}",
            "tensor([[4, 9, 2],\n        [3, 5, 7],\n        [8, 1, 6]], dtype=torch.int32)",
            "int a[3][3] = {{4,9,2},{3,5,7},{8,1,6}};",
            "((4, 9, 2), (3, 5, 7), (8, 1, 6))",
            "[4, 9, 2]\n[3, 5, 7]\n[8, 1, 6]",
            "3×3 Matrix{Int64}:\n 4  9  2\n 3  5  7\n 8  1  6",
            "4.000e+00 9.000e+00 2.000e+00\n3.000e+00 5.000e+00 7.000e+00\n8.000e+00 1.000e+00 6.000e+00",
            "4 9 2 / 3 5 7 / 8 1 6",
            "4,9,2;3,5,7;8,1,6",
            "4,9,2 3,5,7 8,1,6",
            "4 9 2;\n3 5 7;\n8 1 6;",
            "4 9 2 = 15\n3 5 7 = 15\n8 1 6 = 15",
            "492\n357\n816",
            "492357816",
            "4,9,2,16\n3,5,7,16\n8,1,6,16\n16,16,16,16",
            "- 4 9 2\n- 3 5 7\n- 8 1 6",
            "④⑨②\n③⑤⑦\n⑧①⑥",
            "```\n4 9 2\n3 5 7\n8 1 6\n```",
        ],
    );
}

#[test]
fn other_forms_of_blanks_and_fractions() {
    assert_all_read_as(MAGIC, "4:,,,,,5,3,,,2,7", &["\t\t\t\n\t5\t3\t\n\t2\t7\t\n\t\t\t\n"]);
    assert_all_read_as(MAGIC, "4:3,,,,,5", &["3,,,\n,5,,\n,,,\n,,,"]);
    assert_all_read_as(QUEENS, "6:1-2,2-4", &["6皇后：(1,2) (2,4)", "6 queens\n(1,2) (2,4)"]);
    assert_all_read_as(
        MAGIC,
        "3:8,,,,,7",
        &[
            "8,,\n,,7\n,,",
            "8\t\t\n\t\t7\n\t\t\n",
            "8 □ □\n□ □ 7\n□ □ □",
            "8..\n..7\n...",
            "[[8, None, None], [None, None, 7], [None, None, None]]",
            "| 8 |   |   |\n|   |   | 7 |\n|   |   |   |",
        ],
    );
    assert_all_read_as(
        MAGIC,
        "2:1/2,-3/2,0,1",
        &[
            "½ −1½\n0 1",
            "[[Fraction(1, 2), Fraction(-3, 2)], [0, 1]]",
            "\\frac12 & -\\dfrac{3}{2} \\\\ 0 & 1",
            "1/2\t-1 1/2\n0\t1",
        ],
    );
}

#[test]
fn sizes_labels_and_totals_are_left_out_together() {
    assert_all_read_as(
        MAGIC,
        "3:4,9,2,3,5,7,8,1,6",
        &[
            "3 4 9 2 3 5 7 8 1 6",
            "3\n4\n9\n2\n3\n5\n7\n8\n1\n6",
            "Order 3 x 3\n4 9 2\n3 5 7\n8 1 6",
            "Lo Shu (very old)\n4 9 2\n3 5 7\n8 1 6",
            "三阶幻方（3×3）\n4 9 2\n3 5 7\n8 1 6",
            "\tA\tB\tC\tSum\n1\t4\t9\t2\t15\n2\t3\t5\t7\t15\n3\t8\t1\t6\t15",
            ",A,B,C\n1,4,9,2\n2,3,5,7\n3,8,1,6\nTotal,15,15,15",
            "top,4,9,2\nmiddle,3,5,7\nbottom,8,1,6\nsum,15,15,15",
            ",1,2,3,合计\n第一行,4,9,2,15\n第二行,3,5,7,15\n第三行,8,1,6,15\n合计,15,15,15,45",
            "My square is [[4, 9, 2], [3, 5, 7], [8, 1, 6]].",
        ],
    );
    assert_all_read_as(
        MAGIC,
        "3:8,,,,,7",
        &[
            "Lo Shu,,,\nfirst,8,,\nsecond,,,7\nthird,,,",
            "8,,,15\n,,7,15\n,,,15\n15,15,15,",
            "8 (a) (b)\n(c) (d) 7\n(e) (f) (g)",
            "8 x_1 x_2\nx_3 x_4 7\nx_5 x_6 x_7",
        ],
    );
    assert_eq!(read(MAGIC, ",,,\n,5,10,11\n,9,6,7\n,4,15,14"), "4:,,,,,5,10,11,,9,6,7,,4,15,14");
}

#[test]
fn of_several_boards_the_first_is_taken_and_that_is_said() {
    let squares = [
        "4 9 2\n3 5 7\n8 1 6\n\n8 1 6\n3 5 7\n4 9 2",
        "4 9 2\n3 5 7\n8 1 6\n8 1 6\n3 5 7\n4 9 2",
        "4 9 2\n3 5 7\n8 1 6\n\n16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1",
        "4,9,2\n3,5,7\n8,1,6\n,,\n8,,\n,,7\n,,",
        "4,9,2,,8,1,6\n3,5,7,,3,5,7\n8,1,6,,4,9,2",
        "4 9 2 3 5 7 8 1 6\n8 1 6 3 5 7 4 9 2",
        "[[4, 9, 2], [3, 5, 7], [8, 1, 6]]\n[[8, 1, 6], [3, 5, 7], [4, 9, 2]]",
        "[[[4, 9, 2], [3, 5, 7], [8, 1, 6]], [[8, 1, 6], [3, 5, 7], [4, 9, 2]]]",
        "Square 1\n4 9 2 15\n3 5 7 15\n8 1 6 15\nSquare 2\n8 1 6 15\n3 5 7 15\n4 9 2 15",
        "<table><tr><td>4<td>9<td>2<tr><td>3<td>5<td>7<tr><td>8<td>1<td>6</table><table><tr><td>1</table>",
        "\\begin{matrix}4&9&2\\\\3&5&7\\\\8&1&6\\end{matrix} \\begin{matrix}1\\end{matrix}",
    ];
    let queens = [
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
        ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
        "1: 2 4 1 3\n2: 3 1 4 2",
        "n = 4\na2 b4 c1 d3\na3 b1 c4 d2",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
    ];
    for (topic, wanted, texts) in
        [(MAGIC, "3:4,9,2,3,5,7,8,1,6", &squares[..]), (QUEENS, "4:1-2,2-4,3-1,4-3", &queens)]
    {
        assert_all_read_as(topic, wanted, texts);
        for text in texts {
            let (_, notes) = read_board(topic, text).unwrap();
            assert!(notes.iter().any(|note| note.id == id!("note-first-board")), "{text}");
        }
    }
}

#[test]
fn queens_are_found_in_sentences_and_beside_a_stated_size() {
    assert_all_read_as(
        QUEENS,
        "4:1-2,2-4,3-1,4-3",
        &[
            "The queens are at (1, 2), (2, 4), (3, 1) and (4, 3).",
            "(1,2), (2,4) and (3,1), (4,3)",
            "皇后在（1，2）、（2，4）、（3，1）和（4，3）。",
            "Put 4 queens on a2, b4, c1 and d3.",
            "The answer is [2, 4, 1, 3].",
            "y 2 4 1 3",
            "1. 2 4 1 3",
        ],
    );
    assert_all_read_as(
        QUEENS,
        "9:1-2,2-4,3-6",
        &[
            "size: 9\n2 4 6",
            "{'size': 9, 'queens': [(1, 2), (2, 4), (3, 6)]}",
            "On 9 by 9: a2, b4, c6",
        ],
    );
}

#[test]
fn a_list_needs_no_brackets_in_a_sentence() {
    assert_all_read_as(
        QUEENS,
        "4:1-2,2-4,3-1,4-3",
        &[
            "The solution is 2, 4, 1, 3.",
            "JobResult 2, 4, 1, 3",
            "The solution is 2 4 1 3.",
            "For 4 queens the answer is 2, 4, 1 and 3.",
            "Hello!\nI think it is 2, 4, 1, 3, is that right?",
            "The solutions are 2, 4, 1, 3 and 3, 1, 4, 2.",
            "答案是2,4,1,3。",
            "答案是 2、4、1和3。",
        ],
    );
    assert_all_read_as(
        MAGIC,
        "3:8,1,6,3,5,7,4,9,2",
        &[
            "Row by row it is 8, 1, 6, 3, 5, 7, 4, 9 and 2.",
            "Row 1: 8 1 6 = 15\nRow 2: 3 5 7 = 15\nRow 3: 4 9 2 = 15",
            "8 1 6    4 9 2\n3 5 7    3 5 7\n4 9 2    8 1 6",
            "<table><tr><td>8<td><input value=1><td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td>2</table>",
        ],
    );
}

#[test]
fn a_copied_table_keeps_its_empty_cells() {
    let cell = |text: &&str| format!("<td title=\"a>b\"><div><p>{text}</p></div></td>");
    let row = |cells: &[&str]| format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>());
    let (whole, middle) = (["&nbsp;", "1", "<br>"], row(&["3", "", "7"]));
    for html in [
        format!("<style>td {{}}</style><!-- <td> --><table>{}{middle}{}</table>", row(&whole), row(&["", "9", ""])),
        format!("<table><tr><td>Quiz<td><table>{}{middle}{}</table></table>", row(&whole[1..]), row(&["", "9"])),
        "<table><tr><th colspan=3>My quiz<tr><td><td>1<td><tr><td>3<td><td>7<tr><td><td>9<td></table>".into(),
    ] {
        assert_eq!(read(MAGIC, &clipboard_text(String::new(), &html)), "3:,1,,3,,7,,9", "{html}");
    }
    assert_eq!(clipboard_text("4 9 2".into(), "<p>4  9 2</p>"), "4 9 2");
    // The plain text of that copy, which cannot tell where its cells were.
    assert!(read(MAGIC, "1\t\n3\t\t7\n9\t").contains("row 2 has 3 cells"));
}

#[test]
fn a_file_that_is_not_text_is_named_by_its_kind() {
    let noise: Vec<u8> = (0..=255).cycle().skip(7).step_by(37).take(2000).collect();
    let file = |start: &[u8]| [start, &noise].concat();
    let sheet = "application/vnd.openxmlformats-officedocument.spreadsheetml.printing.shown";
    for (bytes, media_type, kind) in [
        (file(b"\xff\xd8\xff\xe0"), "", "a picture"),
        (file(b"\x89PNG\r\n\x1a\n"), "text/plain", "a picture"),
        (b"<svg/>".to_vec(), "image/svg+xml", "a picture"),
        (file(b"PK\x03\x04"), sheet, "a spreadsheet"),
        (file(b"PK\x03\x04"), "", "an archive"),
        (b"%PDF-1.7\n1 0 obj".to_vec(), "", "a PDF"),
        (file(b""), "", "not text"),
    ] {
        assert!(
            check_is_text(&bytes, media_type).unwrap_err().to_string().contains(kind),
            "{kind}"
        );
    }
    // Windows gives CSV the type of a spreadsheet.
    for text in [&b"BMS class\n4,9,2"[..], b"\xff\xfe\x1b\x6d\x66\x4e4\0", b"\xcb\xc4\x1a", b""] {
        assert_eq!(check_is_text(text, "application/vnd.ms-excel"), Ok(()), "{text:?}");
    }
}

#[test]
fn other_forms_of_queens() {
    assert_all_read_as(
        QUEENS,
        "4:1-2,2-4,3-1,4-3",
        &[
            "Solution 1:\n.Q..\n...Q\nQ...\n..Q.\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..",
            "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
            "-Q--\n---Q\nQ---\n--Q-",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,",
            "[[False, True, False, False], [False, False, False, True], [True, False, False, False], [False, False, True, False]]",
            "0e0,1e0,0e0,0e0\n0,0,0,1.0\n1,0.,0,0\n0,0,1E+00,0",
            "0100\n0001\n1000\n0010",
            "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
            "1Q2/3Q/Q3/2Q1",
            "n = 4\nQa2 Qb4 Qc1 Qd3",
            "x,y\n1,2\n2,4\n3,1\n4,3",
            "y,x,\n2,1,\n4,2,\n1,3,\n3,4,",
            "1,2 2,4 3,1 4,3",
            "x 1 2 3 4\ny 2 4 1 3",
            "[[0, 1], [1, 3], [2, 0], [3, 2]]",
            "queens = [2, 4, 1, 3]",
            "2413",
            "n=4: (1,2) (2,4) (3,1) (4,3)",
            "4\n2 4 1 3",
            "2 4 1 3\n3 1 4 2\n2",
            "1 2 3 4\n2 4 1 3",
            "2\n4\n1\n3",
        ],
    );
}

#[test]
fn what_is_doubtful_is_refused_with_its_line_and_cause() {
    for (topic, text, cause) in [
        (MAGIC, "Title\n4 9 2\n3 57\n8 1 6", "Line 3: row 2 has 2 cells"),
        (MAGIC, "4 9 2\n3 5 7\n8 1O 6", "Line 3: “1O”"),
        (MAGIC, "4 9 2\n3 5 7", "2 rows of 3"),
        (MAGIC, "1,234;2\n3;4", "“1,234”"),
        (MAGIC, "2,4,(1)\n1,,3\n4,5,3", "（1）"),
        (MAGIC, "2,4,1\n\"1,500\",,3\n4,5,3", "“1,500”"),
        (MAGIC, "2;4,5;1\n1.500;;3\n4;5;3", "“1.500”"),
        (MAGIC, "2;4,5;1\n1 500;;3\n4;5;3", "“1 500”"),
        (MAGIC, "#DIV/0!,,1\n,5,3\n7,,2", "“#DIV/0!”"),
        (QUEENS, "n/a,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0", "“n/a”"),
        (QUEENS, "inf,2\n2,4\n3,1\n4,3", "“inf”"),
        (QUEENS, "2 4 1.5 3", "“1.5” is not a whole number"),
        (QUEENS, "x,y\n,2\n2,4", "Line 2: a queen needs both x and y"),
        (QUEENS, "x\n1\n2\n3", "4 rows of 1 do not"),
        (MAGIC, "1 2 ... 9\n2 3 ... 1", "left out"),
        (MAGIC, "3516261924\n3327212325\n3192222720", "borders"),
        (MAGIC, "1 2\n3 1/0", "“1/0”"),
        (MAGIC, "1 2\n3 1234567890123456", "15 digits"),
        (MAGIC, "hello there", "No board"),
        (MAGIC, &"1 ".repeat(51 * 51), "limit is 50"),
        (MAGIC, &" ".repeat(MOST_BYTES + 1), "2 MB"),
        (MAGIC, &"7".repeat(MOST_BYTES), "far more cells"),
        (QUEENS, &",".repeat(MOST_BYTES), "far more cells"),
        (QUEENS, "2 4 1 9", "(4, 9)"),
        (QUEENS, "(1, 2) (1, 2)", "twice"),
        (QUEENS, ".Q..\n..Q\nQ...\n..Q.", "Line 2"),
        (QUEENS, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "“r”"),
        (QUEENS, "4 9 2\n3 5 7\n8 1 6", "not queens"),
    ] {
        let got = read(topic, text);
        assert!(got.starts_with("refused") && got.contains(cause), "{got} lacks {cause}");
    }
}

#[test]
fn the_largest_boards_are_read_in_their_bulkiest_forms() {
    let rule = "+---".repeat(200) + "+\n";
    let framed = format!("| Q {}|\n{rule}", "| . ".repeat(199)).repeat(200);
    let booleans = format!("[True{}],\n", ", False".repeat(199)).repeat(200);
    for text in [framed, booleans] {
        assert!(read(QUEENS, &text).starts_with("200:1-1,1-2,"));
    }
    let fractions = ("Fraction(-999999999999999, 999999999999998), ".repeat(50) + "\n").repeat(50);
    assert!(read(MAGIC, &fractions).starts_with("50:-9"));
    let padded = "\n".repeat(MOST_BYTES - 10) + "1 2\n3 4";
    assert_eq!(read(MAGIC, &padded), "2:1,2,3,4");
}

#[test]
fn a_dot_in_the_corner_is_a_blank_and_heads_no_labels() {
    assert_eq!(read(MAGIC, ". 0 1\n0 10 0\n1 0 10"), "3:,0,1,0,10,0,1,0,10");
}

#[test]
fn a_pasted_task_keeps_the_sum_and_the_numbers_that_it_states() {
    let board = "_ _ _\n_ 6 _\n_ _ 9";
    for (text, keys, note) in [
        (format!("Each line adds up to 18.\n{board}"), "numbers=any&sum=18", "adds up to 18"),
        (format!("{board}\n每行、每列的和都是18。"), "numbers=any&sum=18", "adds up to 18"),
        ("_ _ _ 18\n_ 6 _ 18\n_ _ 9 18\n18 18 18".into(), "numbers=any&sum=18", "adds up to 18"),
        (format!("Use the numbers 2 to 10.\n{board}"), "numbers=2,3,...,10", "2, 3, …, 10"),
        (format!("把2～10填入方格\n{board}"), "numbers=2,3,...,10", "2, 3, …, 10"),
        (format!("Add the numbers 2 to 10.\n{board}"), "numbers=2,3,...,10", "2, 3, …, 10"),
        (format!("Class 7, pages 11 to 19\n{board}"), "numbers=any", "With 1 to 9 there is no"),
    ] {
        let preview = Import::of_text(MAGIC, &text).preview();
        assert_eq!(
            preview.as_task.unwrap().to_keys(),
            format!("board=3:,,,,6g,,,,9g&{keys}"),
            "{text}"
        );
        assert!(english(&preview.reading.unwrap().1).contains(note), "{text}");
    }
}

#[test]
fn what_is_read_from_the_cases_survives_every_format() {
    for case in cases("pastes", "cases") {
        fuzzing::board(case["text"].as_str().unwrap());
    }
}

#[test]
fn encodings_are_told_apart() {
    assert_eq!(encodings(b"4\0 \09\0"), ["utf-16le"]);
    assert_eq!(encodings("四九二".as_bytes()), ["utf-8"]);
    assert!(encodings(b"\xcb\xc4").contains(&"gb18030"));
    // The second is the GB18030 bytes of the first, read as Big5.
    assert!(legibility("四九二") > legibility("侐嬝媼"));
}
