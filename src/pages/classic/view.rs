//! The classic game beside its tree. It is all one form, so that the tree is sent only once.

use maud::{Markup, PreEscaped, html};

use super::tree::{Change, FormTree, too_large};
use crate::formats::drawing::Drawing;
use crate::formats::tree::TreeFormat;
use crate::game::Score;
use crate::game::classic::{Game, Scene, State, TreeKeeper};
use crate::knowledge::Answer;
use crate::pages::parts::{
    self, Mood, confetti, counted, is_long, key_hint, keys, owl, score_fields,
};
use crate::pages::request::{Request, address};
use crate::pages::response::{Response, Section, page};
use crate::words::{Words, tr};
use crate::{limits, text};

/// A tree with more things than this is drawn only around the path, unless the visitor asks.
const WHOLE_TREE: usize = 16;
const DRAWN_DEPTH: usize = 2;
/// A path is drawn this far, which keeps the picture of a freakishly deep tree small.
const DRAWN_PATH: usize = 300;

pub(super) struct View<'a> {
    pub words: &'a Words,
    pub game: &'a Game<FormTree<'a>>,
    pub request: &'a Request,
    pub note: Option<String>,
    pub fault: Option<&'a str>,
}

impl View<'_> {
    pub fn show(&self) -> Response {
        let Self { words, game, .. } = self;
        let (State { answers, score, .. }, kept, scene) =
            (game.state(), game.keeper(), game.scene());
        let (is_taught, is_lost) =
            (matches!(scene, Scene::Taught(_)), matches!(scene, Scene::Lost { .. }));
        let change =
            kept.change.map(|change| if change == Change::Replaced { "replaced" } else { "grown" });
        let [things, questions] =
            [("things", kept.tree().leaves()), ("questions", kept.tree().max_depth())]
                .map(|(id, count)| counted(words, id, count));
        let body = html! {
            form #classic .classic method="post" action=(self.here(self.is_whole())) enctype="multipart/form-data" data-changed=[change] {
                input type="hidden" name="tree" value=(kept.text);
                div.round {
                    (self.card(&scene))
                    div.status {
                        p { (parts::score(words, game.score())) }
                        @if let Some((_, earlier)) = answers.split_last().filter(|_| !is_taught) {
                            // A letter of the name must not press it.
                            button.quiet.undo formaction=(round_address(earlier, *score, self.is_whole())) formnovalidate aria-keyshortcuts=[(!is_lost).then(|| keys(words, "key-undo"))] {
                                (tr!(words, "undo")) @if !is_lost { (key_hint(words, "key-undo")) }
                            }
                        }
                    }
                }
                section.garden {
                    h2 { (tr!(words, "classic-your-tree")) " " small { (tr!(words, "classic-size", things = things, questions = questions)) } }
                    (self.picture())
                    (files(words))
                }
            }
        };
        page(Section::Classic, tr!(words, "classic"), body)
    }

    fn is_whole(&self) -> bool {
        self.request.get("whole").is_some()
    }

    /// The address of this page. Reload after a lesson must not find the lost round again.
    fn here(&self, is_whole: bool) -> String {
        match self.game.scene() {
            Scene::Taught(_) => round_address(&[], self.game.score(), is_whole),
            _ => round_address(&self.game.state().answers, self.game.state().score, is_whole),
        }
    }

    fn card(&self, scene: &Scene) -> Markup {
        let (words, next_round) =
            (self.words, round_address(&[], self.game.score(), self.is_whole()));
        let again = html! {
            div.actions { button.main.large formaction=(next_round) aria-keyshortcuts=(keys(words, "key-again")) { (tr!(words, "play-again")) (key_hint(words, "key-again")) } }
        };
        html! {
            section.card.centred.occasion[matches!(scene, Scene::Guess(_) | Scene::Won)] {
                @match scene {
                    Scene::Question(text) => (self.ask(Mood::Thinking, self.game.state().answers.is_empty().then_some("classic-think"), text)),
                    Scene::Guess(text) => (self.ask(Mood::Sure, Some("classic-guessing"), &words.tree_guess(text))),
                    Scene::Won => {
                        (confetti()) (owl(Mood::Glad))
                        div.words { h1 { (tr!(words, "classic-won")) } }
                        (again)
                    }
                    Scene::Lost { guess } => {
                        (owl(Mood::Stumped))
                        h1.long { (tr!(words, "classic-so-sure")) }
                        div.tell {
                            label for="name" { (tr!(words, "what-was-it")) }
                            input #name name="name" value=(self.typed("name")) required maxlength=(limits::TEXT_CHARS) autocomplete="off" autocapitalize="none" autofocus data-focus;
                            label for="question" { (tr!(words, "classic-which-question", guess = guess)) }
                            input #question name="question" value=(self.typed("question")) required maxlength=(limits::TEXT_CHARS) autocomplete="off";
                            div.actions {
                                button.main name="do" value="teach" { (tr!(words, "teach-me")) }
                                button.quiet formaction=(next_round) formnovalidate { (tr!(words, "classic-skip")) }
                            }
                        }
                    }
                    Scene::Named { .. } => {}
                    Scene::Taught(thing) => {
                        (owl(Mood::Glad))
                        div.words { h1.long[is_long(thing)] { span.eyebrow { (tr!(words, "classic-taught")) } " " (thing) } }
                        (again)
                    }
                }
                (parts::fault(self.fault))
                @if let Some(note) = &self.note { p.aside { (note) } }
            }
        }
    }

    fn typed(&self, field: &str) -> &str {
        if self.request.is_form { self.request.text(field) } else { "" }
    }

    fn ask(&self, mood: Mood, eyebrow: Option<&str>, text: &str) -> Markup {
        let State { answers, score, .. } = self.game.state();
        let after = |yes| round_address(&[&answers[..], &[yes]].concat(), *score, self.is_whole());
        html! {
            (owl(mood))
            div.words {
                @if let Some(id) = eyebrow { p.eyebrow { (tr!(self.words, id)) } }
                h1.long[is_long(text)] dir="auto" { (text) }
            }
            div.answers {
                button.yes formaction=(after(true)) aria-keyshortcuts=(keys(self.words, "key-yes")) { (self.words.label(Answer::Yes)) (key_hint(self.words, "key-yes")) }
                button.no formaction=(after(false)) aria-keyshortcuts=(keys(self.words, "key-no")) { (self.words.label(Answer::No)) (key_hint(self.words, "key-no")) }
            }
        }
    }

    fn picture(&self) -> Markup {
        let (words, kept, mut path) =
            (self.words, self.game.keeper(), self.game.state().answers.clone());
        let is_large = kept.tree().leaves() > WHOLE_TREE;
        let mut drawing = Drawing::of(kept.tree()).words(words);
        if is_large && !self.is_whole() {
            drawing = drawing.depth(DRAWN_DEPTH);
        }
        if let Some(Change::Grown(leaf)) = kept.change.filter(|_| path.len() <= DRAWN_PATH) {
            // The wrong guess has become the new question, whose yes leads to the new leaf.
            path.pop();
            path.push(true);
            drawing = drawing.newest(leaf);
        }
        let drawing = drawing.path(&path[..path.len().min(DRAWN_PATH)]);
        html! {
            div #picture .picture tabindex="0" role="group" aria-label=(tr!(words, "classic-picture")) { (PreEscaped(drawing.svg())) }
            @if is_large {
                div.chips {
                    button.chip formaction=(self.here(!self.is_whole())) formnovalidate {
                        (tr!(words, if self.is_whole() { "classic-path-only" } else { "classic-whole" }))
                    }
                }
            }
            details #outline .drawer {
                summary { (tr!(words, "classic-outline")) }
                pre tabindex="0" { (drawing.outline()) }
            }
        }
    }
}

fn round_address(answers: &[bool], score: Score, is_whole: bool) -> String {
    let path = answers.iter().map(|&yes| if yes { 'y' } else { 'n' }).collect();
    let [you, me] = score_fields(score);
    address(
        "/classic",
        &[("path", path), you, me, ("whole", if is_whole { "1" } else { "" }.to_owned())],
    )
}

fn files(words: &Words) -> Markup {
    let replaces = tr!(words, "classic-replaces");
    html! {
        details.drawer {
            summary { (tr!(words, "classic-files")) }
            div.settings {
                div.field {
                    label.stacked {
                        (tr!(words, "classic-format"))
                        select name="format" { @for format in TreeFormat::ALL { option { (format.name()) } } }
                    }
                    button name="do" value="download" formnovalidate data-plain { (tr!(words, "classic-download")) }
                }
                div.field {
                    label.stacked {
                        (tr!(words, "classic-file"))
                        input type="file" name="file" data-most=(limits::web::TREE_BYTES) data-too-large=(text::sentence(&too_large(words)));
                    }
                    button name="do" value="load" formnovalidate data-confirm=(replaces) { (tr!(words, "classic-load")) }
                }
                div.chips {
                    button.chip name="do" value="first" formnovalidate data-confirm=(replaces) { (tr!(words, "classic-first")) }
                    button.chip name="do" value="bare" formnovalidate data-confirm=(replaces) { (tr!(words, "classic-bare")) }
                }
                noscript { p.aside { (tr!(words, "classic-no-script")) } }
            }
        }
    }
}
