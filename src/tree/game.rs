//! Playing and learning.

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

/// A thing that a player named after a lost round, and that the tree holds already.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// Its name, with its article.
    pub thing: String,
    /// The question whose answer led away from it, and that answer; none if it was the guess.
    pub fork: Option<(String, bool)>,
}

/// Where a round stands in a tree, for a caller that would rather not replay its answers at every turn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Round {
    pub at: NodeId,
    guessed_right: Option<bool>,
}

impl Round {
    /// The round after these answers.
    pub fn after(tree: &Tree, answers: &[bool]) -> Result<Self, TreeError> {
        let mut round = Self::new(tree);
        answers.iter().try_for_each(|&yes| round.answer(tree, yes)).map(|()| round)
    }

    pub fn new(tree: &Tree) -> Self {
        Self { at: tree.root(), guessed_right: None }
    }

    pub fn turn(self, tree: &Tree) -> Turn {
        match (tree.node(self.at), self.guessed_right) {
            (Node::Question { text, .. }, _) => Turn::Question(text::as_question(text)),
            (Node::Guess(guess), None) => Turn::Guess(guess.sentence()),
            (Node::Guess(_), Some(true)) => Turn::Won,
            (Node::Guess(_), Some(false)) => Turn::Lost,
        }
    }

    pub fn answer(&mut self, tree: &Tree, is_yes: bool) -> Result<(), TreeError> {
        match (tree.node(self.at).sides(), self.guessed_right) {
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
        Ok(Round::after(self, answers)?.turn(self))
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
            if before.turn(self) != after.turn(later) {
                return None;
            }
            before.answer(self, answer).and(after.answer(later, answer)).ok()?;
            carried.push(answer);
        }
        let guess = before.turn(self);
        loop {
            let is_the_guess = after.turn(later) == guess;
            after.answer(later, false).ok()?;
            carried.push(false);
            if is_the_guess {
                return Some(carried);
            }
        }
    }

    /// The thing that a player names after a lost round, if the tree holds it already.
    pub(crate) fn already_known(&self, answers: &[bool], name: &str) -> Option<Known> {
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
        let fork = match self.node(path[fork]) {
            Node::Guess(_) => None,
            Node::Question { text, .. } => Some((text::as_question(text), *answers.get(fork)?)),
        };
        Some(Known { thing: guess.phrase(), fork })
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
        let known = |answers: &[bool], name| animals().already_known(answers, name);
        let fork = |question: &str, answer| Some((question.to_owned(), answer));
        assert_eq!(
            known(&[false, false], "A Bee"),
            Some(Known { thing: "a bee".into(), fork: fork("Does it fly?", false) })
        );
        assert_eq!(
            known(&[true, true, false], "owl").unwrap().fork,
            fork("Is it an insect?", true)
        );
        assert_eq!(known(&[true, false, false], "owl").unwrap().fork, None);
        assert_eq!(known(&[false, false], "cat"), None);
    }
}
