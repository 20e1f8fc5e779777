//! What a file's bytes alone decide, kept by their digest: for the other side of a release, and for the next call.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use hashlink::LruCache;
use renox_artifact::Digest;

use super::{Meter, Unchecked};

/// The size of the store. Making a value takes ticks, about two for each byte of it, so they stand for its size. This
/// is enough for the most code that an artifact may have.
const MAX_KEPT_TICKS: u64 = 250_000_000;

/// When it is full, what has gone unused the longest is dropped.
#[derive(Default)]
pub struct Analyses(RefCell<Store>);

/// The same bytes can be read in several ways, each with a type of its own.
type Key = (TypeId, Digest);

struct Store {
    by_key: LruCache<Key, Analysis>,
    /// Of all its analyses together.
    ticks: u64,
}

impl Default for Store {
    fn default() -> Store {
        Store { by_key: LruCache::new_unbounded(), ticks: 0 }
    }
}

impl Store {
    fn keep(&mut self, key: Key, analysis: Analysis) {
        self.ticks += analysis.ticks;
        self.ticks -= self.by_key.insert(key, analysis).map_or(0, |replaced| replaced.ticks);
        while self.ticks > MAX_KEPT_TICKS
            && let Some((_, oldest)) = self.by_key.remove_lru()
        {
            self.ticks -= oldest.ticks;
        }
    }
}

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
            let kept = self.0.borrow_mut().by_key.get(&key).cloned();
            if let Some(kept) = kept.filter(|kept| meter.charge(kept.ticks)) {
                return kept.value.downcast().ok();
            }
            let start = meter.ticks();
            let value = Rc::new(analyse()?);
            self.0.borrow_mut().keep(key, Analysis { value: value.clone(), ticks: meter.ticks() - start });
            Some(value)
        };
        meter.run(key, work)?.ok_or(Unchecked::NotKept)
    }
}

#[cfg(test)]
mod tests {
    use std::any::TypeId;
    use std::rc::Rc;

    use renox_artifact::Digest;

    use super::{Analysis, MAX_KEPT_TICKS, Store};

    #[test]
    fn a_full_store_drops_what_has_gone_unused_the_longest() {
        let key = |name: &str| (TypeId::of::<()>(), Digest::of(name.as_bytes()));
        let third = || Analysis { value: Rc::new(()), ticks: MAX_KEPT_TICKS / 3 };
        let mut store = Store::default();
        for name in ["a", "b", "b", "c"] {
            store.keep(key(name), third());
        }
        assert!(store.by_key.get(&key("a")).is_some());
        store.keep(key("d"), third());
        assert_eq!(["a", "b", "c", "d"].map(|name| store.by_key.contains_key(&key(name))), [true, false, true, true]);
    }
}
