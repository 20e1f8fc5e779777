use super::BROWSER;
use crate::catalogue::prefers_html;

#[track_caller]
fn assert_choices(html: &[&str], json: &[&str]) {
    for accept in html {
        assert!(prefers_html(accept), "{accept:?} should get HTML");
    }
    for accept in json {
        assert!(!prefers_html(accept), "{accept:?} should get JSON");
    }
}

#[test]
fn browsers_get_html_and_other_clients_json() {
    assert_choices(
        &[BROWSER, "text/html", "text/*", " TEXT/Html ; Q = 0.5 ", "text/html;charset=utf-8", ",,text/html,"],
        &["", "*/*", "application/json, text/plain, */*", "image/avif,image/*,*/*;q=0.8", "text/htmlx", "نص"],
    );
}

#[test]
fn the_higher_quality_wins_whatever_the_order() {
    assert_choices(
        &["application/json;q=0.9, text/html", "application/json;q=0.5, text/html;q=0.501", "text/html;q=.2"],
        &["text/html;q=0.9, application/json", "text/html;q=0.5, */*", "text/html;q=0.09, application/*;q=0.1"],
    );
}

#[test]
fn a_type_takes_its_quality_from_its_most_specific_range() {
    assert_choices(
        &["application/json;q=0.1, */*", "text/*;q=0, text/html"],
        &["text/*, text/html;q=0.1, application/json;q=0.5", "text/html;q=0, */*"],
    );
}

#[test]
fn at_equal_quality_the_more_specific_range_wins_and_then_json() {
    assert_choices(
        &["text/html, */*", "application/*, text/html"],
        &["text/html, application/json", "text/html;q=1.000, application/json", "text/*, application/*"],
    );
}

#[test]
fn quality_zero_refuses_html() {
    assert_choices(&[], &["text/html;q=0", "text/html;q=0.000, */*;q=0"]);
}

#[test]
fn a_range_with_a_malformed_quality_is_ignored() {
    for quality in ["", ".", "2", "1.001", "-1", "NaN", "1e0", "0.5x", "0.٥"] {
        assert_choices(
            &[&format!("application/json;q={quality}, text/html;q=0.001")],
            &[&format!("text/html;q={quality}")],
        );
    }
}

#[test]
fn a_quoted_parameter_separates_nothing() {
    assert_choices(
        &[r#"text/html;x=";q=0;""#, r#"a/b;x="\\", text/html"#],
        &[r#"a/b;x=",text/html,""#, r#"a/b;x="\",text/html,""#],
    );
}
