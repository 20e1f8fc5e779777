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
fn each_id_that_a_text_lists_is_declared() {
    for &rule in Rule::ALL {
        let (_, faults) = rule.explain().text.split_once("## Faults").unwrap();
        let bullets = faults.split("\n## ").next().unwrap().lines().filter_map(|line| line.strip_prefix("- "));
        for id in bullets.flat_map(|line| line.split(": ").next().unwrap().split('`').skip(1).step_by(2)) {
            assert!(renox_artifact::internal::Id::find(rule, id).is_some(), "{rule} {id}");
        }
    }
}
