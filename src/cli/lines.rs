//! Piped input, a line at a time, however the script was saved.

use std::io::{self, ErrorKind, Read};

use encoding_rs::Decoder;

use crate::{limits, text};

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
    is_begun: bool,
    /// What turns the input into UTF-8, if it is UTF-16.
    decoder: Option<Decoder>,
    is_after_cr: bool,
    is_in_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            unread: Vec::new(),
            is_begun: false,
            decoder: None,
            is_after_cr: false,
            is_in_long_line: false,
        }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if !std::mem::replace(&mut self.is_begun, true) {
            self.begin()?;
        }
        let mut length = 0;
        loop {
            let Some(&byte) = self.unread.get(length) else {
                if self.fill()? {
                    continue;
                }
                let last = std::mem::take(&mut self.unread);
                return Ok((!last.is_empty() && !self.is_in_long_line).then_some(Line::Whole(last)));
            };
            let is_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
            match byte {
                b'\n' if is_after_cr => _ = self.unread.remove(0),
                b'\n' | b'\r' => {
                    let line = self.unread.drain(..=length).take(length).collect();
                    length = 0;
                    if !std::mem::take(&mut self.is_in_long_line) {
                        return Ok(Some(Line::Whole(line)));
                    }
                }
                _ if length < limits::LINE_BYTES => length += 1,
                _ => {
                    self.unread.drain(..std::mem::take(&mut length));
                    if !std::mem::replace(&mut self.is_in_long_line, true) {
                        return Ok(Some(Line::TooLong));
                    }
                }
            }
        }
    }

    /// Waits for the first line, which shows whether the input is UTF-16.
    fn begin(&mut self) -> io::Result<()> {
        let line_end = |bytes: &[u8]| bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        while self.unread.len() <= limits::LINE_BYTES
            && line_end(&self.unread).is_none()
            && self.fill()?
        {}
        let first = std::mem::take(&mut self.unread);
        let line = line_end(&first).and_then(|end| first.get(..end + 2)).unwrap_or(&first);
        self.decoder = text::utf16(line).map(text::Encoding::new_decoder);
        self.push(first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first));
        Ok(())
    }

    fn push(&mut self, bytes: &[u8]) {
        match &mut self.decoder {
            Some(decoder) => self.unread.extend(text::decode_more(decoder, bytes).0.bytes()),
            None => self.unread.extend_from_slice(bytes),
        }
    }

    /// Waits for more bytes, and says whether any came.
    fn fill(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 1 << 13];
        loop {
            match self.input.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
                Ok(length) => {
                    self.push(&chunk[..length]);
                    return Ok(length > 0);
                }
            }
        }
    }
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
