//! What a file's bytes alone decide, kept by their digest: for the other side of a release, and for the next call.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use renox_artifact::Digest;

use super::{Meter, Unchecked};

/// It only grows. The host bounds it by dropping an instance that has grown large.
#[derive(Default)]
pub struct Analyses(RefCell<HashMap<(TypeId, Digest), Analysis>>);

#[derive(Clone)]
struct Analysis {
    value: Rc<dyn Any>,
    /// What it took to work out. Every call that uses it pays this, so a report does not depend on earlier calls.
    ticks: u64,
}

impl Analyses {
    /// The `T` of the bytes with this digest. `analyse` must depend on nothing else, and gives `None` if it cannot
    /// read them.
    pub(crate) fn of<T: Any>(
        &self,
        meter: &Meter<'_>,
        digest: Digest,
        analyse: impl FnOnce() -> Option<T>,
    ) -> Result<Rc<T>, Unchecked> {
        let key = (TypeId::of::<T>(), digest);
        let work = || {
            let kept = self.0.borrow().get(&key).cloned();
            if let Some(kept) = kept.filter(|kept| meter.charge(kept.ticks)) {
                return kept.value.downcast().ok();
            }
            let start = meter.ticks();
            let value = Rc::new(analyse()?);
            self.0.borrow_mut().insert(key, Analysis { value: value.clone(), ticks: meter.ticks() - start });
            Some(value)
        };
        meter.run(key, work)?.ok_or(Unchecked::NotKept)
    }
}
