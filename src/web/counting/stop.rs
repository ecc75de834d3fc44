//! Remembers that the user has stopped the lesson's count, so that the count does not restart by
//! itself.

use web_sys::Storage;

/// The item in the tab's session storage that holds the size at which Stop was pressed.
const ITEM: &str = "zongheng:count-stopped";

/// A `StoppedSize` is the board size at which the user pressed Stop, if any. Asking for another
/// size starts a count as usual.
pub(in crate::web) struct StoppedSize(Option<i32>);

impl StoppedSize {
    /// Returns whether the count of size `n` is stopped.
    pub fn is(&self, n: i32) -> bool {
        self.0 == Some(n)
    }

    /// Records a stop at a size, or with `None` that the count goes on. With `outlasts_reload` the
    /// change is also written to the tab's session storage.
    pub fn set(&mut self, size: Option<i32>, outlasts_reload: bool) {
        self.0 = size;
        if outlasts_reload && let Some(storage) = session_storage() {
            // If the browser refuses the write, the stop still holds until the page is left.
            let _ = match size {
                Some(size) => storage.set_item(ITEM, &size.to_string()),
                None => storage.remove_item(ITEM),
            };
        }
    }
}

impl Default for StoppedSize {
    /// Starts from the stop that this tab recorded before it was reloaded, if any.
    fn default() -> Self {
        Self(session_storage().and_then(|storage| storage.get_item(ITEM).ok()??.parse().ok()))
    }
}

fn session_storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}
