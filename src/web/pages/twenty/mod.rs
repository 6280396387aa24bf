//! Twenty Questions: which page a game has reached, and taking its lesson.

mod after;
mod game;
mod play;

use axum::response::{Html, IntoResponse, Response};

use super::see;
use crate::api::{ApiError, Code, Learned, rehearse};
use crate::engine::{Engine, Move};
use crate::knowledge::{Change, Distinction, Lesson, Question, Record, Step, Thing};
use crate::text;
use crate::web::Site;
use crate::web::guard::status;
use crate::web::visit::Visit;
use crate::web::work::Outcome;
use after::Kept;
use game::Game;

/// How many names are suggested while the player types.
const SUGGESTIONS: usize = 6;
/// The field, and the purpose of the seal, in which an address holds the name that a player typed.
const TOLD: &str = "told";

/// How far the player has got in saying what the thing was.
enum Telling {
    /// Nothing is named yet, or what was named has this fault.
    Unnamed(Option<String>),
    /// The name is new, but close to these.
    Close(Lesson, Vec<Thing>),
    /// Nothing tells the thing from this twin; and the fault in a question that was to.
    Twin(Lesson, Thing, Option<String>),
    Whole(Lesson),
}

pub(super) fn show(site: &Site, visit: &Visit) -> Outcome {
    let game = Game::read(visit)?;
    // A new game gets an address of its own, so that Reload and Back find the same one.
    if visit.get("game").is_none() {
        return see(&game.address());
    }
    // What a lesson taught may give a finished game a new move, so its address says that it ended.
    if visit.get("ended").is_none() {
        let turn = |engine: &Engine| {
            play::turn(&game, &engine.next(&game.history(engine.knowledge()), &game.options))
        };
        if let Some(page) = site.store.with_engine(turn)? {
            return Ok(page);
        }
    }
    // Anyone can write a link, so the page repeats no words of it but a known or a sealed name.
    let named = visit.text("thing");
    let is_known =
        site.store.with_engine(|engine| engine.knowledge().find_thing(named).is_some())?;
    let thing = site.seal.open(TOLD, visit.text(TOLD)).or_else(|| is_known.then(|| named.into()));
    let choices = [("new", "1"), ("answer", "skip")].into_iter();
    let choices = choices.filter(|c| visit.text(c.0) == c.1).map(|c| (c.0, c.1.to_owned()));
    let visit = visit.with_fields(choices.chain(thing.map(|thing| ("thing", thing))));
    finished(site, &visit, &game, Kept::Not(None))
}

pub(super) fn teach(site: &Site, visit: &Visit) -> Outcome {
    let game = Game::read(visit)?;
    let told = site.store.with_engine(|engine| telling(site, visit, engine, &game))?;
    match told {
        Telling::Unnamed(_) | Telling::Twin(_, _, Some(_)) => {
            finished(site, visit, &game, Kept::Not(None))
        }
        Telling::Whole(lesson) if site.store.keeps_lessons() => {
            let taught = site.store.teach(Some(&game.id()), &lesson, visit.caller.is_reviewed);
            match taught.map_err(ApiError::from) {
                Ok(_) | Err(ApiError { code: Code::GameConflict, .. }) => {
                    see(&game.at("/play", &[("ended", "1")]))
                }
                Err(refusal) => {
                    let page = finished(site, visit, &game, Kept::Not(Some(refusal.error)))?;
                    Ok((status(refusal.code), page).into_response())
                }
            }
        }
        _ => {
            let name = site.seal.close(TOLD, &text::tidy(visit.text("thing")))?;
            see(&game.at("/play", &[("ended", "1"), (TOLD, &name), ("new", visit.text("new"))]))
        }
    }
}

pub(super) fn suggest(site: &Site, visit: &Visit) -> Outcome {
    let typed = super::things::sought(visit, "thing");
    let found = site.store.with_engine(|engine| {
        let knowledge = engine.knowledge();
        let found = if typed.is_empty() { vec![] } else { knowledge.search(&typed, SUGGESTIONS) };
        after::suggestions(found.into_iter().map(|at| &knowledge.things()[at]))
    })?;
    Ok(Html(found.into_string()).into_response())
}

/// The page of a game that is over. `unkept` is what to say if it has left no lesson.
fn finished(site: &Site, visit: &Visit, game: &Game, unkept: Kept) -> Outcome {
    let store = &site.store;
    let record = store.keeps_lessons().then(|| store.with_database(|log| log.game(&game.id())));
    let record = record.transpose()?.flatten();
    Ok(store.with_engine(|engine| -> Response {
        let history = game.history(engine.knowledge());
        let kept = match record {
            Some(Record { change: Change::Lesson(lesson), reply, status, .. })
                if lesson.history == history =>
            {
                let learned = reply.and_then(|reply| serde_json::from_value::<Learned>(reply).ok());
                return after::ending(engine, game, &lesson, &Kept::Logged(status, learned));
            }
            Some(_) => Kept::Earlier,
            None if store.keeps_lessons() => unkept,
            None => Kept::Never,
        };
        match telling(site, visit, engine, game) {
            Telling::Unnamed(fault) => {
                let longer = engine.play_on(&history, &game.options);
                after::lost(game, longer, visit.text("thing"), fault.as_deref(), &kept)
            }
            Telling::Close(lesson, things) => {
                after::close(game, visit, &engine.knowledge().subject(&lesson), &things)
            }
            Telling::Twin(lesson, twin, fault) => {
                let thing = engine.knowledge().subject(&lesson);
                after::twin(game, visit, [&thing, &twin], fault.as_deref())
            }
            Telling::Whole(lesson) => after::ending(engine, game, &lesson, &kept),
        }
    })?)
}

fn telling(site: &Site, visit: &Visit, engine: &Engine, game: &Game) -> Telling {
    let knowledge = engine.knowledge();
    let history = game.history(knowledge);
    if matches!(history.last(), Some(Step::Guess(_, true)))
        && let Move::Won(thing) = engine.next(&history, &game.options).action
    {
        return Telling::Whole(Lesson::new(&thing.name, history));
    }
    let Some(typed) = visit.get("thing").map(text::tidy) else { return Telling::Unnamed(None) };
    let mut lesson = match knowledge.find_thing(&typed) {
        Some(_) => Lesson::new(typed, history),
        None => Lesson::typed(&typed, history),
    };
    let rehearsal = match rehearse(engine, &lesson) {
        Ok(rehearsal) => rehearsal,
        Err(fault) => return Telling::Unnamed(Some(fault.to_string())),
    };
    let known = |name: &String| Some(knowledge.things()[knowledge.find_thing(name)?].clone());
    if rehearsal.new && !rehearsal.matches.is_empty() && visit.text("new").is_empty() {
        return Telling::Close(lesson, rehearsal.matches.iter().filter_map(known).collect());
    }
    let twin = rehearsal.twin.filter(|_| site.store.keeps_lessons());
    let Some(twin) = twin.as_ref().and_then(known) else { return Telling::Whole(lesson) };
    let is_yes = match visit.get("answer") {
        None => return Telling::Twin(lesson, twin, None),
        Some("skip") => return Telling::Whole(lesson),
        Some(answer) => answer == "yes",
    };
    // The player's question is about the twin that the page showed, whatever was learned since.
    let from = visit.get("twin").unwrap_or(&twin.name);
    let question = knowledge.known_wording(Question::typed(visit.text("question")).text);
    lesson.distinguish = Some(Distinction::new(question, is_yes.into(), from));
    match knowledge.check_lesson(&lesson) {
        Ok(()) => Telling::Whole(lesson),
        Err(fault) => Telling::Twin(lesson, twin, Some(fault.to_string())),
    }
}
