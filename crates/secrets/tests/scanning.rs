//! What the control plane refuses.
#![cfg(test)]

use renox_artifact_secrets::{Kind, Secrets, known_keys, refused};

/// Made up. The keys are put together from it so that no scanner takes this file for a leak.
const RANDOM: &str = "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8Pd5Gf0Sa";
const PEM_HEADER: &str = concat!("-----BEGIN ", "RSA PRIVATE KEY-----");

fn spelt_out(text: &str) -> String {
    text.replace("RANDOM", RANDOM).replace("PEM", PEM_HEADER)
}

/// The label of each match.
fn labels(text: &str) -> Vec<String> {
    let text = spelt_out(text);
    refused(&text).into_iter().map(|found| text.get(found.label).unwrap().to_owned()).collect()
}

#[test]
fn each_format_is_found_whole_and_its_near_miss_is_not() {
    for (kind, key, near_miss) in [
        (Kind::PrivateKey, "PEM", "-----BEGIN PUBLIC KEY-----"),
        (Kind::AwsAccessKey, concat!("ASIA", "QW7ER5TY3UI1OP9A"), "ASIAQW7ER5TY3UI1OP9AS"),
        (Kind::GithubToken, "ghs_RANDOM1234", "ghs_RANDOM123"),
        (Kind::GithubToken, "github_pat_RANDOM_RANDOM", "_github_pat_RANDOM_RANDOM"),
        (Kind::StripeLiveKey, "rk_live_RANDOM", "pk_live_RANDOM"),
        (Kind::SlackToken, "xoxp-1-RANDOM", "xoxz-1-RANDOM"),
        (Kind::SlackWebhook, "https://hooks.slack.com/services/T0AB12CD/B0AB12CD/RANDOM", "https://hooks.slack.com/"),
        (Kind::GoogleApiKey, "AIzaRANDOM-_1", "AIzaRANDOM-_12"),
        (Kind::JsonWebToken, "eyJhbGciOiJub25lIn0.e30.", "eyJhbGciOiJIUzI1NiJ9.e30.RANDOM"),
    ] {
        let key = spelt_out(key);
        let found: Vec<_> = refused(&format!("é{key} ")).into_iter().map(|found| (found.kind, found.value)).collect();
        assert_eq!(found, [(kind, 2..2 + key.len())]);
        assert_eq!(labels(near_miss), [""; 0]);
    }
}

#[test]
fn an_assignment_needs_a_secret_name_a_random_value_and_its_closing_quote() {
    assert_eq!(labels("{ \"api-key\":\u{A0}\"RANDOM\" }\nlet token: A<b>[] =\n`RANDOM`"), ["api-key", "token"]);
    for harmless in
        ["keyId = 'RANDOM'", "key = '/RANDOM'", "key = 'aaaaaaaaaaaaaaA1'", "key = 'RANDOM\"", "key == 'RANDOM'"]
    {
        assert_eq!(labels(harmless), [""; 0], "{harmless}");
    }
    // The first match has used up the name.
    assert_eq!(labels("a = \"0123456789abcdef token\" = \"RANDOM\""), [""; 0]);
}

#[test]
fn a_line_has_its_keys_or_else_its_first_assignment() {
    assert_eq!(labels("pwd = 'RANDOM', token = 'RANDOM'"), ["pwd"]);
    assert_eq!(labels("pwd = 'RANDOM', xoxb-RANDOM sk_live_RANDOM\ntoken = 'RANDOM'"), ["xoxb-", "sk_live_", "token"]);
}

#[test]
fn a_waiver_needs_a_reason_on_the_line_or_in_a_comment_above() {
    for (text, count) in [
        ("sk_live_RANDOM // renox-allow-secret: revoked", 0),
        (" <!-- renox-allow-secret: revoked -->\r\nsk_live_RANDOM\nsk_live_RANDOM", 1),
        ("a // renox-allow-secret: revoked\nsk_live_RANDOM", 1),
        ("# renox-allow-secret: revoked\nsk_live_RANDOM /* renox-allow-secret: */", 1),
    ] {
        assert_eq!(labels(text).len(), count, "{text}");
    }
}

#[test]
fn a_known_key_is_no_guess_and_no_bare_header() {
    assert_eq!(known_keys(&spelt_out("token = 'RANDOM'")), []);
    assert_eq!(known_keys(&spelt_out("startsWith('PEM')")), []);
    assert_eq!(known_keys(&spelt_out("'PEM\\nRANDOM'")).len(), 1);
}

/// In quadratic time, none of these would end.
#[test]
fn repetitive_text_is_read_to_its_end() {
    for unit in ["a", "eyJ-", "a:b ", "key=\\\"", "key='", "-----BEGIN PRIVATE KEY----- RANDOM "] {
        let unit = spelt_out(unit);
        let text = unit.repeat((1 << 18) / unit.len()) + &spelt_out("\n\n;sk_live_RANDOM");
        assert_eq!(refused(&text).last().map(|found| found.kind), Some(Kind::StripeLiveKey));
        assert_eq!(Secrets::of(&text).masked(text.len() - 4..text.len()), "****");
    }
}
