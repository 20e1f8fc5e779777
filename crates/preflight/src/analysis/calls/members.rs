//! The members of an object or of a value of the platform, unless the code replaces them.

use foldhash::HashSet;

use super::graph::NodeRef;
use super::platform::{Path, Platform, Scope};
use super::values::{Evaluator, FrameId, Value};
use crate::formats::script::flow::{Node, NodeId};

/// The most important thing that a value is or contains, in rising order. Only a function or a part of `ctx` is worth
/// following into a call.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Carried {
    Data,
    Code,
    Platform,
}

/// Something whose members code can replace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Holder<'a> {
    Platform(Path<'a>),
    Object(NodeRef),
}

/// Members, by their holder and their name. A `None` name is a computed one, and so stands for every member.
pub(super) type Members<'a> = HashSet<(Holder<'a>, Option<&'a str>)>;

impl<'a> Evaluator<'_, 'a> {
    pub(super) fn holder(&self, value: Value<'a>) -> Option<Holder<'a>> {
        match value {
            Value::Platform(platform) => Some(Holder::Platform(platform.path)),
            Value::Object(frame, node) => Some(Holder::Object(self.at(frame, node))),
            _ => None,
        }
    }

    fn is_replaced(&mut self, holder: Holder<'a>, name: Option<&'a str>) -> bool {
        self.read.insert((holder, name));
        self.replaced.contains(&(holder, name))
    }

    pub(super) fn member(&mut self, object: Value<'a>, name: &'a str) -> Value<'a> {
        self.own_member(object, name).unwrap_or(Value::Unknown)
    }

    /// `None` if the object certainly has no such member.
    fn own_member(&mut self, object: Value<'a>, name: &'a str) -> Option<Value<'a>> {
        match object {
            Value::Nothing => None,
            Value::Platform(platform) => Some(self.platform_member(platform, name).unwrap_or(Value::Unknown)),
            Value::Namespace(module) => self.graph.export(module, name).map(|export| self.imported(export)),
            Value::Object(frame, node) => {
                if let Some(&known) = self.properties.get(&(frame, node, name)) {
                    return known;
                }
                self.properties.insert((frame, node, name), Some(Value::Unknown));
                let value = self.nested(|it| Some(it.property(frame, node, name))).unwrap_or(Some(Value::Unknown));
                self.properties.insert((frame, node, name), value);
                value
            }
            _ => Some(Value::Unknown),
        }
    }

    fn platform_member(&mut self, platform: Platform<'a>, name: &'a str) -> Option<Value<'a>> {
        let holder = Holder::Platform(platform.path);
        let mut member = Platform { path: platform.path.member(name)?, ..platform };
        if self.is_replaced(holder, Some(name)) {
            return None;
        }
        if self.is_replaced(holder, None) {
            match platform.path.names() {
                // Code that copies members into `ctx` adds its own, and at most puts a scoped handle in place of `db`.
                [] => member.handle.scope = Scope::Either,
                _ => return None,
            }
        }
        Some(Value::Platform(member))
    }

    fn property(&mut self, frame: FrameId, object: NodeId, name: &'a str) -> Option<Value<'a>> {
        let at = self.at(frame, object);
        if self.is_replaced(Holder::Object(at), Some(name)) || self.is_replaced(Holder::Object(at), None) {
            return Some(Value::Unknown);
        }
        let flow = self.graph.flow(at.module);
        let Node::Object(items) = flow.node(object) else { return Some(Value::Unknown) };
        flow.list(items).iter().rev().find_map(|&item| match flow.node(item) {
            Node::Property { name: key, value, .. } if flow.string(key) == name => {
                Some(match self.value(frame, value) {
                    // A member that starts as `null` is usually assigned later.
                    Value::Nothing => Value::Unknown,
                    Value::Platform(platform) if platform.path.is_data() => Value::Unknown,
                    value => value,
                })
            }
            Node::Spread(source) => {
                let source = self.value(frame, source);
                self.own_member(source, name)
            }
            _ => None,
        })
    }

    pub(super) fn carried(&mut self, value: Value<'a>) -> Carried {
        match value {
            Value::Unknown | Value::Nothing | Value::Rest(..) => Carried::Data,
            Value::Platform(platform) if platform.path.is_data() => Carried::Data,
            Value::Platform(_) => Carried::Platform,
            Value::Function(closure) if self.sees_ctx(closure.defined_in) => Carried::Platform,
            Value::Function(_) | Value::Namespace(_) => Carried::Code,
            Value::Object(frame, node) => {
                if let Some(&known) = self.carried_by_objects.get(&(frame, node)) {
                    return known;
                }
                self.carried_by_objects.insert((frame, node), Carried::Data);
                let carried =
                    self.nested(|evaluator| evaluator.carried_by_members(frame, node)).unwrap_or(Carried::Data);
                self.carried_by_objects.insert((frame, node), carried);
                carried
            }
        }
    }

    fn carried_by_members(&mut self, frame: FrameId, object: NodeId) -> Option<Carried> {
        let flow = self.graph.flow(self.at(frame, object).module);
        let Node::Object(items) = flow.node(object) else { return None };
        let carried = |&item: &NodeId| {
            let (Node::Property { value, .. } | Node::Spread(value)) = flow.node(item) else { return None };
            let value = self.value(frame, value);
            Some(self.carried(value))
        };
        flow.list(items).iter().filter_map(carried).max()
    }
}
