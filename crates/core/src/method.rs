//! What every construction method has in common, and how one is chosen.

use crate::own_rule::{OwnMethod, RuleLanguage};
use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;
use crate::trace::{Diagnosis, Miss, Sheet, Trace};

/// The id that stands for "whichever method suits the size".
pub const AUTO: &str = "auto";

/// The sizes that a method runs on: `least`, then every `stride`th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub least: i32,
    pub stride: i32,
}

impl Sizes {
    pub const ANY: Self = Self { least: 1, stride: 1 };

    pub const fn contains(self, n: i32) -> bool {
        n >= self.least && (n - self.least) % self.stride == 0
    }

    /// The first few, such as "6, 10, 14, …".
    pub fn examples(self) -> String {
        let Self { least, stride } = self;
        format!("{least}, {}, {}, …", least + stride, least + 2 * stride)
    }
}

/// All that the app needs to know of a method.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub id: &'static str,
    pub name: MessageId,
    pub sizes: Sizes,
    /// A step borrowed from another method lights the first of these.
    pub rules: &'static [MessageId],
}

pub struct Method<Board> {
    pub outline: Outline,
    pub build: fn(&mut Sheet<Board>),
}

/// A method as it is asked for. Only a pupil's own method reads the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodCall<'a> {
    pub id: &'a str,
    pub rule: &'a str,
}

impl<'a> From<&'a str> for MethodCall<'a> {
    fn from(id: &'a str) -> Self {
        Self { id, rule: "" }
    }
}

/// The methods of one puzzle.
pub struct Catalogue<Board: 'static> {
    pub methods: &'static [&'static Method<Board>],
    pub own: Option<&'static OwnMethod<Board>>,
    pub auto: fn(i32) -> &'static Method<Board>,
    /// `None` where the step's own rule is what the pupil needs to hear.
    pub diagnose: fn(&Miss) -> Option<Diagnosis>,
    pub blank: fn(i32) -> Board,
    /// The memory that it takes to construct and verify a board.
    pub bytes: fn(usize) -> usize,
    /// A method that searches may give up.
    pub is_filled: fn(&Board) -> bool,
    /// The largest board that is constructed, and the largest that is stepped through.
    pub construct_limit: i32,
    pub step_limit: i32,
    /// Why no board of a size exists.
    pub why_impossible: fn(i32) -> Option<MessageId>,
}

/// A catalogue with its kind of board hidden, so that one player serves every puzzle.
pub trait Methods: Sync {
    /// The pupil's own method comes last.
    fn outlines(&self) -> Vec<&'static Outline>;
    /// The method that an id means at a size. It may not run on that size.
    fn resolve(&self, id: &str, n: i32) -> Option<&'static Outline>;
    /// How the rules of the pupil's own method are written, if the puzzle has one.
    fn rule_language(&self) -> Option<&'static RuleLanguage>;
    fn trace(&self, method: MethodCall, n: i32) -> Result<Trace, Refusal>;
    fn diagnose(&self, miss: &Miss) -> Option<Diagnosis>;
    fn step_limit(&self) -> i32;
    fn construct_limit(&self) -> i32;
    fn why_impossible(&self, n: i32) -> Option<MessageId>;
}

impl<Board> Catalogue<Board> {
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

    fn find(&self, id: &str, n: i32) -> Option<&'static Method<Board>> {
        if id == AUTO {
            return Some((self.auto)(n));
        }
        self.methods.iter().copied().find(|method| method.outline.id == id)
    }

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

/// An allocation that fails ends the module, so the room is asked for first, in a way that may fail.
fn check_room(bytes: usize) -> Result<(), Reason> {
    let mut room = Vec::<u8>::new();
    // An eighth more, for what is done with the board.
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

    fn trace(&self, method: MethodCall, n: i32) -> Result<Trace, Refusal> {
        self.check(method.id, n, self.step_limit)?;
        let mut sheet = Sheet::recording(n, (self.blank)(n));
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
