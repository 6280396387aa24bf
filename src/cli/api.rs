//! `guesswork api`: JSON requests on standard input.

use std::io::{self, Write};

use super::console::notice;
use super::lines::{Line, Lines};
use super::source::Source;
use crate::api;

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
    let (mut input, mut output) = (Lines::new(io::stdin().lock()), io::stdout().lock());
    while let Some(line) = input.read()? {
        let reply = match line {
            Line::Whole(request) if request.trim_ascii().is_empty() => continue,
            Line::Whole(request) => api::handle(&desk, None, &request),
            Line::TooLong => api::too_long().reply(None),
        };
        output.write_all((reply.json + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
