//! Counts N-Queens solutions with WebAssembly SIMD. This crate is compiled to a module of its own,
//! so that the app still loads in a browser without SIMD.
//!
//! The kernel meets in the middle instead of backtracking through whole boards. The caller fixes
//! which columns the top half and the bottom half of the board use, so the halves can clash only on
//! diagonals. The kernel lists every valid top half and every valid bottom half (`halves`, built
//! from `quarters`). It reduces each half to a 32-bit key of the diagonals that reach the other
//! half's columns (`crossing`). Two halves make a solution exactly when their keys share no bit,
//! and `join` and `block` count such pairs hundreds at a time. `docs/counting.md` has more.

#![cfg(target_arch = "wasm32")]
#![no_std]
#![warn(missing_docs)]

mod block;
mod crossing;
mod diagonals;
mod halves;
mod join;
mod lanes;
mod quarters;

use block::Block;
use crossing::Crossing;
use halves::{Halves, MOST_HALVES};

/// The largest board. Up to this size, the diagonals that two halves can share fit in 32 bits.
const LARGEST_N: u32 = 18;
/// The capacity of the scratch space into which a join divides its two lists.
const SPARE_KEYS: usize = 8 * MOST_HALVES;

/// A `Workspace` is all the memory that counting needs. It starts as zeros, which take no room in
/// the module's file.
struct Workspace {
    halves: Halves,
    tops: [u32; MOST_HALVES],
    bottoms: [u32; MOST_HALVES],
    spare: [u32; SPARE_KEYS],
    block: Block,
}

/// Counts the solutions whose upper `n / 2` queens take the columns `top` and whose lower `n / 2`
/// queens take the columns `bottom`. Both masks have a bit for each column.
///
/// The low 32 bits of the result are the number of solutions. The high 32 bits are the number of
/// pairs of halves among which they were found.
#[expect(unsafe_code, reason = "an export needs its name, and there is no allocator")]
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn count(n: u32, top: u32, bottom: u32) -> u64 {
    static mut WORKSPACE: Workspace = Workspace {
        halves: Halves::EMPTY,
        tops: [0; MOST_HALVES],
        bottoms: [0; MOST_HALVES],
        spare: [0; SPARE_KEYS],
        block: Block::EMPTY,
    };
    let workspace = &raw mut WORKSPACE;
    // SAFETY: only this line reaches the static. The module has one thread and imports nothing, so
    // no call can begin before the last has ended.
    let Workspace { halves, tops, bottoms, spare, block } = unsafe { &mut *workspace };

    assert!(n <= LARGEST_N);
    let middle = ((1 << n) - 1) ^ top ^ bottom;
    let [from_top, from_bottom] = Crossing::between(top, bottom, middle != 0);
    let tops = halves.list(top, middle, from_top, tops);
    let bottoms = halves.list(bottom, middle, from_bottom, bottoms);
    let pairs = tops.len() as u64 * bottoms.len() as u64;
    pairs << 32 | u64::from(join::disjoint_pairs(tops, bottoms, spare, block))
}

/// Traps on a panic. The app then counts without the kernel.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
