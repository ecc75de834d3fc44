//! Draws the Share dialog, whose tabs pass a board on as a link, an embed, a file, slides or paper.

mod code;
mod embed;
mod print;
mod save;
mod slides;
mod slides_job;

use std::ops::Deref;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::choice_enum;
use zongheng_core::text::{MessageId, id};
use zongheng_state::{LONGEST_TITLE, Printout, Session};

use super::form::choice_list;
use crate::web::components::widgets::segments;
use crate::web::links::Links;
use crate::web::ui::Ui;

choice_enum!(Tab, "tab", { Link = "link", Embed = "embed", Qr = "qr", Save = "save", Slides = "slides", Print = "print" });

/// A `SharedSession` is a copy of the board for the dialog's components. Copies are compared by
/// identity, because comparing their contents would compare whole traces.
#[derive(Clone)]
pub(in crate::web::components) struct SharedSession(Rc<Session>);

impl SharedSession {
    /// Copies a session.
    pub fn of(session: &Session) -> Self {
        Self(Rc::new(session.clone()))
    }
}

impl PartialEq for SharedSession {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedSession {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

/// `Fields` is what each tab gets: the board to share, and the values that the user has entered.
/// The values outlast a change of tab.
#[derive(Clone)]
struct Fields<'a> {
    ui: &'a Ui,
    session: &'a Session,
    links: &'a Links,
    /// The name and the value of each field that the user has changed.
    values: UseStateHandle<Vec<(&'static str, String)>>,
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct ShareProps {
    pub ui: Ui,
    /// The board that is shared.
    pub session: SharedSession,
    pub links: Links,
    /// Whether the board is a figure, such as a magic star, whose worksheets have no size to choose.
    pub shows_figure: bool,
    /// The worksheet that was made last, which the Print tab offers to open again.
    pub last_worksheet: Option<Printout>,
    /// Whether the dialog shows only the Print tab, as it does when it is opened for worksheets.
    pub is_for_worksheet: bool,
}

/// Draws the dialog's tabs, the body of the current tab, and the progress of any export of slides.
#[component]
pub(in crate::web::components) fn Share(
    ShareProps { ui, session, links, shows_figure, last_worksheet, is_for_worksheet }: &ShareProps,
) -> Html {
    let fields = Fields { ui, session, links, values: use_state(Vec::new) };
    let print_tab = || print::view(&fields, *shows_figure, last_worksheet.as_ref());
    let slides_stage = slides_job::use_stage();
    if *is_for_worksheet {
        return html! { <div class="stack share">{ print_tab() }</div> };
    }
    let tab = fields.choice(Tab::Link);
    let has_steps = session.play().is_none();
    let tabs =
        Tab::ALL.iter().filter(|&&option| has_steps || option != Tab::Slides).map(|&other| {
            (
                ui.word(other.label()),
                other == tab,
                fields.setter(Tab::KEY).reform(move |_| other.id().into()),
            )
        });
    html! {
        <div class="stack share">
            { segments(ui.word(id!("share")), tabs.collect()) }
            { match tab {
                Tab::Link | Tab::Embed | Tab::Qr => embed::view(&fields, tab),
                Tab::Save => save::view(&fields),
                Tab::Slides => html! { <slides::Slides ui={ui.clone()} session={session.clone()} is_busy={slides_stage.is_making()} /> },
                Tab::Print => print_tab(),
            } }
            if tab == Tab::Slides || slides_stage != slides_job::Stage::Idle {
                <slides::Status ui={ui.clone()} stage={slides_stage} />
            }
        </div>
    }
}

impl Fields<'_> {
    /// Returns a field's value, or `None` if the user has not changed that field.
    fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(stored, _)| *stored == name).map(|(_, value)| value.as_str())
    }

    /// Returns the value of the field for the enum `C`, or `default` if the user has not chosen.
    fn choice<C: Choice>(&self, default: C) -> C {
        self.get(C::KEY).and_then(|id| C::read(id).ok()).unwrap_or(default)
    }

    /// Returns a callback that stores a field's new value.
    fn setter(&self, name: &'static str) -> Callback<String> {
        let values = self.values.clone();
        Callback::from(move |value| {
            let mut changed = Vec::clone(&values);
            changed.retain(|(stored, _)| *stored != name);
            changed.push((name, value));
            values.set(changed);
        })
    }

    fn text_box(&self, name: &'static str, label: MessageId, default: &str) -> Html {
        let oninput = self
            .setter(name)
            .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
        let value = String::from(self.get(name).unwrap_or(default));
        html! { <label class="labelled">{ self.ui.word(label) }<input class="field" type="text" maxlength={LONGEST_TITLE.to_string()} {value} {oninput} /></label> }
    }

    /// Returns a labelled drop-down list for a field. Each option is a value and its label.
    fn list(
        &self,
        name: &'static str,
        label: MessageId,
        current: &str,
        options: &mut dyn Iterator<Item = (String, AttrValue)>,
    ) -> Html {
        html! { <div key={name}>{ choice_list(self.ui.word(label), options.collect(), current, self.setter(name)) }</div> }
    }

    /// Returns a labelled drop-down list of all the values of the enum `C`.
    fn choices<C: Choice>(&self, label: MessageId, current: C) -> Html {
        self.list(
            C::KEY,
            label,
            current.id(),
            &mut C::ALL.iter().map(|choice| (choice.id().into(), self.ui.word(choice.label()))),
        )
    }
}
