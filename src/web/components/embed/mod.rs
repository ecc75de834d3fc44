//! Draws the parts that depend on where the app is hosted: the diagram for someone else's page, the
//! warning about a frame from another site, the offer of an update, and the link to the manual.

mod diagram;
mod foreign_frame;
mod manual;
mod update;

pub(super) use self::diagram::diagram;
pub(super) use self::foreign_frame::foreign_frame_warning;
pub(super) use self::manual::ManualLink;
pub(super) use self::update::UpdateOffer;
