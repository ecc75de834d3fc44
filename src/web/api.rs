//! The functions behind the global `Zongheng`.

use std::rc::Rc;

use js_sys::{Array, Error, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use zongheng_core::number::Number;
use zongheng_core::refusal::Reason;
use zongheng_core::text::{Language, Message, id, message};

use super::dom::{field, object, text_of};
use super::files::{decode, guess_encoding};
use super::jobs::Jobs;
use super::runner::Runner;
use crate::Refusal;
use crate::magic::{self, Property};
use crate::notation::{check_is_text, check_length};
use crate::queens::{Queen, clashes};
use crate::state::{Keys, Request};
use crate::task::{Answer, Job, Work};
use crate::topic::Topic;

/// The object that a function was called with.
pub(super) struct Options<'a> {
    object: &'a JsValue,
    keys: Keys,
}

impl<'a> Options<'a> {
    /// Runs `call`, and turns its refusal into an `Error` with a `code`.
    pub fn with<T>(
        object: &'a JsValue,
        call: impl FnOnce(&Self) -> Result<T, Refusal>,
    ) -> Result<T, JsValue> {
        let options =
            Self { object, keys: Keys::gather(&|key| field(object, key).as_ref().map(text_of)) };
        call(&options).map_err(|refusal| {
            let error = Error::new(&options.say(&refusal.message()));
            let _ = Reflect::set(&error, &"code".into(), &refusal.code().into());
            error.into()
        })
    }

    pub fn say(&self, message: &Message) -> String {
        self.language().say(message).to_string()
    }

    fn request(&self) -> Result<Request, Refusal> {
        let mut request = Request::read(&self.keys);
        if request.refusals.is_empty() { Ok(request) } else { Err(request.refusals.remove(0)) }
    }

    pub fn size(&self) -> Result<Option<i32>, Refusal> {
        self.keys.get("n").map(Request::read_size).transpose()
    }

    fn board(&self, text: &str) -> Result<(Work, Vec<Message>), Refusal> {
        let (work, notes) = Work::read_sized(self.request()?.topic, text, self.size()?)?;
        work.check_size(self.size()?)?;
        Ok((work, notes))
    }

    fn language(&self) -> Language {
        self.keys.get("lang").and_then(Language::for_tag).unwrap_or(Language::ENGLISH)
    }

    /// `text` may also be the bytes of a file.
    fn text(&self) -> Result<String, Refusal> {
        match field(self.object, "text") {
            Some(bytes) if bytes.is_instance_of::<Uint8Array>() => {
                let bytes = Uint8Array::new(&bytes).to_vec();
                check_is_text(&bytes, "")?;
                check_length(bytes.len())?;
                Ok(decode(&bytes, guess_encoding(&bytes)))
            }
            text => Ok(text.as_ref().map(text_of).unwrap_or_default()),
        }
    }
}

#[wasm_bindgen]
pub fn construct(options: &JsValue) -> Result<JsValue, JsValue> {
    Options::with(options, |options| {
        let Request { topic, method, .. } = options.request()?;
        let n = options.size()?.unwrap_or(topic.default_size()).unsigned_abs();
        let board = topic.construct(method, n)?;
        let ((numbers, width), rows) = (board.numbers(), Array::new());
        for row in numbers.chunks(width) {
            rows.push(&Copied::new(row).map_err(|_| Reason::NoMemory)?.into());
        }
        let numbers =
            if topic == Topic::Queens { ("ys", rows.get(0)) } else { ("rows", rows.into()) };
        Ok(object(&[("valid", board.is_valid().into()), numbers]))
    })
}

#[wasm_bindgen]
extern "C" {
    /// As `js_sys` makes one, but a lack of memory is caught.
    #[wasm_bindgen(js_name = Int32Array)]
    type Copied;

    #[wasm_bindgen(constructor, js_class = "Int32Array", catch)]
    fn new(numbers: &[i32]) -> Result<Copied, JsValue>;
}

#[wasm_bindgen]
pub fn check(options: &JsValue) -> Result<JsValue, JsValue> {
    Options::with(options, |options| {
        let (work, notes) = options.board(&options.text()?)?;
        let mut fields =
            if work.topic == Topic::Queens { check_queens(&work) } else { check_square(&work)? };
        fields.push(("n", work.n.into()));
        fields.push(("notes", sentences(&notes, options.language())));
        Ok(object(&fields))
    })
}

type Fields = Vec<(&'static str, JsValue)>;

fn check_queens(work: &Work) -> Fields {
    let pair = |queen: &Queen| array(&mut [queen.x, queen.y].into_iter().map(Into::into));
    let all = work.queens();
    let found = clashes(work.n, all.iter().copied());
    let mut conflicts = found.iter().flat_map(|clash| {
        let queens = &clash.queens;
        (1..queens.len()).flat_map(move |second| {
            (0..second).map(move |first| {
                array(&mut [first, second].into_iter().map(|place| pair(&queens[place])))
            })
        })
    });
    let verdict = if !found.is_empty() {
        "conflict"
    } else if work.is_solved() {
        "solved"
    } else {
        "incomplete"
    };
    vec![
        ("queens", array(&mut all.iter().map(pair))),
        ("verdict", verdict.into()),
        ("conflicts", array(&mut conflicts)),
    ]
}

fn check_square(work: &Work) -> Result<Fields, Refusal> {
    let square = magic::Square::new(work.n, &work.numbers(), None, None)?;
    let verdict = square.verdict();
    let has_constant = verdict.has_equal_lines() || verdict == magic::Verdict::SemiMagic;
    let mut fields = vec![
        ("rows", rows(work)),
        ("verdict", verdict.id().into()),
        ("constant", number(has_constant.then(|| square.number(square.line_totals()[0].sum)))),
        ("normal", square.is_normal().into()),
    ];
    let (names, properties) = (
        ["associative", "pandiagonal", "mostPerfect", "bimagic", "concentric"],
        square.properties(),
    );
    fields.extend(
        names.into_iter().zip(Property::ALL.map(|property| properties.contains(&property).into())),
    );
    Ok(fields)
}

/// A search under way. Freeing it cancels the search.
#[wasm_bindgen]
pub struct Search {
    _runner: Rc<Runner<Jobs>>,
}

#[wasm_bindgen]
pub fn complete(options: &JsValue, on_answer: Function) -> Result<Search, JsValue> {
    Options::with(options, |options| {
        let (topic, text) = (options.request()?.topic, options.text()?);
        let (mut work, notes) = if text.trim().is_empty() {
            (Work::blank_for(topic, options.size()?, options.keys.get("numbers"))?, Vec::new())
        } else {
            options.board(&text).map(|(work, notes)| (work.locked(true), notes))?
        };
        if work.topic == Topic::Magic {
            // As text an empty array is "", which would mean that no numbers were given.
            let listed = field(options.object, "numbers").and_then(|list| list.dyn_into().ok());
            if listed.is_some_and(|list: Array| list.length() == 0) {
                return Err(Reason::Unreadable(message!("list-empty")).into());
            }
            for key in ["numbers", "sum"] {
                options.keys.get(key).map(|value| work.set_task_key(key, value)).transpose()?;
            }
            work.check_task()?;
        }
        let (job, language) = (Job::Solve(work.clone()), options.language());
        let reply = move |answer: Answer| {
            let result = completion(&work, &answer, notes.clone(), language);
            drop(on_answer.call1(&JsValue::NULL, &result));
        };
        Ok(Search { _runner: Jobs::start(job, reply) })
    })
}

fn completion(
    task: &Work,
    answer: &Answer,
    mut notes: Vec<Message>,
    language: Language,
) -> JsValue {
    let (solution, last) = (answer.work.as_ref(), task.n * task.n);
    let (name, board) = match task.topic {
        Topic::Queens => (
            "ys",
            solution.map(|work| array(&mut work.queens().iter().map(|queen| queen.y.into()))),
        ),
        Topic::Magic => ("rows", solution.map(rows)),
    };
    let mut fields =
        vec![("status", answer.count.id().into()), (name, board.unwrap_or(JsValue::NULL))];
    if task.assumes_numbers() {
        let would_do = answer.other_numbers_would_do;
        notes.push(message!(
            if would_do { id!("other-numbers-would-do") } else { id!("numbers-assumed") },
            last
        ));
        let assumed =
            [("numbers", format!("1-{last}").into()), ("otherNumbersWouldDo", would_do.into())];
        fields.push(("assumed", object(&assumed)));
    }
    fields.push(("notes", sentences(&notes, language)));
    object(&fields)
}

fn sentences(messages: &[Message], language: Language) -> JsValue {
    array(&mut messages.iter().map(|message| language.say(message).to_string().into()))
}

fn array(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

fn rows(work: &Work) -> JsValue {
    array(
        &mut work
            .numbers()
            .chunks(work.n as usize)
            .map(|row| array(&mut row.iter().copied().map(number))),
    )
}

/// A safe integer as a number, anything else as a string, and a blank as `null`.
fn number(number: Option<Number>) -> JsValue {
    match number.map(|number| (number.whole(), number.written_as_decimal(false))) {
        Some((Some(whole), _)) if whole.unsigned_abs() < 1 << 53 => (whole as f64).into(),
        Some((_, fraction)) => fraction.to_string().into(),
        None => JsValue::NULL,
    }
}
