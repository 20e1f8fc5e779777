//! What the new files do to sample rows, added to what they have done on the database.

use foldhash::HashSet;
use renox_artifact::internal::File;

use super::{FileRun, Rows};
use crate::analysis::{Deployment, Unchecked};
use crate::formats::sqlite::{Database, Failure, Outcome, Owner, Remark, Subset};

fn too_costly(_: Failure) -> Unchecked {
    Unchecked::Because("it is too costly to run on sample rows".to_owned())
}

impl<'a> Deployment<'a> {
    /// The tables to fill with sample rows. Call it before `batch` runs; the app does not serve between its files.
    pub(super) fn before_samples(
        &self,
        database: &mut Database,
        rows: Rows,
        batch: &[&File],
    ) -> Result<Option<Subset>, Unchecked> {
        let Some(first) = batch.first().filter(|_| !rows.are_exact()) else { return Ok(None) };
        database.assume_rows();
        self.shared.meter.run(("find the tables of", &first.path), || {
            let texts: Vec<String> = batch.iter().filter_map(|file| self.sql_of(file)).collect();
            database.subset(&texts).map_err(too_costly)
        })?
    }

    /// Tries the files that have run to their end. If that cannot be done, it returns the first file that ran.
    pub(super) fn try_on_samples<'r>(
        &self,
        subset: Result<Option<Subset>, Unchecked>,
        owner: &Owner,
        runs: impl Iterator<Item = (&'a File, &'r mut FileRun)>,
    ) -> Option<(&'a File, Unchecked)> {
        let subset = subset.transpose()?;
        let ran = runs
            .filter_map(|(file, run)| if let FileRun::Ran(outcome, _) = run { Some((file, outcome)) } else { None });
        let mut ran = ran.peekable();
        let first = ran.peek()?.0;
        let (files, outcomes): (Vec<&File>, Vec<&mut Outcome>) =
            ran.filter(|(_, outcome)| outcome.failure.is_none()).unzip();
        let tried = subset.and_then(|subset| {
            self.shared.meter.run(("try on sample rows", &first.path), || {
                let texts: Vec<String> = files.iter().map(|file| self.sql_of(file).unwrap_or_default()).collect();
                subset.try_on_samples(owner, &Vec::from_iter(texts.iter().map(String::as_str))).map_err(too_costly)
            })?
        });
        let remarks = match tried {
            Ok(remarks) => remarks,
            Err(why) => return Some((first, why)),
        };
        for (outcome, remarks) in outcomes.into_iter().zip(remarks) {
            // What a Down section does is all one fault, and the seed rows may have shown a loss already.
            let is_undone = outcome.remarks.iter().any(|(_, remark)| matches!(remark, Remark::DownSection));
            let told = outcome.remarks.iter().filter(|(_, remark)| remark.depends_on_rows());
            let told: HashSet<usize> = told.map(|(at, _)| at.start).collect();
            outcome.remarks.extend(remarks.into_iter().filter(|(at, _)| !is_undone && !told.contains(&at.start)));
        }
        None
    }
}
