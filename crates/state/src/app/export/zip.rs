//! Packs text files into a zip archive, which is what a SCORM package and a Word document both are.

use std::io::Write;

use rawzip::ZipArchiveWriter;
use zongheng_draw::svg::escaped;

/// Returns the bytes of an archive that holds each named text, deflated.
pub(crate) fn zip(files: &[(&str, &str)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let (mut entry, config) = archive
            .new_file(*name)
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

/// Returns a user's text in a form that may stand in an XML file.
pub(crate) fn xml_text(text: &str) -> String {
    // XML cannot hold most control characters, or these two noncharacters.
    let is_allowed =
        |character: &char| !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}');
    escaped(&text.chars().filter(is_allowed).collect::<String>())
}
