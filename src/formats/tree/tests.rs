use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::knowledge::Share;
use crate::tree::{Guess, Part, Turn};

const GAMEINFO: &str = "\
00Is it alive?,Is it smaller than a breadbox?,Does it live in the ocean?
11Is it smaller than a breadbox?,Is it a kitchen table?,Is it a thimble?
11Does it live in the ocean?,Is it a kangaroo?,Is it a platypus?
";

/// The questions and names in preorder, which settle a tree's shape and sides.
fn outline(tree: &Tree) -> Vec<&str> {
    let texts = tree.walk().map(|visit| match visit.node {
        Node::Question { text, .. } => text.as_str(),
        Node::Guess(guess) => guess.name(),
    });
    texts.collect()
}

fn outline_of(text: &str) -> String {
    outline(&read(text).unwrap().tree).join("|")
}

#[test]
fn each_format_is_recognised_read_and_written_back_as_it_was() {
    let json = "{\n  \"value\": \"Fly?\",\n  \"right\": {\n    \"value\": \"an owl\"\n  },\n  \
                \"left\": {\n    \"value\": \"cat\"\n  }\n}\n";
    for (format, text) in [
        (TreeFormat::Qgame, "11Fly?,Is it a cat?,Is it an owl?\r\n"),
        (TreeFormat::Qa, "Q:\nFly?\nA:\nowl\nA:\ncat\n"),
        (TreeFormat::QaLine, "Q:Fly?\nA:owl\nA:cat\n"),
        (TreeFormat::HashQ, "#Q:Fly?\nIs it an owl\nIs it a cat\n"),
        (TreeFormat::HashQa, "#Q Fly?\r\n#A Is it an owl?\r\n#A Is it a cat?\r\n"),
        (TreeFormat::NodeLeaf, "Internal node\nFly?\nLeaf\nan owl\nLeaf\ncat\n"),
        (TreeFormat::Basic, "4\r\\QFly?\\Y2\\N3\\\r\\Aowl\r\\Acat\r"),
        (TreeFormat::Json, json),
    ] {
        let file = read(text).unwrap();
        assert_eq!((sniff(text), file.format), (Some(format), format));
        assert_eq!(file.tree.play(&[true]), Ok(Turn::Guess("Is it an owl?".into())), "{format}");
        assert_eq!(file.tree.play(&[false]), Ok(Turn::Guess("Is it a cat?".into())), "{format}");
        assert_eq!(file.write().unwrap(), text);
    }
}

#[test]
fn other_spellings_of_a_format_give_the_same_tree() {
    for text in [
        "\u{feff}\n 1, 1, Fly? , Is it a cat?, Is it an owl? ,,\r\n,,,\r\n\u{1a}",
        "\"11Fly?\",\"Is it a cat?\",\"Is it an owl?\"",
        "q: Fly?\r\ra: owl\ra: cat",
        "4\n\\QFly?\\N2\\Y3\\\n\\Acat\n\\Aowl",
        r#"{"id":[1,{}],"no":"cat","yes":{"data":"owl","yes":null,"no":null},"question":"Fly?"}"#,
    ] {
        assert_eq!(outline_of(text), "Fly?|owl|cat", "{text}");
        assert!(sniff(text).is_some(), "{text}");
    }
}

#[test]
fn an_unquoted_comma_is_read_where_only_one_split_fits() {
    assert_eq!(outline_of("11Big, or red?,Is it a, b?,Is it c?"), "Big, or red?|c|a, b");
    assert_eq!(outline_of(r#"11Says, "moo", often?,a?,b?"#), r#"Says, "moo", often?|b|a"#);
    assert_eq!(outline_of(r#"11"Big" one?,"x, ""y""",z"#), r#""Big" one?|z|x, "y""#);
}

#[test]
fn repeated_questions_are_read_breadth_first_then_depth_first_then_by_waiting() {
    let both = "00R?,A?,X?\n01A?,X?,a\n11X?,b,c\n11X?,d,e\n";
    assert_eq!(outline_of(both), "R?|X?|c|b|A?|a|X?|e|d");
    assert!(ambiguity(both).is_some());
    let depth_first = "00R?,A?,X?\n01A?,X?,a\n01X?,B?,c\n11B?,f,g\n11X?,d,e\n";
    assert_eq!(outline_of(depth_first), "R?|X?|e|d|A?|a|X?|c|B?|g|f");
    assert_eq!((ambiguity(depth_first), ambiguity(GAMEINFO)), (None, None));
    let neither = "00R?,A?,X?\n11X?,b,c\n01A?,X?,a\n11X?,d,e\n";
    assert_eq!(outline_of(neither), "R?|X?|c|b|A?|a|X?|e|d");
}

#[test]
fn a_tree_of_one_guess_is_a_line_or_nothing() {
    assert_eq!(read(" \r\n").unwrap().tree, Tree::default());
    assert_eq!(write(&Tree::default(), TreeFormat::Qgame).unwrap(), "");
    let wolf = read("A:big, bad wolf").unwrap().tree;
    assert_eq!(write(&wolf, TreeFormat::Qgame).unwrap(), "Is it a big, bad wolf?\n");
}

#[test]
fn a_broken_file_is_refused_with_its_line_and_the_reason() {
    for (text, line, reason) in [
        ("shopping list", 1, "expected two digits"),
        ("\n21A?,b,c", 2, "expected two digits"),
        ("11A?,b", 1, "only 2 texts"),
        ("11A?;b;c", 1, "semicolons"),
        ("11A?,,c", 1, "the name is empty"),
        ("11A?,b?,c?,d?", 1, "put a text with a comma in quotes"),
        ("11A?,\"b,c", 1, "never closed"),
        ("01A?,B?,c\n11C?,d,e\n11B?,d,e", 2, "not a question on any earlier line"),
        ("11A?,b,c\n11A?,d,e", 2, "has its two sides already"),
        ("00A?,B?,C?\n11B?,d,e\n", 2, "cut off: \"C?\" on line 1 has nothing under it"),
        ("Q:\nA?\nA:\nb\nA:\n", 5, "cut off"),
        ("Q:A?\nb\nA:c", 2, "expected \"Q:\" or \"A:\""),
        ("A:b\nA:c", 2, "already whole"),
        ("4\r\\QA\\Y1\\N3\\\r\\Ab\r\\Ac", 2, "in the tree already"),
        ("4\r\\QA\\Y2\\N9\\\r\\Ab\r\\Ac", 2, "no record 9"),
        ("3\r\\Ab\r\\Ac", 3, "no question leads"),
        ("99999999999\r\\Ab", 1, "more than 1000000 guesses"),
        ("{\"data\":\"A?\",\n\"yes\":{\"data\":\"b\"}}", 1, "no side for \"no\""),
        ("{\"data\":\"A?\",\r\n\"yes\":7}", 2, "expected a node"),
        ("{\"data\":\"a\",\"value\":\"b\"}", 1, "repeats"),
        (&format!("A:{}", "x".repeat(1001)), 1, "longer than 1000"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn sheets_and_archives_are_not_taken_for_trees() {
    for text in [
        "",
        "name,Does it fly?,Is it big?\nowl,1,0\n",
        "name,Does it fly?\n",
        "Is it big?,name\nyes,whale\n",
        "10 birds, by Ann, in May\nname,colour,size\n",
        "A: garden birds\nname\tcolour\n",
        "Leaf\ntree,shape\noak,lobed\n",
        "2024\nname,colour\n",
        "1,0,1,1,0\n0,1,1,0,1\n",
        r#"{"guesswork":1,"data":"x"}"#,
        r#"{"things":[]}"#,
    ] {
        assert_eq!(sniff(text), None, "{text}");
    }
}

#[test]
fn every_cut_of_every_format_is_refused_or_whole_and_salvages_what_came_before() {
    let tree = read(GAMEINFO).unwrap().tree;
    for &format in TreeFormat::ALL {
        let text = write(&tree, format).unwrap();
        let mut most = 0;
        for end in text.match_indices(['\n', '\r']).map(|(at, _)| at + 1) {
            let kept = salvage(&text[..end]).map_or(0, |(file, _)| file.tree.leaves());
            assert!(kept >= most, "{format} cut at {end}");
            assert_eq!(read(&text[..end]).is_ok(), end == text.len(), "{format} cut at {end}");
            most = kept;
        }
        assert_eq!(most, 4);
    }
    let (file, fault) = salvage("Q:A?\nQ:B?\nA:c\nA:d\nQ:E?\nA:f\nQ:G?\n").unwrap();
    assert_eq!(outline(&file.tree).join("|"), "A?|B?|c|d|f");
    assert_eq!(fault.unwrap().cut_off(), Some(TreeFormat::QaLine));
}

#[test]
fn twins_are_written_on_leaves_of_their_own() {
    let twins = Guess::named("rook").with_twins(vec![Guess::named("crow"), Guess::named("raven")]);
    let tree = Tree::from_preorder([Part::Guess(twins)]).unwrap();
    let text = write(&tree, TreeFormat::QaLine).unwrap();
    assert_eq!(text, "Q:Is it a rook?\nA:rook\nQ:Is it a crow?\nA:crow\nA:raven\n");
}

#[test]
fn a_no_break_space_is_a_space() {
    assert_eq!(outline_of("01A?,B\u{a0}b?,Is\u{a0}it a c?\n11B b?,d,e"), "A?|c|B b?|e|d");
}

#[test]
fn text_that_a_format_cannot_hold_is_refused() {
    let tree = read("11Up\\down?,#Q:a?,Is it b?").unwrap().tree;
    let refuses = |format: &&TreeFormat| write(&tree, **format).is_err();
    let refusing: Vec<_> = TreeFormat::ALL.iter().filter(refuses).collect();
    assert_eq!(refusing, [&TreeFormat::HashQ, &TreeFormat::Basic]);
}

#[test]
fn a_chain_100_000_deep_survives_saving_but_is_too_big_for_a_table() {
    let link = |_| [Part::Question("On?".into()), Part::Guess(Guess::named("x"))];
    let parts = (0..100_000).flat_map(link).chain([Part::Guess(Guess::named("end"))]);
    let chain = Tree::from_preorder(parts).unwrap();
    for format in [TreeFormat::Qgame, TreeFormat::Json] {
        let back = read(&write(&chain, format).unwrap()).unwrap().tree;
        assert!(outline(&back) == outline(&chain), "{format}");
    }
    assert!(to_knowledge(&chain).unwrap_err().to_string().contains("too deep"));
}

#[test]
fn a_table_merges_repeated_names_and_questions() {
    let text = "Q:Big?\nQ:Furry?\nA:Dog\nA:whale\nQ:furry\nA:a dog\nA:the Moon\n";
    let table = to_knowledge(&read(text).unwrap().tree).unwrap();
    let phrases: Vec<_> = table.things().iter().map(|thing| thing.phrase()).collect();
    assert_eq!(phrases, ["a dog", "a whale", "the Moon"]);
    assert_eq!(table.things()[0].aliases, ["Dog"]);
    assert_eq!(table.questions().len(), 2);
    assert_eq!([table.cell(0, 0), table.cell(0, 1)], [Some(Share::new(0.5)), Some(Share::YES)]);
}

const QUESTIONS: [&str; 5] = ["Big?", "Red, or not?", "\"Odd\"?,x", "01 飛ぶ？", "Q:"];
const NAMES: [&str; 9] =
    ["owl", "the Moon", "Mum", "a, b", "\"it\"", "x?,y", "A:", "Is it is it x", "a the b"];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn any_taught_tree_reloads_equal(
        lessons in prop::collection::vec((any::<u32>(), 0..NAMES.len(), 0..QUESTIONS.len()), 0..24),
    ) {
        let mut tree = Tree::default();
        for (turns, name, question) in lessons {
            let mut answers = Vec::new();
            while let Ok(Turn::Question(_)) = tree.play(&answers) {
                answers.push(turns >> answers.len() & 1 == 1);
            }
            answers.push(false);
            tree.learn(&answers, NAMES[name], QUESTIONS[question]).unwrap();
        }
        for &format in TreeFormat::ALL {
            let text = write(&tree, format).unwrap();
            prop_assert_eq!(&read(&text).unwrap().tree, &tree, "{}", text);
            prop_assert!(tree.leaves() == 1 || sniff(&text) == Some(format), "{}", text);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_tree_that_can_be_saved(
        format in prop::sample::select(TreeFormat::ALL),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, "[\n\",:?{}01Qé\\\\]{0,2}"), 1..4),
    ) {
        let mut text: Vec<char> = write(&read(GAMEINFO).unwrap().tree, format).unwrap().chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), added.chars());
        }
        let text = String::from_iter(text);
        match salvage(&text) {
            Ok((file, fault)) => {
                prop_assert_eq!(read(&text).err(), fault);
                let saved = write(&file.tree, TreeFormat::Qgame).unwrap();
                prop_assert_eq!(read(&saved).unwrap().tree, file.tree);
            }
            Err(fault) => prop_assert_eq!(read(&text).err(), Some(fault)),
        }
    }

    #[test]
    fn any_lone_sentence_reloads_equal(sentence in "(Q:|A:|#A |Is it |11|[{\",;?a])+") {
        let tree = Tree::from_preorder([Part::Guess(Guess::asking(&sentence))]).unwrap();
        let text = write(&tree, TreeFormat::Qgame).unwrap();
        prop_assert_eq!((read(&text).unwrap().tree, sniff(&text)), (tree, Some(TreeFormat::Qgame)));
    }
}
