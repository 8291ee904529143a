//! The one thing that `runtime/build` needs of the `wasm-bindgen` command, without that
//! command's test runner and web server.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--version" => println!("{}", wasm_bindgen_shared::version()),
        [wasm, folder, name] => Bindgen::new()
            .input_path(wasm)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .generate(folder)?,
        _ => bail!("usage: sudoku-press-bindgen WASM FOLDER NAME"),
    }
    Ok(())
}
