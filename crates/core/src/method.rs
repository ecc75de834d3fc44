//! Describes construction methods, and chooses and runs one for a given size.
//!
//! Each puzzle lists its methods in a [`Catalogue`]. The app uses that through the trait
//! [`Methods`].

use crate::own_rule::{OwnMethod, RuleLanguage};
use crate::refusal::{Reason, Refusal};
use crate::sequence::Sequence;
use crate::text::MessageId;
use crate::trace::{Diagnosis, Miss, Sheet, Trace};

/// The id that stands for "whichever method suits the size".
pub const AUTO: &str = "auto";

/// `Sizes` is the set of board sizes that a method runs on: `least`, `least + stride`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// The smallest size.
    pub least: i32,
    /// The difference between one size and the next, which must be positive.
    pub stride: i32,
}

impl Sizes {
    /// Every size from 1 up.
    pub const ANY: Self = Self { least: 1, stride: 1 };

    /// Returns whether `n` is one of the sizes.
    pub const fn contains(self, n: i32) -> bool {
        n >= self.least && (n - self.least) % self.stride == 0
    }

    /// Returns the first three sizes as text, such as "6, 10, 14, …".
    pub fn examples(self) -> String {
        let Self { least, stride } = self;
        format!("{least}, {}, {}, …", least + stride, least + 2 * stride)
    }
}

/// An `Outline` describes a method to the app, without the code that runs the method.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    /// The method's name as it is written in links.
    pub id: &'static str,
    /// The method's name as users see it.
    pub name: MessageId,
    /// The sizes that the method runs on. The result need not be a solution at all of them.
    pub sizes: Sizes,
    /// The rules that are listed beside a replay. A step that was borrowed from another method
    /// highlights the first rule.
    pub rules: &'static [MessageId],
}

/// A `Method` is a built-in way to construct a board.
pub struct Method<Board> {
    /// The method's id, name, sizes and rules.
    pub outline: Outline,
    /// The function that makes the method's moves on a sheet that starts empty.
    pub build: fn(&mut Sheet<Board>),
}

/// A `MethodCall` identifies the method to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodCall<'a> {
    /// The method's id, or [`AUTO`].
    pub id: &'a str,
    /// The text of the pupil's rule. Built-in methods ignore it.
    pub rule: &'a str,
}

impl<'a> From<&'a str> for MethodCall<'a> {
    fn from(id: &'a str) -> Self {
        Self { id, rule: "" }
    }
}

/// A `Catalogue` lists the methods of one puzzle, with all that is needed to run them.
pub struct Catalogue<Board: 'static> {
    /// The built-in methods, in the order in which they are offered.
    pub methods: &'static [&'static Method<Board>],
    /// The method that follows a pupil's own rule, if the puzzle has one.
    pub own: Option<&'static OwnMethod<Board>>,
    /// The function that chooses the method which [`AUTO`] means at a size.
    pub auto: fn(i32) -> &'static Method<Board>,
    /// The function that explains a pupil's wrong move. It returns `None` where the step's own rule
    /// is what the pupil needs to hear.
    pub diagnose: fn(&Miss) -> Option<Diagnosis>,
    /// The function that makes an empty board of a size.
    pub blank: fn(i32) -> Board,
    /// The function that gives the bytes of memory needed to construct and verify a board of a
    /// size.
    pub bytes: fn(usize) -> usize,
    /// The function that says whether a board was finished. A method that searches may give up.
    pub is_filled: fn(&Board) -> bool,
    /// The largest size that can be constructed without recording the steps.
    pub construct_limit: i32,
    /// The largest size that can be replayed step by step.
    pub step_limit: i32,
    /// The function that explains why no solution of a size exists, or returns `None` if one does.
    pub why_impossible: fn(i32) -> Option<MessageId>,
}

/// `Methods` is a [`Catalogue`] with its board type erased, so that one player serves every puzzle.
pub trait Methods: Sync {
    /// Returns the outline of every method. The pupil's own method comes last.
    fn outlines(&self) -> Vec<&'static Outline>;
    /// Returns the method that an id means at size `n`, or `None` for an unknown id. The method
    /// does not necessarily run on that size.
    fn resolve(&self, id: &str, n: i32) -> Option<&'static Outline>;
    /// Returns the language in which pupils write their own rules, if the puzzle has one.
    fn rule_language(&self) -> Option<&'static RuleLanguage>;
    /// Runs a method and returns its recorded steps. It refuses an unknown method or an unsuitable
    /// size.
    fn trace(&self, method: MethodCall, n: i32) -> Result<Trace, Refusal> {
        self.trace_with(method, n, Sequence::default())
    }
    /// Does the same as [`Methods::trace`] with other numbers, which the caller must then accept
    /// or refuse by [`Topic::check_numbers`](crate::puzzle::Topic::check_numbers).
    fn trace_with(&self, method: MethodCall, n: i32, numbers: Sequence) -> Result<Trace, Refusal>;
    /// Explains a pupil's wrong move, or returns `None` if the step's own rule is explanation
    /// enough.
    fn diagnose(&self, miss: &Miss) -> Option<Diagnosis>;
    /// Returns the largest size that can be replayed step by step.
    fn step_limit(&self) -> i32;
    /// Returns the largest size that can be constructed without recording the steps.
    fn construct_limit(&self) -> i32;
    /// Returns why no solution of size `n` exists, or `None` if one does.
    fn why_impossible(&self, n: i32) -> Option<MessageId>;
}

impl<Board> Catalogue<Board> {
    /// Runs a method without recording its steps, and returns the board, which is not yet verified.
    /// It refuses an unknown method, an unsuitable size, and a board that memory cannot hold or
    /// that the method leaves unfinished.
    pub fn construct(&self, method: MethodCall, n: u32) -> Result<Board, Refusal> {
        let n = i32::try_from(n).unwrap_or(i32::MAX);
        self.check(method.id, n, self.construct_limit)?;
        check_room((self.bytes)(n as usize))?;
        let mut sheet = Sheet::silent(n, (self.blank)(n));
        self.build(method, &mut sheet)?;
        if (self.is_filled)(&sheet.board) {
            return Ok(sheet.board);
        }
        Err((self.why_impossible)(n).map_or(Reason::GaveUp { n }, Reason::Impossible).into())
    }

    fn build(&self, method: MethodCall, sheet: &mut Sheet<Board>) -> Result<(), Refusal> {
        match (self.find(method.id, sheet.n), self.own) {
            (Some(built_in), _) => (built_in.build)(sheet),
            (None, Some(own)) => (own.build)(sheet, method.rule)?,
            (None, None) => {}
        }
        Ok(())
    }

    fn own_outline(&self) -> Option<&'static Outline> {
        self.own.map(|own| &own.language.outline)
    }

    /// Returns the built-in method that an id means at size `n`.
    fn find(&self, id: &str, n: i32) -> Option<&'static Method<Board>> {
        if id == AUTO {
            return Some((self.auto)(n));
        }
        self.methods.iter().copied().find(|method| method.outline.id == id)
    }

    /// Refuses an unknown method, a size outside 1 to `limit`, and a size that the method does not
    /// run on.
    fn check(&self, id: &str, n: i32, limit: i32) -> Result<(), Refusal> {
        let outline = self.resolve(id, n).ok_or_else(|| Reason::UnknownMethod(id.into()))?;
        let reason = if n < 1 {
            Reason::BadSize(n.to_string())
        } else if n > limit {
            Reason::TooLarge { limit }
        } else if outline.sizes.contains(n) {
            return Ok(());
        } else if let Some(why) = (self.why_impossible)(n) {
            Reason::Impossible(why)
        } else {
            Reason::WrongSize { method: outline.name, sizes: outline.sizes.examples(), n }
        };
        Err(reason.into())
    }
}

/// Checks that `bytes` of memory can be had. An ordinary allocation that fails would abort the
/// WebAssembly module, so the memory is first requested in a way that can return an error.
fn check_room(bytes: usize) -> Result<(), Reason> {
    let mut room = Vec::<u8>::new();
    // An extra eighth leaves room for whatever is then done with the board.
    room.try_reserve_exact(bytes + bytes / 8).map_err(|_| Reason::NoMemory)?;
    std::hint::black_box(room);
    Ok(())
}

impl<Board> Methods for Catalogue<Board> {
    fn outlines(&self) -> Vec<&'static Outline> {
        self.methods.iter().map(|method| &method.outline).chain(self.own_outline()).collect()
    }

    fn resolve(&self, id: &str, n: i32) -> Option<&'static Outline> {
        let built_in = self.find(id, n).map(|method| &method.outline);
        built_in.or(self.own_outline().filter(|own| own.id == id))
    }

    fn rule_language(&self) -> Option<&'static RuleLanguage> {
        self.own.map(|own| &own.language)
    }

    fn trace_with(&self, method: MethodCall, n: i32, numbers: Sequence) -> Result<Trace, Refusal> {
        self.check(method.id, n, self.step_limit)?;
        let mut sheet = Sheet::recording(n, (self.blank)(n), numbers);
        self.build(method, &mut sheet)?;
        Ok(sheet.into_trace())
    }

    fn diagnose(&self, miss: &Miss) -> Option<Diagnosis> {
        (self.diagnose)(miss)
    }

    fn step_limit(&self) -> i32 {
        self.step_limit
    }

    fn construct_limit(&self) -> i32 {
        self.construct_limit
    }

    fn why_impossible(&self, n: i32) -> Option<MessageId> {
        (self.why_impossible)(n)
    }
}
