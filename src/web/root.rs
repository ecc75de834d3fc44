//! Yew roots, kept for reuse.
//!
//! Yew never frees a root's listeners, and they hold its container. So a board that leaves the
//! page empties its root and hands it on to the next.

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
    static SPARE: RefCell<Vec<Root>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Root {
    container: Element,
    shell: AppHandle<Shell>,
    /// Counts the boards that have used it, so that none inherits the last one's components.
    generation: u32,
    first_layout: Layout,
}

impl Root {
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

    pub fn show(&mut self, snapshot: Rc<Snapshot>, dispatch: Callback<Action>) {
        // At once, since a render may come after the next key, which would then land on the old text.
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

#[component]
fn Shell(
    &ShellProps { ref snapshot, ref dispatch, generation, first_layout }: &ShellProps,
) -> Html {
    let app = |snapshot: &Rc<Snapshot>| html! { <App key={generation} snapshot={snapshot.clone()} {dispatch} {first_layout} /> };
    snapshot.iter().map(app).collect()
}
