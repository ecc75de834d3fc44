//! Yew roots, kept for reuse.
//!
//! Yew never frees a root's listeners, and they hold its container. So a board that leaves the
//! page empties its root and hands it on to the next.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, Node, ShadowRoot};
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use super::components::{App, Layout};
use super::dom::find;
use super::ui::Ui;

thread_local! {
    static SPARE: RefCell<Vec<Root>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Root {
    container: Element,
    shell: AppHandle<Shell>,
    /// Counts the boards that have used it, so that none inherits the last one's components.
    tenant: u32,
    first_layout: Layout,
}

impl Root {
    pub fn attach(parent: &Node, ui: Ui) -> Option<Self> {
        let mut root = match SPARE.with_borrow_mut(Vec::pop) {
            Some(root) => root,
            None => {
                let container = web_sys::window()?.document()?.create_element("div").ok()?;
                Self {
                    shell: Renderer::with_root(container.clone()).render(),
                    container,
                    tenant: 0,
                    first_layout: Layout::default(),
                }
            }
        };
        root.tenant = root.tenant.wrapping_add(1);
        let host = parent.dyn_ref().map(ShadowRoot::host);
        root.first_layout = host.as_ref().map(Layout::of).unwrap_or_default();
        parent.append_child(&root.container).ok()?;
        root.show(ui);
        Some(root)
    }

    pub fn show(&mut self, ui: Ui) {
        // At once, since a render may come after the next key, which would then land on the old text.
        let number_box =
            find(&self.container, ".draft").map(Element::unchecked_into::<HtmlInputElement>);
        if let Some(input) = number_box.filter(|input| input.value() != ui.state.play.draft) {
            input.set_value(&ui.state.play.draft);
        }
        let Self { tenant, first_layout, .. } = *self;
        self.shell.update(ShellProps { ui: Some(ui), tenant, first_layout });
    }

    pub fn release(mut self) {
        self.shell.update(ShellProps::default());
        self.container.remove();
        SPARE.with_borrow_mut(|spare| spare.push(self));
    }
}

#[derive(Default, PartialEq, Properties)]
struct ShellProps {
    ui: Option<Ui>,
    tenant: u32,
    first_layout: Layout,
}

#[component]
fn Shell(&ShellProps { ref ui, tenant, first_layout }: &ShellProps) -> Html {
    ui.iter().map(|ui| html! { <App key={tenant} ui={ui.clone()} {first_layout} /> }).collect()
}
