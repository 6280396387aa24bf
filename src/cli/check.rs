//! `guesswork check`: a plain report on a source.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::ensure;

use super::console::{say, say_styled};
use super::source::{Holds, Source};
use crate::engine::{self, Report};
use crate::formats::tree;
use crate::text::{self, count};

/// How many findings of a kind are shown unless all are asked for.
const SHOWN: usize = 10;

const EXAMPLES: &str = "\
Examples:
  guesswork check birds.xlsx                 what would spoil a game or a key
  guesswork check gameinfo.txt               a tree's depths and contradictions
  guesswork check packs/everyday --strict    fail on any fault, for CI
  guesswork check --db class.db --json       everything, for a script";

/// Report sizes, depths, twins, repeats and useless questions, and how to mend them
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
    /// Print one JSON object, with every finding
    #[arg(long)]
    json: bool,
    /// List every finding, not just the first ten of each kind
    #[arg(long)]
    all: bool,
    /// Exit with status 1 if there is any fault
    #[arg(long)]
    strict: bool,
    /// Do not build the best tree to measure it, which is the slow part on a large table
    #[arg(long)]
    quick: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut contents = args.source.contents()?;
    let (mut report, knowledge) = match contents.holds {
        Holds::Tree(tree) => {
            let table = tree::to_knowledge(&tree);
            contents.problems.extend(table.as_ref().err().map(ToString::to_string));
            (engine::check_tree(&tree, table.as_ref().ok()), table.ok())
        }
        table => {
            let knowledge = table.into_knowledge()?;
            (engine::check(&knowledge), Some(knowledge))
        }
    };
    if let Some(knowledge) = knowledge.filter(|_| !args.quick) {
        report.measure_best_tree(&knowledge);
    }
    report.add_source_faults(contents.problems);
    if args.json {
        writeln!(io::stdout().lock(), "{}", text::json(&report))?;
    } else {
        print_sizes(&report)?;
        print_findings(&report, if args.all { usize::MAX } else { SHOWN })?;
    }
    ensure!(!args.strict || report.faults() == 0, "found {}", count(report.faults(), "fault"));
    Ok(())
}

fn print_sizes(report: &Report) -> io::Result<()> {
    let (things, questions) = (count(report.things, "thing"), count(report.questions, "question"));
    let cells = report.things.saturating_mul(report.questions);
    let known =
        report.answers.map(|known| format!("; {known} of {} known", count(cells, "answer")));
    say(format!("{things} and {questions}{}.", known.unwrap_or_default()))?;
    let depths =
        |mean: f64, max: usize| format!("{mean:.2} questions on average and {max} at worst");
    if let Some(tree) = &report.tree {
        let leaves = if tree.leaves == 1 { "leaf" } else { "leaves" };
        let depths = depths(tree.mean_depth, tree.max_depth);
        say(format!("The tree has {} {leaves}, and asks {depths}.", tree.leaves))?;
    }
    if let Some(best) = &report.best_tree {
        let subject = if report.tree.is_some() { "Rebuilt, it" } else { "As a tree, it" };
        let (depths, bound) = (depths(best.mean_depth, best.max_depth), best.huffman_bound);
        say(format!("{subject} asks {depths} (Huffman bound {bound:.2})."))?;
    }
    Ok(())
}

fn print_findings(report: &Report, most: usize) -> io::Result<()> {
    for findings in report.findings.chunk_by(|a, b| a.kind == b.kind) {
        let kind = findings[0].kind;
        say("")?;
        say_styled(&[(Style::new().bold(), &format!("{} ({})", kind.title(), findings.len()))])?;
        findings
            .iter()
            .take(most)
            .try_for_each(|finding| say(format!("  - {}", finding.message)))?;
        if findings.len() > most {
            say(format!("  and {} more, which --all lists", findings.len() - most))?;
        }
        say(format!("  {}", kind.advice()))?;
    }
    say(match (report.faults(), report.findings.len() - report.faults()) {
        (0, 0) => "No faults.".to_owned(),
        (0, notes) => format!("\nNo faults, and {}.", count(notes, "note")),
        (faults, 0) => format!("\n{}.", count(faults, "fault")),
        (faults, notes) => format!("\n{} and {}.", count(faults, "fault"), count(notes, "note")),
    })
}
