//! Lists the files of the built-in pack and the languages, so that adding one needs no change to
//! the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list("packs/everyday", ".txt", "everyday.rs")?;
    list("src/words", ".ftl", "languages.rs")
}

/// Writes an array of the names and texts of a folder's files with this ending.
fn list(folder: &str, ending: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(ending) && !name.starts_with('.') {
            let path = format!("/{folder}/{name}");
            entries.push(format!(
                "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))"
            ));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join(output), format!("[{}]", entries.join(",\n")))
}
