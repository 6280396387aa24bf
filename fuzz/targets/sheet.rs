//! Sheets. A line `---` parts the sheet from its columns file.
#![no_main]

use guesswork::formats::sheet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const BREAK: &[u8] = b"\n---\n";
    let (bytes, columns) = match bytes.windows(BREAK.len()).position(|five| five == BREAK) {
        Some(at) => (&bytes[..=at], guesswork::fuzzing::decode(&bytes[at + BREAK.len()..])),
        None => (bytes, None),
    };
    let Ok(read) = sheet::read(bytes, columns.as_deref()) else { return };

    // Saving the columns file, unedited, changes nothing.
    let saved = sheet::columns(bytes, columns.as_deref()).expect("a sheet has columns");
    let again = sheet::read(bytes, Some(&saved)).unwrap_or_else(|error| panic!("{error}\n{saved}"));
    assert_eq!(again.knowledge.questions(), read.knowledge.questions(), "{saved}");
    assert!(again.knowledge == read.knowledge, "{saved}");
    guesswork_fuzz::exercise(read.knowledge);
});
