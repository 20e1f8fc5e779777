//! The names that mean something to a browser or to htmx.

/// The events that an attribute `on…` can handle. Other attributes start so too, such as `once`.
#[rustfmt::skip]
const EVENTS: &[&str] = &[
    "abort", "afterprint", "animationend", "animationiteration", "animationstart", "auxclick", "beforeinput",
    "beforeprint", "beforetoggle", "beforeunload", "blur", "cancel", "canplay", "canplaythrough", "change", "click",
    "close", "contextmenu", "copy", "cuechange", "cut", "dblclick", "drag", "dragend", "dragenter", "dragleave",
    "dragover", "dragstart", "drop", "durationchange", "emptied", "ended", "error", "focus", "focusin", "focusout",
    "formdata", "hashchange", "input", "invalid", "keydown", "keypress", "keyup", "load", "loadeddata",
    "loadedmetadata", "loadstart", "message", "mousedown", "mouseenter", "mouseleave", "mousemove", "mouseout",
    "mouseover", "mouseup", "offline", "online", "pagehide", "pageshow", "paste", "pause", "play", "playing",
    "pointercancel", "pointerdown", "pointerenter", "pointerleave", "pointermove", "pointerout", "pointerover",
    "pointerup", "popstate", "progress", "ratechange", "reset", "resize", "scroll", "scrollend", "search", "seeked",
    "seeking", "select", "selectionchange", "selectstart", "stalled", "storage", "submit", "suspend", "timeupdate",
    "toggle", "touchcancel", "touchend", "touchmove", "touchstart", "transitionend", "unload", "volumechange",
    "waiting", "wheel",
];

/// The tags that matter even without any of these attributes.
const TELLING_TAGS: [&str; 4] = ["script", "style", "form", "r-slot"];
const TELLING_ATTRIBUTES: [&str; 7] = ["href", "src", "srcset", "poster", "data", "formaction", "style"];

pub(super) fn is_event_handler(attribute: &str) -> bool {
    attribute.strip_prefix("on").is_some_and(|event| EVENTS.contains(&event))
}

/// Whether a script of this `type` is held to the policy. One of another type is data.
pub(super) fn is_script_type(name: &str) -> bool {
    let subtype = name.strip_prefix("text/").or(name.strip_prefix("application/"));
    matches!(name, "" | "module" | "importmap" | "speculationrules")
        || matches!(subtype, Some("javascript" | "ecmascript" | "x-javascript" | "x-ecmascript"))
}

/// The method of the request that htmx makes for this attribute.
pub(super) fn scripted_method(attribute: &str) -> Option<&'static str> {
    Some(match attribute.strip_prefix("data-").unwrap_or(attribute) {
        "hx-get" | "sse-connect" | "ws-connect" => "GET",
        "hx-post" => "POST",
        "hx-put" => "PUT",
        "hx-patch" => "PATCH",
        "hx-delete" => "DELETE",
        _ => return None,
    })
}

/// A quick test that spares most partials the reading of their HTML.
pub(super) fn may_ask_anything(text: &str) -> bool {
    let mut name = String::new();
    memchr::memchr2_iter(b'<', b'=', text.as_bytes()).any(|offset| {
        let (before, after) = text.split_at_checked(offset).unwrap_or_default();
        if let Some(tag) = after.strip_prefix('<') {
            return TELLING_TAGS.iter().any(|it| tag.get(..it.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(it)));
        }
        let word = before.trim_ascii_end().rsplit(|c: char| !c.is_ascii_alphabetic() && c != '-').next();
        word.unwrap_or_default().clone_into(&mut name);
        name.make_ascii_lowercase();
        TELLING_ATTRIBUTES.contains(&name.as_str()) || is_event_handler(&name) || scripted_method(&name).is_some()
    })
}
