//! A match between its rounds, and at its end.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::view::View;
use crate::game::matches::{MISS, Match, Round};
use crate::pages::parts::{self, Mood, confetti, key_hint, keys, owl, tally};
use crate::words::{Words, tr};

impl View<'_> {
    pub fn round_over(&self, game: &Match, Round { you, me }: Round) -> Markup {
        let words = self.site.words;
        let (mood, id) = match you.cmp(&me) {
            Ordering::Less => (Mood::Stumped, "match-round-won"),
            Ordering::Equal => (Mood::Curious, "match-round-drawn"),
            Ordering::Greater => (Mood::Glad, "match-round-lost"),
        };
        html! {
            div.table {
                section.card.centred {
                    (owl(mood))
                    h1 { (tr!(words, id, number = game.rounds().len())) }
                    (tally(words, [("match-yours-now", you.to_string()), ("match-mine-now", me.to_string())]))
                    @if you.max(me) == MISS { p.aside { (tr!(words, "match-about", miss = MISS)) } }
                    form.actions method="post" action="/reverse" {
                        @if game.has_rounds_left() {
                            button.main name="do" value="again" aria-keyshortcuts=(keys(words, "key-yes")) { (tr!(words, "hilo-again")) (key_hint(words, "key-yes")) }
                        }
                        button name="do" value="results" aria-keyshortcuts=(keys(words, "key-no")) { (tr!(words, "hilo-finish")) (key_hint(words, "key-no")) }
                        (self.game())
                    }
                }
                @if game.rounds().len() > 1 { (rounds(words, game.rounds())) }
            }
        }
    }

    pub fn results(&self, game: &Match) -> Markup {
        let (words, score) = (self.site.words, game.score());
        let has_player_won = score.standing().is_lt();
        let [you, me] =
            [score.player_tries(), score.computer_tries()].map(|all| score.average(all));
        html! {
            div.table {
                section.card.centred.occasion {
                    @if has_player_won { (confetti()) }
                    (owl(if has_player_won { Mood::Stumped } else { Mood::Glad }))
                    h1 { span.eyebrow { (tr!(words, "hilo-heading-results")) } " " em { (words.winner(&score)) } }
                    (tally(words, [("match-yours-mean", you), ("match-mine-mean", me)]))
                    p.actions { a.button.main.large href=(self.mode.start(&self.theme)) aria-keyshortcuts=(keys(words, "key-again")) { (tr!(words, "hilo-new-match")) (key_hint(words, "key-again")) } }
                }
                (rounds(words, game.rounds()))
            }
        }
    }
}

fn rounds(words: &Words, rounds: &[Round]) -> Markup {
    parts::rounds(
        words,
        ["match-yours", "match-mine"],
        rounds.iter().map(|round| [round.you, round.me]),
    )
}
