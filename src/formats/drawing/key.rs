//! A tree as a dichotomous key: numbered couplets, each of two leads.

use super::lead::leads;
use super::wrap::{columns, width, wrap};
use super::{Kind, Shape};
use crate::catalogue::{Words, tr};
use crate::text;

const PAGE_COLUMNS: usize = 78;
/// The shortest row of dots between a lead and where it goes.
const FEWEST_DOTS: usize = 3;

/// A key before it is laid out.
pub(crate) struct Couplets {
    /// How to use it.
    pub how: String,
    /// The first is number 1.
    pub couplets: Vec<Couplet>,
    /// The names, if there is nothing to ask.
    pub only: Option<String>,
}

pub(crate) struct Couplet {
    /// The number of the one that leads here.
    pub from: Option<usize>,
    pub leads: [(String, Goal); 2],
}

pub(crate) enum Goal {
    Couplet(usize),
    Names(String),
}

pub(super) fn couplets(shapes: &[Shape], words: &Words) -> Couplets {
    let mut numbers = vec![0; shapes.len()];
    let questions = (0..shapes.len()).filter(|&at| shapes[at].kind == Kind::Question);
    (1..).zip(questions.clone()).for_each(|(number, at)| numbers[at] = number);
    let goal = |side: usize| match shapes[side].kind {
        Kind::Question => Goal::Couplet(numbers[side]),
        _ => Goal::Names(shapes[side].label.clone()),
    };
    let couplet = |Shape { label, from, sides, .. }: &Shape| {
        let [yes, no] = leads(words, label);
        let leads = [(yes, goal(sides[0])), (no, goal(sides[1]))];
        Couplet { from: from.map(|(parent, _)| numbers[parent]), leads }
    };
    let has_twins = shapes.iter().any(|shape| shape.kind == Kind::Guess { has_twins: true });
    let notes = [("key-how", shapes.len() > 1), ("key-twins", has_twins)];
    let notes: Vec<_> = notes.iter().filter(|note| note.1).map(|note| tr!(words, note.0)).collect();
    Couplets {
        how: notes.join(" "),
        couplets: questions.map(|at| couplet(&shapes[at])).collect(),
        only: (shapes.len() == 1).then(|| shapes[0].label.clone()),
    }
}

pub(super) fn write(
    Couplets { how, couplets, only }: Couplets,
    title: &str,
    words: &Words,
) -> String {
    let title = text::tidy(title);
    let rule = "=".repeat(width(&title, columns).min(PAGE_COLUMNS));
    let mut out = format!("{title}\n{rule}\n\n{}", paragraph(&how));
    out.extend(only.map(|names| names + "\n"));

    let digits = couplets.len().to_string().len();
    for (number, Couplet { from, leads }) in (1..).zip(couplets) {
        let back = from.map_or(String::new(), |from| format!("({from})"));
        let margins = [
            format!("{number:>digits$} {back:<0$} a  ", digits + 2),
            format!("{:1$} b  ", "", 2 * digits + 3),
        ];
        out.push('\n');
        for (margin, (lead, goal)) in margins.iter().zip(leads) {
            let goal = match goal {
                Goal::Couplet(number) => tr!(words, "key-go-to", number = number),
                Goal::Names(names) => names,
            };
            out += &entry(margin, &lead, &goal);
        }
    }
    out
}

pub(super) fn paragraph(text: &str) -> String {
    wrap(text, PAGE_COLUMNS, columns).join("\n") + "\n"
}

/// A lead at the left and its goal at the right, joined by dots.
fn entry(margin: &str, lead: &str, goal: &str) -> String {
    let room = PAGE_COLUMNS - margin.len();
    let goals = wrap(goal, room * 2 / 3, columns);
    let mut lines = wrap(lead, room - 12, columns);
    let goal_width = width(&goals[0], columns);
    let last = lines.pop().unwrap_or_default();
    let start = if width(&last, columns) + FEWEST_DOTS + 2 + goal_width <= room {
        last + " "
    } else {
        lines.push(last);
        String::new()
    };
    let dots = ".".repeat(room - width(&start, columns) - 1 - goal_width);
    lines.push(format!("{start}{dots} {}", goals[0]));
    lines.extend(goals[1..].iter().map(|line| " ".repeat(room - width(line, columns)) + line));
    format!("{margin}{}\n", lines.join(&format!("\n{}", " ".repeat(margin.len()))))
}
