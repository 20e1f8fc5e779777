//! The export scanner and the `export *` graph. The input is four modules, of which two are entries.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use renox_artifact::{FileMap, Options};
use renox_artifact_fuzz::input::{joined, parts, repeating};
use renox_artifact_fuzz::support::Artifact;
use renox_artifact_fuzz::{check, seed};
use serde_json::json;

const PATHS: [&str; 4] = ["code/a.js", "code/b.js", "code/c/d.js", "code/e.json"];

static FILES: LazyLock<FileMap> = LazyLock::new(|| {
    Artifact::minimal(1)
        .set("code entry", json!({ "functions/api/ping": "a.js", "functions/b": "b.js" }))
        .set("entries", json!({ "functions/api/ping": { "exports": ["GET"] }, "functions/b": { "exports": ["x"] } }))
        .build()
});

renox_artifact_fuzz::fuzz_target!(init: seed("module", seeds()), |input: &[u8]| {
    let mut files = FILES.clone();
    files.extend(PATHS.map(str::to_owned).into_iter().zip(parts::<4>(input)));
    check(&files, &Options::default());
});

fn seeds() -> [Vec<u8>; 7] {
    [
        joined(&["export async function GET() { return /[/]}/.test(`a${1 / 2}`) }", "export let x = 'y'"]),
        joined(&[
            "export * from './c/d.js'",
            "export { GET as x } from './a.js'",
            "export * from '../b.js'; export class GET {}",
        ]),
        joined(&[
            "import j, * as n from './e.json' with { type: 'json' }; export { j as 'GET', n as default }",
            "",
            "",
            "{}",
        ]),
        joined(&[
            "#!/bin/x\nexport const { a: [GET = () => {}, ...r], [k]: \\u0062 } = o, z = a ? b : c\nif (a) /x/g; // c",
        ]),
        repeating("«export const a№ = 1;»export * from './b.js'"),
        repeating("export const «[{a:»b«}]» = «`${(»1«)}`»"),
        repeating("«export * as n№ from './b.js';»«x = class { static async *#m() { yield /a/ } }\n»"),
    ]
}
