//! What must hold of whatever a reader accepts.

use guesswork::engine::{self, Engine, Move, Options};
use guesswork::formats::sheet;
use guesswork::knowledge::{Answer, Knowledge, Lesson, Step};

/// Larger tables would spend the fuzzer's time on arithmetic instead of parsing.
const MOST_CELLS: usize = 150;

/// Fails if the text could drive a terminal.
pub fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

/// The table's texts are printable, and it can be exported, compiled, played and taught.
pub fn exercise(knowledge: Knowledge) {
    let (things, questions) = (knowledge.things(), knowledge.questions());
    things.iter().for_each(|thing| assert_printable(&thing.guess()));
    questions.iter().for_each(|question| assert_printable(&question.text));
    if things.len().max(1) * questions.len().max(1) > MOST_CELLS {
        return;
    }
    if !things.is_empty() {
        engine::compile(&knowledge).expect("things compile to a tree");
    }
    // A sheet's column of articles with digits is taken for article numbers.
    let has_digits = things.iter().any(|thing| thing.article.contains(char::is_numeric));
    if !things.is_empty() && !questions.is_empty() && !has_digits {
        assert_survives_export(&knowledge);
    }
    let mut engine = Engine::new(knowledge);
    let history = play(&engine);
    engine.learn(&Lesson::new("a name of its own", history)).expect("a lost game is a lesson");
}

fn assert_survives_export(knowledge: &Knowledge) {
    let mut csv = Vec::new();
    sheet::write(knowledge, &mut csv).unwrap();
    let shown = String::from_utf8_lossy(&csv);
    let back = sheet::read(&csv, None).unwrap_or_else(|error| panic!("{error}\n{shown}")).knowledge;
    let size = |table: &Knowledge| (table.things().len(), table.questions().len());
    assert_eq!(size(&back), size(knowledge), "{shown}");
}

/// Plays a short game in which every guess is wrong.
pub fn play(engine: &Engine) -> Vec<Step> {
    const TURNS: usize = 4;
    let (mut history, options) = (Vec::new(), Options::default().with_limits(TURNS, 2));
    for answer in [Answer::Yes, Answer::No, Answer::Unknown, Answer::Probably, Answer::No] {
        let turn = engine.next(&history, &options);
        assert!((0.0..=1.001).contains(&turn.confidence()), "{}", turn.confidence());
        history.push(match turn.action {
            Move::Ask(question) => Step::Question(question.text.clone(), answer),
            Move::Guess(thing) => Step::Guess(thing.name.clone(), false),
            Move::Won(thing) => panic!("won with {} though no guess was right", thing.name),
            Move::GiveUp => return history,
        });
    }
    panic!("the game went past {TURNS} turns");
}
