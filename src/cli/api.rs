//! `guesswork api`: JSON requests on standard input.

use std::io::{self, BufRead, Read, Write};

use super::console::notice;
use super::source::Source;
use crate::{api, limits};

const EXAMPLES: &str = r#"Each line of input is one request, and gets one line in reply.

Examples:
  echo '{"op":"next","history":[]}' | guesswork api
  echo '{"op":"next","history":[{"question":"Is it alive?","answer":"yes"}]}' | guesswork api
  guesswork api --db birds.db --review < requests.jsonl"#;

/// Answer JSON requests on standard input, for bots and other programs
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
    /// Hold lessons until they are approved with `guesswork lessons`
    #[arg(long)]
    review: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let store = args.source.open()?;
    args.source.how_to_keep_lessons().into_iter().for_each(notice);
    let desk = store.desk(args.review);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    loop {
        line.clear();
        // One byte past the limit is enough for the request to be refused.
        if (&mut input).take(limits::LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut =
            line.pop_if(|byte| *byte == b'\n').is_none() && line.len() > limits::LINE_BYTES;
        if is_cut || !line.trim_ascii().is_empty() {
            output.write_all((api::handle(&desk, None, &line).json + "\n").as_bytes())?;
            output.flush()?;
        }
        if is_cut {
            input.skip_until(b'\n')?;
        }
    }
}
