use super::*;

const QUESTIONS: &str = "\
question animal: Is it an animal?
question mammal: Is it a mammal?  # a comment
open question big: Is it big? | Is it large?
rule mammal -> animal
kind animal: animal big~
kind mammal: @animal mammal
";

fn pack(things: &str) -> Result<Pack, PackError> {
    read([("things.txt", things), ("questions.txt", QUESTIONS)])
}

fn shares(pack: &Pack, thing: &str) -> Vec<Option<f32>> {
    let knowledge = &pack.knowledge;
    knowledge
        .questions()
        .iter()
        .map(|question| knowledge.share(thing, &question.text).unwrap())
        .collect()
}

#[test]
fn kinds_pass_answers_down_and_later_words_override() {
    let pack = pack(
        "[mammal]\na dog | puppy, hound *5:\na whale: mammal+\n  big\n[]\nthe Moon *1: animal-",
    )
    .unwrap();
    assert_eq!(shares(&pack, "hound"), [Some(1.0), Some(1.0), Some(0.5)]);
    assert_eq!(shares(&pack, "whale"), [Some(1.0), Some(0.75), Some(1.0)]);
    assert_eq!(shares(&pack, "Moon"), [Some(0.25), Some(0.0), None]);
    assert_eq!(pack.knowledge.share("whale", "Is it large?"), Ok(Some(1.0)));
    let things = pack.knowledge.things();
    assert_eq!(things[2].guess(), "Is it the Moon?");
    assert!(
        things[0].popularity > things[1].popularity && things[1].popularity > things[2].popularity
    );
    assert!(pack.problems.is_empty());
}

#[test]
fn line_ends_and_indentation_change_nothing() {
    let clean = pack("[mammal]\na dog: big-\na cat: !big\n").unwrap().knowledge;
    for text in [
        "\u{feff}[mammal]\r\na dog: big-\r\n\r\na cat: !big",
        "[mammal]\r\ta dog: big- \r  a cat: !big\r",
    ] {
        assert_eq!(pack(text).unwrap().knowledge, clean);
    }
}

#[test]
fn faults_that_allow_play_are_listed_with_their_place() {
    let problems = pack("a cat: mammal\na dog | cat: @mamal bgi").unwrap().problems;
    assert_eq!(
        problems,
        [
            "things.txt, line 1: cat is mammal but not animal, against the rule at questions.txt, line 4",
            "things.txt, line 2: there is no kind \"mamal\"",
            "things.txt, line 2: there is no question with the id \"bgi\"",
            "things.txt, line 2: the alias \"cat\" already means cat (things.txt, line 1)",
        ]
    );
}

#[test]
fn the_list_of_problems_is_bounded() {
    let text = format!("a cat: {}", "nonsense ".repeat(2 * crate::limits::PACK_PROBLEMS));
    assert_eq!(pack(&text).unwrap().problems.len(), crate::limits::PACK_PROBLEMS);
}

#[test]
fn broken_files_are_refused_at_their_line() {
    for (text, message) in [
        ("a cat:\na dog", "line 2: expected a thing"),
        ("a cat *9:", "line 1: the popularity"),
        ("a cat:\na cat:", "line 2: \"cat\" is there already"),
        ("kind a: @b\nkind b: @a", "takes itself in"),
        ("  big", "line 1: this line is indented"),
        ("", "no things"),
    ] {
        let error = pack(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_built_in_pack_is_whole() {
    let pack = everyday();
    assert_eq!(pack.problems, [""; 0]);
    assert!(pack.knowledge.things().len() >= 2000 && pack.knowledge.questions().len() >= 300);
}
