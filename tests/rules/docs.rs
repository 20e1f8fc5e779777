use renox_artifact::internal::{SHARED_IDS, ids_of};

use crate::expect::*;

#[test]
fn every_rule_has_a_title_a_summary_and_the_fixed_headings() {
    for rule in Rule::ALL {
        let docs = rule.explain();

        assert!((1..=5).contains(&docs.title.split_whitespace().count()), "{rule}");
        assert!(docs.summary.ends_with('.') && !docs.summary.contains('\n'), "{rule}");
        let headings: Vec<&str> = docs.text.lines().filter_map(|line| line.strip_prefix("## ")).collect();
        assert!(
            matches!(
                headings[..],
                ["Why", "Faults"] | ["Why", "Faults", "Example" | "Notes"] | ["Why", "Faults", "Example", "Notes"]
            ),
            "{rule}: {headings:?}"
        );
    }
}

#[test]
fn the_texts_keep_to_what_a_terminal_can_show() {
    for rule in Rule::ALL {
        let prose: String = rule.explain().text.split("```").step_by(2).collect();
        let outside_code: String = prose.split('`').step_by(2).collect();
        assert!(!outside_code.contains(['*', '|', '[', '<']), "{rule}");
    }
}

#[test]
fn a_rule_is_explained_by_its_own_file() {
    let titles = [Rule::V1, Rule::V8, Rule::T6, Rule::H1].map(|rule| rule.explain().title);
    assert_eq!(titles, ["Paths and the top level", "Route conflicts", "Compression ratio", "Upload hygiene"]);
}

#[test]
fn a_text_lists_the_ids_that_its_rule_declares_and_no_others() {
    for &rule in Rule::ALL {
        let text = rule.explain().text;
        let (_, faults) = text.split_once("## Faults").unwrap();
        let bullets = faults.split("\n## ").next().unwrap().lines().filter_map(|line| line.strip_prefix("- "));
        for id in bullets.flat_map(|line| line.split(": ").next().unwrap().split('`').skip(1).step_by(2)) {
            assert!(ids_of(rule).contains(&id) || SHARED_IDS.contains(&id), "{rule} does not declare {id}");
        }
        for id in ids_of(rule).iter().chain(SHARED_IDS.iter().filter(|_| rule == Rule::V3)) {
            assert!(text.contains(&format!("`{id}`")), "{rule} does not explain {id}");
        }
    }
}

#[test]
fn each_text_in_the_rules_folder_explains_the_rule_that_it_is_named_for() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules")).unwrap();
    let texts: Vec<_> = files.map(|it| it.unwrap().path()).filter(|it| it.extension() == Some("md".as_ref())).collect();
    assert_eq!(texts.len(), Rule::ALL.len());
    for path in texts {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (letter, number) = name.split_once('_').unwrap().0.split_at(1);
        let rule = Rule::from_name(&format!("{letter}{}", number.trim_start_matches('0'))).unwrap();
        assert!(std::fs::read_to_string(&path).unwrap().trim().ends_with(rule.explain().text), "{name}");
    }
}
