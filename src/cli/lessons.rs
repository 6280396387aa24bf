//! `guesswork lessons`: the log of a store.

use super::console::say;
use super::source::StoreChoice;
use crate::knowledge::{Change, Record, Status};
use crate::lessons::{Filter, Verdict};
use crate::store::Database;
use crate::text;

const EXAMPLES: &str = "\
Edits made with `things` and `questions` are in the same log, and can be reverted too.

Examples:
  guesswork lessons                       everything that has been taught
  guesswork lessons list --pending        what waits for review
  guesswork lessons show 12               one lesson's answers
  guesswork lessons revert 12 13          take two lessons back";

/// List, approve, reject or revert what a store has been taught
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    store: StoreChoice,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List lessons and edits, oldest first
    List(Listing),
    /// Show all that one lesson says
    Show {
        /// The number that `list` shows
        id: i64,
    },
    /// Put waiting, rejected or reverted lessons in force
    Approve(Ids),
    /// Turn waiting lessons away
    Reject(Ids),
    /// Take lessons back, as if they had never been taught
    Revert(Ids),
}

#[derive(Debug, Default, clap::Args)]
struct Listing {
    /// Only those that wait for review
    #[arg(long)]
    pending: bool,
    /// Only the latest N
    #[arg(long, value_name = "N")]
    last: Option<usize>,
    /// Print them whole, as a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
struct Ids {
    /// The numbers that `list` shows
    #[arg(required = true, value_name = "ID")]
    ids: Vec<i64>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let database = args.store.database()?;
    let (Ids { ids }, verdict) = match args
        .action
        .unwrap_or_else(|| Action::List(Listing::default()))
    {
        Action::List(Listing { pending, last, json }) => {
            let filter = if pending { Filter::Pending } else { Filter::All };
            let records = database.records(filter, 0..last.unwrap_or(usize::MAX))?;
            return match (json, records.is_empty()) {
                (true, _) => Ok(say(text::json(&records))?),
                (_, true) => {
                    Ok(say(if pending { "No lessons are waiting." } else { "No lessons yet." })?)
                }
                _ => list(&database, &records),
            };
        }
        Action::Show { id } => {
            let record = database.record(id)?;
            list(&database, std::slice::from_ref(&record))?;
            return Ok(record
                .change
                .details()
                .iter()
                .try_for_each(|line| say(format!("  {line}")))?);
        }
        Action::Approve(ids) => (ids, Verdict::Approve),
        Action::Reject(ids) => (ids, Verdict::Reject),
        Action::Revert(ids) => (ids, Verdict::Revert),
    };
    database.judge(&ids, verdict)?;
    list(&database, &ids.into_iter().map(|id| database.record(id)).collect::<Result<Vec<_>, _>>()?)
}

fn list(database: &Database, records: &[Record]) -> anyhow::Result<()> {
    let may_not_fit =
        |one: &Record| one.status == Status::Applied && matches!(one.change, Change::Edit(_));
    let passed_over = match records.iter().any(may_not_fit) {
        true => database.replay()?.passed_over,
        false => Vec::new(),
    };
    for record in records {
        let Record { id, time, change, .. } = record;
        say(format!(
            "{id:>4}  {time}  {:<8}  {}",
            record.standing(&passed_over),
            change.summary()
        ))?;
    }
    Ok(())
}
