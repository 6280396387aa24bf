//! The lessons that wait for the owner, and those that do not.

use maud::{Markup, html};

use super::sign_in::{sign_in, signed_out};
use crate::knowledge::{Change, Knowledge, Record, Status};
use crate::lessons::{Filter, Verdict};
use crate::pages::parts::Paging;
use crate::pages::request::{Request, address};
use crate::pages::response::{Outcome, Response, Section, page};
use crate::pages::site::{Place, Site};
use crate::{Error, text};

/// How many records a page of each list shows.
const SHOWN: usize = 50;

pub(in crate::pages) fn review(
    Site { keeper, words, place, .. }: &Site,
    request: &Request,
) -> Outcome {
    if !request.visitor.is_owner {
        return Ok(sign_in(None));
    }
    let list = |filter, field| {
        let count = keeper.count(filter)?;
        let paging = Paging::new(request.number(field), count, SHOWN);
        let links = paging.links(words, |page| address("/owner", &[(field, page)]));
        Ok::<_, Error>((count, keeper.records(filter, paging.range())?, links))
    };
    let (count, waiting, waiting_links) = list(Filter::Pending, "waiting")?;
    let (_, settled, settled_links) = list(Filter::Settled, "page")?;
    let judged = ids(request.text("judged")).unwrap_or_default();
    let first_judged =
        judged.first().map(|&id| keeper.records(Filter::Id(id), 0..1)).transpose()?;
    let (passed_over, engine) = (keeper.passed_over()?, keeper.engine()?);
    let entries = |records: &[Record]| {
        html! {
            ul.log { @for record in records.iter().rev() { (entry(engine.knowledge(), record, &passed_over)) } }
        }
    };
    // The buttons name what was shown, so a lesson that arrives meanwhile is never approved unseen.
    let shown = waiting.iter().map(|record| record.id.to_string()).collect::<Vec<_>>().join(",");
    let body = html! {
        div.sheet {
            header.heading {
                h1 { "Lessons" }
                form.chips method="post" action="/leave" {
                    a.chip href="/things" { "Edit things" }
                    a.chip href="/questions" { "Edit questions" }
                    button.chip { "Sign out" }
                }
            }
            @for record in first_judged.iter().flatten() { (done(record, judged.len())) }
            form method="post" action="/owner/judge" {
                h2 { "Waiting for you " small { (count) } }
                @if !keeper.keeps_lessons() {
                    p.lead { "This knowledge cannot be changed. Import it into a store that can be written, to keep lessons and edits." }
                } @else if waiting.is_empty() {
                    p.lead { "No lessons are waiting." }
                }
                (entries(&waiting))
                @if waiting.len() > 1 {
                    div.actions {
                        button.yes name="approve" value=(shown) { "Approve these " (waiting.len()) }
                        button name="reject" value=(shown) { "Reject these " (waiting.len()) }
                    }
                }
                (waiting_links)
            }
            @if let Place::Server(Some(invitation)) = place { (invitation.show(words)) }
            @if !settled.is_empty() {
                form method="post" action="/owner/judge" { h2 { "Lately" } (entries(&settled)) (settled_links) }
            }
        }
    };
    Ok(page(Section::None, "Lessons", body))
}

/// Says what the verdict that led to this page did, to this record and so many in all.
fn done(record: &Record, count: usize) -> Markup {
    let verb = if record.status == Status::Applied { "approved" } else { record.status.name() };
    html! {
        p.done role="status" {
            (text::capital(verb))
            @if count > 1 { " " (count) " lessons." } @else { " No. " (record.id) ": " (record.change.summary()) "." }
        }
    }
}

fn entry(knowledge: &Knowledge, record: &Record, passed_over: &[i64]) -> Markup {
    let is_new = matches!(&record.change, Change::Lesson(lesson) if knowledge.find_thing(&lesson.thing).is_none());
    let (details, standing) = (record.change.details(), record.standing(passed_over));
    html! {
        li {
            div {
                p id={ "lesson-" (record.id) } { bdi { (record.change.summary()) } }
                small {
                    span.tag.(standing.replace(' ', "-")) { (standing) }
                    @if is_new { span.tag.new { "new thing" } }
                    " No. " (record.id)
                    @if !record.time.is_empty() { " · " time datetime=(record.time) { (record.time.replace('T', " ").replace('Z', " UTC")) } }
                }
                @if !details.is_empty() {
                    details {
                        summary { "Its answers" }
                        ol { @for line in details { li { (line.chars().take(200).collect::<String>()) } } }
                    }
                }
            }
            div.chips {
                @for verdict in Verdict::open_to(record.status) {
                    button.chip name=(verdict.name()) value=(record.id) aria-describedby={ "lesson-" (record.id) } { (text::capital(verdict.name())) }
                }
            }
        }
    }
}

pub(in crate::pages) fn judge(site: &Site, request: &Request) -> Outcome {
    if !request.visitor.is_owner {
        return Ok(signed_out());
    }
    let mut judged = "";
    for verdict in [Verdict::Approve, Verdict::Reject, Verdict::Revert] {
        let Some(listed) = request.get(verdict.name()) else { continue };
        let unknown =
            || Error::bad_request(format!("there is no lesson {}", text::excerpt(listed)));
        site.keeper.judge(&ids(listed).ok_or_else(unknown)?, verdict)?;
        judged = listed;
    }
    Ok(Response::Redirect(address("/owner", &[("judged", judged)])))
}

fn ids(listed: &str) -> Option<Vec<i64>> {
    listed.split(',').map(|id| id.parse().ok()).collect()
}
