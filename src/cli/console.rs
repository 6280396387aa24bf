//! A game's dialogue, at a terminal or through pipes.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::lines::{Line, Lines};
use crate::{limits, text};

/// The flags that make a game scriptable.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub(crate) struct Scripting {
    /// Print piped answers after their prompts, so that a run reads as a transcript
    #[arg(long)]
    pub echo: bool,
    /// Exit with status 1 on a rejected line or an early end of input
    #[arg(long)]
    pub strict: bool,
}

/// Why a dialogue cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Stop {
    #[error("the input ended early, after {}", text::count(*.0, "line"))]
    EndOfInput(usize),
    #[error("line {line} of the input, \"{typed}\", was rejected: {reason}")]
    Rejected { line: usize, typed: String, reason: String },
    #[error("line {0} of the input is longer than {limit} bytes", limit = limits::LINE_BYTES)]
    LongLine(usize),
    #[error("cannot talk to the terminal")]
    Io(#[from] io::Error),
}

/// Prints prompts and reads the answers. Nothing that it prints can drive the terminal.
pub(crate) struct Console {
    editor: Option<DefaultEditor>,
    piped: Lines<io::Stdin>,
    scripting: Scripting,
    lines_read: usize,
}

impl Console {
    pub fn new(scripting: Scripting) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = interactive.then(DefaultEditor::new).and_then(Result::ok);
        Self { editor, piped: Lines::new(io::stdin()), scripting, lines_read: 0 }
    }

    /// Prints the prompt and a space, and returns the tidied line that answers it.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        let prompt = format!("{} ", text::printable(prompt));
        let line = match &mut self.editor {
            Some(editor) => read_edited(editor, &prompt)?,
            None => self.read_piped(&prompt)?,
        };
        let line = line.ok_or(Stop::EndOfInput(self.lines_read))?;
        self.lines_read += 1;
        Ok(line)
    }

    /// Asks until `parse` accepts the answer, printing its complaint after each that it does not.
    pub fn ask_until<T>(
        &mut self,
        prompt: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            let typed = self.ask(prompt)?;
            match parse(&typed) {
                Ok(value) => return Ok(value),
                Err(reason) => self.reject(&typed, reason)?,
            }
        }
    }

    /// Tells the player why a line will not do. Under `--strict` that ends the dialogue.
    pub fn reject(&self, typed: &str, reason: String) -> Result<(), Stop> {
        say(&reason)?;
        if self.scripting.strict {
            return Err(Stop::Rejected {
                line: self.lines_read,
                typed: text::excerpt(typed),
                reason,
            });
        }
        Ok(())
    }

    /// The outcome of a dialogue: an end of input is a failure only under `--strict`.
    pub fn finish(&self, ending: Result<(), Stop>) -> anyhow::Result<()> {
        match ending {
            Err(Stop::EndOfInput(_)) if !self.scripting.strict => Ok(()),
            other => Ok(other?),
        }
    }

    fn read_piped(&mut self, prompt: &str) -> Result<Option<String>, Stop> {
        let mut out = io::stdout().lock();
        write!(out, "{prompt}")?;
        out.flush()?;
        let bytes = match self.piped.read()? {
            Some(Line::Whole(bytes)) => bytes,
            Some(Line::TooLong) => return Err(Stop::LongLine(self.lines_read + 1)),
            None => {
                writeln!(out)?;
                return Ok(None);
            }
        };
        let line = text::tidy(&text::decode_line(&bytes));
        if self.scripting.echo && !io::stdin().is_terminal() {
            writeln!(out, "{line}")?;
        }
        Ok(Some(line))
    }
}

fn read_edited(editor: &mut DefaultEditor, prompt: &str) -> io::Result<Option<String>> {
    match editor.readline(prompt) {
        Ok(line) => Ok(Some(text::tidy(&line))),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        // Bytes that are not UTF-8 make a line that no prompt understands.
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Some(String::new()))
        }
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Prints a line of dialogue or results on standard output.
pub(crate) fn say(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{}", text::printable(line.as_ref()))
}

/// Prints a line in several styles, or plainly into a pipe or under `NO_COLOR`.
pub(crate) fn say_styled(parts: &[(Style, &str)]) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    for (style, part) in parts {
        write!(out, "{style}{}{style:#}", text::printable(part))?;
    }
    writeln!(out)
}

/// Prints a notice or an error on standard error.
pub(crate) fn notice(line: impl AsRef<str>) {
    // With standard error closed there is nowhere left to report that it is.
    let _ = writeln!(io::stderr().lock(), "{}", text::printable(line.as_ref()));
}
