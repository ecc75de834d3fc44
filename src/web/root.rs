//! Mounts the Yew app in an element, and reuses the Yew roots of boards that have left the page.
//!
//! Yew never frees a root's listeners, and they hold its container. To avoid that leak, a board
//! that leaves the page empties its root and hands it on to the next board.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, Node, ShadowRoot};
use yew::prelude::*;
use yew::{AppHandle, Renderer};
use zongheng_state::Action;

use super::components::{App, Layout};
use super::dom::find;
use crate::web::snapshot::Snapshot;

thread_local! {
    /// The roots that no board is using.
    static SPARE: RefCell<Vec<Root>> = const { RefCell::new(Vec::new()) };
}

/// A `Root` is a running Yew app with the `<div>` that it draws in.
pub(super) struct Root {
    container: Element,
    shell: AppHandle<Shell>,
    /// The number of boards that have used this root. It is the app's key, so that no board
    /// inherits the previous board's components.
    generation: u32,
    /// The layout that was measured from the host element before the first render.
    first_layout: Layout,
}

impl Root {
    /// Takes a spare root or makes a new root, appends it to `parent`, and draws `snapshot` in it.
    pub fn attach(
        parent: &Node,
        snapshot: Rc<Snapshot>,
        dispatch: Callback<Action>,
    ) -> Option<Self> {
        let mut root = match SPARE.with_borrow_mut(Vec::pop) {
            Some(root) => root,
            None => {
                let container = web_sys::window()?.document()?.create_element("div").ok()?;
                Self {
                    shell: Renderer::with_root(container.clone()).render(),
                    container,
                    generation: 0,
                    first_layout: Layout::default(),
                }
            }
        };
        root.generation = root.generation.wrapping_add(1);
        let host = parent.dyn_ref().map(ShadowRoot::host);
        let prepare = |host| Layout::prepare(root.container.unchecked_ref(), &host);
        root.first_layout = host.map(prepare).unwrap_or_default();
        parent.append_child(&root.container).ok()?;
        root.show(snapshot, dispatch);
        Some(root)
    }

    /// Schedules a render of `snapshot`.
    pub fn show(&mut self, snapshot: Rc<Snapshot>, dispatch: Callback<Action>) {
        // The draft's text box is updated at once. The render may come after the next key, which
        // would then be added to the old text.
        if let Some(play) = snapshot.state.session().play()
            && let Some(input) =
                find(&self.container, ".draft").map(Element::unchecked_into::<HtmlInputElement>)
            && input.value() != play.draft
        {
            input.set_value(&play.draft);
        }
        let Self { generation, first_layout, .. } = *self;
        self.shell.update(ShellProps {
            snapshot: Some(snapshot),
            dispatch,
            generation,
            first_layout,
        });
    }

    /// Empties the root, removes it from the page, and keeps it for the next board.
    pub fn release(mut self) {
        self.shell.update(ShellProps::default());
        self.container.remove();
        SPARE.with_borrow_mut(|spare| spare.push(self));
    }
}

#[derive(Default, PartialEq, Properties)]
struct ShellProps {
    snapshot: Option<Rc<Snapshot>>,
    dispatch: Callback<Action>,
    generation: u32,
    first_layout: Layout,
}

/// Draws the app, or nothing while the root is spare.
#[component]
fn Shell(
    &ShellProps { ref snapshot, ref dispatch, generation, first_layout }: &ShellProps,
) -> Html {
    let app = |snapshot: &Rc<Snapshot>| html! { <App key={generation} snapshot={snapshot.clone()} {dispatch} {first_layout} /> };
    snapshot.iter().map(app).collect()
}
