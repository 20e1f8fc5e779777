//! One finding for a fault that many templates share, as they do when the compiler inlines a component.

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::Recorded;
use renox_artifact::internal::text::Grouped;

use crate::analysis::templates::Template;

/// Each listed finding by what it is about, with the templates that have its fault.
#[derive(Default)]
pub(crate) struct Repeats<'a>(HashMap<String, (Recorded<'a>, HashSet<usize>)>);

impl<'a> Repeats<'a> {
    /// Calls `report` unless a finding about the same `subject` is listed. One that the caller allows is not, so it
    /// hides no other.
    pub(crate) fn once(&mut self, subject: &[&str], template: &Template<'_>, report: &dyn Fn() -> Recorded<'a>) {
        let subject = subject.join("\n");
        if let Some((_, templates)) = self.0.get_mut(&subject) {
            templates.insert(template.position);
        } else if let Some(finding) = report().if_listed() {
            self.0.insert(subject, (finding, HashSet::from_iter([template.position])));
        }
    }

    pub(crate) fn count_in_reasons(&mut self) {
        for (_, (finding, templates)) in self.0.drain().filter(|(_, (_, templates))| templates.len() > 1) {
            finding.add_to_reason(&format!(" (in {} templates)", Grouped(templates.len())));
        }
    }
}
