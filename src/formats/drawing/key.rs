//! A tree as a dichotomous key: numbered couplets, each of two leads.

use super::lead::leads;
use super::wrap::{columns, width, wrap};
use super::{Kind, Shape};
use crate::catalogue::{Words, tr};
use crate::text;

const PAGE_COLUMNS: usize = 78;
/// The shortest row of dots between a lead and where it goes.
const FEWEST_DOTS: usize = 3;

pub(super) fn write(shapes: &[Shape], title: &str, words: &Words) -> String {
    let mut numbers = vec![0; shapes.len()];
    let couplets: Vec<_> =
        (0..shapes.len()).filter(|&at| shapes[at].kind == Kind::Question).collect();
    (1..).zip(&couplets).for_each(|(number, &at)| numbers[at] = number);
    let mut out = heading(shapes, title, words);
    if couplets.is_empty() {
        return out + &shapes[0].label + "\n";
    }

    let digits = couplets.len().to_string().len();
    for at in couplets {
        let (shape, number) = (&shapes[at], numbers[at]);
        let back = shape.from.map_or(String::new(), |(parent, _)| format!("({})", numbers[parent]));
        let margins = [
            format!("{number:>digits$} {back:<0$} a  ", digits + 2),
            format!("{:1$} b  ", "", 2 * digits + 3),
        ];
        out.push('\n');
        for ((margin, lead), side) in
            margins.iter().zip(leads(words, &shape.label)).zip(shape.sides)
        {
            let goal = match shapes[side].kind {
                Kind::Question => tr!(words, "key-go-to", number = numbers[side]),
                _ => shapes[side].label.clone(),
            };
            out += &entry(margin, &lead, &goal);
        }
    }
    out
}

fn heading(shapes: &[Shape], title: &str, words: &Words) -> String {
    let title = text::tidy(title);
    let rule = "=".repeat(width(&title, columns).min(PAGE_COLUMNS));
    let mut notes = String::new();
    if shapes.len() > 1 {
        notes += &tr!(words, "key-how");
    }
    if shapes.iter().any(|shape| shape.kind == Kind::Guess { has_twins: true }) {
        notes = notes + " " + &tr!(words, "key-twins");
    }
    format!("{title}\n{rule}\n\n{}\n", wrap(&notes, PAGE_COLUMNS, columns).join("\n"))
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
