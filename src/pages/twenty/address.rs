//! A game of Twenty Questions as the page's address holds it.
//!
//! A step is a letter for the answer and a fingerprint of the question or thing. That is short,
//! outlasts edits and restarts, and lets nobody put words on the page by way of a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use crate::engine::Options;
use crate::game::Score;
use crate::game::twenty::{Game, Learning};
use crate::knowledge::{Answer, Knowledge, Step};
use crate::pages::parts::{read_score, score_fields};
use crate::pages::refusal::damaged_address;
use crate::pages::request::{Request, Visitor, address};
use crate::pages::reverse::SEALED;
use crate::pages::site::Site;
use crate::{Code, Error, limits, text};

/// The letters of [`Answer::ALL`], then those of a right guess and a wrong one.
const LETTERS: &[u8; 7] = b"ypdrnYN";
const STEP_CHARS: usize = 9;
/// What a step names once its question or thing has been removed.
const GONE: &str = "(removed)";

type Fingerprint = [u8; 6];

#[derive(Clone)]
pub(super) struct Address {
    options: Options,
    /// The name of the theme in the options, or nothing.
    pub theme: String,
    /// The score before this game.
    score: Score,
    id: u64,
    /// A fresh id, for [`Self::as_asked`].
    spare_id: u64,
    steps: String,
    /// The match that this game is half a round of, sealed, or nothing.
    within: String,
}

impl Address {
    pub fn read(site: &Site, request: &Request) -> Result<Self, Error> {
        let steps = request.text("steps");
        if steps.len() > STEP_CHARS * limits::HISTORY {
            let reason = format!("a game has at most {} turns", limits::HISTORY);
            return Err(Error::new(Code::TooLarge, reason));
        }
        if !steps.as_bytes().chunks(STEP_CHARS).all(|step| parse(step).is_some()) {
            return Err(damaged_address(site.words));
        }
        let spare_id = site.host.random()?;
        let id = request.get("game").map_or(Ok(spare_id), |id| u64::from_str_radix(id, 16));
        let id = id.map_err(|_| damaged_address(site.words))?;
        let seed = request.number("seed").unwrap_or(id >> 40);
        let usual = Options::default();
        let limit = |name, usual: usize| request.number(name).unwrap_or(usual).min(limits::HISTORY);
        let options =
            usual.with_limits(limit("turns", usual.turns), limit("guesses", usual.guesses));
        let theme = site.theme_for(request)?;
        Ok(Self {
            theme: site.theme_name(theme)?,
            options: options.with_seed(seed).with_theme(theme),
            score: read_score(request),
            id,
            spare_id,
            steps: steps.to_owned(),
            within: request.text(SEALED).to_owned(),
        })
    }

    /// The game that it holds, as this visitor plays it.
    pub fn game(&self, site: &Site, visitor: &Visitor) -> Result<Game, Error> {
        let player = visitor.player.iter().map(|player| format!("-{player}")).collect::<String>();
        let agreed =
            Options { seed: self.options.seed, theme: self.options.theme, ..Options::default() };
        let learning = if visitor.is_reviewed { Learning::Reviewed } else { Learning::AtOnce };
        let history = self.history(site.keeper.engine()?.knowledge());
        let game = Game::new(format!("page-{:x}{player}", self.id), agreed);
        Ok(game.with_learning(learning).resumed(self.score, self.options, history))
    }

    pub fn is_in_match(&self) -> bool {
        !self.within.is_empty()
    }

    /// Where the next game starts, or the match goes on.
    pub fn next_game(&self, score: Score) -> String {
        if self.is_in_match() {
            return self.at("/match", &[]);
        }
        let [you, me] = score_fields(score);
        address("/play", &[you, me, ("theme", self.theme.clone())])
    }

    /// The game that an answer to a question goes on with. Answering the first starts a new one, so
    /// that a link to the first question may be bookmarked or handed to a class.
    pub fn as_asked(&self) -> Self {
        Self { id: if self.steps.is_empty() { self.spare_id } else { self.id }, ..self.clone() }
    }

    fn history(&self, knowledge: &Knowledge) -> Vec<Step> {
        let steps: Vec<_> = self.steps.as_bytes().chunks(STEP_CHARS).filter_map(parse).collect();
        let questions = knowledge.questions().iter().map(|one| (&one.text, &one.aliases));
        let things = knowledge.things().iter().map(|one| (&one.name, &one.aliases));
        let (asked, guessed): (Vec<_>, _) = steps.iter().partition(|s| s.0 < Answer::ALL.len());
        let (mut asked, mut guessed) = (names(&asked, questions), names(&guessed, things));
        let step = |&(letter, _): &(usize, _)| match Answer::ALL.get(letter) {
            Some(&answer) => Some(Step::Question(asked.next()?, answer)),
            None => Some(Step::Guess(guessed.next()?, LETTERS[letter] == b'Y')),
        };
        steps.iter().filter_map(step).collect()
    }

    pub fn after(&self, step: &Step) -> Self {
        let (letter, name) = match step {
            Step::Question(text, answer) => (*answer as usize, text),
            Step::Guess(name, is_right) => (Answer::ALL.len() + usize::from(!is_right), name),
        };
        let mark = BASE64.encode(fingerprint(name));
        Self {
            steps: format!("{}{}{mark}", self.steps, char::from(LETTERS[letter])),
            ..self.clone()
        }
    }

    pub fn undone(&self) -> Option<Self> {
        let end = self.steps.len().checked_sub(STEP_CHARS)?;
        Some(Self { steps: self.steps[..end].to_owned(), ..self.clone() })
    }

    pub fn with_options(&self, options: Options) -> Self {
        Self { options, ..self.clone() }
    }

    pub fn steps(&self) -> &str {
        &self.steps
    }

    /// All of the state but its steps.
    pub fn terms(&self) -> Vec<(&'static str, String)> {
        let Options { turns, guesses, seed, .. } = self.options;
        let mut terms =
            vec![("seed", seed.unwrap_or(0).to_string()), ("game", format!("{:x}", self.id))];
        terms.extend(score_fields(self.score));
        terms.extend([("theme", self.theme.clone()), (SEALED, self.within.clone())]);
        if (turns, guesses) != (Options::default().turns, Options::default().guesses) {
            terms.extend([("turns", turns.to_string()), ("guesses", guesses.to_string())]);
        }
        terms
    }

    /// The game's state and some more fields, as the query of a path.
    pub fn at(&self, path: &str, more: &[(&'static str, &str)]) -> String {
        let mut fields = self.terms();
        fields.push(("steps", self.steps.clone()));
        fields.extend(more.iter().map(|&(name, value)| (name, value.to_owned())));
        address(path, &fields)
    }

    pub fn link(&self) -> String {
        self.at("/play", &[])
    }
}

fn parse(step: &[u8]) -> Option<(usize, Fingerprint)> {
    let (letter, mark) = step.split_first()?;
    let letter = LETTERS.iter().position(|known| known == letter)?;
    Some((letter, BASE64.decode(mark).ok()?.try_into().ok()?))
}

/// The top 48 bits of the hash, after one more round so that the last letter reaches them.
fn fingerprint(name: &str) -> Fingerprint {
    let [mark @ .., _, _] = text::hash(name.bytes().chain([0])).to_be_bytes();
    mark
}

/// The present name of what each step marks. A name beats an alias.
fn names<'a>(
    steps: &[(usize, Fingerprint)],
    known: impl Iterator<Item = (&'a String, &'a Vec<String>)> + Clone,
) -> impl Iterator<Item = String> {
    let mut found = vec![None; steps.len()];
    let aliases = known.clone().flat_map(|(name, all)| all.iter().map(move |one| (one, name)));
    for (text, name) in known.map(|(name, _)| (name, name)).chain(aliases) {
        if found.iter().all(Option::is_some) {
            break;
        }
        let mark = fingerprint(text);
        for (_, slot) in steps.iter().zip(&mut found).filter(|(step, _)| step.1 == mark) {
            slot.get_or_insert(name.as_str());
        }
    }
    found.into_iter().map(|name| name.unwrap_or(GONE).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knowledge::{Edit, Question, Thing};

    #[test]
    fn steps_come_back_under_their_present_names() {
        let mut knowledge = Knowledge::new();
        knowledge.add_question(Question::new("Big?")).unwrap();
        ["owl", "cat"].into_iter().try_for_each(|n| knowledge.add_thing(Thing::new(n))).unwrap();
        let mut steps = Answer::ALL.map(|answer| Step::Question("Big?".into(), answer)).to_vec();
        steps.insert(1, Step::Guess("cat".into(), false));
        steps.push(Step::Guess("owl".into(), true));
        let start = Address {
            options: Options::default(),
            theme: String::new(),
            score: Score::default(),
            id: 1,
            spare_id: 2,
            steps: String::new(),
            within: String::new(),
        };
        let game = steps.iter().fold(start, |game, step| game.after(step));
        assert_eq!(game.history(&knowledge), steps);

        knowledge.edit(&Edit::RenameQuestion { from: "Big?".into(), to: "Huge?".into() }).unwrap();
        knowledge.edit(&Edit::RemoveThing("cat".into())).unwrap();
        assert_eq!(
            game.history(&knowledge)[..2],
            [Step::Question("Huge?".into(), Answer::Yes), Step::Guess(GONE.into(), false)]
        );
    }
}
