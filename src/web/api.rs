//! Implements `construct`, `check` and `complete` of the global `Zongheng` object, and reads the
//! options that all its functions share. `static/element/api.js` wraps these exports.

use std::rc::Rc;

use js_sys::{Array, Error, Function, Reflect, Uint8Array};
use serde::Serialize;
use serde_json::{Value, json};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use zongheng_core::Key;
use zongheng_core::layout::Occupancy;
use zongheng_core::method::MethodCall;
use zongheng_core::notation::{check_is_text, check_length, read_numbers};
use zongheng_core::number::Number;
use zongheng_core::refusal::Reason;
use zongheng_core::search::Count;
use zongheng_core::sequence::Sequence;
use zongheng_core::task::{Work, WorkReading};
use zongheng_core::text::{Language, Message, id, message};
use zongheng_state::{AskedNumbers, Job, JobResult, Keys, Request, check_size, read_work};

use super::dom::{field, object, text_of};
use super::files::{decode, guess_encoding};
use super::jobs::Jobs;
use super::runner::Runner;
use crate::Refusal;

/// `Options` is the object that a script passed to an API function.
pub(super) struct Options<'a> {
    object: &'a JsValue,
    /// The object's properties that are also link keys, such as `n` and `topic`, as text.
    pub keys: Keys,
}

impl<'a> Options<'a> {
    /// Reads `object` and runs `call` on it. A refusal becomes a JavaScript `Error` with a `code`,
    /// and with a message in the caller's language.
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

    /// Returns a message as plain text in the caller's language.
    pub fn say(&self, message: &Message) -> String {
        self.language().say(message).to_string()
    }

    /// Returns the option `key` as an array, or `None` if it is absent. Any other value is refused.
    pub fn list(&self, key: &'static str) -> Result<Option<Array>, Refusal> {
        let bad = |value: JsValue| {
            Reason::BadValue { key, value: text_of(&value), allowed: "[…]".into() }.into()
        };
        field(self.object, key).map(|list| list.dyn_into().map_err(bad)).transpose()
    }

    /// Refuses `numbers: []`. An empty array converts to an empty string, which would otherwise
    /// mean that no numbers were given.
    pub fn refuse_empty_list(&self) -> Result<(), Refusal> {
        match self.list("numbers") {
            Ok(Some(list)) if list.length() == 0 => {
                Err(Reason::Unreadable(message!("list-empty")).into())
            }
            _ => Ok(()),
        }
    }

    /// Returns the topic, method and rule that the options ask for, or the first refusal among
    /// them.
    pub fn request(&self) -> Result<Request, Refusal> {
        let mut request = Request::read(&self.keys);
        if request.refusals.is_empty() { Ok(request) } else { Err(request.refusals.remove(0)) }
    }

    /// Returns the option `n`, or `None` if it is absent.
    pub fn size(&self) -> Result<Option<i32>, Refusal> {
        self.keys.get(Key::Size).map(Request::read_size).transpose()
    }

    /// Reads a board from text, and returns it with a note for each guess that reading it took.
    fn board(&self, text: &str) -> Result<(Work, Vec<Message>), Refusal> {
        let WorkReading { work, notes, .. } = read_work(self.request()?.topic, text, self.size()?)?;
        check_size(&work, self.size()?)?;
        Ok((work, notes))
    }

    /// Returns the language of the option `lang`, or English if that is absent or unknown.
    pub fn language(&self) -> Language {
        self.keys.get(Key::Language).and_then(Language::for_tag).unwrap_or(Language::ENGLISH)
    }

    /// Returns the option `text`, which may be a string or the bytes of a file.
    pub fn text(&self) -> Result<String, Refusal> {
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

/// Constructs a board by the requested method, and returns its numbers and whether they verify.
#[wasm_bindgen]
pub fn construct(options: &JsValue) -> Result<JsValue, JsValue> {
    Options::with(options, |options| {
        let Request { topic, method, rule, .. } = options.request()?;
        options.refuse_empty_list()?;
        let asked = AskedNumbers::read(topic, options.keys.get(Key::Numbers).unwrap_or_default())?;
        let n = options.size()?.or(asked.size(topic)).unwrap_or(topic.profile().default_size);
        let board = topic.construct(MethodCall { id: method, rule: &rule }, n.unsigned_abs())?;
        asked.check(topic, method, n)?;
        let ((ranks, width), rows) = (board.numbers(), Array::new());
        for row in ranks.chunks(width) {
            rows.push(&numbers_to_js(row, &asked.sequence, ranks.len())?);
        }
        let numbers = match topic.occupancy() {
            Occupancy::OnePerColumn | Occupancy::FullNetwork => rows.get(0),
            Occupancy::FullGrid => rows.into(),
        };
        Ok(object(&[("valid", board.is_valid().into()), (topic.profile().result_field, numbers)]))
    })
}

/// Returns the numbers of some ranks, on a board of `count` cells. They are an `Int32Array` if all
/// the board's numbers fit one, and otherwise an array in which a fraction is a string.
fn numbers_to_js(ranks: &[i32], numbers: &Sequence, count: usize) -> Result<JsValue, Refusal> {
    let copied = |row: &[i32]| Ok(Copied::new(row).map_err(|_| Reason::NoMemory)?.into());
    if numbers.is_usual() {
        return copied(ranks);
    }
    let small = |number: Number| i32::try_from(number.whole()?).ok();
    let row = ranks.iter().map(|&rank| numbers.term(rank));
    if numbers.terms(count).into_iter().all(|number| small(number).is_some()) {
        copied(&row.filter_map(small).collect::<Vec<_>>())
    } else {
        Ok(to_js(&row.map(Number::to_json).collect()))
    }
}

#[wasm_bindgen]
extern "C" {
    /// A `Copied` is an `Int32Array`. Unlike the constructor in `js_sys`, this binding returns an
    /// error when there is not enough memory for the copy.
    #[wasm_bindgen(js_name = Int32Array)]
    type Copied;

    #[wasm_bindgen(constructor, js_class = "Int32Array", catch)]
    fn new(numbers: &[i32]) -> Result<Copied, JsValue>;
}

/// Reads the board in the option `text`, and returns the verifier's report on it.
#[wasm_bindgen]
pub fn check(options: &JsValue) -> Result<JsValue, JsValue> {
    Options::with(options, |options| {
        let (work, notes) = options.board(&options.text()?)?;
        let mut report = work.rules.report(&work.cells)?;
        report["n"] = work.n().into();
        report["notes"] = sentences(&notes, options.language());
        Ok(to_js(&report))
    })
}

/// A `Search` is a script's handle to a running search. Freeing the handle cancels the search.
#[wasm_bindgen]
pub struct Search {
    _runner: Rc<Runner<Jobs>>,
}

impl Search {
    /// Starts a job in a worker, and calls `on_answer` when it ends.
    pub(super) fn start(job: Job, on_answer: impl Fn(JobResult) + 'static) -> Self {
        Self { _runner: Jobs::start(job, on_answer) }
    }
}

/// Starts searching for a way to complete a partly filled board, and later calls `on_answer` with
/// the result. Options that cannot be read give an `Error` at once.
#[wasm_bindgen]
pub fn complete(options: &JsValue, on_answer: Function) -> Result<Search, JsValue> {
    Options::with(options, |options| {
        let (topic, text) = (options.request()?.topic, options.text()?);
        let (mut work, notes) = if text.trim().is_empty() {
            (Work::blank_for(topic, options.size()?, options.keys.get(Key::Numbers))?, Vec::new())
        } else {
            options.board(&text).map(|(work, notes)| (work.locked(true), notes))?
        };
        if work.topic.takes_numbers() {
            options.refuse_empty_list()?;
            for key in [Key::Numbers, Key::Sum] {
                options.keys.get(key).map(|value| work.set_task_key(key, value)).transpose()?;
            }
            work.check()?;
            // Only `analyse` takes more numbers than cells.
            let (listed, cells) = (
                options.keys.get(Key::Numbers).map(read_numbers),
                work.cells.layout().cell_count(),
            );
            if let Some(count) =
                listed.and_then(Result::ok).map(|list| list.len()).filter(|&count| count > cells)
            {
                return Err(Reason::Unreadable(message!("wrong-count-exact", count, cells)).into());
            }
        }
        let (job, language) = (Job::Solve(work.clone()), options.language());
        let reply = move |answer: JobResult| {
            let mut result = json!({ "status": answer.count.id() });
            let solution = answer.work.as_ref().map(|work| work.rules.report_solution(&work.cells));
            result[work.topic.profile().result_field] = solution.into();
            let result = with_notes(result, &work, &answer, notes.clone(), language);
            drop(on_answer.call1(&JsValue::NULL, &to_js(&result)));
        };
        Ok(Search::start(job, reply))
    })
}

/// Adds to `result` a note for each guess that was made, including the guess about which numbers
/// the task uses.
pub(super) fn with_notes(
    mut result: Value,
    task: &Work,
    answer: &JobResult,
    mut notes: Vec<Message>,
    language: Language,
) -> Value {
    if let Some(last) = task.assumed_last() {
        let would_do = answer.other_numbers_would_do;
        notes.push(message!(
            if would_do { id!("other-numbers-would-do") } else { id!("numbers-assumed") },
            last
        ));
        result["assumed"] =
            json!({ "numbers": format!("1-{last}"), "otherNumbersWouldDo": would_do });
    }
    let is_open =
        answer.analysis.is_some() || matches!(answer.count, Count::GaveUp | Count::AtLeastOne);
    if let Some(bound) = task.rules.search_bound(&task.cells).filter(|_| is_open) {
        notes.push(message!("search-bound", bound));
        result["searchedUpTo"] = bound.into();
    }
    result["notes"] = sentences(&notes, language);
    result
}

fn sentences(messages: &[Message], language: Language) -> Value {
    messages.iter().map(|message| language.say(message).to_string()).collect()
}

/// Converts JSON to plain JavaScript values. The conversion fails only on an integer that
/// JavaScript cannot hold exactly, and the puzzles write such integers as strings.
pub(super) fn to_js(value: &Value) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
