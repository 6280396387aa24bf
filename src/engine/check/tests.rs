use super::super::compile::tests::random_table;
use super::*;
use crate::formats::{self, sheet};

fn messages(report: &Report) -> Vec<(Kind, &str)> {
    report.findings.iter().map(|finding| (finding.kind, &*finding.message)).collect()
}

#[test]
fn twins_are_those_that_comparing_every_pair_finds() {
    for seed in 0..16 {
        let gaps = [0.0, 0.05, 0.3, 0.7][seed as usize % 4];
        let knowledge = random_table(seed, [200, 3 + 2 * seed as usize], gaps, false);
        let rows: Vec<_> = (0..200).map(|thing| knowledge.answers(thing)).collect();
        let groups = twins::groups(&rows);
        for group in &groups {
            assert!(group.iter().all(|&a| group.iter().all(|&b| !knowledge.tells_apart(a, b))));
        }
        for thing in 0..200 {
            let has_twin =
                (0..200).any(|other| other != thing && !knowledge.tells_apart(thing, other));
            assert_eq!(groups.iter().any(|group| group.contains(&thing)), has_twin, "seed {seed}");
        }
    }
}

#[test]
fn a_table_has_each_of_its_faults_named() {
    let csv = "name,aliases,Does it fly?,Is it grounded?,Is it real?,Is it black?,is it black?\n\
               rook,,1,0,1,1,\ncrow,rook,1,0,1,,\nfrog,,0,1,1,0,1\nfrog,,0,1,1,1,0\n";
    let report = check(&sheet::read(csv.as_bytes(), None).unwrap().knowledge);
    assert_eq!((report.things, report.questions, report.answers), (4, 5, Some(17)));
    assert_eq!(report.twins, [["rook", "crow"]]);
    assert_eq!(
        messages(&report),
        [
            (
                Kind::Twins,
                r#""rook" and "crow"; a no to "Is it black?" for "crow" would do, if true"#
            ),
            (Kind::RepeatedThing, r#""frog" and "frog (2)", which disagree on "Is it black?""#),
            (Kind::RepeatedQuestion, r#""Is it black?" and "is it black?""#),
            (Kind::UselessQuestion, r#""Is it real?" is false of nothing"#),
            (Kind::SharedAlias, r#""rook" names "rook" and "crow""#),
            (Kind::AlikeQuestions, r#""Does it fly?" and "Is it grounded?""#),
        ]
    );
    assert_eq!(report.faults(), 4);
}

#[test]
fn a_tree_has_each_of_its_faults_named() {
    let file = "Q:Does it fly?\nQ:Is it big?\nA:swan\nQ:does it fly\nA:bat\nA:wren\n\
                Q:Is it big?\nQ:Is it grey?\nA:elephant\nA:Elephant\nA:a bat\n";
    let tree = formats::tree::read(file).unwrap().tree;
    let report = check_tree(&tree, Some(&formats::tree::to_knowledge(&tree).unwrap()));
    let shape = report.tree.as_ref().unwrap();
    assert_eq!((shape.leaves, shape.max_depth, report.things), (6, 3, 4));
    assert_eq!(
        messages(&report),
        [
            (Kind::RepeatedThing, r#""bat" is at 2 leaves, under both answers to "Does it fly?""#),
            (
                Kind::RepeatedThing,
                r#""elephant" is at 2 leaves, under both answers to "Is it grey?""#
            ),
            (Kind::RepeatedQuestion, r#""does it fly" is question 1 and question 3 of one game"#),
            (Kind::UselessQuestion, r#""Is it grey?" leads to "elephant" either way"#),
        ]
    );
    assert_eq!(report.twins, [["bat", "wren"]]);
}
