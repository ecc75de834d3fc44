//! Tests of the answer reader, on answers as pupils type them.

use serde_json::Value;

use super::AnswerForm::{self, Count, List, OneNumber};
use super::{read_answer, read_answer_for};
use crate::expression::{ALPHABET, Parser};
use crate::notation::read_number;
use crate::number::Number;
use crate::text::Language;

const FORMS: [AnswerForm; 3] = [OneNumber, Count, List];

fn written(values: &[Number]) -> String {
    values.iter().map(Number::to_string).collect::<Vec<_>>().join("; ")
}

/// Returns the readings with bars between them, or the refusal.
fn read(text: &str, form: AnswerForm) -> String {
    match read_answer(text, form) {
        Ok(readings) => readings.iter().map(|own| written(own)).collect::<Vec<_>>().join(" | "),
        Err(refusal) => format!("refused: {refusal}"),
    }
}

/// Checks each case in each form. A case pairs the expected result with bar-separated texts.
fn assert_read(forms: &[AnswerForm], cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for &(wanted, texts) in cases {
        for (text, &form) in texts.split('|').flat_map(|text| forms.iter().map(move |f| (text, f)))
        {
            let got = read(text, form);
            let is_right = match wanted.strip_prefix("refused: ") {
                Some(cause) => got.starts_with("refused") && got.contains(cause),
                None => got == wanted,
            };
            wrong.extend((!is_right).then(|| format!("{text} as {form:?}: {got}")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_case_is_read_as_expected() {
    let file = include_str!("../../../../../tests/data/answers.json");
    let file: Value = serde_json::from_str(file).unwrap();
    for case in file["cases"].as_array().unwrap() {
        let typed = case["typed"].as_str().unwrap();
        let answer = case["answer"].as_array().unwrap().iter();
        let answer: Vec<_> =
            answer.map(|own| read_number(own.as_str().unwrap()).unwrap()).collect();
        for form in [OneNumber, List] {
            let readings = read_answer(typed, form).unwrap_or_default();
            match case["expect"].as_str().unwrap() {
                "right" => assert_eq!(readings, std::slice::from_ref(&answer), "{typed}"),
                "right-or-ask" => assert!(readings.contains(&answer), "{typed}"),
                _ => assert!(!readings.contains(&answer), "{typed}"),
            }
        }
    }
}

#[test]
fn one_number_is_read_however_it_is_dressed() {
    assert_read(
        &FORMS,
        &[
            ("15", "15|１５| 15. |15。|15!|(15)|+15|15个|十五個點。|15 dots|15 Ways.|fifteen|15th"),
            ("15", "答：15（个）|答案是15|一共有15种方法|第15行|Row 15|The answer is 15.|=15"),
            ("15", "x=15|X ＝ 15|15=x|x是15|x is 15|sum = 15|幻和是15|和为15|There are 15 ways"),
            ("15", "4+9+2=15次|3x5=15|3 × 5 = 15|45:3=15|15=4+9+2|x=45÷3=15|(4+1)*3=15|20-5=15"),
            ("15", "解：x=15|30/2=15|45÷3=15（个）。答：15个。|the value of x is 15"),
            ("2", "两种|兩個|贰|two ways|②|4 / 2"),
            (
                "2",
                "two different ways|2組解|有两种不同的摆法|2 possible arrangements|2 ways in all",
            ),
            ("9", "9顆|9颗棋子|九个圆点|9枚"),
            ("-3", "- 3|minus 3|I think -3|−3|负三|負3|x = - 3|－３|2-5=-3"),
            ("1/2", "二分之一|2分之1|½|x = 1/2|1 /2|百分之五十"),
            ("3/2", "1又1/2|一又二分之一|1 1/2|1½|1 又 1/2|3 / 2"),
            ("-3/2", "-1 1/2|负一又二分之一|-1½"),
            ("1.5", "1。5|１．５|一点五|1點5|3÷2=1.5|1。5。"),
            ("0.5", "0,5|0，5|.5|x=0,5|零点五"),
            ("4096", "4 096|4\u{202f}096|4'096|四千零九十六|2^12"),
            ("14200", "一万四千二百|1万4200|一萬四千二|1.42万"),
            ("1234567", "1.234.567|一百二十三万四千五百六十七"),
        ],
    );
}

#[test]
fn a_list_is_a_list_in_every_form() {
    assert_read(
        &FORMS,
        &[
            ("4; 5", "x=4 or x=5|4或5|4 and 5|4和5|4、5|4, 5|4; 5|4 5|x=4,x=5|x1=4 x2=5|4个或5个"),
            ("4; 5", "8÷2=4 or 15÷3=5|either 4 or 5|第4行和第5行|x = 4 x = 5|4 10/2|x可以是4或者5"),
            ("1; 4; 7", "1 4 7|1,4,7|1，4，7。|{1, 4, 7}|x = 1, 4, or 7|1, 4, …, 7|x=1 4 7"),
            ("4; 1", "(4,1)|(4, 1)|[4,1]"),
            ("7; 1; 4", "7、1 or 8/2"),
            ("0; 5", "0, 5|0、5|0 5"),
            ("0; 5; 10", "0,5,10"),
            ("1; -3", "1 -3|1,-3|1, - 3"),
            ("1/2; 3/2", "1/2,3/2|1/2 3/2|1/2, 1 1/2"),
            ("0.5; 1.5", "0,5 or 1,5|0.5,1.5"),
            ("1; 2; 3", "1 to 3|1到3|1~3"),
        ],
    );
}

#[test]
fn the_form_chooses_among_the_meanings_of_a_mark() {
    for (text, one_number, count, list) in [
        ("1,5", "1.5", "1; 5 | 1.5", "1; 5 | 1.5"),
        ("2,680", "2680 | 2.68", "2680", "2680 | 2; 680 | 2.68"),
        ("2,000", "2000 | 2", "2000", "2000 | 2"),
        ("4，096", "4096 | 4.096", "4096", "4096 | 4.096"),
        ("2 680", "2680", "2680", "2680 | 2; 680"),
        ("1 and 1/2", "3/2", "3/2 | 1; 1/2", "3/2 | 1; 1/2"),
        ("45÷3=15，15÷3=5", "5", "5", "5 | 15; 5"),
    ] {
        assert_eq!(FORMS.map(|form| read(text, form)), [one_number, count, list], "{text}");
    }
    assert_read(&[List], &[("1; 2; 3", "1-3|1 - 3")]);
    assert_read(&[OneNumber, Count], &[("refused: Work it out", "1-3")]);
}

#[test]
fn a_refusal_names_its_cause() {
    assert_read(
        &FORMS,
        &[
            ("refused: what the answer is", "x!=5|x≠5|x<=5|x>=5|x ≥ 5|>5|not 5|x is not 5|不是5"),
            ("refused: what the answer is", "more than 5|x大于5|5以上"),
            ("refused: not what the question asks", "2x=5|x+1=5|-x=5|x²=5|5=2x|xy=5|2 x = 5|x/2=5"),
            ("refused: “15÷4” is 15/4", "15÷4=5|x=15÷4=5|5=15÷4"),
            ("refused: “4+9” is 13", "4+9=13+2=15"),
            ("refused: divides by zero", "5÷0=5"),
            ("refused: Work it out", "4+9+2|15÷3|x=3×5|9-4|4 + 1|1 +4|3 or 9-4"),
            ("refused: is not a number", "lots|half|15个半|15 hundred|个|x|x=|5x|5%|1/0|3 times 5"),
            ("refused: is not a number", "5 is wrong|十二十三|twenty one|,|5 squared"),
            ("refused: Write your answer", "| "),
            ("refused: 15 digits", "1234567890123456"),
        ],
    );
}

#[test]
fn only_the_expression_that_is_asked_for_may_be_named() {
    let asked = Parser::read_all("y + z", ALPHABET).unwrap();
    for text in ["y+z=12", "z + y = 5 + 7 = 12", "12", "答：y+z=12"] {
        assert_eq!(read_answer_for(text, &asked), Ok(vec![vec![12.into()]]), "{text}");
    }
    for text in ["y=12", "y-z=12"] {
        assert!(read_answer_for(text, &asked).unwrap_err().to_string().contains("not what"));
    }
}

#[test]
fn any_text_is_refused_in_words_or_has_readings_that_read_back() {
    let pieces: Vec<_> =
        "0|1|2|5|12|096|680|,|,| | |.|/|-|=|x|+|÷|。|、| or | and |又|分之|万|二|十|个|(|)|½|²|...|e|:"
            .split('|')
            .collect();
    let (mut random, mut readable) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..4000 {
        let length = random.usize(1..7);
        let text: String = (0..length).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let form = FORMS[random.usize(..FORMS.len())];
        match read_answer(&text, form) {
            Ok(readings) => {
                readable += 1;
                assert!(!readings.is_empty(), "{text}");
                for values in readings {
                    assert!(!values.is_empty(), "{text}");
                    assert_eq!(read_answer(&written(&values), form), Ok(vec![values]), "{text}");
                }
            }
            Err(refusal) => {
                assert!(Language::all().all(|own| own.try_say(&refusal.message()).is_some()))
            }
        }
    }
    assert!(readable > 400, "{readable}");
}
