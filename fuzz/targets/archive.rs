//! Exported stores: whatever is read replays, and is written so as to read the same.
#![no_main]

use guesswork::fuzzing::read_archive;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((knowledge, written)) = read_archive(text) else { return };
    written.lines().for_each(guesswork_fuzz::assert_printable);
    let (again, _) = read_archive(&written).unwrap_or_else(|| panic!("unreadable:\n{written}"));
    assert!(again == knowledge, "{written}");
    guesswork_fuzz::exercise(knowledge);
});
