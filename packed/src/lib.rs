//! `zongheng.wasm` as it is downloaded: the app's module compressed with LZMA, and a decoder.
//!
//! Static hosts offer gzip at best, and LZMA is a quarter smaller. `static/element/loader.js` calls
//! the two exports.

#![cfg(target_arch = "wasm32")]
// The standard library's allocator and panic messages would outweigh the decoder.
#![no_std]

extern crate alloc;

mod streams;

use core::arch::wasm32::unreachable;

use lol_alloc::LeakingPageAllocator;
use lzma_rust2::{LzmaReader, Read};

use self::streams::STREAMS;

const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/module.lzma"));
const LENGTHS: [usize; STREAMS] = include!(concat!(env!("OUT_DIR"), "/lengths.rs"));

/// The instance is used once and thrown away.
#[global_allocator]
static ALLOCATOR: LeakingPageAllocator = LeakingPageAllocator;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}

/// The size of the app's module in bytes.
#[expect(unsafe_code, reason = "nothing else in this module has the name")]
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    LENGTHS.iter().sum()
}

/// Writes the app's module into memory, and returns where it starts.
#[expect(unsafe_code, reason = "nothing else in this module has the name")]
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> *const u8 {
    let [sorted, module] = [(); 2].map(|()| alloc::vec![0; length()].leak());
    LzmaReader::new_mem_limit(PACKED, u32::MAX, None)
        .and_then(|mut reader| reader.read_exact(sorted))
        .unwrap_or_else(|_| unreachable());
    let mut cursors: [usize; STREAMS] =
        core::array::from_fn(|stream| LENGTHS[..stream].iter().sum());
    streams::walk(length(), |place, stream| {
        module[place] = sorted[cursors[stream as usize]];
        cursors[stream as usize] += 1;
        module[place]
    });
    module.as_ptr()
}
