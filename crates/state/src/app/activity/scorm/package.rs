//! The zip file that a teacher uploads to a course system.

use std::io::Write;

use rawzip::ZipArchiveWriter;
use zongheng_core::text::Language;
use zongheng_draw::svg::escaped;

use crate::activity::Activity;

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
