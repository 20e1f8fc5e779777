//! V27: each job has a schedule that can run, in a zone that exists, under a name of its own.

use super::Context;
use super::shared::zones::check_zone;
use crate::formats::cron::Schedule;
use crate::model::manifest::{Job, Manifest, RouteKind, Text};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let mut names = foldhash::HashSet::default();
    for route in &manifest.routes {
        let RouteKind::Job(Job { name, schedule, tz }) = &route.kind else { continue };
        check_schedule(cx, schedule);
        tz.iter().for_each(|zone| check_zone(cx, zone));
        if let Some(owner) = route.known_owner().filter(|owner| !names.insert((*owner, name.as_str()))) {
            fault!(cx, "duplicate-job", name, "{owner} already has a job named {name}");
        }
    }
}

fn check_schedule(cx: &Context<'_>, text: &Text) {
    match Schedule::parse(text) {
        Err(why) => {
            fault!(cx, "bad-schedule", text, "{why}");
        }
        Ok(schedule) => {
            for (item, plain) in &schedule.open_steps {
                caution!(cx, "open-ended-step", text, "schedulers disagree on what \"{item}\" means")
                    .help(&format!("write \"{plain}\""));
            }
            if schedule.never_fires() {
                caution!(
                    cx,
                    "schedule-never-fires",
                    text,
                    "none of these months has such a day, so the job never runs"
                );
            }
        }
    }
}
