//! The owner's edits to things and questions. Each goes into the log, and can be taken back.

use maud::html;

use super::editor::suggestions;
use super::sign_in::signed_out;
use crate::knowledge::{Answer, Edit, Knowledge, KnowledgeError, Question, Thing};
use crate::pages::entry::Entry;
use crate::pages::parts::{Mood, hidden, owl};
use crate::pages::request::{Request, address};
use crate::pages::response::{Outcome, Response, Section, page};
use crate::pages::site::Site;
use crate::{Error, text};

/// How many names are suggested for a box, and in the message for a name that is not known.
const SUGGESTIONS: usize = 6;

pub(in crate::pages) fn edit(site: &Site, request: &Request) -> Outcome {
    if !request.visitor.is_owner {
        return Ok(signed_out());
    }
    let (entry, from) = (Entry::named(request.text("kind")), request.text("name").to_owned());
    let typed = text::tidy(request.text("text"));
    let (thing, question) = (Thing::typed(&typed), Question::typed(&typed));
    let meant = |entry| meant(site.keeper.engine()?.knowledge(), entry, &typed);
    // With each edit goes the name whose page shows its result.
    let (shown, edit) =
        match (entry, request.text("do"), Answer::from_words(request.text("answer"))) {
            (Entry::Thing, "add", _) => (thing.name.clone(), Edit::AddThing(thing)),
            (Entry::Question, "add", _) => (question.text.clone(), Edit::AddQuestion(question)),
            (Entry::Thing, "rename", _) => (
                thing.name.clone(),
                Edit::RenameThing { from, to: thing.name, article: thing.article },
            ),
            (Entry::Question, "rename", _) => {
                (question.text.clone(), Edit::RenameQuestion { from, to: question.text })
            }
            (Entry::Thing, "merge", _) => {
                meant(entry).map(|into| (into.clone(), Edit::MergeThings { from, into }))?
            }
            (Entry::Question, "merge", _) => {
                meant(entry).map(|into| (into.clone(), Edit::MergeQuestions { from, into }))?
            }
            (Entry::Thing, "remove", _) => (String::new(), Edit::RemoveThing(from)),
            (Entry::Question, "remove", _) => (String::new(), Edit::RemoveQuestion(from)),
            (Entry::Thing, "set", Some(answer)) => (
                from.clone(),
                Edit::Set { thing: from, question: meant(Entry::Question)?, share: answer.share() },
            ),
            _ => return Err(Error::bad_request("there is no such edit")),
        };
    let id = site.keeper.edit(edit)?.to_string();
    let path = if shown.is_empty() { entry.list() } else { entry.path() };
    Ok(Response::Redirect(address(path, &[("name", shown), ("done", id)])))
}

pub(in crate::pages) fn confirm_removal(site: &Site, request: &Request) -> Outcome {
    if !request.visitor.is_owner {
        return Ok(signed_out());
    }
    let entry = Entry::named(request.text("kind"));
    let name = meant(site.keeper.engine()?.knowledge(), entry, request.text("name"))?;
    let body = html! {
        section.card.centred {
            (owl(Mood::Thinking))
            h1.long { "Remove “" bdi { (name) } "”?" }
            p.lead { "Its answers go with it, and so does what games have taught of it. You can take this back under Lessons." }
            form.actions method="post" action="/owner/edit" {
                (hidden(&[("kind", entry.noun()), ("name", &name)]))
                button.no name="do" value="remove" { "Yes, remove it" }
                a.button href=(entry.address(&name)) { "No, keep it" }
            }
        }
    };
    Ok(page(Section::Knowledge, "Remove it?", body))
}

pub(in crate::pages) fn suggest(site: &Site, request: &Request) -> Outcome {
    let (entry, engine) = (Entry::named(request.text("kind")), site.keeper.engine()?);
    Ok(Response::Piece(suggestions(
        entry,
        &search(engine.knowledge(), entry, &request.sought("text")),
    )))
}

fn search<'a>(knowledge: &'a Knowledge, entry: Entry, typed: &str) -> Vec<&'a str> {
    match entry {
        _ if typed.is_empty() => Vec::new(),
        Entry::Thing => knowledge
            .search(typed, SUGGESTIONS)
            .into_iter()
            .map(|at| &*knowledge.things()[at].name)
            .collect(),
        Entry::Question => knowledge
            .search_questions(typed)
            .take(SUGGESTIONS)
            .map(|at| &*knowledge.questions()[at].text)
            .collect(),
    }
}

/// The name of the one entry that what was typed can mean, or else an error that offers some.
fn meant(knowledge: &Knowledge, entry: Entry, typed: &str) -> Result<String, Error> {
    let (found, unknown) = match entry {
        Entry::Thing => (
            knowledge.meant_thing(typed).map(|at| &knowledge.things()[at].name),
            KnowledgeError::UnknownThing(typed.to_owned()),
        ),
        Entry::Question => (
            knowledge
                .find_question(&knowledge.known_wording(typed.to_owned()))
                .map(|at| &knowledge.questions()[at].text),
            KnowledgeError::UnknownQuestion(typed.to_owned()),
        ),
    };
    found.cloned().ok_or_else(|| {
        let (mut error, near) = (Error::from(unknown), search(knowledge, entry, typed));
        if !near.is_empty() {
            error.message += &format!("; the nearest: \"{}\"", near.join("\", \""));
        }
        error
    })
}
