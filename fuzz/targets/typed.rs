//! Questions in a player's own words, one a line.
#![no_main]

use std::sync::LazyLock;

use guesswork::engine::Engine;
use guesswork::formats::pack;
use guesswork::typed::{Asked, Meaning};

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let text = "
question wings: Does it have wings?
question edible: Can you eat it?
question home: Is it used in the home?
open question cup: Is it bigger than a cup?
opposite home = is it outdoors
category bird = barn owl
a barn owl: wings cup
a pea: edible home !cup
the singer Édith Piaf: cup
";
    Engine::new(pack::read([("pack.txt", text)]).unwrap().knowledge)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let knowledge = ENGINE.knowledge();
    for line in text.lines() {
        let mut offered = ENGINE.suggest(line, None);
        match ENGINE.understand(line, None) {
            Meaning::Unsure(more) => offered.extend(more),
            Meaning::Sure(query) => {
                for thing in 0..knowledge.things().len() {
                    let reply = query.reply(knowledge, thing);
                    assert_eq!(reply.answer, query.answer(knowledge, thing));
                    if let Asked::Question(question) = reply.asked {
                        guesswork_fuzz::assert_printable(&question);
                    }
                }
            }
        }
        for text in offered {
            assert!(matches!(ENGINE.understand(&text, None), Meaning::Sure(_)), "{text}");
        }
    }
});
