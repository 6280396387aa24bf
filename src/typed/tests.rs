use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Asked, Meaning};
use crate::engine::Engine;
use crate::formats::{pack, sheet};
use crate::knowledge::{Answer, Lesson};

const PACK: &str = "
question wings: Does it have wings?
question fly: Can it fly?
question bird: Is it a bird?
question eats: Does it eat?
question edible: Can you eat it?
question metal: Is it made at least partly of metal?
question orange: Is it usually orange in colour?
question kitchen: Is it usually found in a kitchen?
question outdoors: Is it usually outdoors?
question cooking: Is it used for cooking?
question music: Does it have to do with music?
question tin: Does it come in a can?
question topping: Do you put it on food?
question old: Is it old?
question sharp: Is it sharp?
question real: Does it have a size?
broad question white: Is it white?
open question cup: Is it bigger than a cup?
open question person: Is it bigger than a person?
open question car: Is it bigger than a car?
if eats ask old

typed edible = is it edible
typed metal = is it metal
typed sharp = is it pointy
typed cup = is it big
opposite outdoors = is it indoors
opposite old = is it young
category dog | hound = poodle
category pet = dog

kind small: real !cup !person !car
kind medium: @small cup
kind large: @medium person

an owl: @medium wings fly bird eats outdoors white
a bat: @small wings fly eats outdoors
a bird: @medium wings fly bird eats outdoors
a poodle: @medium eats white
a hot dog: @small edible
a dog: @medium eats
a horse: @large eats outdoors
a car: @large metal outdoors
an orange: @small edible orange kitchen
a carrot: @small edible orange kitchen topping
a knife: @small metal kitchen cooking sharp
an elephant: @large car eats
water: real cup~ person~ car~
love: !cup !person !car
Albert Einstein: @medium old eats
the singer Prince: @medium music eats
a prince: @medium eats
";

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let pack = pack::read([("pack.txt", PACK)]).unwrap();
    assert_eq!(pack.problems, [""; 0]);
    Engine::new(pack.knowledge)
});

/// The reply in a line: what was answered, after a ! if the text asked its opposite.
fn ask_in(engine: &Engine, thing: &str, text: &str) -> String {
    let knowledge = engine.knowledge();
    let reply = match engine.understand(text, None) {
        Meaning::Sure(query) => query.reply(knowledge, knowledge.thing_at(thing).unwrap()),
        Meaning::Unsure(offered) => return format!("? {}", offered.join(" ")),
    };
    let asked = match reply.asked {
        Asked::Question(question) => question,
        Asked::Guess(thing) => format!("[{}]", thing.name),
    };
    format!("{}{asked} {}", if reply.is_opposite { "!" } else { "" }, reply.answer)
}

fn ask(thing: &str, text: &str) -> String {
    ask_in(&ENGINE, thing, text)
}

#[track_caller]
fn all_give(thing: &str, texts: &str, reply: &str) {
    for text in texts.split('|').map(str::trim) {
        assert_eq!(ask(thing, text), reply, "{text}");
    }
}

#[test]
fn the_ways_of_putting_a_question_ask_the_same() {
    all_give(
        "owl",
        "does it have wings | DOES IT HAVE WINGS??? | wings? | has it got wings | it has wings
        | does she have wings | do they have a wing | is it something with wings | is it a thing that has wings | do you have wings
        | does it has wigns | doesit have wings | ok so does it have any wings | doesn't it have wings
        | Not a cat, then. Does it have wings (of any size)?",
        "Does it have wings? yes",
    );
    all_give(
        "carrot",
        "can I eat it | can it be eaten | is it edible | is it something you can eat | is it edibel
        | do people eat it | eat it? | is it something to eat",
        "Can you eat it? yes",
    );
    all_give(
        "knife",
        "in the kitchen | would you find it in a kitchen | is it kept in the kitchen
        | do you use it in the kitchen | can it be found in kitchens
        | would i find one in a kitchen tho",
        "Is it usually found in a kitchen? yes",
    );
    all_give(
        "knife",
        "made of metal? | it's metal | is it made from metal",
        "Is it made at least partly of metal? yes",
    );
    all_give(
        "knife",
        "can you cook with it | is it for cooking | do you use it to cook",
        "Is it used for cooking? yes",
    );
    all_give(
        "knife",
        "is it music related | does it involve music | is it used for music",
        "Does it have to do with music? no",
    );
    all_give("knife", "is it sharp/pointy | is it pointy or sharp", "Is it sharp? yes");
    all_give("owl", "can it come in cans | it comes in a can", "Does it come in a can? no");
}

#[test]
fn what_a_thing_does_is_not_what_is_done_to_it() {
    assert_eq!(ask("horse", "it eats"), "Does it eat? yes");
    assert_eq!(ask("horse", "is it eaten"), "Can you eat it? no");
    all_give(
        "carrot",
        "is it put on food | is it a thing you put on food",
        "Do you put it on food? yes",
    );
    for text in ["do you put food on it", "is it a thing you put food on"] {
        assert!(ask("carrot", text).starts_with("? "), "{text}");
    }
}

#[test]
fn either_of_two_questions_will_do() {
    let asked = "Can you eat it? Or: Is it sharp?";
    assert_eq!(ask("knife", "is it edible or pointy"), format!("{asked} yes"));
    assert_eq!(ask("owl", "is it edible or pointy"), format!("{asked} no"));
}

#[test]
fn a_text_that_says_more_or_else_gets_suggestions() {
    for (text, offered) in [
        ("does it have red wings", "Does it have wings?"),
        ("can it fly backwards", "Can it fly?"),
        ("do birds eat it", "Is it a bird?"),
        ("is it an animal that flies", "Can it fly?"),
        ("is it indoors or outdoors", "Is it usually outdoors?"),
        ("is it heavier than a horse", "Is it bigger than a horse?"),
        ("is it an elephent", "Is it an elephant?"),
        ("is it not never white", "Is it white?"),
    ] {
        let reply = ask("owl", text);
        assert!(reply.starts_with("? ") && reply.contains(offered), "{text}: {reply}");
    }
    all_give(
        "owl",
        "is it related to tax | does it have rings | ??? | is it | does it have a name",
        "? ",
    );
}

#[test]
fn an_opposite_is_answered_as_it_was_typed() {
    all_give(
        "owl",
        "is it indoors | it isn't outdoors | not outdoors",
        "!Is it usually outdoors? no",
    );
    assert_eq!(ask("owl", "is it not indoors"), "Is it usually outdoors? yes");
    assert_eq!(ask("owl", "is it young"), "!Is it old? yes");
    assert_eq!(ask("knife", "is it young"), "!Is it old? don't know");
}

#[test]
fn sizes_are_compared_only_where_they_are_known_to_differ() {
    assert_eq!(ask("owl", "smaller than a car?"), "!Is it bigger than a car? yes");
    assert_eq!(ask("car", "smaller than a car?"), "!Is it bigger than a car? no");
    assert_eq!(ask("love", "smaller than a car?"), "!Is it bigger than a car? don't know");
    assert_eq!(
        ask("elephant", "is it larger then an average horse"),
        "Is it bigger than a horse? yes"
    );
    assert_eq!(ask("bat", "is it smaller than a dog"), "!Is it bigger than a dog? yes");
    assert_eq!(ask("car", "bigger than a horse"), "Is it bigger than a horse? don't know");
    assert_eq!(ask("water", "bigger than a bat"), "Is it bigger than a bat? don't know");
}

#[test]
fn a_name_is_a_guess_unless_the_thing_is_of_its_kind() {
    all_give("owl", "is it a bat | bat | Bats! | are you thinking of a bat", "[bat] no");
    all_give("owl", "is it an owl | owl | it's an owl | is the answer owl", "[owl] yes");
    assert_eq!(ask("owl", "Is it a bird?"), "Is it a bird? yes");
    assert_eq!(ask("bird", "Is it a bird?"), "[bird] yes");
    assert_eq!(ask("poodle", "is it a dog"), "Is it a kind of dog? yes");
    assert_eq!(ask("poodle", "is it some kind of hound"), "Is it a kind of hound? yes");
    assert_eq!(ask("poodle", "is it a pet"), "Is it a kind of pet? yes");
    assert_eq!(ask("owl", "is it a pet"), "Is it a kind of pet? no");
    assert_eq!(ask("hot dog", "is it a dog"), "Is it a kind of dog? don't know");
    assert_eq!(ask("owl", "it is not a bat"), "!Is it a bat? yes");
    assert_eq!(ask("Albert Einstein", "is it einstein"), "[Albert Einstein] yes");
    assert_eq!(ask("singer Prince", "prince"), "[singer Prince] yes");
}

#[test]
fn an_article_tells_a_thing_from_a_quality() {
    assert_eq!(ask("carrot", "is it orange"), "Is it usually orange in colour? yes");
    assert_eq!(ask("carrot", "is it an orange"), "[orange] no");
}

#[test]
fn letters_are_answered_from_the_name() {
    all_give(
        "bat",
        "does it start with B | is the first letter b | begins with a b?",
        "Does its name start with B? yes",
    );
    assert_eq!(ask("owl", "does it start with a"), "Does its name start with A? no");
    assert_eq!(
        ask("owl", "does its name begin with a vowel"),
        "Does its name start with a vowel? yes"
    );
    assert_eq!(ask("owl", "does it end in s"), "Does its name end with S? no");
    assert_eq!(ask("owl", "does it have the letter w in it"), "Does its name have W in it? yes");
    assert_eq!(ask("singer Prince", "does it start with p"), "Does its name start with P? yes");
}

#[test]
fn questions_are_suggested_as_they_are_typed() {
    assert_eq!(ENGINE.suggest("does it have wi", None), ["Does it have wings?"]);
    assert_eq!(ENGINE.suggest("is it edib", None), ["Can you eat it?"]);
    assert_eq!(ENGINE.suggest("is it made", None), ["Is it made at least partly of metal?"]);
    assert_eq!(ENGINE.suggest("", None), [""; 0]);
}

fn engine_of(sheet: &str) -> Engine {
    Engine::new(sheet::read(sheet.as_bytes(), None).unwrap().knowledge)
}

#[test]
fn a_sheet_is_asked_about_by_its_own_questions() {
    let mut engine = engine_of(
        "name,colour,hair colour,glasses\nAnn,red,brown,yes\nBo,blue,red,no\nCy,green,grey,no\nDi,red,red,yes\n",
    );
    for (text, end) in
        [("is it red", "no"), ("does he have red hair", "yes"), ("glasses?", "no"), ("bo", "yes")]
    {
        let reply = ask_in(&engine, "Bo", text);
        assert!(reply.ends_with(&format!(" {end}")) && !reply.starts_with('?'), "{text}: {reply}");
    }
    engine.learn(&Lesson::new("Eve", Vec::new())).unwrap();
    assert_eq!(ask_in(&engine, "Bo", "is it eve"), "[Eve] no");
}

#[test]
fn a_sheet_is_asked_about_in_its_language() {
    let engine = engine_of("nombre,Vuela,Tiene alas\nrana,no,no\nbúho,sí,sí\npingüino,no,sí\n");
    assert!(ask_in(&engine, "búho", "vuela").ends_with("? yes"));
    assert!(ask_in(&engine, "búho", "¿no tiene alas?").ends_with("? no"));
    assert_eq!(ask_in(&engine, "búho", "es un buho"), "[búho] yes");
    assert_eq!(ask_in(&engine, "búho", "¿es una rana?"), "[rana] no");
}

#[test]
fn every_wording_in_the_built_in_pack_asks_its_own_question() {
    let engine = Engine::new(pack::everyday().knowledge);
    let mut faults = Vec::new();
    for (at, question) in engine.knowledge().questions().iter().enumerate() {
        let same = question.phrasings.iter().chain([&question.text]).map(|text| (text, false));
        for (text, is_opposite) in same.chain(question.opposites.iter().map(|text| (text, true))) {
            match engine.understand(text, None) {
                Meaning::Sure(query)
                    if (query.question(), query.is_opposite()) == (Some(at), is_opposite) => {}
                _ => faults.push(format!("{text} => {}", question.text)),
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(!ask_in(&engine, "poodle", "1").contains("Is there only one of it? no"));
    assert_eq!(
        ask_in(&engine, "poodle", "is it a dog").rsplit(' ').next(),
        Some(&*Answer::Yes.to_string())
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_offered_is_understood(
        words in prop::collection::vec(
            "is|it|its|a|do|you|not|than|bigger|or|with|thing|that|wings|dog|used|for|to|have|be|/|\\(|\\PC{0,3}",
            0..7,
        )
    ) {
        let text = words.join(" ");
        let mut offered = ENGINE.suggest(&text, None);
        match ENGINE.understand(&text, None) {
            Meaning::Sure(query) => {
                let reply = query.reply(ENGINE.knowledge(), 0);
                prop_assert_eq!(reply.answer, query.answer(ENGINE.knowledge(), 0));
            }
            Meaning::Unsure(more) => offered.extend(more),
        }
        for text in offered {
            prop_assert!(matches!(ENGINE.understand(&text, None), Meaning::Sure(_)), "{}", text);
        }
    }
}
