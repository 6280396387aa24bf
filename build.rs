//! Lists the files of the built-in pack, so that adding one needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    const PACK: &str = "packs/everyday";
    println!("cargo::rerun-if-changed={PACK}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(PACK)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".txt") && !name.starts_with('.') {
            let path = format!("/{PACK}/{name}");
            entries.push(format!(
                "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))"
            ));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("everyday.rs"), format!("[{}]", entries.join(",\n")))
}
