//! A tree in the languages of Graphviz and Mermaid.

use super::wrap::{columns, wrap};
use super::{Kind, Shape, colours};

const LABEL_COLUMNS: usize = 48;

/// Each question's two edges. The no side comes first, so that it is drawn on the left.
fn edges(shapes: &[Shape]) -> impl Iterator<Item = (usize, &str, usize)> {
    let questions = shapes.iter().enumerate().filter(|(_, shape)| shape.kind == Kind::Question);
    questions.flat_map(|(at, Shape { sides: [yes, no], .. })| {
        [*no, *yes].map(|to| (at, shapes[to].answer.as_str(), to))
    })
}

pub(super) fn dot(shapes: &[Shape]) -> String {
    let mut out = "digraph tree {\n  ordering=out;\n  \
                   node [shape=box, style=\"rounded,filled\", fontname=Helvetica];\n  \
                   edge [fontname=Helvetica, fontsize=11];\n"
        .to_owned();
    // Graphviz reads backslashes and HTML entities even in a quoted label.
    let escape =
        |line: &String| line.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    for (at, shape) in shapes.iter().enumerate() {
        let lines = wrap(&shape.label, LABEL_COLUMNS, columns);
        let label = lines.iter().map(escape).collect::<Vec<_>>().join(r"\n");
        let (fill, outline) = colours(shape.kind);
        out +=
            &format!("  n{at} [label=\"{label}\", fillcolor=\"{fill}\", color=\"{outline}\"];\n");
    }
    out.extend(
        edges(shapes).map(|(from, answer, to)| format!("  n{from} -> n{to} [label={answer}];\n")),
    );
    out + "}\n"
}

pub(super) fn mermaid(shapes: &[Shape]) -> String {
    let mut out = "flowchart TD\n".to_owned();
    for (at, shape) in shapes.iter().enumerate() {
        let (open, close) = match shape.kind {
            Kind::Question => ("[", "]"),
            Kind::Guess { .. } => ("([", "])"),
            Kind::More => ("[[", "]]"),
        };
        out += &format!("  n{at}{open}\"{}\"{close}\n", mermaid_text(&shape.label));
    }
    out.extend(edges(shapes).map(|(from, answer, to)| format!("  n{from} -->|{answer}| n{to}\n")));
    out
}

/// Mermaid reads HTML, Markdown, formulas and icons in a label, so most marks go by their codes.
fn mermaid_text(label: &str) -> String {
    let starts_as_word = label.starts_with(char::is_alphabetic);
    let is_plain = |c: char| {
        !c.is_ascii_punctuation() || "?,'".contains(c) || (starts_as_word && "-.()".contains(c))
    };
    label.chars().map(|c| if is_plain(c) { c.into() } else { format!("#{};", c as u32) }).collect()
}
