//! Reads one typeset formula from the HTML of a page.
//!
//! A page may hold the same formula several times, and a copy may keep only some of them:
//!
//! - KaTeX has MathML, and beside it a picture made of spans. The MathML is read.
//! - MathJax's hidden MathML is not copied, but its HTML and its SVG name each MathML element and
//!   give each character's code, so they are read as MathML.
//! - Wikipedia has hidden MathML, and an image whose `alt` text is TeX.

use html5gum::StartTag;

use super::html::attribute;
use super::{latex, latex_cell};
use crate::notation::fractions::{self, UNREADABLE_FORMULA};

/// No formula that is a number or a board nests its elements this deeply.
const DEEPEST_NESTING: usize = 100;
/// The elements that enclose a whole formula.
const ROOT_TAGS: [&str; 3] = ["math", "mjx-container", "mjx-math"];
/// The classes that start a formula. Inner classes are listed too, because a selection that lies
/// within one formula is copied without the formula's outer elements.
const ROOT_CLASSES: [&str; 6] =
    ["katex", "katex-html", "vlist-t", "MathJax", "MathJax_CHTML", "mwe-math-element"];

/// The content of a formula or of a part of it, as text and as the rows of a matrix.
#[derive(Clone, Default)]
pub(super) struct Content {
    /// The formula written on one line, with [`UNREADABLE_FORMULA`] for a part that cannot be.
    pub text: String,
    /// The rows of the formula's matrix, which `text` leaves out.
    pub rows: Vec<Vec<String>>,
}

/// A formula that is being read, one HTML token at a time.
#[derive(Default)]
pub(super) struct Formula {
    open_elements: Vec<Element>,
    /// The content of the first non-empty `<math>` element, which is preferred to `picture`.
    mathml: Option<Content>,
    /// The content of the outermost element, for a formula that has no MathML.
    picture: Content,
}

/// An element of a formula that has been opened and not yet closed.
struct Element {
    tag: String,
    /// The name of the MathML element that this element is, or that it draws.
    role: String,
    children: Vec<Content>,
}

impl Formula {
    /// Returns whether a start tag begins a formula.
    pub fn starts_at(name: &str, tag: &StartTag<usize>) -> bool {
        let classes = attribute(tag, "class").unwrap_or_default();
        ROOT_TAGS.contains(&name)
            || classes.split(' ').any(|class| ROOT_CLASSES.contains(&class))
            || name == "img" && attribute(tag, "alt").is_some_and(|alt| alt.contains('\\'))
    }

    /// Takes in a start tag.
    pub fn open(&mut self, name: &str, tag: &StartTag<usize>) {
        if self.open_elements.len() == DEEPEST_NESTING {
            self.mathml = Some(Content::unreadable());
            return;
        }
        let classes = attribute(tag, "class").unwrap_or_default();
        let class = classes.split(' ').next().unwrap_or_default();
        let role = attribute(tag, "data-mml-node");
        let role = role.as_deref().unwrap_or(if name == "span" { class } else { name });
        let code = attribute(tag, "data-c").or(class.strip_prefix("mjx-c").map(Into::into));
        let character = code.and_then(|code| char::from_u32(u32::from_str_radix(&code, 16).ok()?));
        let own = match name {
            "img" => attribute(tag, "alt").map(|tex| Content::of_tex(&tex)),
            _ => character.map(|character| Content::of_text(character.into())),
        };
        let (role, children) = (role.trim_start_matches("mjx-").into(), Vec::from_iter(own));
        self.open_elements.push(Element { tag: name.into(), role, children });
        if tag.self_closing || ["img", "br"].contains(&name) {
            self.close(name);
        }
    }

    /// Takes in an end tag, which also closes any elements left open inside it.
    pub fn close(&mut self, name: &str) {
        if let Some(depth) = self.open_elements.iter().rposition(|element| element.tag == name) {
            self.close_to(depth);
        }
    }

    /// Adds text to the innermost open element.
    pub fn write(&mut self, text: &str) {
        let text = text.trim_ascii();
        if let Some(element) = self.open_elements.last_mut().filter(|_| !text.is_empty()) {
            element.children.push(Content::of_text(text.into()));
        }
    }

    /// Returns whether the formula's outermost element has ended.
    pub fn is_closed(&self) -> bool {
        self.open_elements.is_empty()
    }

    /// Closes any open elements, and returns the formula's content.
    pub fn finish(mut self) -> Content {
        self.close_to(0);
        self.mathml.unwrap_or(self.picture)
    }

    /// Closes elements until only `depth` of them are open, handing each one's content to its
    /// parent.
    fn close_to(&mut self, depth: usize) {
        while self.open_elements.len() > depth
            && let Some(element) = self.open_elements.pop()
        {
            let (is_mathml, content) = (element.tag == "math", element.content());
            if is_mathml && !content.is_empty() {
                self.mathml.get_or_insert_with(|| content.clone());
            }
            match self.open_elements.last_mut() {
                Some(parent) => parent.children.push(content),
                None => self.picture = content,
            }
        }
    }
}

impl Element {
    /// Combines the contents of an element's children according to its role.
    fn content(self) -> Content {
        let texts = self.children.iter().map(|child| child.text.as_str());
        let filled: Vec<_> = texts.clone().filter(|text| !text.is_empty()).collect();
        let has_matrix = self.children.iter().any(|child| !child.rows.is_empty());
        match (self.role.as_str(), &filled[..]) {
            ("annotation" | "annotation-xml" | "mphantom", _) => Content::default(),
            _ if ["script", "style", "title"].contains(&self.tag.as_str()) => Content::default(),
            ("mspace" | "mtext", []) => Content::of_text(" ".into()),
            ("mtr", _) if !has_matrix => {
                Content { text: String::new(), rows: vec![texts.map(String::from).collect()] }
            }
            ("mfrac" | "frac", [numerator, denominator]) => {
                Content::of_text(fractions::write(numerator, denominator))
            }
            // MathJax's `mjx-mfrac` wraps an `mjx-frac`.
            ("mfrac", [inner]) if inner.starts_with(fractions::START) => {
                Content::of_text(String::from(*inner))
            }
            ("msup", [base, power]) => {
                Content::of_text(format!("{base}^{}", fractions::as_operand(power)))
            }
            ("msub", [base, index]) => Content::of_text(format!("{base}_{index}")),
            // A `vlist` is how KaTeX's picture stacks things, in an order that depends on what they
            // are.
            (
                "mfrac" | "frac" | "msup" | "msub" | "msubsup" | "msqrt" | "mroot" | "mover"
                | "munder" | "munderover" | "mmultiscripts" | "vlist",
                [_, ..],
            ) => Content::unreadable(),
            _ => Content {
                text: filled.concat(),
                rows: self.children.into_iter().flat_map(|child| child.rows).collect(),
            },
        }
    }
}

impl Content {
    fn of_text(text: String) -> Self {
        Self { text, rows: Vec::new() }
    }

    fn of_tex(tex: &str) -> Self {
        if tex.contains("\\begin{") {
            Self {
                text: String::new(),
                rows: latex(tex).into_iter().map(|row| row.cells).collect(),
            }
        } else {
            Self::of_text(latex_cell(tex).trim().into())
        }
    }

    fn unreadable() -> Self {
        Self::of_text(UNREADABLE_FORMULA.into())
    }

    fn is_empty(&self) -> bool {
        self.text.is_empty() && self.rows.is_empty()
    }
}
