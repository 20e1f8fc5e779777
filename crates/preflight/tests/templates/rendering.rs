//! P3 against really rendering, on seeded mutations of a small site.

use std::collections::BTreeMap;
use std::error::Error as _;

use fastrand::Rng;
use minijinja::value::{Kwargs, Rest};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, Value, context, filters, tests};
use serde_json::json;

use crate::*;

const FRAGMENTS: [&str; 2] = ["menu", "list"];
/// Each branch has a flag of its own, so that some data runs it.
const SITE: [(&str, &str); 4] = [
    (
        LAYOUT,
        "<nav>~{% block menu %}~menu~{% endblock %}~{% block body %}~{% endblock %}~{% include \"partials/foot\" %}",
    ),
    (
        HOME,
        "{% extends \"pages/_layouts/main\" %}{% block body %}~{{ super() }}~{% block list %}~{% for row in rows %}~\
         {% include 'partials/row' %}~{% else %}~none~{% endfor %}~{% endblock %}~{% endblock %}",
    ),
    ("partials/row", "<li>~{% if a %}~{{ n | money }}~{% elif b %}~b~{% else %}~c~{% endif %}~"),
    ("partials/foot", "{% with m = n %}~{% if b and can(\"trip.view\", none) %}~{{ m }}~{% endif %}~{% endwith %}~"),
];

/// The worker's environment. The platform's own filters have their signatures, and do nothing.
fn environment() -> Environment<'static> {
    let mut env = Environment::empty();
    env.set_undefined_behavior(UndefinedBehavior::Chainable);
    env.set_auto_escape_callback(|_| AutoEscape::Html);
    env.set_recursion_limit(100);
    for name in ["ago", "json", "upper", "lower", "phone_ae", "emirates_id", "trn"] {
        env.add_filter(name, |value: Value| value);
    }
    // Each string that the mutations pass is no style, no integer and no map.
    let unless_string = |value: Value, first: Option<Value>| match first.as_ref().and_then(Value::as_str) {
        Some(_) => Err(Error::from(ErrorKind::MissingArgument)),
        None => Ok(value),
    };
    for name in ["date", "number", "t"] {
        env.add_filter(name, unless_string);
    }
    env.add_filter("money", |value: Value, code: Option<Value>| match code.map(|code| code.to_string()) {
        Some(code) if code.len() != 3 || code != code.to_uppercase() => Err(Error::from(ErrorKind::MissingArgument)),
        _ => Ok(value),
    });
    env.add_filter("truncate", move |value: Value, first: Option<Value>, _: Option<Value>| unless_string(value, first));
    env.add_filter("__loop", |value: Value, _: Rest<Value>, _: Kwargs| value);
    macro_rules! add {
        ($add:ident $module:ident: $($name:literal $function:ident)*) => { $(env.$add($name, $module::$function);)* };
    }
    add!(add_filter filters: "default" default "length" length "first" first "last" last "join" join "trim" trim
        "round" round "abs" abs "safe" safe "escape" escape);
    add!(add_test tests: "defined" is_defined "undefined" is_undefined "none" is_none "true" is_true "false" is_false
        "number" is_number "string" is_string "sequence" is_sequence "mapping" is_mapping "even" is_even "odd" is_odd
        "divisibleby" is_divisibleby "eq" is_eq "ne" is_ne "lt" is_lt "le" is_le "gt" is_gt "ge" is_ge "in" is_in
        "startingwith" is_startingwith "endingwith" is_endingwith);
    env.add_function("can", |_: Value, _: Value| true);
    env
}

/// What the worker's search of the text takes for targets.
fn targets(text: &str) -> Vec<String> {
    let tags = text.split("{% extends ").skip(1).chain(text.split("{% include ").skip(1));
    tags.filter_map(|tag| serde_json::from_str(tag.split_once(" %}")?.0).ok()).collect()
}

/// Whether every chain from `id` resolves and ends within `steps`.
fn ends(site: &BTreeMap<&str, String>, id: &str, steps: usize) -> bool {
    site.get(id).is_some_and(|text| targets(text).iter().all(|target| steps > 0 && ends(site, target, steps - 1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Renders,
    /// On values, which preflight does not know.
    FailsOnData,
    Fails,
}

/// Recursion is the fault of the data unless it happens with every flag off.
fn outcome(error: &Error, flags: u8) -> Outcome {
    if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref::<Error>()) {
        return outcome(cause, flags);
    }
    let says = |words| error.to_string().contains(words);
    let is_structural = says("super") || says("parent block") || (says("recursion") && flags == 0);
    if error.kind() == ErrorKind::InvalidOperation && !is_structural { Outcome::FailsOnData } else { Outcome::Fails }
}

/// Loads the site as the worker does, then renders each template and fragment through every branch.
fn rehearse(site: &BTreeMap<&'static str, String>) -> Outcome {
    let mut env = environment();
    let loads = site.iter().all(|(id, text)| env.add_template_owned(*id, text.clone()).is_ok() && ends(site, id, 8));
    if !loads {
        return Outcome::Fails;
    }
    let mut worst = Outcome::Renders;
    for (flags, id) in (0..16).flat_map(|flags| site.keys().map(move |id| (flags, *id))) {
        let rows = if flags & 4 == 0 { vec![] } else { vec![1, 2] };
        let data =
            context! { a => flags & 1 != 0, b => flags & 2 != 0, c => flags & 8 != 0, rows, n => 6, s => "text" };
        let rendered = env.get_template(id).unwrap().render_captured(data).and_then(|mut page| {
            let mut fragments = FRAGMENTS.iter().filter(|_| id == HOME);
            fragments.try_for_each(|name| page.with_state_mut(|state| state.render_block(name)).map(drop))
        });
        worst = worst.max(rendered.map_or_else(|error| outcome(&error, flags), |()| Outcome::Renders));
    }
    worst
}

fn snippet(random: &mut Rng) -> String {
    let mut word = |words: &str| random.choice(words.split(' ').collect::<Vec<_>>()).unwrap().replace('·', " ");
    let filter = word(
        "money number truncate ago json upper lower t phone_ae emirates_id trn default length first last join trim round \
         abs safe escape __loop replace e int tojson title Upper",
    );
    let test = word(
        "defined undefined none true false number string sequence mapping even odd divisibleby eq ne lt le gt ge in \
         startingwith endingwith iterable boolean equalto",
    );
    let (value, arguments) = (word("n s rows"), word("· · · () (n) ('EUR') ('eur') (n,·n) (n,·n,·n)"));
    let call = word("can('trip.view',·n) can(s) range(3) dict() s.upper() n.a.b() super() self.gone()");
    let expression = match &*word("filter filter test test call") {
        "filter" => format!("{value} | {filter}{arguments}"),
        "test" => format!("({value} is {test}{arguments})"),
        _ => call,
    };
    let (quote, target) = (word("\" '"), word("partials/foot partials/foot partials/gone partials/foot.html"));
    let include = format!("{{%{} include {quote}{target}{quote}{} %}}", word(" -"), word("  ·ignore·missing"));
    let form = word(
        "{{·E·}} {{·E·}} {{·[n,·E]·}} {%·if·E·%}{%·endif·%} {%·set·x·=·E·%} {{·n·if·c·else·E·}} {#·{{·E·}}·#} \
         {%·raw·%}{{·E·}}{%·endraw·%} I I {#·I·#} {%·break·%} {%·macro·m()·%}{%·endmacro·%}",
    );
    form.replace('I', &include).replace(" E", &format!(" {expression}"))
}

fn mutate(text: &str, random: &mut Rng) -> String {
    let mut pieces: Vec<String> = text.split('~').map(str::to_owned).collect();
    let position = random.usize(..pieces.len());
    match random.u8(..10) {
        0 => pieces[position].clear(),
        1 => pieces[position] = pieces[position].replacen("menu", "menus", 1).replacen("main", "mian", 1),
        2 => {
            let marks: Vec<usize> =
                pieces[position].match_indices(['{', '}', '%', '"', '(']).map(|(at, _)| at).collect();
            random.choice(marks).map(|at| pieces[position].remove(at));
        }
        _ => pieces[position].push_str(&snippet(random)),
    }
    pieces.concat()
}

#[test]
fn a_site_has_a_violation_exactly_if_rendering_it_fails() {
    let (mut random, mut tally) = (Rng::with_seed(11), BTreeMap::new());
    for _ in 0..1200 {
        let edited = random.usize(..SITE.len());
        let mut site: BTreeMap<_, _> = SITE.iter().map(|(id, text)| (*id, text.replace('~', ""))).collect();
        site.insert(SITE[edited].0, mutate(SITE[edited].1, &mut random));
        let mut artifact =
            site.iter().fold(home("").remove("authz"), |artifact, (id, text)| artifact.template(id, text));
        for name in FRAGMENTS {
            artifact = artifact.set(&format!("templates {HOME} fragments {name}"), json!({ "target": null }));
        }
        let (violations, outcome) = (support::preflight(&artifact).violations, rehearse(&site));
        if outcome != Outcome::FailsOnData {
            let expected = usize::from(outcome == Outcome::Fails);
            assert_eq!(violations.len(), expected, "{}\n{violations:#?}", site[SITE[edited].0]);
        }
        *tally.entry(outcome).or_insert(0) += 1;
    }
    assert!(tally[&Outcome::Renders] > 400 && tally[&Outcome::Fails] > 400, "{tally:?}");
}

#[test]
fn any_bytes_give_a_report_whose_violations_include_each_syntax_error() {
    const PIECES: &str = "{{ }} {% %} {# #} {%- if elif endif for in endfor block endblock raw endraw include extends \
                          can(\" \" ' ( ) [ ] | is . , = \\ a é \u{FEFF} \0 \r\n <img <script> src= srcset= // > <!--";
    let (mut random, pieces) = (Rng::with_seed(12), PIECES.split(' ').chain([" "; 8]).collect::<Vec<_>>());
    for _ in 0..1000 {
        let text: String = (0..random.usize(1..14)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let violations = support::preflight(&home(&text).remove("authz")).violations;
        let compiles = environment().add_template_owned("a", text.clone()).is_ok();
        assert_eq!(violations.iter().all(|it| it.id != "template-syntax"), compiles, "{text}");
    }
}
