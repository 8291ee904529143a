//! From bytes to numbered lines, whatever the encoding and the line ends.

use super::Fault;

/// The most bytes in a line. A longer one is refused as soon as it passes this.
pub const LONGEST_LINE: usize = 1 << 20;

/// A refused line is skipped, but one that goes on this far may never end.
const ENDLESS_LINE: usize = 256 * LONGEST_LINE;

/// Is given each line with its number, or the reason why there is none.
pub type Sink<'a> = dyn FnMut(usize, Result<&str, Fault>) + 'a;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16 {
        little_endian: bool,
    },
    NotText,
}

#[derive(Default)]
pub struct Lines {
    encoding: Encoding,
    /// The first byte of a pair whose second has not come.
    odd_byte: Option<u8>,
    high_surrogate: Option<u16>,
    /// The line so far, as UTF-8, up to the limit.
    line: Vec<u8>,
    skipped: usize,
    finished_lines: usize,
    after_return: bool,
    has_had_null: bool,
}

impl Lines {
    pub fn push(&mut self, bytes: &[u8], sink: &mut Sink) {
        for (index, &byte) in bytes.iter().enumerate() {
            match (self.encoding, self.odd_byte.take()) {
                (Encoding::NotText, _) => return,
                (Encoding::Utf8, _) => return self.take_utf8_runs(&bytes[index..], sink),
                (_, None) => self.odd_byte = Some(byte),
                (Encoding::Unknown, Some(first)) => {
                    self.encoding = match [first, byte] {
                        [0xff, 0xfe] | [1..=255, 0] => Encoding::Utf16 { little_endian: true },
                        [0xfe, 0xff] | [0, 1..=255] => Encoding::Utf16 { little_endian: false },
                        _ => Encoding::Utf8,
                    };
                    self.push(&[first, byte], sink);
                }
                (Encoding::Utf16 { little_endian }, Some(first)) => {
                    let pair = if little_endian { [first, byte] } else { [byte, first] };
                    self.take_utf16(u16::from_le_bytes(pair), sink);
                }
            }
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.encoding == Encoding::NotText
    }

    pub fn finish(mut self, sink: &mut Sink) {
        if !self.has_given_up() {
            self.end_line(sink);
        }
    }

    fn take_utf16(&mut self, unit: u16, sink: &mut Sink) {
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return;
        }
        for character in char::decode_utf16(self.high_surrogate.take().into_iter().chain([unit])) {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            character.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| self.take_utf8(byte, sink));
        }
    }

    /// Does what [`Self::take_utf8`] would for each byte, but copies the body of a line in one go.
    fn take_utf8_runs(&mut self, bytes: &[u8], sink: &mut Sink) {
        for run in bytes.split_inclusive(|&byte| byte <= b'\r') {
            if self.has_given_up() {
                return;
            }
            let fits = self.skipped == 0 && self.line.len() + run.len() <= LONGEST_LINE;
            let (body, rest) = run.split_at(if fits { run.len() - 1 } else { 0 });
            self.line.extend_from_slice(body);
            self.after_return &= body.is_empty();
            rest.iter().for_each(|&byte| self.take_utf8(byte, sink));
        }
    }

    #[inline]
    fn take_utf8(&mut self, byte: u8, sink: &mut Sink) {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' if after_return => {}
            b'\n' | b'\r' => self.end_line(sink),
            0 => self.take_null(sink),
            _ if self.skipped == 0 && self.line.len() < LONGEST_LINE => self.line.push(byte),
            _ => self.skip(Fault::LongLine, sink),
        }
    }

    /// One stray null spoils only its line. A second shows a file that is not text.
    fn take_null(&mut self, sink: &mut Sink) {
        self.skip(Fault::NotText, sink);
        if std::mem::replace(&mut self.has_had_null, true) {
            self.encoding = Encoding::NotText;
        }
    }

    fn skip(&mut self, fault: Fault, sink: &mut Sink) {
        if self.skipped == 0 {
            sink(self.finished_lines + 1, Err(fault));
        }
        self.skipped += 1;
        if self.skipped >= ENDLESS_LINE {
            self.encoding = Encoding::NotText;
        }
    }

    /// Text in an older encoding may spoil a title, but cannot change a digit.
    fn end_line(&mut self, sink: &mut Sink) {
        self.finished_lines += 1;
        if std::mem::take(&mut self.skipped) == 0 {
            match str::from_utf8(&self.line) {
                Ok(line) => sink(self.finished_lines, Ok(line)),
                Err(_) => sink(self.finished_lines, Ok(&String::from_utf8_lossy(&self.line))),
            }
        }
        self.line.clear();
    }
}
