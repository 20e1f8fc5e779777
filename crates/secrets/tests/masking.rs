//! What is masked, and what stays readable.
#![cfg(test)]

use renox_artifact_secrets::{Secrets, mask, mask_json};

/// Made up. The keys are put together from it so that no scanner takes this file for a leak.
const RANDOM: &str = "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8Pd5Gf0Sa";
const PEM_HEADER: &str = concat!("-----BEGIN ", "PRIVATE KEY-----");

/// `text` without its brackets, and with stars for what they enclose.
fn plain_and_starred(text: &str) -> [String; 2] {
    let text = text.replace("RANDOM", RANDOM).replace("PEM", PEM_HEADER);
    let parts = text.split(['«', '»']).enumerate();
    let starred =
        parts.map(|(index, part)| if index % 2 == 1 { "*".repeat(part.chars().count()) } else { part.into() });
    [text.replace(['«', '»'], ""), starred.collect()]
}

#[track_caller]
fn assert_masks(texts: &[&str]) {
    for text in texts {
        let [mut text, expected] = plain_and_starred(text);
        mask(&mut text);
        assert_eq!(text, expected);
    }
}

#[track_caller]
fn assert_repeats(file: &str, sentences: &[&str]) {
    let [file, _] = plain_and_starred(file);
    for sentence in sentences {
        let [mut sentence, expected] = plain_and_starred(sentence);
        Secrets::of(&file).mask_repeats(&mut [&mut sentence], &mut []);
        assert_eq!(sentence, expected);
    }
}

#[test]
fn a_key_keeps_only_the_start_that_its_kind_shares() {
    assert_masks(&[
        "pay('sk_live_«RANDOM»');",
        "AKIA«QW7ER5TY3UI1OP9A» and ghp_«RANDOM1234», é",
        "gith«ub_pat_RANDOM_RANDOM»",
        "xoxb-«12-RANDOM» AIza«RANDOM-_1»",
        "https://hooks.slack.com/services«/T0AB12CD/B0AB12CD/RANDOM»?a",
        "eyJ«hbGciOiJIUzI1NiJ9.e30.RANDOM»",
        "sk_live_«RANDOM» // renox-allow-secret: revoked",
        "insidesk_live_«RANDOM»_word",
    ]);
}

#[test]
fn a_key_that_was_cut_short_is_masked() {
    assert_masks(&["\"./sk_live_«Zq7Rw»…\"", "AKIA«QW7ER»…", "on github…", "sk_live_short is no key…"]);
}

#[test]
fn escapes_hide_no_secret() {
    assert_masks(&[
        r#""\u0073k_live_«RANDOM»""#,
        r#""sk_live_«Zq\u0037RANDOM»\n""#,
        r#""https:\/\/hooks.slack.com\/services«\/T0AB12CD\/B0AB12CD\/RANDOM»""#,
        r#""token = \"«RANDOM»\";""#,
        r#""pass\u0077ord": "«RANDOM»""#,
        r#""password": "«Zq\"7\nRANDOM»""#,
    ]);
}

#[test]
fn a_private_key_is_its_body() {
    assert_masks(&[
        "PEM\n«RANDOM»\r\n«Ab1=»\n-----END PRIVATE KEY-----\nrest",
        "PEM\n«RANDOM»\n«RANDOM»\n«Ab1=»\nconst rest = 1;",
        r#"a = "PEM«\nRANDOM\nAb1=»"; rest"#,
        "text.replace('PEM', '').replace('-----END PRIVATE KEY-----', '')",
    ]);
}

#[test]
fn an_assigned_string_is_masked_even_where_the_platform_would_miss_it() {
    assert_masks(&[
        "const apiKey: string = `«RANDOM»`, b = 'RANDOM';",
        "password = \"«RANDOM»\nnext",
        "if (token === '«RANDOM»')",
        "case a: token = '«RANDOM»'",
        "token = \"«Zq'RANDOM»\"",
        "dbPassword: '«hunter2»'",
        &format!("token = '«{}»'", RANDOM.repeat(9)),
    ]);
}

#[test]
fn what_is_no_secret_stays() {
    assert_masks(&[
        "publicKey = 'RANDOM'",
        "key: 'customer_name', password: 'Password', passwordHint: 'min8chars'",
        "password = `${secrets.db1}`",
        "token = 'https://example.com/RANDOM'",
        "eyJhbGciOiJIUzI1NiJ9 pk_live_RANDOM",
    ]);
}

#[test]
fn a_stretch_shows_nothing_of_a_secret_that_it_cuts() {
    let [text, starred] = plain_and_starred("a; token = 'sk_live_RANDOM-1'; pwd = '«RANDOM»'; b");
    let starred = starred.replace(&format!("sk_live_{RANDOM}-1"), &"*".repeat(42));
    let secrets = Secrets::of(&text);
    for at in 0..text.len() {
        assert_eq!(secrets.masked(0..at) + &secrets.masked(at..text.len()), starred);
    }
}

#[test]
fn a_secret_is_recognised_without_its_name() {
    assert_repeats(
        "password = 'Zq8XvB3n-T7mWp2LrY5!Horse'",
        &[
            "\"«Zq8XvB3n-T7mWp2LrY5!Horse»\" is not allowed",
            "the host «zq8xvb3n-t7mwp2lry5!horse».example.com",
            "\"a/«Zq8XvB3n-T7m»…\"",
            "no such column: «T7mWp2LrY5»",
            "near \"«Horse»\": syntax error",
        ],
    );
    assert_repeats(r#"{"secret": "Zq8X\u0076B3n\/T7mWp2LrY5"}"#, &["got «Zq8XvB3n/T7mWp2LrY5»"]);
    assert_repeats(
        "PEM\nRANDOM\nAb1+RANDOM\n-----END",
        &["`«Ab1+RANDOM»`", "a private key starts with \"-----BEGIN \""],
    );
}

#[test]
fn our_words_and_the_name_stay_whole() {
    assert_repeats("password = 'The-file-holds-40-characters'", &["the file holds a secret of 40 characters"]);
    assert_repeats("font.cacheKey = `cacheKey_${faceID}`", &["assigned to \"cacheKey\""]);
    assert_repeats("DRAFT_STORAGE_KEY_V2: 'DRAFT_STORAGE_KEY_V2'", &["assigned to \"DRAFT_STORAGE_KEY_V2\""]);
    assert_repeats("u = \"?key=\"+encodeURIComponent(a1),b=\"c\"", &["encodeURIComponent is not a function"]);
}

#[test]
fn json_keeps_its_shape_and_order() {
    for json in [
        r#"{"z":{"password":"«RANDOM»","again":["é «RANDOM»",1]},"sk_live_«RANDOM»":null,"a":"\\"}"#,
        r#"{"a":"token='«RANDOM»","b":"c"}"#,
        r#"{ "key": ["RANDOM"], "a": "\"b" }"#,
    ] {
        let [json, expected] = plain_and_starred(json);
        assert_eq!(mask_json(json), expected);
    }
}
