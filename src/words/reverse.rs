//! The sentences of the reversed game, its daily puzzle, and the match.

use crate::catalogue::{Words, tr};
use crate::game::reverse::{
    Daily, Day, Dispute, Ending, Mark, Outcome, Refusal, Remark, Streak, TURNS, Turn,
};
use crate::hilo::Score;
use crate::knowledge::{Answer, Status, Thing};
use crate::text;

/// How many marks of a daily result stand on a line.
const MARKS_IN_LINE: usize = 10;

/// What the computer says to an input, in the order in which it is read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Speech {
    /// What it is replying to: the question that it answered, or the player's own words.
    pub about: Option<String>,
    /// The reply.
    pub reply: String,
    /// The same, if it is one of the five answers.
    pub answer: Option<Answer>,
    /// Questions that the player may ask next.
    pub offers: Vec<String>,
    /// Sentences that explain the reply.
    pub notes: Vec<String>,
}

impl Words {
    /// What the computer says at a turn of the reversed game.
    pub fn speech(&self, turn: &Turn) -> Speech {
        let saying = |id| Speech { reply: tr!(self, id), ..Speech::default() };
        let quoted = |typed: &String| Some(text::as_question(&text::capital(typed)));
        let free = || vec![tr!(self, "reverse-free")];
        let mut speech = match &turn.remark {
            None => Speech {
                notes: vec![tr!(self, "reverse-how", count = turn.turns)],
                offers: turn.openings.clone(),
                ..saying("reverse-thinking")
            },
            Some(Remark::Answered { turn: number, answer, opposite, is_repeat }) => {
                let question = turn.facts.get(number - 1).map(|fact| fact.question.clone());
                let mut notes = Vec::new();
                if let (Some(_), Some(question)) = (opposite, &question) {
                    notes.push(tr!(self, "reverse-opposite", question = question));
                }
                if *is_repeat {
                    notes.extend([tr!(self, "reverse-repeat"), tr!(self, "reverse-free")]);
                }
                let (about, reply) =
                    (opposite.as_ref().map_or(question, quoted), self.label(*answer));
                Speech { about, reply, answer: Some(*answer), notes, offers: Vec::new() }
            }
            Some(Remark::Unknown { question }) => {
                Speech { about: Some(question.clone()), notes: free(), ..saying("reverse-unknown") }
            }
            Some(Remark::Unsure { typed, nearest }) => Speech {
                about: quoted(typed),
                notes: free(),
                offers: nearest.clone(),
                ..saying(match nearest.len() {
                    0 => "reverse-not-understood",
                    1 => "reverse-unsure-one",
                    _ => "reverse-unsure",
                })
            },
            Some(Remark::Hint { question: Some(question) }) => {
                Speech { offers: vec![question.clone()], ..saying("reverse-hint") }
            }
            Some(Remark::Hint { question: None }) => saying("reverse-no-hint"),
        };
        speech.notes.extend((turn.number == turn.turns).then(|| tr!(self, "reverse-last-turn")));
        speech
    }

    /// How a reversed game came out.
    pub fn reverse_outcome(&self, ending: &Ending) -> String {
        let id = match ending.outcome {
            Outcome::Found => "reverse-found",
            Outcome::OutOfTurns => "reverse-out-of-turns",
            Outcome::GaveUp => "reverse-gave-up",
        };
        tr!(self, id, count = ending.facts.len())
    }

    /// What became of a dispute about a thing.
    pub fn dispute(&self, dispute: Dispute, thing: &Thing) -> String {
        let id = match dispute.status {
            Status::Applied => "lesson-known",
            Status::Pending => "lesson-pending",
            _ => "lesson-not-sent",
        };
        tr!(self, id, thing = thing.phrase())
    }

    /// Why an input of the reversed game was not taken.
    pub fn reverse_refusal(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Empty => tr!(self, "reverse-empty"),
            Refusal::Indisputable => tr!(self, "reverse-indisputable"),
            other => text::sentence(&other.to_string()),
        }
    }

    /// A daily result as lines to copy, under the game's title and its theme.
    pub fn daily(&self, daily: &Daily, title: Option<&str>, theme: Option<&str>) -> String {
        let theme = theme.map(|theme| format!(" ({theme})")).unwrap_or_default();
        let turns = if daily.is_found() { daily.marks.len().to_string() } else { "X".to_owned() };
        let hints = if daily.hints == 0 { String::new() } else { format!(" 💡{}", daily.hints) };
        let title = title.unwrap_or("Guesswork");
        let heading = format!("{title}{theme} {} {turns}/{TURNS}{hints}", daily.day);
        let emoji = |mark: &Mark| match mark {
            Mark::Question => '🟦',
            Mark::Wrong => '🟥',
            Mark::Right => '🎯',
        };
        let lines = daily.marks.chunks(MARKS_IN_LINE).map(|line| line.iter().map(emoji).collect());
        [heading].into_iter().chain(lines).collect::<Vec<String>>().join("\n")
    }

    /// How long a streak is today, and has been at best.
    pub fn streak(&self, streak: &Streak, today: Day) -> String {
        tr!(self, "daily-streak", length = streak.length(today), best = streak.best())
    }

    /// The RESULTS of a match of Twenty Questions, with its winner.
    pub fn match_results(&self, score: &Score) -> String {
        let heading = tr!(self, "match-results", rounds = score.rounds());
        if score.rounds() == 0 {
            return heading;
        }
        let [me, you] =
            [score.computer_tries(), score.player_tries()].map(|all| score.average(all));
        format!(
            "{heading}\n{}\n{}",
            tr!(self, "match-averages", me = me, you = you),
            self.winner(score)
        )
    }
}
