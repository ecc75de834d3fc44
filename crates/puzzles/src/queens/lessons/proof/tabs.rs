//! Chooses the tabs of a proof, the one that is open, and the board that each of them leads to.

use num_integer::gcd;
use zongheng_core::lesson::{CaseTab, Control, LessonCommand, Link, Setting};
use zongheng_core::survey::Surface;
use zongheng_core::text::{self, Message, grouped, id, message};
use zongheng_core::theorem::{CaseOutline, SizeClass, Theorem};

use crate::queens::CATALOGUE;
use crate::queens::methods::StraightLine;

/// The most tabs that are listed.
const MOST_TABS: usize = 12;
/// The smallest board on which a proof is shown.
const SMALLEST: i64 = 4;
/// The smallest board that a tab opens. On a smaller one, the runs are too short to look like lines.
const SMALLEST_OPENED: i64 = 7;

/// An `Argument` is what one tab opens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Argument {
    Case(CaseOutline),
    /// The one argument that covers all the working cases of a straight line.
    CommonFactor(StraightLine),
}

impl Argument {
    fn covers(self, n: i64) -> bool {
        match self {
            Self::Case(case) => case.class.contains(n),
            Self::CommonFactor(line) => line.steps().iter().all(|&step| gcd(n, step.into()) == 1),
        }
    }

    /// Returns a board for which the argument holds, if one is small enough to be shown.
    fn example(self) -> Option<i64> {
        let least = match self {
            Self::Case(case) => case.first_size.max(SMALLEST_OPENED),
            Self::CommonFactor(_) => SMALLEST_OPENED,
        };
        (least..=CATALOGUE.step_limit.into()).find(|&n| self.covers(n))
    }

    /// Returns the value of the choice `case` that names this argument.
    fn name(self) -> Vec<i32> {
        match self {
            Self::Case(case) => vec![case.class.modulus as i32, case.class.remainder as i32],
            Self::CommonFactor(_) => vec![0],
        }
    }
}

/// `Tabs` holds the arguments of a proof in the order of their tabs.
pub(super) struct Tabs<'a> {
    setting: &'a Setting,
    arguments: Vec<Argument>,
}

impl<'a> Tabs<'a> {
    pub fn new(setting: &'a Setting, theorem: &Theorem) -> Self {
        let mut cases = theorem.cases.clone();
        // A built-in method is not offered at the sizes that it does not run on.
        let runs_on = |n: i64| {
            let method = setting.topic.methods().resolve(setting.method, n as i32);
            method.is_some_and(|method| method.sizes.contains(n as i32))
        };
        cases.retain(|case| runs_on(case.class.size(SMALLEST)));
        let line = StraightLine::read(&setting.rule).filter(|_| setting.is_own_method());
        // On a torus, the argument by common factors is the natural one.
        let most_tabs = if setting.surface() == Surface::Torus { 0 } else { 2 };
        let common_factor = line.map(Argument::CommonFactor).filter(|&argument| {
            // Each case's modulus has every prime factor that matters, so one size speaks for it.
            let mut working = cases.iter().filter(|case| case.works);
            working.clone().count() > most_tabs
                && working.all(|case| argument.covers(case.class.size(1)))
        });
        cases.retain(|case| !case.works || common_factor.is_none());
        let arguments = cases.into_iter().map(Argument::Case).chain(common_factor).collect();
        Self { setting, arguments }
    }

    /// Returns the argument on show. It is the one that the reader last opened, unless the board is
    /// no longer of that class.
    pub fn chosen(&self) -> Option<Argument> {
        let (n, mut all) = (self.setting.n.into(), self.arguments.iter().copied());
        let is_opened = |own: &Argument| {
            own.name() == self.setting.choices.all("case")
                && (own.covers(n) || own.example().is_none())
        };
        all.clone().find(is_opened).or_else(|| all.find(|own| own.covers(n)))
    }

    /// Returns the tabs. If there are too many, the chosen one takes the last place.
    pub fn list(&self) -> Vec<CaseTab> {
        let chosen = self.chosen();
        let mut listed: Vec<_> = self.arguments.iter().copied().take(MOST_TABS).collect();
        if let Some(chosen) = chosen.filter(|chosen| !listed.contains(chosen)) {
            listed[MOST_TABS - 1] = chosen;
        }
        let tab = |argument: Argument| {
            let (label, works) = match argument {
                Argument::Case(case) => (label(case.class), case.works),
                Argument::CommonFactor(_) => (message!("proof-other-sizes"), true),
            };
            let command = self.open(argument, argument.example(), Some(0));
            CaseTab { works, is_chosen: chosen == Some(argument), link: Link { label, command } }
        };
        listed.into_iter().map(tab).collect()
    }

    /// Returns the sentence which says that some cases have no tab.
    pub fn note(&self) -> Option<Message> {
        let count = self.arguments.len();
        (count > MOST_TABS).then(|| message!("proof-many-cases", count = grouped(count as i64)))
    }

    /// Returns the control that changes k, or `None` if the board on show is not of the class.
    pub fn k_stepper(&self, case: CaseOutline) -> Option<Control> {
        let (n, SizeClass { modulus, .. }) = (i64::from(self.setting.n), case.class);
        let open = |size: i64, least: i64| {
            let is_shown = (least..=CATALOGUE.step_limit.into()).contains(&size);
            is_shown.then(|| self.open(Argument::Case(case), Some(size), None))
        };
        (modulus > 1 && case.class.contains(n)).then(|| Control::Stepper {
            label: id!("proof-k"),
            value: (n / modulus) as i32,
            less: open(n - modulus, case.first_size.max(SMALLEST)),
            more: open(n + modulus, SMALLEST),
            jumps: Vec::new(),
        })
    }

    fn open(&self, argument: Argument, n: Option<i64>, step: Option<usize>) -> LessonCommand {
        let choices = self.setting.choices.with("case", &argument.name());
        LessonCommand::Vary { n: n.map_or(self.setting.n, |n| n as i32), choices, step }
    }
}

fn label(class: SizeClass) -> Message {
    match class {
        SizeClass::ALL => message!("proof-every-size"),
        _ => message!("working", working = text::Argument::Formula(class.to_string())),
    }
}
