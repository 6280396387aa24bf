//! The lessons that wait for the owner, and the latest that do not.

use maud::{Markup, html};

use super::{check, door};
use crate::api::{ApiError, Code};
use crate::knowledge::{Change, Knowledge, Record, Status};
use crate::store::{Filter, Verdict};
use crate::text;
use crate::web::Site;
use crate::web::pages::frame::{Section, page};
use crate::web::pages::parts::capital;
use crate::web::pages::see;
use crate::web::visit::Visit;
use crate::web::work::Outcome;

/// How many records each list shows.
const SHOWN: usize = 50;

pub(in crate::web::pages) fn desk(site: &Site, visit: &Visit) -> Outcome {
    if !visit.is_owner() {
        return Ok(door(None));
    }
    let store = &site.store;
    let latest = |status| Filter { status, last: Some(SHOWN) };
    let (count, waiting, mut settled) = match store.keeps_lessons() {
        true => store.with_database(|log| {
            let waiting = log.records(latest(Some(Status::Pending)))?;
            let settled = [Status::Applied, Status::Rejected, Status::Reverted]
                .map(|status| log.records(latest(Some(status))));
            let settled = settled.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
            Ok((log.count(Status::Pending)?, waiting, settled))
        })?,
        false => Default::default(),
    };
    settled.sort_by_key(|record| -record.id);
    settled.truncate(SHOWN);
    // The buttons name what was shown, so a lesson that arrives meanwhile is never approved unseen.
    let shown = waiting.iter().map(|record| record.id.to_string()).collect::<Vec<_>>().join(",");
    let body = store.with_engine(|engine| html! {
        div.sheet {
            header.heading {
                h1 { "Lessons" }
                form.chips method="post" action="/leave" {
                    a.chip href="/things" { "Edit things" }
                    a.chip href="/questions" { "Edit questions" }
                    button.chip { "Sign out" }
                }
            }
            form method="post" action="/owner/judge" {
                h2 { "Waiting for you " small { (count) } }
                @if !store.keeps_lessons() {
                    p.lead { "This knowledge comes from a file, which is never changed. Import it into a store to keep lessons and edits." }
                } @else if waiting.is_empty() {
                    p.lead { "No lessons are waiting." }
                }
                ul.log { @for record in waiting.iter().rev() { (entry(engine.knowledge(), record)) } }
                @if waiting.len() > 1 {
                    div.actions {
                        button.yes name="approve" value=(shown) { "Approve these " (waiting.len()) }
                        button name="reject" value=(shown) { "Reject these " (waiting.len()) }
                    }
                }
            }
            @if !settled.is_empty() {
                form method="post" action="/owner/judge" {
                    h2 { "Lately" }
                    ul.log { @for record in &settled { (entry(engine.knowledge(), record)) } }
                }
            }
        }
    })?;
    Ok(page(Section::None, "Lessons", body))
}

fn entry(knowledge: &Knowledge, record: &Record) -> Markup {
    let verdicts: &[_] = match record.status {
        Status::Pending => &["approve", "reject"],
        Status::Applied => &["revert"],
        Status::Rejected | Status::Reverted => &["approve"],
    };
    let is_new = matches!(&record.change, Change::Lesson(lesson) if knowledge.find_thing(&lesson.thing).is_none());
    let details = record.change.details();
    html! {
        li {
            div {
                p id={ "lesson-" (record.id) } { bdi { (record.change.summary()) } }
                small {
                    span.tag.(record.status.name()) { (record.status.name()) }
                    @if is_new { span.tag.new { "new thing" } }
                    " No. " (record.id) " · " time datetime=(record.time) { (record.time.replace('T', " ").replace('Z', " UTC")) }
                }
                @if !details.is_empty() {
                    details {
                        summary { "Its answers" }
                        ol { @for line in details { li { (line.chars().take(200).collect::<String>()) } } }
                    }
                }
            }
            div.chips {
                @for verdict in verdicts {
                    button.chip name=(verdict) value=(record.id) aria-describedby={ "lesson-" (record.id) } { (capital(verdict)) }
                }
            }
        }
    }
}

pub(in crate::web::pages) fn judge(site: &Site, visit: &Visit) -> Outcome {
    check(visit)?;
    let verdicts =
        [("approve", Verdict::Approve), ("reject", Verdict::Reject), ("revert", Verdict::Revert)];
    for (field, verdict) in verdicts {
        let Some(ids) = visit.get(field) else { continue };
        let parsed = ids.split(',').map(str::parse).collect::<Result<Vec<_>, _>>();
        let parsed = parsed.map_err(|_| {
            ApiError::new(Code::BadRequest, format!("there is no lesson {}", text::excerpt(ids)))
        })?;
        site.store.judge(&parsed, verdict)?;
    }
    see("/owner")
}
