//! The rules of the log, whatever holds it. Nothing is ever deleted: a record only changes status.

use std::ops::Range;

use super::{Filter, Learned, Terms, Verdict};
use crate::knowledge::{Change, Edit, Knowledge, KnowledgeError, Lesson, Record, Status};
use crate::{Code, Error, limits, text};

/// Every record, as `Log::records` counts them.
pub(crate) const EVERY: Range<usize> = 0..usize::MAX;

/// What a change of status does to the order in which records take effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The record was out of force, and stays so.
    None,
    /// It comes into force, after all the others.
    Appended,
    /// It leaves force, or returns to its old place, so the log has to be replayed from the start.
    Rewritten,
}

/// A log that is held for writing. Each rule below makes all of its checks before its first write.
pub(crate) trait Log {
    type Fault: From<Error> + From<KnowledgeError>;

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Self::Fault>;
    fn count(&self, filter: Filter) -> Result<usize, Self::Fault>;
    /// The knowledge before any record.
    fn base(&self) -> Result<Knowledge, Self::Fault>;
    /// Adds a record under the next id and the present time, and gives the id.
    fn append(&mut self, record: Record) -> Result<i64, Self::Fault>;
    /// Writes a record's new status and game.
    fn update(&mut self, record: &Record, effect: Effect) -> Result<(), Self::Fault>;

    fn find(&self, id: i64) -> Result<Record, Self::Fault> {
        let missing = || Error::bad_request(format!("there is no lesson {id}")).into();
        self.records(Filter::Id(id), 0..1)?.pop().ok_or_else(missing)
    }

    /// Takes a lesson, given the knowledge as the log has made it.
    fn teach(
        &mut self,
        knowledge: &Knowledge,
        lesson: &Lesson,
        terms: Terms,
    ) -> Result<Learned, Self::Fault> {
        let earlier = terms.game.map(|game| self.records(Filter::Game(game), 0..1)).transpose()?;
        let earlier = earlier.into_iter().flatten().next();
        let mut without_earlier = None;
        if let Some(earlier) = &earlier {
            let is_same = [lesson.clone(), knowledge.tidied(lesson)]
                .map(Change::Lesson)
                .contains(&earlier.change);
            if let Some(reply) = Learned::of(earlier).filter(|_| is_same) {
                return Ok(reply);
            }
            check_replaceable(earlier, terms)?;
            if earlier.status == Status::Applied {
                let (mut base, log) = (self.base()?, self.records(Filter::All, EVERY)?);
                base.replay_log(log.iter().filter(|record| record.id != earlier.id));
                without_earlier = Some(base);
            }
        }
        let knowledge = without_earlier.as_ref().unwrap_or(knowledge);
        let lesson = knowledge.accept(lesson)?;
        let takes_its_place = earlier.as_ref().is_some_and(|one| one.status == Status::Pending);
        if terms.review
            && !takes_its_place
            && self.count(Filter::Pending)? >= limits::PENDING_LESSONS
        {
            let most = limits::PENDING_LESSONS;
            let full = format!("{most} lessons are waiting for review already");
            return Err(Error::new(Code::QueueFull, full).into());
        }
        let status = if terms.review { Status::Pending } else { Status::Applied };
        let learned = Learned::new(knowledge, &lesson, status);
        terms.game.filter(|_| earlier.is_some()).map(|game| self.withdraw(game)).transpose()?;
        self.append(Record {
            game: terms.game.map(str::to_owned),
            reply: serde_json::to_value(&learned).ok(),
            sender: terms.game.and(terms.sender).map(str::to_owned),
            ..record(status, Change::Lesson(lesson))
        })?;
        Ok(learned)
    }

    fn withdraw(&mut self, game: &str) -> Result<(), Self::Fault> {
        let Some(record) = self.records(Filter::Game(game), 0..1)?.pop() else { return Ok(()) };
        let effect =
            if record.status == Status::Applied { Effect::Rewritten } else { Effect::None };
        self.update(&Record { status: Status::Withdrawn, game: None, ..record }, effect)
    }

    fn edit(&mut self, knowledge: &Knowledge, edit: Edit) -> Result<i64, Self::Fault> {
        self.append(record(Status::Applied, Change::Edit(knowledge.pin_edit(edit)?)))
    }

    fn judge(&mut self, id: i64, verdict: Verdict) -> Result<(), Self::Fault> {
        let record = self.find(id)?;
        if !Verdict::open_to(record.status).contains(&verdict) {
            let advice = match (verdict, record.status) {
                (Verdict::Reject, Status::Applied) => "; revert it instead",
                (Verdict::Revert, Status::Pending) => "; reject it instead",
                (_, Status::Withdrawn) => ": its player took it back",
                _ => " already",
            };
            let status = record.status.name();
            return Err(Error::bad_request(format!("lesson {id} is {status}{advice}")).into());
        }
        if let Change::Edit(Edit::RenameThing { from, to, .. } | Edit::RenameQuestion { from, to }) =
            &record.change
            && verdict == Verdict::Revert
            && from != to
            && let Some(user) = first_to_use(&self.records(Filter::Settled, EVERY)?, id, to)
        {
            let stranded = format!(
                "lesson {user} uses the name \"{to}\"; rename it back to \"{from}\" instead"
            );
            return Err(Error::bad_request(stranded).into());
        }
        let effect = match (record.status, verdict) {
            // A reverted record goes back to its old place, so later changes that need it find it.
            (Status::Applied | Status::Reverted, _) => Effect::Rewritten,
            (_, Verdict::Approve) => Effect::Appended,
            _ => Effect::None,
        };
        self.update(&Record { status: verdict.outcome(), ..record }, effect)
    }
}

fn record(status: Status, change: Change) -> Record {
    Record { id: 0, time: String::new(), status, change, game: None, reply: None, sender: None }
}

fn check_replaceable(earlier: &Record, terms: Terms) -> Result<(), Error> {
    let reason = match terms.sender {
        _ if !terms.replace => "this game's id came before, with a different lesson",
        Some(sender) if earlier.sender.as_deref() != Some(sender) => {
            "this game's lesson came from someone else, who alone can replace it"
        }
        _ => return Ok(()),
    };
    Err(Error::new(Code::GameConflict, reason))
}

/// The first record in force after this one that uses a name.
fn first_to_use(log: &[Record], after: i64, name: &str) -> Option<i64> {
    let (name, later) = (text::json(&name), log.iter().skip_while(|one| one.id != after).skip(1));
    let mut in_force = later.filter(|record| record.status == Status::Applied);
    in_force.find(|record| text::json(&record.change).contains(&name)).map(|record| record.id)
}
