//! Implements `Zongheng.prove`, which tells a script at exactly which sizes a rule works.

use std::rc::Rc;

use js_sys::Function;
use serde_json::json;
use wasm_bindgen::prelude::*;
use zongheng_core::Key;
use zongheng_core::method::MethodCall;
use zongheng_core::survey::{Surface, Trial};
use zongheng_core::task::read_flag;
use zongheng_core::theorem::SizeSet;
use zongheng_state::{Request, SurveyReply, SurveyRequest};

use super::api::{Options, to_js};
use super::runner::Runner;
use super::surveys::Surveys;

/// A `Proving` is a script's handle to a running proof. Freeing the handle cancels the proof.
#[wasm_bindgen]
pub struct Proving {
    _runner: Rc<Runner<Surveys>>,
}

/// Starts proving the method or the rule in `options`, and later calls `on_answer` with the result.
/// Options that cannot be read give an `Error` at once.
#[wasm_bindgen]
pub fn prove(options: &JsValue, on_answer: Function) -> Result<Proving, JsValue> {
    Options::with(options, |options| {
        let (Request { topic, method, rule, .. }, language) =
            (options.request()?, options.language());
        if let Some(own) = topic.methods().rule_language().filter(|own| own.outline.id == method) {
            (own.check)(&rule).map_err(|error| error.refusal)?;
        }
        let torus = read_flag(Key::Torus, options.keys.get(Key::Torus).unwrap_or_default())?;
        let surface = if torus == Some(true) { Surface::Torus } else { Surface::Flat };
        let runner = Runner::in_worker(move |reply| {
            let SurveyReply::Proved(_, result) = reply else { return };
            let answer = match result {
                Ok(theorem) => {
                    let SizeSet { modulus, remainders, from, below } = &theorem.sizes;
                    json!({ "status": "proved", "modulus": modulus, "remainders": remainders, "from": from, "below": below })
                }
                Err(reason) => {
                    json!({ "status": "not-proved", "reason": language.say(&reason.message()).to_string() })
                }
            };
            drop(on_answer.call1(&JsValue::NULL, &to_js(&answer)));
        });
        let method = MethodCall { id: method, rule: &rule };
        runner.send(SurveyRequest::Prove(Trial { topic, method, surface }.into()));
        Ok(Proving { _runner: runner })
    })
}
