//! Programs from a grammar that favours the places where a slash, a brace or a line break is hard to read.

use fastrand::Rng;

use super::oracle::compare;
use crate::formats::esm::scan;

// Each rule lists its choices between bars. Tokens are separated by spaces, and a capital letter names a rule. `N` is a
// name never used before, and `;` may become a line break or nothing.
const MODULE_ITEM: &str = "S|S|S|S|export const D = E ;|export let N , D = E , N ;|export var N = E , N = E ;\
    |export function N ( ) B|export async function * N ( a = E ) B|export class N H|export default E ;\
    |export default function ( ) B|export default async function N ( ) B|export default class H|export { } ;\
    |export { K as N , N } from 'a' ;|export * from 'b' ;|export * as N from 'c' with { type : 'json' } ;\
    |import 'd' ;|import N , { K as N } from 'e' ;|export let N ;|await O ;|export let N = await O , N ;";
const STATEMENT: &str = "R ;|E ;|R . a ;|E ;|R ;|B|if ( E ) S|if ( E ) S else S|while ( E ) S|do S while ( E ) ;\
    |for ( I of E ) S|for ( let I of E ) S|for ( var I in E , E ) S|for ( E ; E ; E ) S|for await ( const D of E ) S\
    |N : S|switch ( E ) { case E : S default : S }|try B catch B|try B catch ( D ) B finally B|var I ;|var D = E , I ;\
    |var I = E , I = E ;|throw E ;|debugger ;|function N ( ) B|async function N ( ) B|class N H\
    |l : for ( of of a ) { break l ; S continue ; S }|async function * N ( ) { S return E ; S return ; S }\
    |function * N ( ) { var a = yield ; S yield E ; S yield * E ; }";
const EXPRESSION: &str = "O|O|O|O / O|O / O / O|O + E|O - E|O != E|O in E|O instanceof E|I = E|I /= E|O ? E : E\
    |I ++|I -- / O|++ I|typeof O|void O|! O|~ O|async ( ) => await O|I => E|( ) => B|async I => B\
    |async ( D ) => E|( O ?? O )";
const OPERAND: &str = r#"I|I|R|R|1|1.|.5|1e+5|0xe|1n|'/'|"\"}'"|`/`|`${ E }/${ E }`|I `\`$`|this|( E , E )
    |[ E , ... E ]|{ }|{ P , P }|function ( ) B|async function * I ( ) B|class H|class N H|O . K|I ?. K|O . K ( E )
    |O [ E ]|I ?. ( E )|new O|import . meta|import ( E )"#;
const PROPERTY: &str = "I|K : E|[ E ] : E|'a' : E|K ( ) B|async * K ( ) B|get K ( ) B|... E";
const CLASS_TAIL: &str = "{ }|{ M M M }|extends O { M }";
const MEMBER: &str = "K ;|K = E ;|static K = E ;|K ( ) B|* K ( ) B|static async K ( a = E ) B|[ E ] = E ;|static B";
const PATTERN: &str = "N|N|{ N , K : D = E }|{ [ E ] : D , 'a' : D , ... N }|[ , D = E , ... D ]|{ N = E , }";
const BLOCK: &str = "{ }|{ S }|{ S S }";
const IDENTIFIER: &str = r"a|b|of|async|from|as|get|using|é|\u{61}";
const KEY: &str = "a|if|for|class|function|return|in|of|var|export|import|async|await|do|break|static|default";
const REGEX: &str = r#"/a/|/a/g|/[/'"]/|/\/(`)/|/=/|/}/"#;

const GAPS: [&str; 12] = ["", "", "", "", "", "", "", " ", " ", "\n", "/*/'*/", "//`\r\n"];
const TERMINATORS: [&str; 6] = [";", ";", "\n", "\n", "/*\n*/", "\u{2028}"];

struct Generator {
    rng: Rng,
    source: String,
    names: usize,
}

impl Generator {
    fn expand(&mut self, token: &str, depth: usize) {
        let rule = match token {
            "T" => MODULE_ITEM,
            "S" => STATEMENT,
            "E" => EXPRESSION,
            "O" => OPERAND,
            "P" => PROPERTY,
            "H" => CLASS_TAIL,
            "M" => MEMBER,
            "D" => PATTERN,
            "B" => BLOCK,
            "I" => IDENTIFIER,
            "K" => KEY,
            "R" => REGEX,
            "N" => {
                self.names += 1;
                return self.write(&format!("n{}", self.names));
            }
            ";" => return self.source.push_str(self.rng.choice(TERMINATORS).unwrap()),
            _ => return self.write(token),
        };
        let choices: Vec<_> = rule.split('|').collect();
        // The first choice of each rule is the one that ends soonest.
        let is_deep = depth == 0 && !matches!(token, "I" | "K" | "R");
        let choice = choices[if is_deep { 0 } else { self.rng.usize(..choices.len()) }];
        for token in choice.split_whitespace() {
            self.expand(token, depth.saturating_sub(1));
        }
    }

    fn write(&mut self, token: &str) {
        let is_word = |c: char| c.is_alphanumeric() || matches!(c, '\\' | '/');
        self.source.push_str(self.rng.choice(GAPS).unwrap());
        if self.source.ends_with(is_word) && token.starts_with(is_word) {
            self.source.push(' ');
        }
        self.source.push_str(token);
    }
}

fn program(seed: u64) -> String {
    let mut generator = Generator { rng: Rng::with_seed(seed), source: String::new(), names: 0 };
    let depth = generator.rng.usize(2..7);
    for _ in 0..generator.rng.usize(1..4) {
        generator.expand("T", depth);
    }
    generator.source
}

#[test]
fn agrees_with_oxc_on_generated_programs() {
    let readings: Vec<_> = (0..40_000).map(program).filter_map(|source| compare(&source, &source)).collect();
    assert!(readings.len() > 10_000, "only {} programs are valid", readings.len());
    assert!(readings.iter().filter(|reading| !reading.regex_offsets.is_empty()).count() > 5_000);
    assert!(readings.iter().filter(|reading| !reading.exports.is_empty()).count() > 5_000);
}

#[test]
fn a_damaged_program_gives_an_error_with_a_usable_offset() {
    let mut errors = 0;
    for seed in 0..10_000 {
        let mut rng = Rng::with_seed(seed);
        let mut chars: Vec<_> = program(seed).chars().collect();
        let at = rng.usize(..chars.len());
        chars[at] = rng.choice("\\/'`{}()[]@#*é\u{2028}".chars().collect::<Vec<_>>()).unwrap();
        chars.truncate(rng.usize(at..chars.len()) + 1);
        let source: String = chars.into_iter().collect();
        if let Err(error) = scan(&source) {
            assert!(source.is_char_boundary(error.offset), "{error:?} in {source}");
            errors += 1;
        }
    }
    assert!(errors > 5_000, "only {errors} programs are refused");
}
