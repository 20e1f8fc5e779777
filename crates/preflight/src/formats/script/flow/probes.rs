//! What the code tests before it uses it: `if (db.transaction)`, `secrets.KEY ?? ""`, `services.audit?.log()`.

use oxc_ast::ast::{BinaryExpression, BinaryOperator, Expression, UnaryOperator};

use super::builder::Builder;
use super::{FunctionId, Node, NodeId};

/// Members of `ctx` and its `db` that only some kinds of handler have.
const SIGNS_OF_A_KIND: [&str; 4] = ["transaction", "action", "job", "event"];

/// More names than most functions test for.
const USUAL_PROBES: usize = 32;

impl<'a> Builder<'a, '_> {
    /// Walks what an `if` or a `?` branches on.
    pub(super) fn condition(&mut self, test: &Expression<'a>) {
        match test {
            Expression::LogicalExpression(both) => {
                self.condition(&both.left);
                self.condition(&both.right);
            }
            Expression::UnaryExpression(not) if not.operator == UnaryOperator::LogicalNot => {
                self.condition(&not.argument);
            }
            _ => {
                let value = self.probe(test);
                if let Some(function) = self.flagged_function(value) {
                    self.note_switch(function);
                }
            }
        }
    }

    /// The value of an expression that is tested.
    pub(super) fn probe(&mut self, tested: &Expression<'a>) -> NodeId {
        let value = self.read(tested);
        self.note_probe(value);
        value
    }

    /// Walks any binary expression but a sum.
    pub(super) fn comparison(&mut self, it: &BinaryExpression<'a>) {
        if let (BinaryOperator::In, Expression::StringLiteral(name)) = (it.operator, &it.left) {
            self.note_probed_name(name.value.as_str());
        }
        for (operand, other) in [(&it.left, &it.right), (&it.right, &it.left)] {
            let value = self.read(operand);
            if it.operator.is_equality() && (other.is_null() || other.is_undefined() || other.is_void()) {
                self.note_probe(value);
            }
        }
    }

    pub(super) fn note_probe(&mut self, value: NodeId) {
        if let Node::Member { name, .. } = self.flow.definition(value)
            && !self.probed.contains(self.flow.string(name))
        {
            self.note_probed_name(self.allocator.alloc_str(self.flow.string(name)));
        }
    }

    fn note_probed_name(&mut self, name: &'a str) {
        if SIGNS_OF_A_KIND.contains(&name) {
            self.note_switch(self.function);
        } else if !self.is_asserting {
            self.probed.insert(name);
        }
    }

    fn note_switch(&mut self, function: FunctionId) {
        if let Some(function) = self.flow.functions.get_mut(function as usize) {
            function.has_switch |= !self.is_asserting;
        }
    }

    /// The function that `value` is a flag of: a parameter after the first, or a member of one.
    fn flagged_function(&self, value: NodeId) -> Option<FunctionId> {
        let (holder, source) = match self.flow.node(value) {
            Node::Member { object, .. } => (object, self.flow.definition(object)),
            _ => match self.flow.definition(value) {
                Node::Member { object, .. } => (value, self.flow.definition(object)),
                source => (value, source),
            },
        };
        match (self.flow.node(holder), source) {
            (Node::Variable(variable), Node::Parameter(1..)) => Some(variable.function),
            _ => None,
        }
    }

    /// Marks the members that were tested for, from this node on, and forgets the tests. A test may come before the use
    /// or after it.
    pub(super) fn mark_probed(&mut self, first_node: usize) {
        if self.probed.is_empty() {
            return;
        }
        for node in self.flow.nodes.iter_mut().skip(first_node) {
            if let Node::Member { name, is_probed, .. } = node {
                *is_probed |= self.flow.strings.get(name.range()).is_some_and(|name| self.probed.contains(name));
            }
        }
        self.probed.clear();
        // Clearing takes as long as the set is large, which every later function would pay.
        self.probed.shrink_to(USUAL_PROBES);
    }
}
