//! Playing and learning.

use std::fmt;

use super::{Guess, Node, NodeId, Part, Tree, TreeError};
use crate::text;

/// What happens next in a round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    /// The game asks this question.
    Question(String),
    /// The game guesses, in this sentence.
    Guess(String),
    /// The guess was right.
    Won,
    /// The guess was wrong, and the tree can [learn](Tree::learn).
    Lost,
}

/// The rounds that each side has won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub you: u64,
    pub me: u64,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Score: You {}, Me {}", self.you, self.me)
    }
}

/// A round under way, for a caller that would rather not replay its answers at every turn.
pub(crate) struct Round<'a> {
    tree: &'a Tree,
    at: NodeId,
    guessed_right: Option<bool>,
}

impl<'a> Round<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, at: tree.root(), guessed_right: None }
    }

    pub fn turn(&self) -> Turn {
        match (self.tree.node(self.at), self.guessed_right) {
            (Node::Question { text, .. }, _) => Turn::Question(text::as_question(text)),
            (Node::Guess(guess), None) => Turn::Guess(guess.sentence()),
            (Node::Guess(_), Some(true)) => Turn::Won,
            (Node::Guess(_), Some(false)) => Turn::Lost,
        }
    }

    pub fn answer(&mut self, is_yes: bool) -> Result<(), TreeError> {
        match (self.tree.node(self.at).sides(), self.guessed_right) {
            (Some([yes, no]), _) => self.at = if is_yes { yes } else { no },
            (None, None) => self.guessed_right = Some(is_yes),
            (None, Some(_)) => return Err(TreeError::TooManyAnswers),
        }
        Ok(())
    }
}

impl Tree {
    /// The turn that follows these answers, where `true` is yes. The guess takes an answer too.
    pub fn play(&self, answers: &[bool]) -> Result<Turn, TreeError> {
        let mut round = Round::new(self);
        answers.iter().try_for_each(|&yes| round.answer(yes))?;
        Ok(round.turn())
    }

    /// Learns from a lost round: the thing's name, and a question that is true of it and false of
    /// the wrong guess. `answers` ends with the no to that guess. Gives the new leaf.
    pub fn learn(
        &mut self,
        answers: &[bool],
        name: &str,
        question: &str,
    ) -> Result<NodeId, TreeError> {
        if self.play(answers)? != Turn::Lost {
            return Err(TreeError::NotLost);
        }
        let (guess, question) = (read_name(name)?, read_question(question)?);
        Ok(self.split(self.reach(answers), question, guess))
    }

    /// Carries a lost round over to a later state of this tree: the answers that lose to the same
    /// guess there. Each lesson taught at that guess since has moved it one no further down.
    pub(crate) fn same_loss_in(&self, later: &Tree, answers: &[bool]) -> Option<Vec<bool>> {
        let (mut before, mut after) = (Round::new(self), Round::new(later));
        let mut carried = Vec::new();
        for &answer in answers.split_last()?.1 {
            if before.turn() != after.turn() {
                return None;
            }
            before.answer(answer).and(after.answer(answer)).ok()?;
            carried.push(answer);
        }
        let guess = before.turn();
        loop {
            let is_the_guess = after.turn() == guess;
            after.answer(false).ok()?;
            carried.push(false);
            if is_the_guess {
                return Some(carried);
            }
        }
    }

    /// A word for a player who lost a round and names a thing that the tree holds already: it was
    /// the guess, or an answer led away from it.
    pub(crate) fn already_known(&self, answers: &[bool], name: &str) -> Option<String> {
        let wanted = read_name(name).ok()?.name().to_lowercase();
        let path: Vec<NodeId> = self.path(answers).collect();
        // The deepest node of the path that stands above the node in hand.
        let mut forks = Vec::new();
        let mut nearest = None;
        for visit in self.walk() {
            forks.truncate(visit.depth);
            let on_path = path.get(visit.depth) == Some(&visit.id);
            let fork = if on_path { visit.depth } else { forks.last().copied().unwrap_or(0) };
            forks.push(fork);
            if let Node::Guess(guess) = visit.node
                && guess.name().to_lowercase() == wanted
                && nearest.is_none_or(|(deepest, _)| fork > deepest)
            {
                nearest = Some((fork, guess));
            }
        }
        let (fork, guess) = nearest?;
        let phrase = guess.phrase();
        Some(match self.node(path[fork]) {
            Node::Guess(_) => {
                format!("I just guessed {phrase}: answering no to that led away from it.")
            }
            Node::Question { text, .. } => format!(
                "I already know {phrase}: answering {} to \"{}\" led away from it.",
                if *answers.get(fork)? { "yes" } else { "no" },
                text::as_question(text),
            ),
        })
    }

    /// The node at which the answers, or the questions, run out.
    fn reach(&self, answers: &[bool]) -> NodeId {
        self.path(answers).last().unwrap_or(self.root())
    }
}

/// The guess for a name as a player types it.
pub(crate) fn read_name(typed: &str) -> Result<Guess, TreeError> {
    let typed = text::tidy(typed);
    let named = Guess::named(text::without_stop(typed.trim_end_matches(['?', '？', '؟', ' '])));
    Part::Guess(named.clone()).check()?;
    Ok(Guess::asking(&named.sentence()))
}

/// A question as a player types it, tidied and ending in a question mark.
pub(crate) fn read_question(typed: &str) -> Result<String, TreeError> {
    let question = text::typed_question(typed);
    Part::Question(question.clone()).check()?;
    Ok(question)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn animals() -> Tree {
        let mut tree = Tree::default();
        tree.learn(&[false], "owl", "Does it fly?").unwrap();
        tree.learn(&[true, false], "bee", "Is it an insect").unwrap();
        tree
    }

    #[test]
    fn the_new_question_is_true_of_the_new_thing() {
        let tree = animals();
        assert_eq!(tree.play(&[true]), Ok(Turn::Question("Is it an insect?".into())));
        assert_eq!(tree.play(&[true, true]), Ok(Turn::Guess("Is it a bee?".into())));
        assert_eq!(tree.play(&[true, false]), Ok(Turn::Guess("Is it an owl?".into())));
        assert_eq!(tree.play(&[false, true, true]), Err(TreeError::TooManyAnswers));
    }

    #[test]
    fn a_full_stop_gives_way_to_the_question_mark() {
        assert_eq!(read_question("Is it mine.").unwrap(), "Is it mine?");
        assert_eq!(read_question("Is it in the U.S.").unwrap(), "Is it in the U.S.?");
        assert_eq!(read_name("owl.").unwrap().sentence(), "Is it an owl?");
        assert!(read_question("...").is_err());
    }

    #[test]
    fn a_refused_lesson_changes_nothing() {
        let mut tree = animals();
        assert_eq!(tree.learn(&[false, true], "cat", "Does it purr?"), Err(TreeError::NotLost));
        assert!(tree.learn(&[false, false], " ", "Does it purr?").is_err());
        assert!(tree.learn(&[false, false], "cat", "?").is_err());
        assert_eq!(tree, animals());
    }

    #[test]
    fn a_loss_is_carried_past_later_lessons_but_not_into_another_tree() {
        let (start, mut later) = (animals(), animals());
        later.learn(&[true, false, false], "bat", "Is it a mammal?").unwrap();
        let loss = [true, false, false];
        assert_eq!(start.same_loss_in(&later, &loss), Some(vec![true, false, false, false]));
        assert_eq!(start.same_loss_in(&start, &loss), Some(loss.to_vec()));
        assert_eq!(start.same_loss_in(&Tree::default(), &loss), None);
    }

    #[test]
    fn a_known_thing_is_traced_to_the_answer_that_left_it() {
        let note = |answers: &[bool], name| animals().already_known(answers, name);
        assert_eq!(
            note(&[false, false], "A Bee").unwrap(),
            "I already know a bee: answering no to \"Does it fly?\" led away from it."
        );
        assert_eq!(
            note(&[true, true, false], "owl").unwrap(),
            "I already know an owl: answering yes to \"Is it an insect?\" led away from it."
        );
        assert!(note(&[true, false, false], "owl").unwrap().starts_with("I just guessed an owl"));
        assert_eq!(note(&[false, false], "cat"), None);
    }
}
