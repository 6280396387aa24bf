//! Telling a file's format from its content.

use super::tagged::Tags;
use super::{TreeFormat, after_tag, json, lines, qgame, qgame_line};

/// The format of a tree file, even a broken one, or `None` for any other text, such as a sheet,
/// a pack, a store's archive or an empty file.
pub fn sniff(text: &str) -> Option<TreeFormat> {
    let mut lines = lines(text).map(|(_, line)| line);
    let (first, second) = (lines.next()?, lines.next());
    let format = likeliest(text);
    // A sheet's title or header may start as a tree does, but its next line gives it away.
    let is_sure = match (format, Tags::of(format)) {
        (TreeFormat::NodeLeaf, _) if first.eq_ignore_ascii_case("Leaf") => lines.next().is_none(),
        (TreeFormat::QaLine | TreeFormat::HashQa, Some(tags)) => {
            second.is_none_or(|line| tags.untag(line).is_some() || !line.contains([',', ';', '\t']))
        }
        (TreeFormat::Json, _) => json::is_tree(text),
        (TreeFormat::Qgame, _) => qgame::lone_guess(text).is_some() || is_qgame(first, second),
        _ => true,
    };
    is_sure.then_some(format)
}

/// The format of a text that is known to be meant as a tree.
pub(super) fn likeliest(text: &str) -> TreeFormat {
    let mut lines = lines(text).map(|(_, line)| line);
    let (first, second) = (lines.next().unwrap_or(""), lines.next().unwrap_or(""));
    let starts_as = |&format: &TreeFormat| match format {
        TreeFormat::Qgame => false,
        TreeFormat::Json => first.starts_with('{'),
        TreeFormat::Basic => first.bytes().all(|b| b.is_ascii_digit()) && second.starts_with('\\'),
        TreeFormat::HashQ => after_tag(first, "#Q:").is_some(),
        _ => Tags::of(format).is_some_and(|tags| tags.untag(first).is_some()),
    };
    TreeFormat::ALL.iter().copied().find(starts_as).unwrap_or(TreeFormat::Qgame)
}

fn is_qgame(first: &str, second: Option<&str>) -> bool {
    match qgame_line::parse(first) {
        Ok(line) => {
            let goes_on = second.is_none_or(|line| qgame_line::parse(line).is_ok());
            line.question.ends_with('?') || (goes_on && line.question.contains(char::is_alphabetic))
        }
        Err(_) => qgame_line::digits(first)
            .and_then(|(_, rest)| rest.split(',').next())
            .is_some_and(|question| question.ends_with('?')),
    }
}
