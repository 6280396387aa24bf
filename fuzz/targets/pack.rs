//! Packs. A line `---` starts the pack's next file.
#![no_main]

use guesswork::formats::pack;
use guesswork_fuzz::{assert_printable, exercise};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = guesswork::fuzzing::decode(bytes) else { return };
    match pack::read(text.split("\n---\n").map(|file| ("file.txt", file))) {
        Ok(pack) => {
            pack.problems.iter().for_each(|problem| assert_printable(problem));
            exercise(pack.knowledge);
        }
        Err(error) => assert_printable(&error.to_string()),
    }
});
