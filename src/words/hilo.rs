//! HiLo's sentences. `docs/classroom.md` lists them for teachers. Its numbers are given as text,
//! since the catalogue would round those above 2^53.

use std::cmp::Ordering;
use std::fmt;

use crate::catalogue::{Words, tr};
use crate::game::hilo::Outcome;
use crate::hilo::{Clash, Hunt, Remark, Reply, Score, Search, Settings, Step};

/// How a count of tries is worded.
#[derive(Clone, Copy)]
pub(crate) enum Wording {
    /// As the assignment has it, "1 tries" too, so that one pattern matches every run.
    Assignment,
    Plain,
}

impl Words {
    fn tries(&self, count: usize, wording: Wording) -> String {
        match wording {
            Wording::Assignment => tr!(self, "hilo-tries-as-assigned", count = count),
            Wording::Plain => tr!(self, "hilo-tries", count = count),
        }
    }

    /// A message about the range.
    pub(crate) fn of_range(&self, id: &str, settings: &Settings) -> String {
        let (min, max) = settings.range().into_inner();
        tr!(self, id, min = min.to_string(), max = max.to_string())
    }

    pub(crate) fn verdict(&self, reply: Reply) -> String {
        match reply {
            Reply::High => tr!(self, "hilo-guess-high"),
            Reply::Correct => tr!(self, "hilo-guess-correct"),
            Reply::Low => tr!(self, "hilo-guess-low"),
        }
    }

    /// What the number was, once a hunt is over.
    pub(crate) fn secret(&self, hunt: &Hunt, wording: Wording) -> String {
        let id = if hunt.is_found() { "hilo-you-found" } else { "hilo-number-was" };
        tr!(self, id, number = hunt.secret().to_string(), tries = self.tries(hunt.tries(), wording))
    }

    /// The coach's lines on a hunt.
    pub(crate) fn coaching(&self, hunt: &Hunt) -> Vec<String> {
        let lines: Vec<_> = hunt.remarks().iter().map(|remark| self.remark(remark)).collect();
        if lines.is_empty() { vec![tr!(self, "hilo-no-waste")] } else { lines }
    }

    fn remark(&self, Remark { step, possible, best, loss }: &Remark) -> String {
        let id = match possible.contains(&step.guess) {
            true => "hilo-uneven",
            false if possible.start() == possible.end() => "hilo-wasted-last",
            false => "hilo-wasted",
        };
        let [guess, first, last, best] =
            [&step.guess, possible.start(), possible.end(), best].map(u64::to_string);
        let fault = tr!(self, id, first = first, last = last, loss = format!("{loss:.2}"));
        tr!(self, "hilo-remark", turn = step.turn, guess = guess, fault = fault, best = best)
    }

    /// The lines that say which replies were wrong, once the number is found.
    pub(crate) fn lies_found(&self, search: &Search) -> Vec<String> {
        let line = |step: &Step| tr!(self, "hilo-lie", turn = step.turn, claim = self.claim(step));
        let lines: Vec<_> = search.lies().iter().map(line).collect();
        if lines.is_empty() { vec![tr!(self, "hilo-no-lies")] } else { lines }
    }

    /// How the computer's search ended.
    pub(crate) fn outcome(&self, outcome: Outcome, search: &Search, wording: Wording) -> String {
        let id = match outcome {
            Outcome::Found => "hilo-i-found",
            Outcome::OutOfTries => "hilo-i-ran-out",
            Outcome::Stopped => "hilo-i-stop",
        };
        tr!(self, id, tries = self.tries(search.tries(), wording))
    }

    /// "500 was too low".
    pub(crate) fn claim(&self, step: &Step) -> String {
        tr!(self, "hilo-claim", guess = step.guess.to_string(), reply = step.reply.name())
    }

    pub(crate) fn clash(&self, clash: &Clash) -> String {
        let claims = self.list(clash.steps().iter().map(|step| self.claim(step)), "list-and");
        let id = match (clash.steps().len(), clash.lies) {
            (1, _) => "hilo-clash-range",
            (_, 0) => "hilo-clash-pair",
            _ => "hilo-clash-lies",
        };
        let [min, max] = [clash.range.start(), clash.range.end()].map(u64::to_string);
        tr!(self, id, claims = claims, min = min, max = max, lies = clash.lies)
    }

    /// "2, 3 or none": what may be typed to take back one of these replies.
    pub(crate) fn choices(&self, steps: &[Step]) -> String {
        let guesses = steps.iter().map(|step| step.guess.to_string());
        self.list(guesses.chain(["none".to_owned()]), "list-or")
    }

    /// Who has won, by the exact averages.
    pub(crate) fn winner(&self, score: &Score) -> String {
        match score.standing() {
            Ordering::Less => tr!(self, "you-win"),
            Ordering::Equal => tr!(self, "draw"),
            Ordering::Greater => tr!(self, "i-win"),
        }
    }

    fn list(&self, items: impl Iterator<Item = String>, id: &str) -> String {
        let mut items: Vec<_> = items.collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { tr!(self, id, others = items.join(", "), last = last) }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::english().remark(self))
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::english().clash(self))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Words::english();
        f.write_str(&tr!(words, "hilo-results", rounds = self.rounds()))?;
        if self.rounds() == 0 {
            return Ok(());
        }
        let [me, you] =
            [self.computer_tries(), self.player_tries()].map(|tries| self.average(tries));
        write!(f, "\n{}\n{}", tr!(words, "hilo-averages", me = me, you = you), words.winner(self))
    }
}
