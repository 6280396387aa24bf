//! The classic game beside its tree. It is all one form, so that the tree is sent only once.

use axum::response::Response;
use maud::{Markup, PreEscaped, html};

use super::{Board, round_address, too_large};
use crate::formats::drawing::Drawing;
use crate::formats::tree::TreeFormat;
use crate::tree::{Node, Turn};
use crate::web::pages::frame::{Section, page};
use crate::web::pages::parts::{self, Mood, confetti, grouped, is_long, key, owl, sentence};
use crate::web::visit::Visit;
use crate::{limits, text};

/// A tree with more things than this is drawn only around the path.
const WHOLE_TREE: usize = 16;
const DRAWN_DEPTH: usize = 2;
/// A path is drawn this far, which keeps the picture of a freakishly deep tree small.
const DRAWN_PATH: usize = 300;
const REPLACES: &str = "This replaces your tree, with all that you have taught it. Go on?";

pub(super) fn show(board: &Board, visit: &Visit, fault: Option<&str>) -> Response {
    let Board { tree, answers, score, .. } = board;
    // Reload after a lesson must not find the lost round again.
    let here = round_address(if board.newest.is_some() { &[] } else { answers }, *score);
    let now = board.score_now();
    let body = html! {
        form #classic .classic method="post" action=(here) enctype="multipart/form-data" data-changed[board.is_changed] {
            input type="hidden" name="tree" value=(board.kept);
            div.round {
                (card(board, visit, fault))
                div.status {
                    p { "Score: You " b { (now.you) } ", Me " b { (now.me) } }
                    @if let Some((_, earlier)) = answers.split_last().filter(|_| board.newest.is_none()) {
                        button.quiet.undo formaction=(round_address(earlier, *score)) formnovalidate aria-keyshortcuts="u" { "Undo" (key("U")) }
                    }
                }
            }
            section.garden {
                h2 {
                    "Your tree " small {
                        (grouped(tree.leaves() as u64)) @if tree.leaves() == 1 { " thing" } @else { " things" }
                        ", " (text::count(tree.max_depth(), "question")) " deep"
                    }
                }
                (picture(board))
                (files())
            }
        }
    };
    page(Section::Classic, "The classic game", body)
}

fn card(board: &Board, visit: &Visit, fault: Option<&str>) -> Markup {
    let turn = board.turn();
    let taught = board.newest.and_then(|leaf| match board.tree.node(leaf) {
        Node::Guess(guess) => Some(guess.phrase()),
        Node::Question { .. } => None,
    });
    let again = html! {
        div.actions {
            button.main.large formaction=(round_address(&[], board.score_now())) aria-keyshortcuts="a" { "Play again" (key("A")) }
        }
    };
    let is_occasion = taught.is_none() && matches!(turn, Turn::Guess(_) | Turn::Won);
    html! {
        section.card.centred.occasion[is_occasion] {
            @match (taught, &turn) {
                (Some(thing), _) => {
                    (owl(Mood::Glad))
                    div.words { h1 { span.eyebrow { "Now I know" } " " (thing) } }
                    (again)
                }
                (None, Turn::Question(text)) => (ask(board, Mood::Thinking, board.answers.is_empty().then_some("Think of something"), text)),
                (None, Turn::Guess(text)) => (ask(board, Mood::Sure, Some("Now, wait, don’t tell me"), text)),
                (None, Turn::Won) => {
                    (confetti()) (owl(Mood::Glad))
                    div.words { h1 { "Great! I got it!" } }
                    (again)
                }
                (None, Turn::Lost) => {
                    (owl(Mood::Stumped))
                    h1.long { "Oh, no, I was so sure…" }
                    div.tell {
                        @for (name, label) in [("name", "What was it?"), ("question", "What question is a yes for it, and a no for my guess?")] {
                            label for=(name) { (label) }
                            input id=(name) name=(name) value=(visit.text(name)) required maxlength=(limits::TEXT_CHARS) autocomplete="off" data-focus;
                        }
                        div.actions {
                            button.main name="do" value="teach" { "Teach me" }
                            button.quiet formaction=(round_address(&[], board.score_now())) formnovalidate { "Skip" }
                        }
                    }
                }
            }
            (parts::fault(fault))
            @if let Some(note) = &board.note { p.aside { (note) } }
        }
    }
}

fn ask(board: &Board, mood: Mood, eyebrow: Option<&str>, text: &str) -> Markup {
    let after = |yes| round_address(&[&board.answers[..], &[yes]].concat(), board.score);
    html! {
        (owl(mood))
        div.words {
            @if let Some(eyebrow) = eyebrow { p.eyebrow { (eyebrow) } }
            h1.long[is_long(text)] dir="auto" { (text) }
        }
        div.answers {
            button.yes formaction=(after(true)) aria-keyshortcuts="y" { "Yes" (key("Y")) }
            button.no formaction=(after(false)) aria-keyshortcuts="n" { "No" (key("N")) }
        }
    }
}

fn picture(board: &Board) -> Markup {
    let depth = if board.tree.leaves() > WHOLE_TREE { DRAWN_DEPTH } else { usize::MAX };
    let path = &board.answers[..board.answers.len().min(DRAWN_PATH)];
    let drawing = Drawing::of(&board.tree).depth(depth).path(path);
    let newest = board.newest.filter(|_| board.answers.len() <= DRAWN_PATH);
    let drawing = newest.map_or(drawing, |leaf| drawing.newest(leaf));
    html! {
        div #picture .picture tabindex="0" role="group" aria-label="The tree, with your path lit" { (PreEscaped(drawing.svg())) }
        details #outline .drawer {
            summary { "Read it as an outline" }
            pre tabindex="0" { (drawing.outline()) }
        }
    }
}

fn files() -> Markup {
    html! {
        details.drawer {
            summary { "Download it, load a file, or start over" }
            div.settings {
                div.field {
                    label.stacked {
                        "Format"
                        select name="format" { @for format in TreeFormat::ALL { option { (format.name()) } } }
                    }
                    button name="do" value="download" formnovalidate data-plain { "Download" }
                }
                div.field {
                    label.stacked {
                        "A tree file, in any of those formats"
                        input type="file" name="file" data-most=(limits::web::TREE_BYTES) data-too-large=(sentence(&too_large()));
                    }
                    button name="do" value="load" formnovalidate data-confirm=(REPLACES) { "Load" }
                }
                div.chips {
                    button.chip name="do" value="first" formnovalidate data-confirm=(REPLACES) { "Start over from the first tree" }
                    button.chip name="do" value="bare" formnovalidate data-confirm=(REPLACES) { "Start over from one guess" }
                }
                noscript { p.aside { "Without script, your tree lasts only while you stay in this game. Download it to keep it." } }
            }
        }
    }
}
