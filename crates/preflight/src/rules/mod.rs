//! The rules, one file each with its documentation beside it. `table` names them and their findings.

#[macro_use]
mod context;

mod h02_secrets;
mod p01_code;
mod p02_wiring;
mod p03_templates;
mod p04_migrations;
mod p05_settings;
mod p06_queries;
mod p07_calls;
mod p08_release;
mod p09_links;
mod shared;

use renox_artifact::Tree;

pub(crate) use self::context::Context;
use crate::analysis::Deployment;
use crate::table::{self, Row};

#[derive(Clone, Copy)]
pub(crate) enum Check {
    /// What the control plane does with the files, whatever the manifest says.
    Files(fn(&Context<'_>, &Tree<'_>)),
    Deployment(fn(&Context<'_>, &Deployment<'_>)),
}

/// In the order that they run. A restart does all earlier work again, and a migration is the likeliest to cause one, so
/// those come first.
pub(crate) const CHECKS: &[(&Row, Check)] = &[
    (&table::P4, Check::Deployment(p04_migrations::check)),
    (&table::P5, Check::Deployment(p05_settings::check)),
    (&table::P1, Check::Deployment(p01_code::check)),
    (&table::P2, Check::Deployment(p02_wiring::check)),
    (&table::P3, Check::Deployment(p03_templates::check)),
    (&table::P6, Check::Deployment(p06_queries::check)),
    (&table::P7, Check::Deployment(p07_calls::check)),
    (&table::P8, Check::Deployment(p08_release::check)),
    (&table::P9, Check::Deployment(p09_links::check)),
    (&table::H2, Check::Files(h02_secrets::check)),
];

#[cfg(test)]
mod tests {
    use crate::rules::CHECKS;
    use crate::table::{NOT_CHECKED, ROWS};

    #[test]
    fn each_row_of_the_table_has_one_check() {
        let mut checked: Vec<_> = CHECKS.iter().map(|(row, _)| row.rule).collect();
        checked.sort();
        assert_eq!(checked, Vec::from_iter(ROWS.iter().map(|row| row.rule)));
    }

    #[test]
    fn a_text_lists_the_ids_that_its_rule_declares_and_no_others() {
        for row in ROWS {
            let faults = row.docs.split_once("## Faults").unwrap().1.split("\n## ").next().unwrap();
            let heads = faults.lines().filter_map(|line| line.strip_prefix("- ")?.split(": ").next());
            let mut listed: Vec<&str> = heads.flat_map(|head| head.split('`').skip(1).step_by(2)).collect();
            listed.retain(|id| *id != NOT_CHECKED);
            listed.sort_unstable();
            let mut declared = row.ids.to_vec();
            declared.sort_unstable();
            assert_eq!(listed, declared, "{}", row.rule);
        }
    }
}
