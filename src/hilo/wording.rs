//! What the game says, and how it reads a number, for every front end. `docs/classroom.md` lists
//! these messages for teachers. The RESULTS are a [`Score`](super::Score), displayed.

use std::ops::RangeInclusive;

use super::{Hunt, Remark, Reply, Search, Settings, Step};

pub const ENTER_GUESS: &str = "Enter your guess :";
pub const MY_TURN: &str =
    "My turn now. Select a number and hit any key followed by a RETURN for my next guess.";
pub const DID_I_GET_IT: &str = "Did I get it (1, 0, or -1)?";
pub const HOW_TO_REPLY: &str =
    "Enter 1 if my guess is too high, 0 if it is correct, -1 if too low, or undo.";
pub const NOTHING_TO_UNDO: &str = "There is no reply to take back yet.";
pub const I_RAN_OUT: &str = "Sorry, I ran out of tries.";
pub const NO_LIES: &str = "All your replies were true.";
pub const NO_WASTE: &str = "Coach: none of your guesses wasted information.";
pub const PLAY_AGAIN: &str = "Do you want to play again (Enter Y or N)?";
pub const Y_OR_N: &str = "Please enter Y or N.";

/// Reads a whole number, whose thousands may be parted by commas, spaces or underscores.
pub fn parse_number(typed: &str) -> Option<u64> {
    let typed = typed.trim();
    let groups: Vec<_> = typed.strip_prefix('+').unwrap_or(typed).split([',', ' ', '_']).collect();
    let (head, rest) = groups.split_first()?;
    let in_threes = (1..=3).contains(&head.len()) && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let plain = (rest.is_empty() || in_threes) && digits.bytes().all(|b| b.is_ascii_digit());
    digits.parse().ok().filter(|_| plain)
}

pub fn selected(settings: &Settings) -> String {
    let (min, max) = settings.range().into_inner();
    format!("I have selected a number from {min} to {max}.")
}

pub fn bad_guess(settings: &Settings) -> String {
    let (min, max) = settings.range().into_inner();
    format!(
        "Your guess should be between {min} and {max}. Please guess again. \
         I will not count that as a guess."
    )
}

pub fn verdict(reply: Reply) -> &'static str {
    match reply {
        Reply::High => "Your guess is high.",
        Reply::Correct => "You got it!",
        Reply::Low => "Your guess is low.",
    }
}

/// How a hunt that is over went.
pub fn hunt_ending(hunt: &Hunt) -> String {
    if hunt.is_found() {
        format!("The number was {}; you got it in {} tries.", hunt.secret(), hunt.tries())
    } else {
        format!("Sorry, you ran out of tries.\nThe number was {}.", hunt.secret())
    }
}

/// The coach's lines on a hunt.
pub fn coaching(hunt: &Hunt) -> Vec<String> {
    let remarks = hunt.remarks();
    if remarks.is_empty() {
        vec![NO_WASTE.to_owned()]
    } else {
        remarks.iter().map(remark).collect()
    }
}

pub(super) fn remark(remark: &Remark) -> String {
    let Remark { step: Step { turn, guess, .. }, possible, best, loss } = remark;
    let (first, last) = (possible.start(), possible.end());
    let fault = if possible.contains(guess) {
        format!("split {first} to {last} unevenly, which wastes {loss:.2} guesses on average")
    } else if first == last {
        format!("was wasted: the number had to be {first}")
    } else {
        format!("was wasted: the number had to be from {first} to {last}")
    };
    format!("Coach: guess {turn} ({guess}) {fault}. The best guess was {best}.")
}

pub fn lies_allowed(lies: usize) -> String {
    format!("Up to {lies} of your replies may be wrong, but never deny a correct guess.")
}

/// The lines that say which replies were wrong, once the number is found.
pub fn lies_found(search: &Search) -> Vec<String> {
    let line = |step: &Step| format!("Reply {} was wrong: you said {}.", step.turn, claim(step));
    let lies = search.lies();
    if lies.is_empty() { vec![NO_LIES.to_owned()] } else { lies.iter().map(line).collect() }
}

pub fn my_guess(guess: u64) -> String {
    format!("My next guess is {guess}.")
}

pub fn i_got_it(search: &Search) -> String {
    format!("I got it in {} tries.", search.tries())
}

/// How a search ends when the player will take back none of the replies that clash.
pub fn i_stop(search: &Search) -> String {
    format!("Then no number fits. I will count the {} tries that I made.", search.tries())
}

/// "500 was too low".
pub fn claim(step: &Step) -> String {
    let said = match step.reply {
        Reply::High => "too high",
        Reply::Correct => "correct",
        Reply::Low => "too low",
    };
    format!("{} was {said}", step.guess)
}

pub(super) fn clash(steps: &[Step], range: &RangeInclusive<u64>, lies: usize) -> String {
    let claims = list(steps.iter().map(claim), "and");
    let (min, max) = (range.start(), range.end());
    match (steps.len(), lies) {
        (1, _) => {
            format!("That cannot be true: you said {claims}, but the range is {min} to {max}.")
        }
        (_, 0) => format!("Those replies cannot both be true: you said {claims}."),
        _ => format!(
            "No number fits those replies, even if {lies} of them {} wrong: you said {claims}.",
            if lies == 1 { "is" } else { "are" }
        ),
    }
}

pub fn which_to_take_back(steps: &[Step]) -> String {
    format!("Which reply do you take back ({})?", choices(steps))
}

pub fn how_to_take_back(steps: &[Step]) -> String {
    format!("Enter the guess that got the wrong reply: {}.", choices(steps))
}

fn choices(steps: &[Step]) -> String {
    list(steps.iter().map(|step| step.guess.to_string()).chain(["none".to_owned()]), "or")
}

/// "a", "a and b", "a, b and c".
fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for typed in ["1000", " 1,000 ", "1 000", "1_000", "+1000", "01000"] {
            assert_eq!(parse_number(typed), Some(1000), "{typed}");
        }
        let too_long = "9".repeat(30);
        for typed in ["", "1,0", "12,5", ",100", "1000,000", "1.5", "-5", "++5", "5 6", &too_long] {
            assert_eq!(parse_number(typed), None, "{typed}");
        }
    }
}
