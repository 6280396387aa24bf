//! The two pages of Make your own: one takes a sheet, and the other shows what it makes.

use maud::{Markup, html};

use super::Draft;
use super::corrections::{Column, columns};
use crate::engine;
use crate::pages::parts::{self, counted, hidden, too_large};
use crate::pages::request::Request;
use crate::pages::response::{Response, Section, page};
use crate::pages::site::{Place, Site};
use crate::words::{Words, tr};

/// The most entries that a list shows.
const SHOWN: usize = 300;

pub(super) fn start(site: &Site, most: usize, cells: &str, fault: Option<&str>) -> Response {
    let words = site.words;
    let privacy = match site.place {
        Place::Browser(_) => "make-stays-here",
        Place::Server(_) => "make-goes-to-server",
    };
    let body = html! {
        div.sheet.make {
            header {
                h1 { (tr!(words, "make")) }
                p.lead { (tr!(words, "make-about")) " " (tr!(words, privacy)) }
            }
            (parts::fault(fault))
            div.halves {
                form.settings.drop method="post" action="/make" enctype="multipart/form-data" {
                    label.stacked {
                        span { (tr!(words, "make-file")) }
                        input type="file" name="file" required data-drop data-most=(most) data-too-large=(too_large(words, most));
                    }
                    input type="hidden" name="name";
                    p.aside { (tr!(words, "make-file-kinds")) }
                    noscript { button.main { (tr!(words, "make-read-file")) } }
                }
                form.settings method="post" action="/make" enctype="multipart/form-data" {
                    label.stacked {
                        (tr!(words, "make-cells"))
                        textarea name="cells" rows="5" required wrap="off" placeholder=(tr!(words, "make-cells-example")) { (cells) }
                    }
                    div.chips {
                        button.main { (tr!(words, "make-read-cells")) }
                        button name="do" value="example" formnovalidate { (tr!(words, "make-example")) }
                    }
                }
            }
        }
    };
    page(Section::None, tr!(words, "make"), body)
}

pub(super) fn draft(
    words: &Words,
    draft: &Draft,
    request: &Request,
    fault: Option<&str>,
) -> Response {
    let (knowledge, problems) = (&draft.sheet.knowledge, &draft.sheet.problems);
    let (things, questions) = (knowledge.things(), knowledge.questions());
    let twins = engine::check(knowledge).twins;
    let view = View { words, draft, request, is_refused: fault.is_some() };
    let body = html! {
        form.sheet.make method="post" action="/make" enctype="multipart/form-data" {
            // Enter presses a form's first button, and this one only applies what was typed.
            button hidden {}
            (hidden(&draft.fields()))
            header.heading {
                h1 { (tr!(words, "make-made", things = counted(words, "things", things.len()), questions = counted(words, "questions", questions.len()))) }
                a.chip href="/make" { (tr!(words, "make-another")) }
            }
            div.settings {
                div.field {
                    label.stacked { (tr!(words, "make-title")) input name="title" value=(draft.title) maxlength="100"; }
                    button name="do" value="play" formtarget="_blank" data-plain { (tr!(words, "make-play")) }
                    button.main name="do" value="download" data-plain { (tr!(words, "make-download")) }
                }
                p.aside { (tr!(words, "make-hand-out")) }
            }
            (parts::fault(fault))
            @if !twins.is_empty() {
                section #twins .warning {
                    h2 { (tr!(words, "make-twins")) }
                    p { (tr!(words, "make-twins-about")) }
                    (list(words, twins.iter().map(|group| group.join(" · "))))
                }
            }
            @if !problems.is_empty() {
                section.warning { h2 { (tr!(words, "make-problems")) } (list(words, problems.iter().cloned())) }
            }
            div.halves {
                section {
                    h2 { (tr!(words, "make-columns")) }
                    p.aside { (tr!(words, "make-columns-about")) }
                    ul.log { @for (at, column) in columns(&draft.columns).iter().enumerate() { (view.column(at, column)) } }
                }
                section #asked {
                    h2 { (tr!(words, "make-questions")) }
                    (list(words, questions.iter().map(|question| question.text.clone())))
                }
            }
        }
    };
    page(Section::None, tr!(words, "make"), body)
}

struct View<'a> {
    words: &'a Words,
    draft: &'a Draft,
    request: &'a Request,
    is_refused: bool,
}

impl View<'_> {
    fn column(&self, at: usize, column: &Column) -> Markup {
        let (words, id) = (self.words, format!("column-{at}"));
        let is_dropped = self.draft.corrections.drops(column.header);
        let is_kept = column.is_shown || !matches!(column.kind, "name" | "skip");
        html! {
            li {
                div {
                    p id=(id) { bdi { (column.header) } }
                    @match column.kind {
                        "name" => small { (tr!(words, "make-names")) },
                        kind if column.is_shown || kind == "description" => small { (tr!(words, "make-shown")) },
                        "skip" => small { (tr!(words, "make-left-out")) },
                        _ => @for (line, (_, wording)) in column.wordings.iter().enumerate() { (self.wording(at, line, wording)) },
                    }
                }
                @if is_kept || is_dropped {
                    button.chip name="toggle" value=(at) aria-describedby=(id) data-focus[self.request.number("toggle") == Some(at)] {
                        (tr!(words, if is_dropped { "make-bring-back" } else { "make-leave-out" }))
                    }
                }
            }
        }
    }

    /// A wording as a button, or once that is pressed as a box. A form has room for few fields.
    fn wording(&self, column: usize, line: usize, wording: &str) -> Markup {
        let Self { words, request, .. } = *self;
        let place = format!("{column}.{line}");
        let was_open =
            request.number("column") == Some(column) && request.number("line") == Some(line);
        let refused = request.get("wording").filter(|_| was_open && self.is_refused);
        let is_open =
            if self.is_refused { was_open } else { request.get("reword") == Some(&place) };
        html! {
            @if is_open {
                div.field {
                    (hidden(&[("column", column.to_string()), ("line", line.to_string())]))
                    input name="wording" value=(refused.unwrap_or(wording)) aria-label=(tr!(words, "make-wording")) data-focus;
                    button { (tr!(words, "make-keep")) }
                }
            } @else {
                button.quiet.wording name="reword" value=(place) data-focus[was_open && request.get("reword").is_none()] { bdi { (wording) } }
            }
        }
    }
}

fn list(words: &Words, entries: impl ExactSizeIterator<Item = String>) -> Markup {
    let more = entries.len().saturating_sub(SHOWN);
    html! {
        ul.lines {
            @for entry in entries.take(SHOWN) { li { bdi { (entry) } } }
            @if more > 0 { li { (tr!(words, "make-more", count = more)) } }
        }
    }
}
