//! After a game: finding out what the thing was, and learning from it.

use super::game::Ending;
use super::{Break, confirm, is_quit, show};
use crate::api::rehearse;
use crate::cli::console::{Console, notice, say, yes_or_no};
use crate::engine::Engine;
use crate::knowledge::{Distinction, Lesson, Question, Step};
use crate::store::Store;
use crate::text;

pub(super) fn debrief(
    console: &mut Console,
    store: &Store,
    history: Vec<Step>,
    ending: Ending,
    learns: bool,
) -> Result<(), Break> {
    let was_found = !matches!(ending, Ending::Lost);
    let mut lesson = match ending {
        Ending::Won(thing) | Ending::Late(thing) => Lesson::new(thing, history),
        Ending::Lost => match ask_thing(console, store, history)? {
            Some(lesson) => lesson,
            None => return Ok(()),
        },
    };
    let reasons =
        store.with_engine(|engine| engine.why(&lesson.history, &lesson.thing))?.unwrap_or_default();
    if was_found {
        show::agreements("What gave it away:", &reasons.agreeing)?;
    }
    show::differences("Some of your answers surprised me:", &reasons.differing)?;
    if !learns {
        return Ok(());
    }
    // If the player leaves at the last prompts, the game is still a lesson.
    let asked = if was_found { Ok(()) } else { distinguish(console, store, &mut lesson) };
    match store.teach(None, &lesson, false) {
        Ok(learned) if learned.new => say(format!(
            "That is new to me. I will remember {}.",
            phrase(store, &learned.learned)?
        ))?,
        Ok(learned) if !was_found => {
            say(format!("Thank you. I know {} better now.", phrase(store, &learned.learned)?))?
        }
        Ok(_) => {}
        Err(error) => notice(format!("This game could not be learned: {error}")),
    }
    asked
}

/// Asks what the thing was, and offers the known things that the player may have meant.
fn ask_thing(
    console: &mut Console,
    store: &Store,
    history: Vec<Step>,
) -> Result<Option<Lesson>, Break> {
    let Some(typed) = ask_text(console, "What was it? (RETURN to skip)", "name")? else {
        return Ok(None);
    };
    let lesson = Lesson::typed(&typed, history);
    let is_known = |engine: &Engine, name: &str| engine.knowledge().find_thing(name).is_some();
    if store.with_engine(|engine| is_known(engine, &typed))? {
        return Ok(Some(Lesson::new(typed, lesson.history)));
    }
    let rehearsal = store.with_engine(|engine| rehearse(engine, &lesson))??;
    for name in rehearsal.matches.into_iter().filter(|_| rehearsal.new) {
        if confirm(console, &format!("Do you mean {}?", phrase(store, &name)?))? {
            return Ok(Some(Lesson::new(name, lesson.history)));
        }
    }
    Ok(Some(lesson))
}

/// If nothing tells the thing from another, asks for a question that does.
fn distinguish(console: &mut Console, store: &Store, lesson: &mut Lesson) -> Result<(), Break> {
    let Some(twin) = store.with_engine(|engine| engine.twin(lesson).cloned())? else {
        return Ok(());
    };
    let thing = store.with_engine(|engine| engine.knowledge().subject(lesson).phrase())?;
    say(format!("I know nothing that tells {thing} from {}.", twin.phrase()))?;
    let Some(typed) =
        ask_text(console, "What yes-or-no question would? (RETURN to skip)", "question")?
    else {
        return Ok(());
    };
    let question = store
        .with_engine(|engine| engine.knowledge().known_wording(Question::typed(&typed).text))?;
    let answer = confirm(console, &format!("And for {thing}, is the answer yes?"))?;
    lesson.distinguish = Some(Distinction::new(question, answer.into(), twin.name));
    Ok(())
}

fn ask_text(console: &mut Console, prompt: &str, what: &str) -> Result<Option<String>, Break> {
    let typed =
        console.ask_until(prompt, |typed| match text::fault(&text::as_question(typed)) {
            Some(fault) => Err(format!("That {what} {fault}.")),
            None if yes_or_no(typed).is_some() || is_punctuation(typed) => {
                Err(format!("Type the {what}, or just press RETURN."))
            }
            None => Ok(typed.to_owned()),
        })?;
    if typed.len() > 1 && is_quit(&typed) {
        Err(Break::Quit)
    } else {
        Ok(Some(typed).filter(|typed| !typed.is_empty()))
    }
}

fn is_punctuation(typed: &str) -> bool {
    !typed.is_empty() && text::typed_question(typed).is_empty()
}

fn phrase(store: &Store, name: &str) -> Result<String, Break> {
    let lesson = Lesson::new(name, Vec::new());
    Ok(store.with_engine(|engine| engine.knowledge().subject(&lesson).phrase())?)
}
