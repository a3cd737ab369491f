//! Lists the catalogs in `locales/`, so that adding a language is adding a file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut entries = Vec::new();
    for file in fs::read_dir("locales")? {
        let name = file?.file_name();
        if let Some(code) = name.to_str().and_then(|name| name.strip_suffix(".ftl")) {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", {name:?})"#);
            entries.push(format!("({code:?}, include_str!({path}))"));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("catalogs.rs"), format!("&[{}]", entries.join(", ")))
}
