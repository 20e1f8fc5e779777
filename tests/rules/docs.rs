use crate::expect::*;

/// Whether the rule's text names the id, or V3's does among those that all rules share.
/// [`Expect::gives`] asks this of every finding that these tests meet.
pub fn is_documented(rule: Rule, id: &str) -> bool {
    let (_, shared) = Rule::V3.explain().text.split_once("appear under other rules too").unwrap();
    let names = |text: &str| {
        let mut bullets = text.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(": "));
        bullets.any(|(ids, _)| ids.contains(&format!("`{id}`")))
    };
    names(rule.explain().text) || names(shared)
}

#[test]
fn an_id_is_documented_under_its_own_rule_or_as_shared() {
    assert!(is_documented(Rule::V8, "route-conflict") && is_documented(Rule::V12, "missing-key"));
    assert!(!is_documented(Rule::V7, "route-conflict") && !is_documented(Rule::V12, "wrong-app"));
}

#[test]
fn every_rule_has_a_title_a_summary_and_the_fixed_headings() {
    for rule in Rule::ALL {
        let docs = rule.explain();
        assert_eq!(docs.rule, *rule);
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
