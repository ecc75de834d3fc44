//! Sorts a module's bytes into streams by what they mean, which LZMA packs a tenth smaller.
//!
//! Splitting and joining are the same walk over the same bytes, so they cannot disagree.
//! It knows the instructions that Rust emits by default.

/// Bytes that resemble each other.
#[derive(Clone, Copy)]
pub enum Stream {
    Opcodes,
    LocalsRead,
    LocalsWritten,
    Constants,
    Offsets,
    Callees,
    Labels,
    Headers,
    /// All sections but the code.
    Rest,
}

pub const STREAMS: usize = Stream::Rest as usize + 1;

const PREAMBLE_LENGTH: usize = 8;
const CODE_SECTION: u8 = 10;

/// Calls `take` for each byte of a module in turn, with the byte's place and stream.
pub fn walk(length: usize, take: impl FnMut(usize, Stream) -> u8) {
    let mut walk = Walk { place: 0, take };
    walk.bytes(PREAMBLE_LENGTH.min(length), Stream::Rest);
    while walk.place < length {
        match (walk.byte(Stream::Rest), walk.number(Stream::Rest)) {
            (CODE_SECTION, _) => (0..walk.number(Stream::Rest)).for_each(|_| walk.function()),
            (_, size) => walk.bytes(size, Stream::Rest),
        }
    }
}

struct Walk<Take> {
    place: usize,
    take: Take,
}

impl<Take: FnMut(usize, Stream) -> u8> Walk<Take> {
    fn function(&mut self) {
        let end = self.number(Stream::Headers) + self.place;
        let kinds_of_local = self.number(Stream::Headers);
        self.numbers(2 * kinds_of_local, Stream::Headers);
        while self.place < end {
            self.instruction();
        }
    }

    /// The opcodes are those of the WebAssembly specification's binary format.
    fn instruction(&mut self) {
        match self.byte(Stream::Opcodes) {
            // Block types, globals, tables and memories vary too little to be worth a stream.
            0x02..=0x04 | 0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xfc => {
                self.numbers(1, Stream::Opcodes)
            }
            0x0c | 0x0d => self.numbers(1, Stream::Labels),
            0x0e => {
                let cases = self.number(Stream::Labels);
                self.numbers(cases + 1, Stream::Labels);
            }
            0x10 => self.numbers(1, Stream::Callees),
            0x11 => self.numbers(2, Stream::Opcodes),
            0x20 => self.numbers(1, Stream::LocalsRead),
            0x21 | 0x22 => self.numbers(1, Stream::LocalsWritten),
            // Loads and stores. The alignment nearly follows from the opcode.
            0x28..=0x3e => {
                self.numbers(1, Stream::Opcodes);
                self.numbers(1, Stream::Offsets);
            }
            0x41 | 0x42 => self.numbers(1, Stream::Constants),
            0x43 => self.bytes(size_of::<f32>(), Stream::Constants),
            0x44 => self.bytes(size_of::<f64>(), Stream::Constants),
            _ => {}
        }
    }

    fn byte(&mut self, stream: Stream) -> u8 {
        self.place += 1;
        (self.take)(self.place - 1, stream)
    }

    fn bytes(&mut self, count: usize, stream: Stream) {
        for _ in 0..count {
            self.byte(stream);
        }
    }

    /// In LEB128. Only the values of counts and sizes are used, and those fit.
    fn number(&mut self, stream: Stream) -> usize {
        let (mut value, mut shift) = (0, 0);
        loop {
            let byte = self.byte(stream);
            value |= usize::from(byte & 0x7f).wrapping_shl(shift);
            if byte < 0x80 {
                return value;
            }
            shift += 7;
        }
    }

    fn numbers(&mut self, count: usize, stream: Stream) {
        for _ in 0..count {
            self.number(stream);
        }
    }
}
