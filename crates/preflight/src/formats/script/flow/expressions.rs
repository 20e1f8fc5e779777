//! The node of each kind of expression.

use oxc_ast::ast::{
    Argument, ArrayExpression, ArrayExpressionElement, BinaryOperator, CallExpression, ChainElement,
    ConditionalExpression, Expression, LogicalOperator, MemberExpression, NewExpression, ObjectExpression,
    ObjectPropertyKind, PropertyKind, TemplateLiteral, UnaryExpression, UnaryOperator,
};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_semantic::IsGlobalReference;
use oxc_span::{GetSpan, Span};

use super::super::catching::handles_rejection;
use super::super::values::{MAX_MEMBERS, key_of};
use super::builder::{Builder, key_start};
use super::{FETCH, NOTHING, Node, NodeId, Slice, UNKNOWN};
use crate::limits::MAX_FOLLOWED_NESTING;
use crate::worker::STATEMENT_METHODS;

impl<'a> Builder<'a, '_> {
    /// Walks an expression whose value goes somewhere else, where it may be changed.
    pub(super) fn value(&mut self, expression: &Expression<'a>) -> NodeId {
        let value = self.read(expression);
        self.note_use(value);
        value
    }

    /// Walks an expression whose value is only looked at.
    pub(super) fn read(&mut self, expression: &Expression<'a>) -> NodeId {
        if self.depth == MAX_FOLLOWED_NESTING {
            return UNKNOWN;
        }
        self.depth += 1;
        let value = self.expression(expression);
        self.depth -= 1;
        value
    }

    fn expression(&mut self, expression: &Expression<'a>) -> NodeId {
        match expression {
            Expression::Identifier(name) => self.reference(name),
            Expression::NullLiteral(_) => NOTHING,
            Expression::StringLiteral(string) if !string.lone_surrogates => {
                self.text(&string.value, string.span.shrink(1))
            }
            Expression::NumericLiteral(number) if f64::from(number.value as u32) == number.value => {
                self.add(Node::Integer { value: number.value as u32, at: number.span })
            }
            Expression::TemplateLiteral(template) => self.template(template),
            Expression::BinaryExpression(sum) if sum.operator == BinaryOperator::Addition => self.sum(expression),
            Expression::BinaryExpression(comparison) => {
                self.comparison(comparison);
                UNKNOWN
            }
            Expression::UnaryExpression(unary) => self.unary(unary),
            Expression::ConditionalExpression(choice) => self.choice(choice),
            Expression::LogicalExpression(logical) => {
                let (first, second) = (self.probe(&logical.left), self.value(&logical.right));
                self.note_use(first);
                self.fallback(if logical.operator == LogicalOperator::And { NOTHING } else { first }, second)
            }
            Expression::SequenceExpression(sequence) => {
                sequence.expressions.iter().fold(UNKNOWN, |_, expression| self.read(expression))
            }
            // A promise stands for its result.
            Expression::AwaitExpression(awaited) => self.read(&awaited.argument),
            Expression::ObjectExpression(object) => self.object(object),
            Expression::ArrayExpression(array) => self.array(array),
            Expression::FunctionExpression(function) => self.plain_function(function),
            Expression::ArrowFunctionExpression(function) => self.arrow_function(function),
            Expression::CallExpression(call) => self.call(call),
            Expression::NewExpression(new) => self.construction(new),
            Expression::ImportExpression(import) => {
                walk_js::walk_import_expression(self, import);
                self.add(Node::DynamicImport(import.source.span().start))
            }
            Expression::ChainExpression(chain) => match &chain.expression {
                ChainElement::CallExpression(call) => self.call(call),
                element => element.as_member_expression().map_or(UNKNOWN, |member| self.access(member)),
            },
            _ => match expression.as_member_expression() {
                Some(member) => self.access(member),
                None => {
                    walk_js::walk_expression(self, expression);
                    UNKNOWN
                }
            },
        }
    }

    fn note_use(&mut self, value: NodeId) {
        if let Some(variable) = self.variable_mut(value) {
            variable.uses = variable.uses.saturating_add(1);
        }
    }

    /// Adds a node that holds the items from `start` on.
    fn add_of_list(&mut self, node: fn(Slice) -> Node, start: usize) -> NodeId {
        let list = self.add_list(start);
        self.add(node(list))
    }

    fn spread(&mut self, argument: &Expression<'a>) -> NodeId {
        let value = self.read(argument);
        self.add(Node::Spread(value))
    }

    /// `a` for `a.b.c`.
    fn root(&self, mut value: NodeId) -> NodeId {
        while let Node::Member { object, .. } = self.flow.node(value) {
            value = object;
        }
        value
    }

    fn is_global(&self, expression: &Expression<'a>, name: &str) -> bool {
        matches!(expression, Expression::Identifier(it) if it.name == name && it.is_global_reference(self.scoping))
    }

    fn text(&mut self, value: &str, at: Span) -> NodeId {
        let source = at.source_text(self.source);
        // Every escape is longer than what it stands for.
        let is_escaped = source.len() != value.len();
        let value = self.add_string(value);
        if is_escaped {
            self.add_string(source);
        }
        self.add(Node::Text { value, at, is_escaped })
    }

    fn template(&mut self, template: &TemplateLiteral<'a>) -> NodeId {
        let start = self.items.len();
        for (position, quasi) in template.quasis.iter().enumerate() {
            let text = quasi.value.cooked.filter(|_| !quasi.lone_surrogates);
            let text = text.map_or(UNKNOWN, |text| self.text(&text, quasi.span));
            let inserted = template.expressions.get(position).map(|expression| self.read(expression));
            self.items.extend([text].into_iter().chain(inserted));
        }
        self.add_of_list(Node::Sum, start)
    }

    fn sum(&mut self, whole: &Expression<'a>) -> NodeId {
        let (mut first, mut later) = (whole, Vec::new());
        while let Expression::BinaryExpression(sum) = first
            && sum.operator == BinaryOperator::Addition
        {
            later.push(&sum.right);
            first = &sum.left;
        }
        let start = self.items.len();
        for operand in [first].into_iter().chain(later.into_iter().rev()) {
            let value = self.read(operand);
            self.items.push(value);
        }
        self.add_of_list(Node::Sum, start)
    }

    fn unary(&mut self, unary: &UnaryExpression<'a>) -> NodeId {
        match (unary.operator, unary.argument.as_member_expression()) {
            (UnaryOperator::Delete, Some(member)) => self.assign(member),
            (UnaryOperator::Typeof | UnaryOperator::LogicalNot, _) => _ = self.probe(&unary.argument),
            _ => self.visit_expression(&unary.argument),
        }
        if unary.operator == UnaryOperator::Void { NOTHING } else { UNKNOWN }
    }

    fn choice(&mut self, choice: &ConditionalExpression<'a>) -> NodeId {
        self.condition(&choice.test);
        let (mut yes, mut no) = (self.value(&choice.consequent), self.value(&choice.alternate));
        if (yes, no) == (UNKNOWN, UNKNOWN) {
            return UNKNOWN;
        }
        let mut test = &choice.test;
        while let Expression::UnaryExpression(not) = test
            && not.operator == UnaryOperator::LogicalNot
        {
            (test, yes, no) = (&not.argument, no, yes);
        }
        let next = self.conditions.len() as u32;
        let condition = *self.conditions.entry(test.span().source_text(self.source)).or_insert(next);
        self.add(Node::Choice { condition, yes, no })
    }

    pub(super) fn fallback(&mut self, first: NodeId, second: NodeId) -> NodeId {
        if first == UNKNOWN { UNKNOWN } else { self.add(Node::Fallback { first, second }) }
    }

    fn object(&mut self, object: &ObjectExpression<'a>) -> NodeId {
        if object.properties.len() > MAX_MEMBERS {
            walk_js::walk_object_expression(self, object);
            return UNKNOWN;
        }
        let start = self.items.len();
        for property in &object.properties {
            let node = match property {
                ObjectPropertyKind::SpreadProperty(spread) => Node::Spread(self.read(&spread.argument)),
                ObjectPropertyKind::ObjectProperty(property) => {
                    self.visit_property_key(&property.key);
                    let value = self.value(&property.value);
                    let value = if property.kind == PropertyKind::Init { value } else { UNKNOWN };
                    match key_of(&property.key).filter(|name| *name != "__proto__") {
                        Some(name) => {
                            Node::Property { name: self.add_string(name), value, at: key_start(&property.key) }
                        }
                        // It may replace any member so far.
                        None => Node::Spread(UNKNOWN),
                    }
                }
            };
            let item = self.add(node);
            self.items.push(item);
        }
        self.add_of_list(Node::Object, start)
    }

    fn array(&mut self, array: &ArrayExpression<'a>) -> NodeId {
        let start = self.items.len();
        for element in &array.elements {
            let item = match element {
                ArrayExpressionElement::SpreadElement(spread) => self.spread(&spread.argument),
                // Of a long array only the length is kept: it is data.
                _ if array.elements.len() > MAX_MEMBERS => {
                    self.visit_array_expression_element(element);
                    UNKNOWN
                }
                _ => element.as_expression().map_or(NOTHING, |element| self.value(element)),
            };
            self.items.push(item);
        }
        self.add_of_list(Node::Array, start)
    }

    /// The object of a member expression, and the member's name unless it is computed.
    fn object_and_name(&mut self, member: &MemberExpression<'a>) -> (NodeId, Option<(Span, &'a str)>) {
        let object = if member.optional() { self.probe(member.object()) } else { self.read(member.object()) };
        if let MemberExpression::ComputedMemberExpression(computed) = member {
            self.visit_expression(&computed.expression);
        }
        (object, member.static_property_info())
    }

    fn access(&mut self, member: &MemberExpression<'a>) -> NodeId {
        match self.object_and_name(member) {
            (UNKNOWN, Some((_, "fetch")))
                if ["globalThis", "self"].iter().any(|it| self.is_global(member.object(), it)) =>
            {
                FETCH
            }
            (object, Some((span, name))) if member.is_computed() => self.member(object, name, span.start + 1),
            (object, Some((span, name))) => self.member(object, name, span.start),
            (_, None) => UNKNOWN,
        }
    }

    pub(super) fn member(&mut self, object: NodeId, name: &str, at: u32) -> NodeId {
        // A statement can be told by its text, whatever it is given to.
        if object == UNKNOWN && !STATEMENT_METHODS.contains(&name) {
            return UNKNOWN;
        }
        let node = Node::Member { object, name: self.add_string(name), at, is_probed: false };
        // Only where the code spells out what it reads from: a library that is given any object reads `then` or
        // `length` of it.
        match self.flow.definition(object) {
            Node::Member { name, .. } if matches!(self.flow.string(name), "secrets" | "params") => self.add_step(node),
            _ => self.add(node),
        }
    }

    pub(super) fn assign(&mut self, member: &MemberExpression<'a>) {
        let (object, name) = self.object_and_name(member);
        let name = name.filter(|_| object != UNKNOWN).map(|(_, name)| self.add_string(name));
        self.write(object, name);
    }

    fn write(&mut self, object: NodeId, name: Option<Slice>) {
        if let Some(variable) = self.variable_mut(self.root(object)) {
            variable.is_written = true;
        }
        if object != UNKNOWN {
            self.add_step(Node::Write { object, name });
        }
    }

    fn call(&mut self, call: &CallExpression<'a>) -> NodeId {
        let method = call.callee.as_member_expression().and_then(|it| Some((it.object(), it.static_property_name()?)));
        if let Some((object, name)) = method
            && self.is_global(object, "Object")
        {
            return self.object_function(name, &call.arguments);
        }
        let is_handler = handles_rejection(call);
        let callee = self.caught_if(is_handler, |builder| builder.read(&call.callee));
        if call.optional {
            self.note_probe(callee);
        }
        if method.is_some() {
            // A method may change its object.
            self.note_use(self.root(callee));
        }
        if callee == UNKNOWN {
            let is_test = self.is_global(&call.callee, "Boolean");
            self.caught_if(is_handler, |builder| {
                for argument in &call.arguments {
                    match argument.as_expression() {
                        Some(tested) if is_test => _ = builder.probe(tested),
                        _ => builder.visit_argument(argument),
                    }
                }
            });
            return UNKNOWN;
        }
        let start = self.push_arguments(&call.arguments);
        let arguments = self.add_list(start);
        self.add_step(Node::Call { callee, arguments, at: call.span, is_caught: self.is_caught })
    }

    /// Returns where they start among the items.
    fn push_arguments(&mut self, arguments: &[Argument<'a>]) -> usize {
        let start = self.items.len();
        for argument in arguments {
            let item = match argument {
                Argument::SpreadElement(spread) => self.spread(&spread.argument),
                _ => argument.as_expression().map_or(UNKNOWN, |argument| self.value(argument)),
            };
            self.items.push(item);
        }
        start
    }

    /// `Object.create`, `Object.assign` and the like, by which code extends a `ctx`.
    fn object_function(&mut self, name: &str, arguments: &[Argument<'a>]) -> NodeId {
        let start = self.push_arguments(arguments);
        let values = self.items.split_off(start);
        match (name, values.as_slice()) {
            ("freeze" | "seal", &[object]) => return object,
            ("create", [_]) => {}
            ("assign", [target, sources @ ..]) if sources.len() < MAX_MEMBERS => {
                // A new object has no other name under which the change could be seen.
                if !matches!(self.flow.node(*target), Node::Object(_)) {
                    sources.iter().for_each(|&source| self.write_all(*target, source));
                }
            }
            ("assign" | "defineProperty" | "defineProperties" | "setPrototypeOf", &[target, ..]) => {
                self.write(target, None);
                return UNKNOWN;
            }
            _ => return UNKNOWN,
        }
        for value in values {
            let spread = self.add(Node::Spread(value));
            self.items.push(spread);
        }
        self.add_of_list(Node::Object, start)
    }

    fn write_all(&mut self, target: NodeId, source: NodeId) {
        let Node::Object(items) = self.flow.node(source) else { return self.write(target, None) };
        for item in self.flow.list(items).to_vec() {
            self.write(target, if let Node::Property { name, .. } = self.flow.node(item) { Some(name) } else { None });
        }
    }

    fn construction(&mut self, new: &NewExpression<'a>) -> NodeId {
        let is_url = self.is_global(&new.callee, "URL");
        if !is_url && !self.is_global(&new.callee, "Request") {
            walk_js::walk_new_expression(self, new);
            return UNKNOWN;
        }
        let start = self.push_arguments(&new.arguments);
        match *self.items.split_off(start).as_slice() {
            [path, base] if is_url && self.is_absolute_path(path) => self.add(Node::Url(base)),
            [text, ..] => self.add(Node::Url(text)),
            [] => UNKNOWN,
        }
    }

    /// Whether the text starts like `/a`, and so keeps the host of its base.
    fn is_absolute_path(&self, text: NodeId) -> bool {
        let start = match self.flow.node(text) {
            Node::Sum(parts) => self.flow.list(parts).first().map_or(Node::Unknown, |&first| self.flow.node(first)),
            node => node,
        };
        let Node::Text { value, .. } = start else { return false };
        matches!(self.flow.string(value).as_bytes(), [b'/', next, ..] if next.is_ascii_alphanumeric())
    }
}
