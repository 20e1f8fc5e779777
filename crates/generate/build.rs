//! Copies the workspace's limits into this crate, with a table of their names and doc comments, so that the compiler
//! works out their values. A crate keeps them in `limits.rs` or in `limits/`, and they may name only one another.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use quote::{format_ident, quote};
use syn::{Attribute, Expr, Item, ItemConst, parse_quote};

/// The engine's come first on the page.
const SOURCES: [&str; 2] = ["../../src/base", "../../crates"];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut modules, mut sections) = (Vec::new(), Vec::new());
    let mut paths = Vec::new();
    for folder in SOURCES {
        println!("cargo::rerun-if-changed={folder}");
        find_limits(Path::new(folder), &mut paths)?;
    }
    for (index, path) in paths.iter().enumerate() {
        let file = syn::parse_file(&fs::read_to_string(path)?)?;
        let module = format_ident!("file_{index}");
        let (docs, items) = (docs_of(&file.attrs), file.items.iter().filter_map(made_public));
        modules.push(quote! { pub mod #module { use super::*; #(#items)* } pub use #module::*; });

        let constants = file.items.iter().filter_map(|item| if let Item::Const(it) = item { Some(it) } else { None });
        let rows = constants.flat_map(rows_of).map(|(name, docs, value)| {
            quote! { Limit { name: #name, docs: &[#(#docs),*], value: copies::#module::#value as u64 } }
        });
        sections.push(quote! { Section { docs: &[#(#docs),*], limits: &[#(#rows),*] } });
    }
    let code = quote! {
        #[allow(warnings, missing_docs)]
        mod copies { #(#modules)* }
        #[allow(clippy::unnecessary_cast)]
        pub const SECTIONS: &[Section] = &[#(#sections),*];
    };
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("limits.rs"), code.to_string())?)
}

fn find_limits(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths.into_iter().filter(|path| !path.ends_with("tests") && !path.ends_with("generate")) {
        if path.is_dir() {
            find_limits(&path, found)?;
        } else if folder.ends_with("limits") || path.ends_with("limits.rs") {
            found.push(path);
        }
    }
    Ok(())
}

fn made_public(item: &Item) -> Option<Item> {
    match item {
        Item::Const(constant) => Some(Item::Const(ItemConst { vis: parse_quote!(pub), ..constant.clone() })),
        Item::Struct(_) => Some(item.clone()),
        _ => None,
    }
}

fn docs_of(attributes: &[Attribute]) -> Vec<&Expr> {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    docs.filter_map(|attribute| Some(&attribute.meta.require_name_value().ok()?.value)).collect()
}

/// A name, its docs and its value: one for each field of a struct, and none for a unit, which has no doc comment.
fn rows_of(ItemConst { attrs, ident, expr, .. }: &ItemConst) -> Vec<(String, Vec<&Expr>, Expr)> {
    let values: Vec<Expr> = match &**expr {
        _ if docs_of(attrs).is_empty() => Vec::new(),
        Expr::Struct(literal) => {
            literal.fields.iter().map(|it| &it.member).map(|it| parse_quote!(#ident.#it)).collect()
        }
        _ => vec![parse_quote!(#ident)],
    };
    values.into_iter().map(|value| (quote!(#value).to_string().replace(' ', ""), docs_of(attrs), value)).collect()
}
