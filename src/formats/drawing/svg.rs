//! A tree as SVG, styled by attributes alone.

use super::layout::{LINE_HEIGHT, Placed, lay_out};
use super::{Kind, Shape, colours};
use crate::catalogue::{Words, tr};

const INK: &str = "#1f2933";
const LINE: &str = "#8b949e";
const TAKEN: &str = "#c2500a";
const NEWEST: &str = "#ffe58a";

pub(super) fn write(shapes: &[Shape], guesses: usize, words: &Words) -> String {
    let layout = lay_out(shapes);
    let [width, height] = layout.size;
    let title = tr!(
        words,
        "drawing-title",
        things = tr!(words, "things", count = guesses, figure = guesses)
    );
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"#fff\"/>\n"
    );
    // The path taken is drawn last, over the edges that share its first stretch.
    for is_taken in [false, true] {
        for (shape, to) in shapes.iter().zip(&layout.boxes) {
            if let Some((parent, _)) = shape.from.filter(|_| shape.is_taken == is_taken) {
                out +=
                    &edge(&layout.boxes[parent], to, &shape.answer, is_taken, layout.is_sideways);
            }
        }
    }
    out.extend(shapes.iter().zip(&layout.boxes).map(|(shape, placed)| node(shape, placed)));
    out + "</svg>\n"
}

/// A line that leaves a question, turns toward its side, and turns again to enter it. The answer
/// stands on the last stretch, where it cannot meet the other answer.
fn edge(from: &Placed, to: &Placed, answer: &str, is_taken: bool, is_sideways: bool) -> String {
    let (along, across) = if is_sideways { (0, 1) } else { (1, 0) };
    let (start, end) =
        (from.centre[along] + from.size[along] / 2, to.centre[along] - to.size[along] / 2);
    let (near, far, turn) = (from.centre[across], to.centre[across], from.band_end + 14);
    let radius = (near.abs_diff(far) / 2).min(8);
    let (out, back) =
        if far > near { (near + radius, far - radius) } else { (near - radius, far + radius) };
    let point =
        |along: usize, across: usize| if is_sideways { (along, across) } else { (across, along) };
    let steps = [
        ("M", start, near),
        ("L", turn - radius, near),
        ("Q", turn, near),
        (" ", turn, out),
        ("L", turn, back),
        ("Q", turn, far),
        (" ", turn + radius, far),
        ("L", end, far),
    ];
    let path = steps.map(|(step, along, across)| {
        let (x, y) = point(along, across);
        format!("{step}{x} {y}")
    });
    let (x, y) = point((turn + end) / 2 + 2, far);
    let (class, line, thickness, ink) =
        if is_taken { (" taken", TAKEN, "3", TAKEN) } else { ("", LINE, "1.5", "#4b5563") };
    format!(
        "<path class=\"edge{class}\" d=\"{}\" fill=\"none\" stroke=\"{line}\" stroke-width=\"{thickness}\"/>\n\
         <g class=\"answer{class}\"><rect x=\"{}\" y=\"{}\" width=\"26\" height=\"16\" rx=\"8\" fill=\"#fff\"/>\
         <text x=\"{x}\" y=\"{}\" font-size=\"12\" fill=\"{ink}\">{}</text></g>\n",
        path.concat(),
        x - 13,
        y - 8,
        y + 3,
        answer,
    )
}

fn node(shape: &Shape, placed: &Placed) -> String {
    let (kind, corner, border, font) = match shape.kind {
        Kind::Question => ("question", 6, "", ""),
        Kind::Guess { .. } => ("guess", 16, "", " font-weight=\"bold\""),
        Kind::More => ("more", 16, " stroke-dasharray=\"4 3\"", " font-style=\"italic\""),
    };
    let (fill, outline) = colours(shape.kind);
    let (newest, fill) = if shape.is_newest { (" newest", NEWEST) } else { ("", fill) };
    let (taken, outline, thickness) =
        if shape.is_taken { (" taken", TAKEN, "3") } else { ("", outline, "1.5") };
    let ([x, y], [width, height]) = (placed.centre, placed.size);
    let (left, top) = (x - width / 2, y - height / 2);
    let lines = placed.lines.iter().enumerate().map(|(row, line)| {
        let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!("<tspan x=\"{x}\" y=\"{}\">{line}</tspan>", top + 21 + row * LINE_HEIGHT)
    });
    format!(
        "<g class=\"node {kind}{taken}{newest}\"><rect x=\"{left}\" y=\"{top}\" width=\"{width}\" \
         height=\"{height}\" rx=\"{corner}\" fill=\"{fill}\" stroke=\"{outline}\" \
         stroke-width=\"{thickness}\"{border}/><text fill=\"{INK}\"{font}>{}</text></g>\n",
        lines.collect::<Vec<_>>().join(" "),
    )
}
