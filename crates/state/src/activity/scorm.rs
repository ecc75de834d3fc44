//! An activity in a course system, by SCORM 1.2: the package, and the values that are reported.

use std::io::Write;

use rawzip::ZipArchiveWriter;
use zongheng_core::text::Language;
use zongheng_draw::svg::escaped;

use super::{Activity, Record, Run};
use crate::saved::{Item, Saved};

/// What `cmi.suspend_data` holds.
const MOST_SUSPEND_DATA: usize = 4096;

/// `page` is the single file, set to open the activity.
pub fn package(
    activity: &Activity,
    language: Language,
    page: &str,
) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in
        [("imsmanifest.xml", manifest(activity, language).as_str()), ("index.html", page)]
    {
        let (mut entry, config) = archive
            .new_file(name)
            .compression_method(rawzip::CompressionMethod::DEFLATE)
            .start()?;
        // The wrapper measures the text as it passes, and the entry gets it deflated.
        let mut measured = config.wrap(std::io::sink());
        measured.write_all(text.as_bytes())?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1))?;
        entry.finish(measured.finish()?.1)?;
    }
    archive.finish()
}

fn manifest(activity: &Activity, language: Language) -> String {
    // XML has no way to hold these.
    let is_allowed = |sign: &char| !sign.is_control() && !matches!(sign, '\u{fffe}' | '\u{ffff}');
    let title = escaped(&activity.name(language).chars().filter(is_allowed).collect::<String>());
    let id = activity.fingerprint();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="zongheng-{id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{title}</title>
      <item identifier="item" identifierref="resource"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="resource" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
"#
    )
}

/// What the system has kept, in place of the browser's storage. It gives a name as "Last, First".
pub fn resumed(student_name: &str, suspend_data: &str) -> Saved {
    let mut saved = Saved::default();
    saved.set(Item::Name, Some(student_name.into()));
    if let Ok(record) = Record::unpacked(suspend_data) {
        saved.set(Item::Record(&record.activity), Some(record.to_text()));
    }
    saved
}

/// Each element of the data model, with its value.
pub fn report(run: &Run) -> Vec<(&'static str, String)> {
    let (own, scored) = run.score();
    let is_complete = run.is_finished() && (scored > 0 || run.current().is_none());
    let status = if is_complete { "completed" } else { "incomplete" };
    let mut values = vec![
        ("cmi.core.lesson_status", status.into()),
        ("cmi.suspend_data", suspend_data(&run.record)),
        ("cmi.core.exit", "suspend".into()),
    ];
    if let Some(score) = (100 * own).checked_div(scored) {
        values.extend([
            ("cmi.core.score.min", "0".into()),
            ("cmi.core.score.max", "100".into()),
            ("cmi.core.score.raw", score.to_string()),
        ]);
    }
    values
}

/// Where room is short the longest boards go, those of finished pages first. Every outcome stays.
fn suspend_data(record: &Record) -> String {
    let mut record = Record { name: String::new(), ..record.clone() };
    loop {
        let packed = record.packed();
        let kept = record.pages.iter_mut().filter(|page| page.board.len() + page.answer.len() > 0);
        match kept.max_by_key(|page| (page.is_done, page.board.len() + page.answer.len())) {
            Some(page) if packed.len() > MOST_SUSPEND_DATA => {
                (page.board, page.answer) = (String::new(), String::new())
            }
            _ => return packed,
        }
    }
}
