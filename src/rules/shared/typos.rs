//! Keeps a misspelt reference from being reported a second time, as an unused key.

use crate::base::limits::MAX_PAIRED_TYPOS;
use crate::base::text::nearest;
use crate::model::manifest::Text;

/// The `unused` keys that none of the `dangling` references is a typo for: a typo is one fault, not two.
pub(crate) fn not_misspelt<'a>(mut unused: Vec<&'a Text>, dangling: &[&Text]) -> Vec<&'a Text> {
    for reference in dangling.iter().take(MAX_PAIRED_TYPOS) {
        let meant = nearest(reference, &mut unused.iter().map(|key| key.as_str()));
        unused.retain(|key| Some(key.as_str()) != meant);
    }
    unused
}
