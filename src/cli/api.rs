//! `guesswork api`: JSON requests on standard input.

use std::io::{self, Write};

use super::lines::{Line, Lines};
use super::source::Source;
use super::theme::ThemeChoice;
use crate::api::{self, Client, Reply};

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
    #[command(flatten)]
    theme: ThemeChoice,
    /// Hold lessons until they are approved with `guesswork lessons`
    #[arg(long)]
    review: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let keeper = args.source.open(true)?;
    let theme = args.theme.find(keeper.engine()?.knowledge())?;
    let client = Client { is_reviewed: args.review, theme, ..Client::trusted(&*keeper) };
    let (mut input, mut output) = (Lines::new(io::stdin().lock()), io::stdout().lock());
    while let Some(line) = input.read()? {
        let reply = match line {
            Line::Whole(request) if request.trim_ascii().is_empty() => continue,
            Line::Whole(request) => api::handle(client, None, &request),
            Line::TooLong => Reply::refusal(&api::too_long(), None),
        };
        output.write_all((reply.json + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
