//! Puts functions that are alike next to each other, where LZMA refers to them most cheaply.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader, Operator, Parser,
    Payload, TypeRef,
};

/// Functions are alike if they share runs of this many instructions.
const RUN_LENGTH: usize = 4;

/// The same module with its functions reordered, and without the sections that only tools read.
pub fn reorder(module: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imported, mut runs) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => runs.push(runs_of(&body)?),
            _ => {}
        }
    }
    let order = tour(&runs);
    let mut new_indexes: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (place, &function) in order.iter().enumerate() {
        new_indexes[imported + function] = (imported + place) as u32;
    }
    let mut reordered = Module::new();
    Reorder { order, new_indexes }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// A hash of each run. Of the operands only callees count, since the rest are packed apart.
fn runs_of(body: &FunctionBody) -> Result<HashSet<u64>, Error> {
    let outline = |operator: Operator| match operator {
        Operator::Call { function_index } => hash(function_index),
        _ => hash(discriminant(&operator)),
    };
    let operators = body.get_operators_reader()?.into_iter();
    let outlines =
        operators.map(|operator| operator.map(outline)).collect::<Result<Vec<_>, _>>()?;
    Ok(outlines.windows(RUN_LENGTH.min(outlines.len())).map(hash).collect())
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Goes from each function to the one most like it that is left.
fn tour(runs: &[HashSet<u64>]) -> Vec<usize> {
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(function));
    }
    let mut left: BTreeSet<_> = (0..runs.len()).collect();
    let (mut order, mut next) = (Vec::new(), left.first().copied());
    while let Some(last) = next {
        left.remove(&last);
        order.push(last);
        let mut shared = vec![0; runs.len()];
        runs[last].iter().flat_map(|run| &holders[run]).for_each(|&other| shared[other] += 1);
        // Jaccard's index, in thousandths.
        next = left.iter().copied().max_by_key(|&other| {
            1000 * shared[other] / (runs[last].len() + runs[other].len() - shared[other])
        });
    }
    order
}

struct Reorder {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// For each old index, imports included.
    new_indexes: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            functions.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|function| self.parse_function_body(code, bodies[function].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
