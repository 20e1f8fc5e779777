//! The missing globals that a module may define, as a polyfill does. In doubt it does, which silences a finding.

use std::collections::BTreeSet;

use oxc_ast::ast::{Argument, CallExpression, Expression, Program, PropertyKey, SimpleAssignmentTarget, StringLiteral};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_semantic::Scoping;

use crate::worker::{GLOBAL_OBJECT_NAMES, is_missing_global, is_removed_global};

#[derive(Default)]
struct Search<'a> {
    assigned: BTreeSet<&'a str>,
    /// As a string or a key.
    spelled: BTreeSet<&'a str>,
    /// Whether it has `globalThis[key] = …`, or a call such as `Object.assign(globalThis, …)`.
    has_unnamed_write: bool,
}

pub(super) fn of(program: &Program<'_>, scoping: &Scoping) -> Vec<String> {
    let mut search = Search::default();
    if scoping.root_unresolved_references().keys().any(|name| GLOBAL_OBJECT_NAMES.contains(&name.as_str())) {
        search.visit_program(program);
    }
    if search.has_unnamed_write {
        search.assigned.append(&mut search.spelled);
    }
    search.assigned.into_iter().map(str::to_owned).collect()
}

fn is_global_object(object: &Expression<'_>) -> bool {
    matches!(object, Expression::Identifier(it) if GLOBAL_OBJECT_NAMES.contains(&it.name.as_str()))
}

/// A polyfill often has the global object under another name, or chooses among its names.
fn may_be_global_object(object: &Expression<'_>) -> bool {
    match object {
        Expression::Identifier(it) => !it.name.starts_with("exports"),
        Expression::ThisExpression(_) | Expression::ObjectExpression(_) => false,
        _ => !object.is_member_expression(),
    }
}

impl<'a> VisitJs<'a> for Search<'a> {
    fn visit_simple_assignment_target(&mut self, it: &SimpleAssignmentTarget<'a>) {
        if let Some(member) = it.as_member_expression() {
            let object = member.object();
            match member.static_property_name() {
                Some(name) if is_missing_global(name) && is_global_object(object) => _ = self.assigned.insert(name),
                Some(name) if is_removed_global(name) && may_be_global_object(object) => _ = self.assigned.insert(name),
                Some(_) => {}
                None => self.has_unnamed_write |= is_global_object(object),
            }
        }
        walk_js::walk_simple_assignment_target(self, it);
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        if let [object, key, ..] = it.arguments.as_slice()
            && let Some(object) = object.as_expression()
        {
            let is_definition = || it.arguments.len() > 2 && may_be_global_object(object);
            match key {
                // As in `Object.defineProperty(root, "process", …)`.
                Argument::StringLiteral(key) => {
                    let name = key.value.as_str();
                    let is_shim = is_missing_global(name) && is_global_object(object);
                    self.assigned.extend((is_shim || is_removed_global(name) && is_definition()).then_some(name));
                }
                _ => self.has_unnamed_write |= is_global_object(object),
            }
        }
        walk_js::walk_call_expression(self, it);
    }

    fn visit_property_key(&mut self, it: &PropertyKey<'a>) {
        if let PropertyKey::StaticIdentifier(key) = it {
            self.spelled.extend(Some(key.name.as_str()).filter(|name| is_missing_global(name)));
        }
        walk_js::walk_property_key(self, it);
    }

    fn visit_string_literal(&mut self, it: &StringLiteral<'a>) {
        self.spelled.extend(Some(it.value.as_str()).filter(|name| is_removed_global(name)));
    }
}
