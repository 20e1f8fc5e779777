//! What renders without an error, but not as its author expects.

use renox_artifact::manifest::TemplateKind;
use renox_artifact::{Manifest, Rule};

use crate::analysis::Deployment;
use crate::analysis::templates::Templates;
use crate::formats::template::{Call, Callee};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;
use crate::worker::{CLOCK_STYLES, DATE_ZONES, UTC_IN_WINTER, UTC_ZONES};

pub(super) fn check<'c>(
    cx: &Context<'c>,
    deployment: &Deployment<'_>,
    templates: &Templates<'_>,
    repeats: &mut Repeats<'c>,
) {
    let manifest = deployment.manifest;
    for (template, at) in templates.iter().filter_map(|it| Some((it, it.outline().slot_tag.as_ref()?))) {
        repeats.once(&["slot"], template, &|| {
            caution!(
                cx,
                "slot-not-compiled",
                template.place(at),
                "<r-slot> goes out as plain HTML, with no filler in it"
            )
            .help("the platform's build turns it into an include of each filler; the worker does not")
        });
    }
    for (kind, page) in [(TemplateKind::Error, "pages/_error"), (TemplateKind::NotFound, "pages/_404")] {
        let chosen = manifest.templates.iter().rfind(|(_, template)| template.kind.sound() == Some(&kind));
        if let Some((id, _)) =
            chosen.filter(|(id, it)| it.undisputed_kind(id).is_some() && manifest.templates.lacks(page))
        {
            caution!(
                cx,
                "module-error-page",
                id,
                "{} serves the whole app, which has no {page} of its own",
                id.quoted()
            );
        }
    }
    if !deployment.refused.refuses_under(Rule::V4) {
        check_zone(cx, manifest, templates);
    }
}

fn check_zone(cx: &Context<'_>, manifest: &Manifest, templates: &Templates<'_>) {
    let zone = &manifest.timezone;
    let is_among =
        |zones: &[&str]| zones.iter().any(|other| other.eq_ignore_ascii_case(zone.trim_start_matches("Etc/")));
    if is_among(DATE_ZONES) || is_among(UTC_ZONES) {
        return;
    }
    // Where the zone is at most an hour from UTC, a date without a time is hardly ever off.
    let shows_any_date = !is_among(UTC_IN_WINTER);
    let shows_clock =
        |call: &Call<'_>| call.first.as_ref().and_then(|it| it.as_str()).is_some_and(|it| CLOCK_STYLES.contains(&it));
    let is_off =
        |call: &Call<'_>| call.callee == Callee::Filter && call.name == "date" && (shows_any_date || shows_clock(call));
    if let Some(template) = templates.iter().find(|template| template.outline().calls.iter().any(is_off)) {
        caution!(cx, "date-in-utc", zone, "the date filter in {} does not know {zone}, and shows UTC", template.id)
            .help("it knows only the zones of the Gulf; format the date in load instead");
    }
}
