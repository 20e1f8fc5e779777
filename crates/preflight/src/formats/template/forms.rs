//! The requests that a form makes: its own, and those of buttons with `formaction` or `formmethod`.

use super::links::is_scripted;
use super::markup::Tag;
use super::{Link, Outline, Resource, Spot};

/// The method of a form that only closes a dialog.
const DIALOG: &str = "dialog";

/// A form whose end tag has not come yet.
pub(super) struct Form<'t> {
    /// `None` if it is not known.
    method: Option<&'static str>,
    /// Empty for the page's own URL, and `None` if it is not known.
    action: Option<String>,
    spot: Spot<'t>,
    /// Whether some button submits it as it is written.
    has_plain_button: bool,
    /// Whether some button makes another request.
    has_other_button: bool,
}

impl<'t> Form<'t> {
    pub(super) fn open(tag: &Tag<'t>) -> Form<'t> {
        let written = tag.attribute("action");
        // As in Alpine's `@submit.prevent`.
        let has_listener = tag.attributes.iter().any(|it| it.name.contains("submit") || it.name.ends_with("ws-send"));
        let is_taken_over = has_listener || is_scripted(tag);
        let method = match tag.attribute("method") {
            None if is_taken_over => None,
            _ => method(tag.keyword("method")),
        };
        let is_bound = tag.attributes.iter().any(|attribute| attribute.name.ends_with(":action"));
        let action = match written {
            None if is_taken_over || is_bound || tag.has_computed_attributes => None,
            _ => Some(written.map(|action| action.value.clone()).unwrap_or_default()),
        };
        let spot = written.map_or(&tag.spot, |action| &action.spot).clone();
        Form { method, action, spot, has_plain_button: false, has_other_button: false }
    }

    /// The request of a button that changes its form's. `form` is the one around it, if that is in the same template.
    pub(super) fn submission(form: Option<&mut Form<'t>>, tag: &Tag<'t>) -> Option<Link<'t>> {
        let submits = match tag.name.as_str() {
            "button" => !matches!(tag.keyword("type").as_deref(), Some("button" | "reset")),
            "input" => matches!(tag.keyword("type").as_deref(), Some("submit" | "image")),
            _ => false,
        };
        if !submits {
            return None;
        }
        let (own_action, own_method) = (tag.attribute("formaction"), tag.attribute("formmethod"));
        let is_plain = own_action.or(own_method).is_none() && !is_scripted(tag) && !tag.has_computed_attributes;
        // The attribute `form` ties a button to a form elsewhere.
        let mut form = form.filter(|_| tag.attribute("form").is_none());
        if let Some(form) = &mut form {
            form.has_plain_button |= is_plain;
            form.has_other_button |= !is_plain;
        }
        let spot = own_action.or(own_method)?.spot.clone();
        let url = own_action.map(|action| &action.value).or(form.as_ref().and_then(|form| form.action.as_ref()))?;
        let method = match own_method {
            Some(_) => method(tag.keyword("formmethod")),
            None => form.as_ref().and_then(|form| form.method),
        };
        (method != Some(DIALOG)).then(|| Link::new(Resource::Form, method, url, spot))
    }

    /// Adds the form's own request, if anything makes it. `end` is the offset where the form ends.
    pub(super) fn close(form: Option<Form<'t>>, end: usize, outline: &mut Outline<'t>) {
        let Some(Form { method, action: Some(action), spot, has_plain_button, has_other_button }) = form else {
            return;
        };
        let references = &outline.references;
        let next_reference = references.get(references.partition_point(|it| it.spot.at.start < spot.at.start));
        let may_include_buttons = action.is_empty() && next_reference.is_some_and(|it| it.spot.at.start < end);
        if method != Some(DIALOG) && (has_plain_button || !(has_other_button || may_include_buttons)) {
            outline.links.push(Link::new(Resource::Form, method, &action, spot));
        }
    }
}

/// A browser takes any other word for GET, and a boosted form of htmx does not.
fn method(written: Option<String>) -> Option<&'static str> {
    match written?.as_str() {
        "" | "get" => Some("GET"),
        "post" => Some("POST"),
        DIALOG => Some(DIALOG),
        _ => None,
    }
}
