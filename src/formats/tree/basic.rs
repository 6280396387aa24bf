//! The data file of the BASIC program ANIMAL: a count, then records that point to one another.

use super::draft::{Draft, ReadError, check_size};
use super::{after_tag, leaf, lines};
use crate::tree::{Guess, Node, Part, Tree};

/// A node, and for a question the numbers of its yes record and its no record.
type Record = (Part, Option<[usize; 2]>);

pub(super) fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    let mut lines = lines(text);
    let (first, header) = lines.next().unwrap_or((1, ""));
    let count = header.parse::<usize>().ok().filter(|&n| n > 1).map(|n| n - 1);
    let count = count
        .ok_or_else(|| ReadError::expected(first, "the number of records plus one", header))?;
    check_size(count, first)?;

    let mut records = Vec::new();
    let outcome = lines.try_for_each(|(number, line)| {
        if records.len() == count {
            let reason = format!("this record is past the {count} that line {first} announces");
            return Err(ReadError::new(number, reason));
        }
        let wanted = r"\Qquestion\Y2\N3\ or \Aname";
        let record = parse(line).ok_or_else(|| ReadError::expected(number, wanted, line))?;
        records.push(Some((number, record)));
        Ok(())
    });
    outcome.and(link(&mut records, count, draft))?;
    if records.len() < count {
        let detail = format!("it has {} of the {count} records that it announces", records.len());
        return Err(ReadError::ends(text, detail));
    }
    match records.iter().flatten().next() {
        Some(&(number, _)) => Err(ReadError::new(number, "no question leads to this record")),
        None => Ok(()),
    }
}

fn parse(line: &str) -> Option<Record> {
    if let Some(name) = after_tag(line, r"\A") {
        return Some((Part::Guess(Guess::named(name)), None));
    }
    let mut fields = after_tag(line, r"\Q")?.strip_suffix('\\')?.rsplitn(3, '\\');
    let (links, question) = ([fields.next()?, fields.next()?], fields.next()?);
    let side = |tag| links.iter().find_map(|link| after_tag(link, tag)?.trim().parse().ok());
    Some((Part::Question(question.to_owned()), Some([side("Y")?, side("N")?])))
}

/// Moves into the draft every record that the first one leads to.
fn link(
    records: &mut [Option<(usize, Record)>],
    count: usize,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let mut waiting = vec![(None, 1, 1)];
    while let Some((place, target, from)) = waiting.pop() {
        if !(1..=count).contains(&target) {
            return Err(ReadError::new(from, format!("there is no record {target}")));
        }
        // A record that was announced but is missing leaves its place open.
        let Some(slot) = records.get_mut(target - 1) else { continue };
        let (line, (part, sides)) = slot.take().ok_or_else(|| {
            ReadError::new(
                from,
                format!("this leads to record {target}, which is in the tree already"),
            )
        })?;
        let node = draft.add(place, part, line)?;
        if let Some([yes, no]) = sides {
            waiting.extend([(Some((node, false)), no, line), (Some((node, true)), yes, line)]);
        }
    }
    Ok(())
}

pub(super) fn write(tree: &Tree) -> String {
    let mut numbers = vec![0; tree.node_count()];
    for (number, visit) in (1..).zip(tree.walk()) {
        numbers[visit.id.index()] = number;
    }
    let records = tree.walk().map(|visit| match visit.node {
        Node::Question { text, yes, no } => {
            format!("\\Q{text}\\Y{}\\N{}\\\n", numbers[yes.index()], numbers[no.index()])
        }
        Node::Guess(guess) => format!("\\A{}\n", leaf::bare(guess)),
    });
    std::iter::once(format!("{}\n", tree.node_count() + 1)).chain(records).collect()
}
