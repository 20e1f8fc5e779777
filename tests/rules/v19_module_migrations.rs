use crate::expect::*;

#[test]
fn a_module_with_tables_has_migrations() {
    let approved = || full().set("modules 1 approved tables", "weather__*");
    let with_tables = || approved().set("modules 1 permissions tables", "weather__*");
    approved().passes();
    with_tables().file("migrations/weather/001_a.sql", "").passes();
    with_tables().gives(&["V19 module-migrations-missing modules[1].permissions.tables"]);
}

#[test]
fn a_misnamed_migration_counts_and_a_hidden_file_does_not() {
    let artifact =
        || full().set("modules 1 approved tables", "weather__*").set("modules 1 permissions tables", "weather__*");
    let (misnamed, hidden) = ("migrations/weather/001_a.SQL", "migrations/weather/.001_a.sql");
    artifact().tamper(misnamed, "").gives(&[&format!("V11 bad-migration-name {misnamed}")]);
    artifact().tamper(hidden, "").gives(&[
        &format!("V11 bad-migration-name {hidden}"),
        "V19 module-migrations-missing modules[1].permissions.tables",
        &format!("warning H1 dot-file {hidden}"),
    ]);
}

#[test]
fn the_tables_that_go_with_the_migrations_are_not_missing_too() {
    let artifact = full().without(CREW_SQL);
    artifact.gives(&["V19 module-migrations-missing modules[0].permissions.tables"]);
}

#[test]
fn a_folder_belongs_to_the_app_or_a_module_with_tables() {
    for (artifact, owner) in [(full(), "weather"), (full(), "cargo"), (minimal(0), "cargo"), (minimal(1), "cargo")] {
        let path = |number: u8| format!("migrations/{owner}/00{number}_a.sql");
        artifact.file(&path(1), "").file(&path(2), "").gives(&[&format!("V19 stray-migrations {}", path(1))]);
    }
    minimal(0).file("migrations/app/001_a.sql", "").passes();
}
