//! `guesswork things` and `guesswork questions`: looking at a store's table, and editing it.

use super::console::say;
use super::source::StoreChoice;
use crate::knowledge::{Answer, Edit, Knowledge, Question, Share, Thing};
use crate::lessons::Keeper;
use crate::text;

const THING_EXAMPLES: &str = "\
Examples:
  guesswork things list owl                          things with \"owl\" in a name
  guesswork things show penguin                      its answers and its neighbours
  guesswork things add \"a numbat\"
  guesswork things set numbat \"Does it have fur?\" yes
  guesswork things merge Elephants elephant          one thing, with both names";

const QUESTION_EXAMPLES: &str = "\
Examples:
  guesswork questions list fly                       questions with \"fly\" in them
  guesswork questions show \"Can it fly?\"             the things, by their answer
  guesswork questions rename \"is it blu?\" \"Is it blue?\"";

/// List, show, add, rename, merge or remove a store's things, or set an answer
#[derive(Debug, clap::Args)]
#[command(after_help = THING_EXAMPLES)]
pub(super) struct Things {
    #[command(flatten)]
    args: Args,
}

/// List, show, add, rename, merge or remove a store's questions, or set an answer
#[derive(Debug, clap::Args)]
#[command(after_help = QUESTION_EXAMPLES)]
pub(super) struct Questions {
    #[command(flatten)]
    args: Args,
}

#[derive(Debug, clap::Args)]
struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    store: StoreChoice,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List them all, or those that hold some text
    List {
        /// What to look for
        text: Option<String>,
    },
    /// Show the answers of one
    Show {
        /// A thing's name or a question's text
        name: String,
    },
    /// Add one, with no answers yet
    Add {
        /// A question, or a thing's name with or without its article
        name: String,
    },
    /// Give one a new name; the old one stays as an alias
    Rename {
        /// Its name now
        from: String,
        /// Its new name; a thing's may come with its article
        to: String,
    },
    /// Make two into one, which answers to both names
    Merge {
        /// The one that goes
        from: String,
        /// The one that stays; its answers stand where both have one
        into: String,
    },
    /// Remove one
    Remove {
        /// A thing's name or a question's text
        name: String,
    },
    /// Settle one thing's answer to one question, in place of all that was known of it
    Set {
        /// The thing's name
        thing: String,
        /// The question's text
        question: String,
        /// yes, probably, unknown, probably_not or no, or the share of people who say yes, 0 to 1
        #[arg(value_parser = cell)]
        answer: Cell,
    },
}

#[derive(Debug, Clone, Copy)]
struct Cell(Option<f32>);

fn cell(typed: &str) -> Result<Cell, &'static str> {
    let share = || typed.parse().ok().filter(|share| (0.0..=1.0).contains(share)).map(Some);
    let cell = Answer::from_words(typed).map(Answer::share).or_else(share);
    cell.map(Cell)
        .ok_or("expected yes, probably, unknown, probably_not, no, or a number from 0 to 1")
}

pub(super) fn things(Things { args }: Things) -> anyhow::Result<()> {
    let knowledge = || anyhow::Ok(args.store.database()?.replay()?.knowledge);
    let edit = match args.action.unwrap_or(Action::List { text: None }) {
        Action::List { text } => {
            let knowledge = knowledge()?;
            let found = text.map_or_else(
                || (0..knowledge.things().len()).collect(),
                |text| knowledge.search(&text, usize::MAX),
            );
            return Ok(found
                .into_iter()
                .try_for_each(|thing| say(&knowledge.things()[thing].name))?);
        }
        Action::Show { name } => return show_thing(&knowledge()?, &name),
        Action::Add { name } => Edit::AddThing(Thing::typed(&text::tidy(&name))),
        Action::Rename { from, to } => {
            let Thing { name, article, .. } = Thing::typed(&text::tidy(&to));
            Edit::RenameThing { from, to: name, article }
        }
        Action::Merge { from, into } => Edit::MergeThings { from, into },
        Action::Remove { name } => Edit::RemoveThing(name),
        Action::Set { thing, question, answer } => Edit::Set { thing, question, share: answer.0 },
    };
    make(&args.store, edit)
}

pub(super) fn questions(Questions { args }: Questions) -> anyhow::Result<()> {
    let knowledge = || anyhow::Ok(args.store.database()?.replay()?.knowledge);
    let edit = match args.action.unwrap_or(Action::List { text: None }) {
        Action::List { text } => {
            let knowledge = knowledge()?;
            let mut found = knowledge.search_questions(&text.unwrap_or_default());
            return Ok(found.try_for_each(|at| say(&knowledge.questions()[at].text))?);
        }
        Action::Show { name } => return show_question(&knowledge()?, &name),
        Action::Add { name } => Edit::AddQuestion(Question::typed(&name)),
        Action::Rename { from, to } => Edit::RenameQuestion { from, to: Question::typed(&to).text },
        Action::Merge { from, into } => Edit::MergeQuestions { from, into },
        Action::Remove { name } => Edit::RemoveQuestion(name),
        Action::Set { thing, question, answer } => Edit::Set { thing, question, share: answer.0 },
    };
    make(&args.store, edit)
}

fn make(store: &StoreChoice, edit: Edit) -> anyhow::Result<()> {
    let summary = edit.summary();
    let id = store.open()?.edit(edit)?;
    Ok(say(format!("Done: {summary}. To take it back, revert lesson {id}."))?)
}

fn show_thing(knowledge: &Knowledge, name: &str) -> anyhow::Result<()> {
    const NEIGHBOURS: usize = 5;
    let name_of = |thing: usize| knowledge.things()[thing].name.as_str();
    let at = knowledge.thing_at(name).map_err(|error| {
        match knowledge.near_matches(name, 1).first() {
            Some(&near) => anyhow::anyhow!("{error}; did you mean \"{}\"?", name_of(near)),
            None => error.into(),
        }
    })?;
    let thing = &knowledge.things()[at];
    say(format!(
        "{} (popularity {}, {})",
        thing.phrase(),
        thing.popularity,
        text::count(knowledge.games(at) as usize, "game")
    ))?;
    let themes = (!thing.themes.is_empty()).then(|| format!("Themes: {}", thing.themes.join(", ")));
    let description = Some(text::tidy(&format!("{} {}", thing.picture, thing.description)));
    description.filter(|line| !line.is_empty()).into_iter().chain(themes).try_for_each(say)?;
    if !thing.aliases.is_empty() {
        say(format!("Also called: {}", thing.aliases.join(", ")))?;
    }
    let neighbours: Vec<_> =
        knowledge.neighbours(at, NEIGHBOURS).into_iter().map(name_of).collect();
    if !neighbours.is_empty() {
        say(format!("Most like: {}", neighbours.join(", ")))?;
    }
    show_cells(
        knowledge
            .answers(at)
            .known()
            .map(|(question, share)| (share, knowledge.questions()[question].text.as_str())),
    )
}

fn show_question(knowledge: &Knowledge, text: &str) -> anyhow::Result<()> {
    let at = knowledge.question_at(text)?;
    say(&knowledge.questions()[at].text)?;
    show_cells(
        knowledge
            .things()
            .iter()
            .enumerate()
            .filter_map(|(n, thing)| Some((knowledge.cell(n, at)?, thing.name.as_str()))),
    )
}

/// Lists known cells, from yes down to no.
fn show_cells<'a>(cells: impl Iterator<Item = (Share, &'a str)>) -> anyhow::Result<()> {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_by_key(|cell| std::cmp::Reverse(cell.0));
    Ok(cells.into_iter().try_for_each(|(share, name)| {
        say(format!("  {:<13}  {:<5}  {name}", share.in_words(), share.to_string()))
    })?)
}
