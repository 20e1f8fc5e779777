//! `wasm-bindgen --target web`, without the minutes that it takes to install that command and its test runner.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [compiled, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen <compiled wasm> <output folder> <name>".into());
    };
    Ok(Bindgen::new().web(true)?.typescript(true).input_path(compiled).out_name(name).generate(folder)?)
}
