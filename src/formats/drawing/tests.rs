use super::*;
use crate::formats::tree::read;
use crate::tree::{Guess, Part};

fn tree(text: &str) -> Tree {
    read(text).unwrap().tree
}

/// A tree of uneven shape, whose texts differ widely in length.
fn grown(lessons: usize) -> Tree {
    let mut tree = Tree::default();
    for n in 0..lessons {
        let mut answers: Vec<_> = (0..40).map(|bit| n >> bit & 1 == 0 && n % 5 > 0).collect();
        answers.truncate(tree.path(&answers).count() - 1);
        answers.push(false);
        tree.learn(&answers, &"W".repeat(1 + n % 30), &"Is it so ".repeat(1 + n % 7)).unwrap();
    }
    tree
}

#[test]
fn boxes_neither_overlap_nor_leave_the_page() {
    for (lessons, is_sideways) in [(0, false), (5, false), (120, true)] {
        let layout = layout::lay_out(&Drawing::of(&grown(lessons)).shapes());
        assert_eq!(layout.is_sideways, is_sideways);
        for (at, a) in layout.boxes.iter().enumerate() {
            assert!((0..2).all(|i| a.centre[i] > a.size[i] / 2));
            assert!((0..2).all(|i| a.centre[i] + a.size[i] / 2 < layout.size[i]));
            for b in &layout.boxes[..at] {
                assert!(
                    (0..2).any(|i| 2 * a.centre[i].abs_diff(b.centre[i]) > a.size[i] + b.size[i])
                );
            }
        }
    }
}

#[test]
fn a_depth_hides_all_but_the_path_and_the_newest_node() {
    let mut tree = tree("Q:A?\nQ:B?\nA:c\nA:d\nQ:E?\nA:f\nA:g\n");
    let newest = tree.learn(&[false, false, false], "h", "I?").unwrap();
    let shallow = Drawing::of(&tree).depth(1);
    assert_eq!(shallow.outline(), "A?\n├─ yes: 2 more guesses\n└─ no: 3 more guesses\n");

    let svg = shallow.path(&[true, false]).newest(newest).svg();
    assert_eq!(svg.matches("class=\"edge taken\"").count(), 2);
    let marked = |class: &str| svg.lines().find(|line| line.contains(class)).unwrap().to_owned();
    assert!(
        marked("node guess taken").contains(">d<") && marked("node guess newest").contains(">h<")
    );
    assert!(!svg.contains("node more") && !svg.contains(" style=") && !svg.contains("<style"));
}

#[test]
fn markup_stays_text() {
    let tree = tree("A:<b>\"x\" &amp; \\N `*`");
    let drawing = Drawing::of(&tree);
    assert!(drawing.svg().contains("&lt;b&gt;\"x\" &amp;amp;") && !drawing.svg().contains("<b>"));
    assert!(drawing.dot().contains(r#"label="<b>\"x\" &amp;amp; \\N `*`""#));
    assert!(drawing.mermaid().contains("\"#60;b#62;#34;x#34; #38;amp#59; #92;N #96;#42;#96;\""));
}

#[test]
fn a_key_lists_twins_together_and_fits_its_page() {
    let twins =
        Guess::named("marsh tit").with_twins(["coal tit", "willow tit"].map(Guess::named).into());
    let parts = [
        Part::Question("Is it brown?".into()),
        Part::Guess(twins),
        Part::Guess(Guess::named("jay")),
    ];
    let key = Drawing::of(&Tree::from_preorder(parts).unwrap()).key("Birds");
    assert!(
        key.contains("a  It is brown ...") && key.contains(". marsh tit, coal tit or willow tit\n"),
        "{key}"
    );
    assert!(key.contains("cannot be told apart"), "{key}");

    let key = Drawing::of(&grown(120)).key("Long");
    assert!(key.lines().all(|line| line.chars().count() <= 78), "{key}");
    assert_eq!(key.matches("go to").count(), 119);
}

#[test]
fn a_deep_chain_is_drawn_in_linear_space() {
    let chain = tree(&("Q:On?\nA:x\n".repeat(10_000) + "A:end"));
    let all = Drawing::of(&chain);
    for output in [all.outline(), all.dot(), all.mermaid(), all.svg(), all.key("Chain")] {
        assert!(output.contains("end") && output.len() < 20_001 * 700);
    }
}

#[test]
fn a_drawing_can_be_made_under_catch_unwind() {
    let tree = tree("A:owl\n");
    let drawing = Drawing::of(&tree);
    assert_eq!(std::panic::catch_unwind(|| drawing.outline()).unwrap(), "owl\n");
}
