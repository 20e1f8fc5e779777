use super::*;

const MODULE: &str = r#"[[module]]
name = "shop"
version = "1.2.0"
source = "official"
hash = "ab"
isolation = "shared"
mount = "/shop"
dependencies = ["accounts"]
config = { rate = 0x10, live = true, currency = "AED", floor = -1_000 }
[module.approved]
tables = "shop__*"
network = ["api.example.com"]
app_access = "read"
app_tables = ["app__orders"]
"#;

fn lock() -> String {
    format!("version = 1\n{MODULE}")
}

/// Each fault after the edit, behind the first characters of its place.
fn faults(old: &str, new: &str) -> Vec<String> {
    let text = lock().replacen(old, new, 1);
    let at =
        |offset: Option<usize>| text.get(offset.unwrap_or(text.len())..).unwrap().chars().take(3).collect::<String>();
    parse(&text)
        .err()
        .unwrap_or_default()
        .iter()
        .map(|error| format!("{}|{}", at(error.offset), error.reason))
        .collect()
}

#[test]
fn a_lock_is_read_however_it_is_saved() {
    let expected = vec![LockedModule {
        name: "shop".into(),
        version: "1.2.0".into(),
        source: "official".into(),
        hash: "ab".into(),
        isolation: "shared".into(),
        mount: "/shop".into(),
        dependencies: vec!["accounts".into()],
        config: vec![
            ("currency".into(), ConfigValue::Text("AED".into())),
            ("floor".into(), ConfigValue::Integer(-1000)),
            ("live".into(), ConfigValue::Flag(true)),
            ("rate".into(), ConfigValue::Integer(16)),
        ],
        approved: LockedPermissions {
            tables: Some("shop__*".into()),
            network: vec!["api.example.com".into()],
            ..LockedPermissions::default()
        },
    }];
    assert_eq!(parse(&lock()), Ok(expected.clone()));
    assert_eq!(parse(&format!("\u{FEFF}{}", lock().replace('\n', "\r\n"))), Ok(expected));
    assert_eq!(parse("version = 1"), Ok(Vec::new()));
}

#[test]
fn each_fault_of_shape_is_named() {
    for (old, new, expected) in [
        ("version = 1", "", "|\"version\" is missing"),
        ("version = 1", "version = 2\nmore = 1", "2\nm|\"version\" must be the number 1"),
        ("version = 1", "version = 1\nmore = 1", "mor|\"more\" is not a key of the lock"),
        ("[[module]]", "[module]", "[mo|\"module\" must be a list of tables, each headed [[module]]"),
        ("hash = \"ab\"", "", "[[m|\"module[0].hash\" is missing"),
        ("\"ab\"", "123", "123|\"module[0].hash\" must be a string"),
        ("\"accounts\"", "true", "tru|\"module[0].dependencies\" must be a list of strings"),
        ("0x10", "1.5", "1.5|\"module[0].config.rate\" must be a string, a 64-bit integer or a boolean"),
        ("config = {", "config = 123 # ", "123|\"module[0].config\" must be a table"),
        ("network", "hosts", "hos|\"module[0].approved.hosts\" is not a key of the lock"),
        ("hash", "key_id = 'k'\nhash", "'k'|\"module[0].key_id\" is only for a \"registry:\" source"),
        ("\"official\"", "'registry:a/shop'\nkey_id = 'k'", "[[m|\"module[0].signature\" is missing"),
        ("hash", "name = 'b'\nhash", "nam|the lock is not valid TOML: duplicate key"),
    ] {
        assert_eq!(faults(old, new), [expected]);
    }
    assert_eq!(
        faults("\"official\"", "'registry:a/shop'\nkey_id = 'k'\nsignature = 's'\napproved_version = '1'"),
        [""; 0]
    );
}

#[test]
fn limits_are_exact() {
    assert_eq!(faults(MODULE, &MODULE.repeat(MAX_LOCK_MODULES)), [""; 0]);
    assert_eq!(faults(MODULE, &MODULE.repeat(MAX_LOCK_MODULES + 1)), ["[[m|the lock has more than 64 modules"]);
    let padded = |bytes: usize| format!("{MODULE}#{}", "[".repeat(bytes - lock().len() - 1));
    assert_eq!(faults(MODULE, &padded(MAX_LOCK_BYTES)), [""; 0]);
    assert_eq!(faults(MODULE, &padded(MAX_LOCK_BYTES + 1)), ["|the lock is larger than 4,194,304 bytes"]);
    assert_eq!(faults(MODULE, &"[[module]]\n".repeat(9)).len(), MAX_PROBLEMS_PER_FILE);
}

#[test]
fn the_deepest_tree_fits_the_stack() {
    let key = ["a"; 79].join(".");
    let nested = |depth| format!("[{key}]\n{key} = {}1{}", format!("{{{key} = ").repeat(depth), "}".repeat(depth));
    assert_eq!(faults(MODULE, &nested(MAX_LOCK_NESTING)), ["a.a|\"a\" is not a key of the lock"]);
    assert_eq!(faults(MODULE, &nested(MAX_LOCK_NESTING + 1)), ["{a.|the lock nests more than 8 deep"]);
}
