//! The two steps of the build that work on a compiled wasm file.

mod meter;

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str)).as_slice() {
        // `wasm-bindgen --target web`, without the minutes that it takes to install that command and its test runner.
        ["bindgen", compiled, folder, name] => {
            Ok(Bindgen::new().web(true)?.typescript(true).input_path(compiled).out_name(name).generate(folder)?)
        }
        ["meter", input, output] => meter::add_to_file(input, output),
        _ => Err("usage: wasm-tools bindgen <wasm> <output folder> <name> | meter <wasm> <output wasm>".into()),
    }
}
