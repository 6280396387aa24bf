//! Tree files: whatever is read or salvaged survives saving, in every format that takes it.
#![no_main]

use guesswork::formats::drawing::Drawing;
use guesswork::formats::tree::{self, TreeFormat};
use guesswork::tree::{Node, Tree};
use guesswork_fuzz::{assert_printable, exercise};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = guesswork::fuzzing::decode(bytes) else { return };
    let refusal = tree::read(&text).err();
    let (file, fault) = match tree::salvage(&text) {
        Ok(salvaged) => salvaged,
        Err(fault) => return assert_eq!(refusal, Some(fault)),
    };
    assert_eq!(refusal, fault);
    outline(&file.tree).into_iter().for_each(assert_printable);

    let saved = file.write().expect("a format holds what was read from it");
    assert_eq!(outline(&reread(&saved)), outline(&file.tree), "{saved}");
    let saved = tree::write(&file.tree, TreeFormat::Qgame).expect("qgame holds every tree");
    assert_eq!(reread(&saved), file.tree, "{saved}");
    for &format in TreeFormat::ALL {
        if let Ok(saved) = tree::write(&file.tree, format) {
            assert_eq!(outline(&reread(&saved)), outline(&file.tree), "{format}: {saved}");
        }
    }

    let drawing = Drawing::of(&file.tree);
    for drawn in [drawing.outline(), drawing.dot(), drawing.svg(), drawing.key("Key")] {
        drawn.lines().for_each(assert_printable);
    }
    if let Ok(knowledge) = tree::to_knowledge(&file.tree) {
        exercise(knowledge);
    }
});

fn reread(saved: &str) -> Tree {
    tree::read(saved).unwrap_or_else(|error| panic!("{error}\n{saved}")).tree
}

/// The questions and names in preorder, which settle a tree's shape and sides.
fn outline(tree: &Tree) -> Vec<&str> {
    let texts = tree.walk().map(|visit| match visit.node {
        Node::Question { text, .. } => text.as_str(),
        Node::Guess(guess) => guess.name(),
    });
    texts.collect()
}
