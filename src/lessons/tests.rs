//! The log's rules, which every keeper has to follow alike.

use super::log::EVERY;
use super::*;
use crate::Code;
use crate::formats::sheet;
use crate::knowledge::{Answer, Distinction, Edit, Knowledge, Lesson, Status, Step};

fn table() -> Knowledge {
    sheet::read(b"thing,Does it fly?\nowl,1\ncat,0\n", None).unwrap().knowledge
}

fn on_each_keeper(test: impl Fn(&dyn Keeper)) {
    test(&Memory::new(table()));
    #[cfg(feature = "store")]
    {
        let folder = tempfile::tempdir().unwrap();
        test(&crate::store::Store::create(folder.path().join("store.db"), table()).unwrap());
    }
}

fn flier(name: &str) -> Lesson {
    Lesson::new(name, vec![Step::Question("Does it fly?".into(), Answer::Yes)])
}

fn names(keeper: &dyn Keeper) -> Vec<String> {
    keeper.engine().unwrap().knowledge().things().iter().map(|thing| thing.name.clone()).collect()
}

fn statuses(keeper: &dyn Keeper) -> Vec<Status> {
    keeper.records(Filter::All, EVERY).unwrap().iter().map(|record| record.status).collect()
}

const GAME: Terms = Terms { game: Some("g"), replace: false, review: false, sender: None };
const REPLACING: Terms = Terms { replace: true, ..GAME };

#[test]
fn a_game_is_learned_once() {
    on_each_keeper(|keeper| {
        let first = keeper.teach(&flier("bat"), GAME).unwrap();
        assert!(first.new);
        for terms in [GAME, REPLACING] {
            assert_eq!(keeper.teach(&flier("bat"), terms).unwrap(), first);
        }
        assert_eq!(keeper.teach(&flier("cat"), GAME).unwrap_err().code, Code::GameConflict);
        assert_eq!(statuses(keeper), [Status::Applied]);
    });
}

#[test]
fn a_replaced_lesson_leaves_no_trace_in_the_knowledge() {
    let direct = Memory::new(table());
    direct.teach(&flier("bat"), GAME).unwrap();
    on_each_keeper(|keeper| {
        keeper.teach(&flier("bta"), GAME).unwrap();
        keeper.teach(&flier("cat"), REPLACING).unwrap();
        assert!(keeper.teach(&flier("bat"), REPLACING).unwrap().new);
        assert_eq!(keeper.engine().unwrap().knowledge(), direct.engine().unwrap().knowledge());
        assert_eq!(statuses(keeper), [Status::Withdrawn, Status::Withdrawn, Status::Applied]);
        let refusal = keeper.judge(&[1], Verdict::Approve).unwrap_err();
        assert_eq!(refusal.message, "lesson 1 is withdrawn: its player took it back");
    });
}

#[test]
fn a_refused_replacement_leaves_the_earlier_lesson() {
    on_each_keeper(|keeper| {
        keeper.teach(&flier("bat"), GAME).unwrap();
        // The bat would go with the lesson that brought it.
        let distinguish = Some(Distinction::new("Big?", Answer::Yes, "bat"));
        let refusal =
            keeper.teach(&Lesson { distinguish, ..flier("eagle") }, REPLACING).unwrap_err();
        assert_eq!((refusal.code, statuses(keeper)), (Code::UnknownThing, vec![Status::Applied]));
    });
}

#[test]
fn nobody_replaces_another_senders_lesson() {
    let from = |sender| Terms { sender: Some(sender), ..REPLACING };
    on_each_keeper(|keeper| {
        keeper.teach(&flier("bat"), from("one")).unwrap();
        assert_eq!(
            keeper.teach(&flier("bee"), from("other")).unwrap_err().code,
            Code::GameConflict
        );
        keeper.teach(&flier("moth"), from("one")).unwrap();
        keeper.teach(&flier("wasp"), REPLACING).unwrap();
        assert_eq!(keeper.teach(&flier("bee"), from("one")).unwrap_err().code, Code::GameConflict);
        assert_eq!(names(keeper), ["owl", "cat", "wasp"]);
    });
}

#[test]
fn a_lesson_under_review_waits_and_takes_effect_when_it_is_approved() {
    on_each_keeper(|keeper| {
        assert_eq!(
            keeper.teach(&flier("bat"), Terms { review: true, ..GAME }).unwrap().status,
            Status::Pending
        );
        keeper.teach(&flier("bee"), Terms::default()).unwrap();
        let refusal = keeper.judge(&[2, 1], Verdict::Revert).unwrap_err();
        assert_eq!(refusal.message, "lesson 1 is pending; reject it instead");
        assert_eq!((names(keeper).len(), keeper.count(Filter::Pending).unwrap()), (3, 1));
        keeper.judge(&[1], Verdict::Approve).unwrap();
        assert_eq!(names(keeper), ["owl", "cat", "bee", "bat"]);
        assert_eq!(keeper.records(Filter::Settled, 1..9).unwrap()[0].id, 2);
    });
}

#[test]
fn stray_and_invisible_characters_make_no_new_thing() {
    on_each_keeper(|keeper| {
        for name in [" owl ", "owl\u{200b}", "\u{a0}owl"] {
            assert_eq!(keeper.teach(&flier(name), Terms::default()).unwrap().learned, "owl");
        }
        let sentence = Lesson { article: Some("Buy my book now, it is".into()), ..flier("bat") };
        for lesson in [flier("\u{200b}"), flier("\u{3164} \u{fe0f}"), sentence] {
            assert_eq!(keeper.teach(&lesson, Terms::default()).unwrap_err().code, Code::BadRequest);
        }
        assert_eq!(names(keeper), ["owl", "cat"]);
    });
}

#[test]
fn memory_is_saved_and_restored_whole() {
    let memory = Memory::new(table()).with_clock(|| "2026-01-31T12:00:00Z".into());
    memory.teach(&flier("bat"), GAME).unwrap();
    memory.teach(&flier("bee"), Terms { review: true, ..Terms::default() }).unwrap();
    memory.edit(Edit::RemoveThing("cat".into())).unwrap();
    let restored = Memory::restore(&memory.save()).unwrap();
    assert_eq!(restored.engine().unwrap().knowledge(), memory.engine().unwrap().knowledge());
    assert_eq!(restored.records(Filter::All, EVERY), memory.records(Filter::All, EVERY));
    assert!(restored.teach(&flier("bat"), GAME).unwrap().new, "the first reply is given again");
    assert!(Memory::restore("{}").is_err());
}

#[test]
fn the_built_in_pack_is_left_out_of_what_is_saved() {
    let memory = Memory::builtin();
    memory.teach(&Lesson::new("my own thing", Vec::new()), GAME).unwrap();
    let saved = memory.save();
    assert!(saved.len() < 1_000, "{}", saved.len());
    assert_eq!(names(&Memory::restore(&saved).unwrap()), names(&memory));
}
