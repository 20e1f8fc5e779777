//! One finding for a fault that many templates share, as they do when the compiler inlines a component.

use foldhash::{HashMap, HashSet};
use renox_artifact::When;
use renox_artifact::internal::Recorded;
use renox_artifact::internal::text::Grouped;

use crate::analysis::templates::Template;

/// The listed findings by their subjects, each with the positions of the templates that have that fault.
#[derive(Default)]
pub(crate) struct Repeats<'a>(HashMap<String, (Recorded<'a>, HashSet<usize>)>);

impl<'a> Repeats<'a> {
    /// Calls `report` unless a finding about the same `subject` is listed already. An allowed finding is not listed, so
    /// it does not hide the same fault in another template.
    pub(crate) fn once(&mut self, subject: &[&str], template: &Template<'_>, report: &dyn Fn() -> Recorded<'a>) {
        let subject = subject.join("\n");
        if let Some((_, templates)) = self.0.get_mut(&subject) {
            templates.insert(template.position);
        } else if let Some(finding) = report().if_listed() {
            self.0.insert(subject, (finding, HashSet::from_iter([template.position])));
        }
    }

    /// As `once`, for a fault that can strike on a request in one place and at activation in another. The finding then
    /// says activation, since a control plane may let a tenant allow what strikes only on a request.
    pub(crate) fn once_at(
        &mut self,
        when: When,
        subject: &[&str],
        template: &Template<'_>,
        report: &dyn Fn() -> Recorded<'a>,
    ) {
        self.once(subject, template, &|| report().when(when));
        if when == When::Activation
            && let Some((finding, _)) = self.0.get_mut(&subject.join("\n"))
        {
            *finding = std::mem::take(finding).when(when);
        }
    }

    pub(crate) fn count_in_reasons(&mut self) {
        for (_, (finding, templates)) in self.0.drain() {
            add_count(finding, templates.len(), "templates");
        }
    }
}

/// Ends the reason with "(in 3 `places`)", if the fault is in more than one.
pub(crate) fn add_count(finding: Recorded<'_>, count: usize, places: &str) {
    if count > 1 {
        finding.add_to_reason(&format!(" (in {} {places})", Grouped(count)));
    }
}
