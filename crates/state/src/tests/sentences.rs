//! The build checks that each message has its sentences. This checks that no sentence is left over.

use std::fs;
use std::path::Path;

use zongheng_core::text::MessageId;

fn rust_code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("tests") || path.ends_with("test_support") => String::new(),
        Ok(entries) => entries.map(|entry| rust_code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_sentence_is_said() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = rust_code(&root.join("src")) + &rust_code(&root.join("crates"));
    let code = code + &rust_code(&root.join("static/levels"));
    let is_quoted = |text: &str| code.contains(&format!("\"{text}\""));
    // `choice_enum!` joins its key to each of its ids.
    let is_label = |name: &str| {
        name.split_once('-').is_some_and(|(key, id)| {
            code.contains(&format!(", \"{key}\", {{")) && code.contains(&format!("= \"{id}\""))
        })
    };
    let unsaid: Vec<_> = MessageId::all()
        .map(MessageId::name)
        .filter(|name| !name.starts_with("loader-") && !is_quoted(name) && !is_label(name))
        .collect();
    assert_eq!(unsaid, [""; 0]);
}
