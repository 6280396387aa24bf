//! A tree as indented text.

use super::Shape;

/// Deeper lines give their depth in figures, which keeps a long chain's outline linear in size.
const MOST_INDENTS: usize = 60;

pub(super) fn write(shapes: &[Shape]) -> String {
    let mut out = String::new();
    // The answers from the root to the shape in hand. Under a yes, the no is still to come.
    let mut answers = Vec::new();
    for shape in shapes {
        if let Some((_, yes)) = shape.from {
            answers.truncate(shape.depth - 1);
            out.extend(
                answers.iter().take(MOST_INDENTS).map(|&yes| if yes { "│  " } else { "   " }),
            );
            if answers.len() > MOST_INDENTS {
                out += &format!("[{}] ", shape.depth);
            }
            out += &format!("{}─ {}: ", if yes { '├' } else { '└' }, shape.answer);
            answers.push(yes);
        }
        out += &shape.label;
        out.push('\n');
    }
    out
}
