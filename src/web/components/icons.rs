//! Draws the icons of the buttons, each as one SVG path on a 24 × 24 grid.

use yew::prelude::*;

/// An `Icon` is a small symbol for a button or a status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Next,
    NextPhase,
    Last,
    Loop,
    More,
    Menu,
    Minus,
    Plus,
    Up,
    Down,
    Bin,
    Close,
    Check,
    Target,
    Undo,
    Redo,
    Backspace,
    Enter,
    /// A sigma, for line sums and for choosing several cells to add up.
    Many,
    /// A keyboard, for the number pad.
    Pad,
    /// A question mark, for asking the class.
    Ask,
    Save,
    Pen,
    Eraser,
    QrCode,
    /// A page with lines, for the presenter's notes.
    Notes,
    Fullscreen,
    /// Two opposite arrows, for showing the other of two methods.
    Swap,
}

impl Icon {
    /// Returns the icon as an SVG element, which is hidden from screen readers.
    pub fn view(self) -> Html {
        let (path, is_solid) = match self {
            Self::First => ("M6 6v12M18 6.5v11L10 12z", true),
            Self::Back => ("M14.5 6l-6 6 6 6", false),
            Self::Play => ("M8.5 6v12l10-6z", true),
            Self::Pause => ("M8 6v12h1.5V6zM14.5 6v12H16V6z", true),
            Self::Next => ("M9.5 6l6 6-6 6", false),
            Self::NextPhase => ("M6 6l6 6-6 6M13 6l6 6-6 6", false),
            Self::Last => ("M18 6v12M6 6.5v11l8-5.5z", true),
            Self::Loop => {
                ("M5 11.5V10a3 3 0 0 1 3-3h11l-3-3M19 12.5V14a3 3 0 0 1-3 3H5l3 3", false)
            }
            Self::More => ("M5 12h1M11.5 12h1M18 12h1", false),
            Self::Menu => ("M5 7h14M5 12h14M5 17h14", false),
            Self::Minus => ("M7 12h10", false),
            Self::Plus => ("M7 12h10M12 7v10", false),
            Self::Up => ("M8 14l4-4 4 4", false),
            Self::Bin => ("M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12", false),
            Self::Down => ("M8 10l4 4 4-4", false),
            Self::Close => ("M7 7l10 10M17 7L7 17", false),
            Self::Check => ("M5.5 12.5l4.5 4.5 8.5-10", false),
            Self::Undo => ("M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3", false),
            Self::Redo => ("M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3", false),
            Self::Backspace => ("M9 6h11v12H9l-6-6zM12 10l4 4m0-4l-4 4", false),
            Self::Enter => ("M19 6v7H5l4-4m-4 4l4 4", false),
            Self::Many => ("M17 6H7l6 6-6 6h10", false),
            Self::Pad => ("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8", false),
            Self::Ask => ("M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19v.1", false),
            Self::Save => ("M12 5v10m-4-4l4 4 4-4M6 19h12", false),
            Self::Pen => ("M5 19l1-4L16 5l3 3L9 18zM14 7l3 3", false),
            Self::Eraser => ("M10 19l-5-5 9-9 6 6-8 8zM9 10l6 6M12 19h7", false),
            Self::QrCode => ("M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h2v2h3v3M14 19h1", false),
            Self::Notes => ("M6 4h12v16H6zM9.5 9h5M9.5 12.5h5M9.5 16h2", false),
            Self::Fullscreen => ("M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4", false),
            Self::Swap => ("M5 9h14l-4-4M19 15H5l4 4", false),
            Self::Target => ("M12 5a7 7 0 1 0 .01 0M12 11.5v1", false),
        };
        html! {
            <svg class={classes!("icon", is_solid.then_some("solid"))} viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} />
            </svg>
        }
    }
}
