//! Builds the zip file that a teacher uploads to a course system.

use zongheng_core::text::Language;

use crate::activity::Activity;
use crate::app::export::zip::{xml_text, zip};

/// Returns the bytes of a SCORM package. `page` is the app as a single HTML file, set to open the
/// activity.
pub fn package(
    activity: &Activity,
    language: Language,
    page: &str,
) -> Result<Vec<u8>, rawzip::Error> {
    zip(&[("imsmanifest.xml", &manifest(activity, language)), ("index.html", page)])
}

fn manifest(activity: &Activity, language: Language) -> String {
    let title = xml_text(&activity.name(language));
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
