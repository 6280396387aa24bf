//! Piped input, a line at a time, however the script was saved.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::limits;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// A line without its end. UTF-16 has become UTF-8; other bytes are as they came.
    Whole(Vec<u8>),
    /// A line of more than [`limits::LINE_BYTES`]. The rest of it will be passed over.
    TooLong,
}

/// Lines that end in LF, CRLF or CR. It never waits for a byte past a line's end, so a program
/// at the other end of a pipe can send one line and wait for the reply.
pub(super) struct Lines<R> {
    input: R,
    unread: Vec<u8>,
    encoding: Option<&'static Encoding>,
    is_after_cr: bool,
    is_in_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            unread: Vec::new(),
            encoding: None,
            is_after_cr: false,
            is_in_long_line: false,
        }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect_encoding()?,
        };
        let width = if encoding == UTF_8 { 1 } else { 2 };
        let line_end = |unit: &[u8]| match *unit {
            [byte] => Some(byte).filter(is_line_end),
            [byte, 0] if encoding == UTF_16LE => Some(byte).filter(is_line_end),
            [0, byte] if encoding == UTF_16BE => Some(byte).filter(is_line_end),
            _ => None,
        };
        let mut length = 0;
        loop {
            let Some(unit) = self.unread.get(length..length + width) else {
                if self.fill()? {
                    continue;
                }
                let is_line = !self.unread.is_empty() && !self.is_in_long_line;
                let last = self.take(self.unread.len(), 0, encoding);
                return Ok(is_line.then_some(last));
            };
            let end = line_end(unit);
            let is_after_cr = std::mem::replace(&mut self.is_after_cr, end == Some(b'\r'));
            match end {
                Some(b'\n') if is_after_cr => drop(self.unread.drain(..width)),
                Some(_) => {
                    let line = self.take(std::mem::take(&mut length), width, encoding);
                    if !std::mem::take(&mut self.is_in_long_line) {
                        return Ok(Some(line));
                    }
                }
                None if length < limits::LINE_BYTES => length += width,
                None => {
                    self.unread.drain(..std::mem::take(&mut length));
                    if !std::mem::replace(&mut self.is_in_long_line, true) {
                        return Ok(Some(Line::TooLong));
                    }
                }
            }
        }
    }

    /// Removes a line of this length, and its end.
    fn take(&mut self, length: usize, end: usize, encoding: &'static Encoding) -> Line {
        let bytes: Vec<u8> = self.unread.drain(..length + end).take(length).collect();
        if encoding == UTF_8 {
            return Line::Whole(bytes);
        }
        Line::Whole(encoding.decode_without_bom_handling(&bytes).0.into_owned().into_bytes())
    }

    fn detect_encoding(&mut self) -> io::Result<&'static Encoding> {
        while self.unread.len() <= limits::LINE_BYTES
            && !self.unread.iter().any(is_line_end)
            && self.fill()?
        {}
        // Two stray bytes can look like a mark, but a line of UTF-16 also has a zero in its end.
        let marked = Encoding::for_bom(&self.unread)
            .filter(|&(encoding, _)| encoding == UTF_8 || self.unread.contains(&0));
        let (encoding, mark) = marked.unwrap_or(match self.unread[..] {
            [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
            [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        self.unread.drain(..mark);
        Ok(*self.encoding.insert(encoding))
    }

    /// Waits for more bytes, and says whether any came.
    fn fill(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 1 << 13];
        loop {
            match self.input.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
                Ok(length) => {
                    self.unread.extend_from_slice(&chunk[..length]);
                    return Ok(length > 0);
                }
            }
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(input: impl Read) -> Vec<Line> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    fn whole(line: impl AsRef<[u8]>) -> Line {
        Line::Whole(line.as_ref().to_vec())
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        // In UTF-16, these two characters hold the bytes of LF and CR.
        let lines = ["no", "", "上不", "café"];
        for (mark, end) in [("", "\n"), ("", "\r"), ("\u{feff}", "\r\n"), ("\u{feff}", "\r")] {
            for last in ["", end] {
                let text = format!("{mark}{}{last}", lines.join(end));
                let utf16 =
                    |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
                let saved: [Vec<u8>; 3] =
                    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into()];
                for bytes in saved {
                    for cut in 0..bytes.len() {
                        let (first, rest) = bytes.split_at(cut);
                        assert_eq!(all(first.chain(rest)), lines.map(whole), "{bytes:?} {cut}");
                    }
                }
            }
        }
    }

    #[test]
    fn nothing_is_read_past_a_line_end() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("this read would wait for ever");
            }
        }
        for (sent, line) in
            [(&b"\n"[..], ""), (b"y\r", "y"), (b"y\r\n", "y"), (b"\xff\xfey\0\r\0", "y")]
        {
            assert_eq!(Lines::new(sent.chain(Silent)).read().unwrap(), Some(whole(line)));
        }
    }

    #[test]
    fn stray_bytes_spoil_only_their_own_line() {
        assert_eq!(all(&b"\xff\xfe\nyes\n"[..]), [whole(b"\xff\xfe"), whole("yes")]);
    }

    #[test]
    fn a_long_line_is_reported_once_and_passed_over() {
        let longest = "x".repeat(limits::LINE_BYTES);
        let text = format!("{longest}\n{longest}{longest}x\r\nyes\n{longest}x");
        assert!(
            all(text.as_bytes()) == [whole(longest), Line::TooLong, whole("yes"), Line::TooLong]
        );
    }
}
