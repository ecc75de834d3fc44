//! Implements `Zongheng.analyse`, which tells a script how many solutions a task has, and which
//! line sums and answers are possible.

use js_sys::{Array, Function, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use zongheng_core::board::Spot;
use zongheng_core::task::{Analysis, Values, Ways, Work};
use zongheng_state::{Job, JobResult, LineGroup, Problem};

use super::api::{Options, Search, to_js, with_notes};
use super::dom::{field, text_of};

/// Starts analysing the task that `options` describes, and later calls `on_answer` with the result.
/// Options that cannot be read give an `Error` at once.
#[wasm_bindgen]
pub fn analyse(options: &JsValue, on_answer: Function) -> Result<Search, JsValue> {
    Options::with(options, |options| {
        options.refuse_empty_list()?;
        let texts = |list: Array| {
            list.iter()
                .map(
                    |item| if item.is_null_or_undefined() { String::new() } else { text_of(&item) },
                )
                .collect()
        };
        let lines =
            |lines: Array| lines.iter().map(|line| texts(Array::of1(&line).flat(1))).collect();
        let group = |group: JsValue| LineGroup {
            lines: field(&group, "lines")
                .and_then(|own| own.dyn_into().ok())
                .map(lines)
                .unwrap_or_default(),
            sum: field(&group, "sum").as_ref().map(text_of).unwrap_or_default(),
        };
        let problem = Problem {
            keys: options.keys.clone(),
            // A square's cells may come in rows.
            cells: options.list("cells")?.map(|cells| texts(cells.flat(1))),
            lines: options.list("lines")?.map(lines),
            groups: options.list("groups")?.map(|groups| groups.iter().map(group).collect()),
            text: options.text()?,
        };
        let ((task, notes), language) =
            (problem.task(options.request()?.topic)?, options.language());
        let job = Job::Analyse(task.clone());
        Ok(Search::start(job, move |answer: JobResult| {
            let Analysis { ways, unique, sums, answers } =
                answer.analysis.clone().unwrap_or(Analysis::UNKNOWN);
            let example =
                answer.work.as_ref().map(|work| flattened(work.rules.report_solution(&work.cells)));
            let mut result =
                json!({ "example": example, "sums": listed(&sums), "answers": listed(&answers) });
            if !task.topic.takes_numbers() {
                add_pieces(&mut result, &task, answer.work.as_ref());
            }
            let result = to_js(&with_notes(result, &task, &answer, notes.clone(), language));
            let count = match ways {
                Ways::Exactly(count) => count.into(),
                Ways::Endless => "infinite".into(),
                Ways::Unknown => JsValue::NULL,
            };
            let _ = Reflect::set(&result, &"count".into(), &count);
            let _ =
                Reflect::set(&result, &"unique".into(), &unique.map_or(JsValue::NULL, Into::into));
            drop(on_answer.call1(&JsValue::NULL, &result));
        }))
    })
}

/// Adds the number of pieces and the squares of one solution. Only plain queens have an `example`,
/// because that lists one piece for each column.
fn add_pieces(result: &mut Value, task: &Work, solution: Option<&Work>) {
    let squares = solution.map(|Work { cells, .. }| {
        let pair = |(spot, _): (Spot, _)| [spot.column + 1, cells.rows() - spot.row];
        let mut squares: Vec<_> = cells.entries().map(pair).collect();
        squares.sort_unstable();
        squares
    });
    let pieces = task.rules.pieces_needed(&task.cells).or(squares.as_ref().map(Vec::len));
    (result["pieces"], result["squares"]) = (json!(pieces), json!(squares));
    if !task.is_plain_queens() {
        result["example"] = Value::Null;
    }
}

/// Joins the rows of a solution into one list, in the order of the option `cells`.
fn flattened(rows: Value) -> Value {
    let Value::Array(rows) = rows else { return rows };
    rows.into_iter()
        .flat_map(|row| if let Value::Array(cells) = row { cells } else { vec![row] })
        .collect()
}

/// Returns a set of possible values as JSON: an array, `"any"`, or null if the set is unknown.
fn listed(values: &Values) -> Value {
    match values {
        Values::These(numbers) => numbers.iter().map(|number| number.to_json()).collect(),
        Values::Endless => "any".into(),
        Values::Unknown => Value::Null,
    }
}
