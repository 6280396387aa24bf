//! Keeping lessons in force when a table is imported again with its questions worded anew.

use super::{Knowledge, KnowledgeError, Question, Record};

/// The ease of a question that stays only for its lessons, so that it is seldom asked.
pub(crate) const RETIRED_EASE: f32 = 0.01;

impl Knowledge {
    /// Gives each question the wordings that it had in an earlier table, as aliases.
    pub(crate) fn inherit_wordings(&mut self, earlier: &Self) {
        for (at, old) in earlier.questions.iter().enumerate() {
            let wordings = || [&old.text].into_iter().chain(&old.aliases);
            let heir = wordings().find_map(|text| self.find_question(text));
            let Some(heir) = heir.or_else(|| self.is_rewording(at, earlier).then_some(at)) else {
                continue;
            };
            let lost = wordings().filter(|text| self.find_question(text).is_none());
            let lost: Vec<_> = lost.cloned().collect();
            self.question_names.insert(&self.questions[heir].text, &lost, heir);
            self.questions[heir].aliases.extend(lost);
        }
    }

    /// Whether the question at a position is a reworded one with the answers of the earlier one.
    fn is_rewording(&self, at: usize, earlier: &Self) -> bool {
        let is_reworded = self.questions.get(at).is_some_and(|new| {
            !new.aliases.is_empty() && earlier.find_question(&new.text).is_none()
        });
        is_reworded
            && earlier.things.iter().zip(&earlier.rows).all(|(thing, old)| {
                self.find_thing(&thing.name).is_none_or(|new| self.rows[new].get(at) == old.get(at))
            })
    }

    /// Adds, and gives, the missing questions that lessons answer and that fit one of these frames,
    /// in which `{}` stands for any text.
    pub(crate) fn keep_taught_questions<'a>(
        &mut self,
        log: &'a [Record],
        frames: &[String],
    ) -> Result<Vec<&'a str>, KnowledgeError> {
        let fits = |text: &str, frame: &str| match frame.split_once("{}") {
            Some((start, end)) => text.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
            None => text == frame,
        };
        let mut kept = self.missing_questions(log);
        kept.retain(|text| crate::text::fault(text).is_none());
        kept.retain(|text| frames.iter().any(|frame| fits(text, frame)));
        for text in &kept {
            self.add_question(Question { ease: RETIRED_EASE, ..Question::new(*text) })?;
        }
        Ok(kept)
    }
}
