use super::*;
use crate::knowledge::{Lesson, Step, Thing};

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
        ("a cat: \"soft", "line 1: the description"),
        ("ease 2 big", "line 1: the ease"),
        ("if big", "line 1: a condition"),
        ("  big", "line 1: this line is indented"),
        ("", "no things"),
    ] {
        let error = pack(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_unsaid_cell_of_a_broad_question_follows_things_like_it() {
    let things: String =
        (0..40).map(|n| format!("cup {n}: china white\nowl {n}: bird\n")).collect();
    let text = format!(
        "question china: China?\nquestion bird: Bird?\nbroad question white: White?\n{things}\
         mug: china\njug: china white-\nteapot: china !white\ncrow: bird"
    );
    let mut knowledge = read([("a.txt", &*text)]).unwrap().knowledge;
    let white = |knowledge: &Knowledge, thing| knowledge.share(thing, "White?").unwrap().unwrap();
    let [mug, jug, teapot, crow] =
        ["mug", "jug", "teapot", "crow"].map(|thing| white(&knowledge, thing));
    assert!(teapot == 0.0 && crow < mug && mug < jug && jug < 0.5, "{crow} {mug} {jug}");
    assert_eq!(knowledge.share("crow", "China?"), Ok(Some(0.0)));

    // One game outweighs a forecast, and not what was written.
    for thing in ["mug", "teapot"] {
        knowledge
            .learn(&Lesson::new(thing, vec![Step::Question("White?".into(), true.into())]))
            .unwrap();
    }
    assert!(white(&knowledge, "mug") > 0.5 && white(&knowledge, "teapot") == 0.25);
}

#[test]
fn things_have_pictures_descriptions_and_themes_and_an_archive_keeps_them() {
    let text = "broad question white: White?\nkind pet: @mammal %pets %kids\nif mammal !big ask white\nease 0.5 big\nfirm animal\n\
                [pet]\na dog *0: =🐕 \"a person's best friend\" big\na rat: !%kids white";
    let Pack { knowledge, problems } = pack(text).unwrap();
    assert_eq!(problems, [""; 0]);
    let [dog, rat] = knowledge.things() else { panic!() };
    assert_eq!([&dog.picture, &dog.description], ["🐕", "a person's best friend"]);
    assert_eq!([dog.themes.join(" "), rat.themes.join(" ")], ["kids pets", "pets"]);
    let [white, animal, _, big] = knowledge.questions() else { panic!() };
    assert_eq!(
        (&white.asked_if[0][0][..], &white.asked_unless[0][..]),
        ("Is it a mammal?", "Is it big?")
    );
    assert!(animal.is_firm && big.ease == 0.5);

    let (archive, mut json) = (crate::formats::archive::Archive::of(knowledge), Vec::new());
    archive.write(&mut json).unwrap();
    assert!(json.starts_with(br#"{"guesswork":2"#));
    assert_eq!(
        crate::formats::archive::Archive::read(str::from_utf8(&json).unwrap()).unwrap(),
        archive
    );
}

#[test]
fn the_built_in_pack_is_whole_and_every_released_name_still_finds_its_own() {
    let Pack { knowledge, problems } = everyday();
    assert_eq!(problems, [""; 0]);
    assert!(knowledge.things().len() >= 5500);
    for line in include_str!("../../../tests/fixtures/pack-0.1/names.txt").lines() {
        let find = |name| {
            if line.ends_with('?') {
                knowledge.find_question(name)
            } else {
                knowledge.find_thing(name)
            }
        };
        let found: Vec<_> = line.split('|').map(find).collect();
        assert!(found.iter().all(|one| one.is_some() && *one == found[0]), "{line}");
    }
    for theme in ["animals", "food", "objects", "places", "people", "characters"] {
        knowledge.theme(theme).unwrap();
    }
    let kids = knowledge.only(knowledge.theme("kids").unwrap()).unwrap();
    for word in ["alcohol", "tobacco", "drug", "a gun"] {
        assert_eq!(
            kids.search_questions(word).find(|&at| kids.questions()[at].text.contains(word)),
            None,
            "{word}"
        );
    }
    for name in ["beer", "cigarette", "gun", "Adolf Hitler"] {
        assert!(knowledge.find_thing(name).is_some() && kids.find_thing(name).is_none(), "{name}");
    }
    let is_named = |thing: &&Thing| {
        knowledge.share(&thing.name, "Is it a real, famous person?") == Ok(Some(1.0))
    };
    assert!(
        knowledge.things().iter().filter(is_named).all(|person| !person.description.is_empty())
    );
}

#[test]
fn a_derived_answer_is_the_most_of_its_alternatives_and_the_least_of_their_words() {
    let things = "
question odd: Is it odd?
derive odd = animal !mammal
  | big+ !animal
also odd = whale
except odd = ant
a dog: @mammal
a whale: @mammal
a crab: @animal
an ant: @animal
a hill: big
a cloud:
";
    let pack = pack(things).unwrap();
    let odd = |thing| pack.knowledge.share(thing, "Is it odd?").unwrap();
    let names = ["dog", "whale", "crab", "ant", "hill", "cloud"];
    assert_eq!(names.map(odd), [Some(0.0), Some(1.0), Some(1.0), Some(0.0), Some(0.75), Some(0.5)]);
    assert!(pack.knowledge.questions()[3].is_derived);
}

#[test]
fn lists_name_what_they_cannot_find_and_categories_may_go_round() {
    let things = "a dog:\ntyped tall = is it high\nalso big = cat\ncategory pet = dog | beast | cat\ncategory beast = pet";
    let pack = pack(things).unwrap();
    assert_eq!(
        pack.problems,
        [
            "things.txt, line 2: there is no question with the id \"tall\"",
            "things.txt, line 3: there is no thing \"cat\"",
            "things.txt, line 4: there is no thing or category \"cat\"",
        ]
    );
    assert_eq!(pack.knowledge.things()[0].categories, ["beast", "pet"]);
    let refusal = self::pack("typed big is it huge").unwrap_err().to_string();
    assert_eq!(refusal, "things.txt, line 1: a list is written \"typed name = one | another\"");
}
