//! What a module's exports are, where its source leaves no doubt.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use oxc_ast::ast::{
    BindingPattern, Declaration, ExportDefaultDeclarationKind, Expression, ObjectExpression, ObjectPropertyKind,
    Program, PropertyKey, PropertyKind, Statement, VariableDeclarator,
};
use oxc_semantic::{IsGlobalReference, Scoping, SymbolId};
use oxc_span::GetSpan;
use renox_artifact::internal::esm::{ANONYMOUS, ModuleExports, Referent};

use super::range;

/// Names and objects that are followed inside one another: enough for `hooks["a.b"].handle`, each under another name.
const DEPTH: usize = 8;
/// The manifest lists no more keys of any export, so a larger object is data.
pub(super) const MAX_MEMBERS: usize = 256;

pub(crate) enum Value {
    Unknown,
    Function,
    Object(Object),
    /// `null` or `undefined`.
    Nothing,
    /// Any other literal, with its type in words.
    Other(&'static str),
}

#[derive(Default)]
pub(crate) struct Object {
    pub members: Vec<Member>,
    /// False if a spread, a computed key or a prototype may give it more.
    pub is_whole: bool,
}

pub(crate) struct Member {
    pub key: String,
    pub range: Range<usize>,
    pub value: Value,
}

impl Value {
    /// What is still certain of it if other code may change it.
    pub(crate) fn without_members(&self) -> &Value {
        static ANY_OBJECT: Value = Value::Object(Object { members: Vec::new(), is_whole: false });
        if let Value::Object(_) = self { &ANY_OBJECT } else { self }
    }
}

impl Object {
    pub(crate) fn member(&self, key: &str) -> Option<&Member> {
        self.members.iter().rfind(|member| member.key == key)
    }

    pub(crate) fn lacks(&self, key: &str) -> bool {
        self.is_whole && self.member(key).is_none()
    }
}

pub(super) struct Bindings {
    pub values: HashMap<String, Value>,
    pub passed_on: HashSet<String>,
}

struct Evaluator<'a> {
    scoping: &'a Scoping,
    initial: HashMap<SymbolId, &'a Expression<'a>>,
    /// Variables whose declaration exports them, which is no reference.
    exported: HashSet<SymbolId>,
    /// Whether each symbol that was asked about keeps its first value.
    constant: HashMap<SymbolId, bool>,
}

pub(super) fn bindings<'a>(program: &'a Program<'a>, scoping: &'a Scoping, record: &ModuleExports) -> Bindings {
    let (initial, exported, constant) = Default::default();
    let mut evaluator = Evaluator { scoping, initial, exported, constant };
    let mut default = None;
    for statement in &program.body {
        if let Statement::ExportDefaultDeclaration(export) = statement {
            default = Some(&export.declaration);
        }
        for declarator in declarators(statement) {
            if let (BindingPattern::BindingIdentifier(name), Some(value)) = (&declarator.id, &declarator.init) {
                evaluator.initial.insert(name.symbol_id(), value);
                evaluator.exported.extend(statement.is_module_declaration().then(|| name.symbol_id()));
            }
        }
    }
    let (mut values, mut passed_on) = (HashMap::default(), HashSet::default());
    for export in &record.exports {
        let Referent::Local(local) = &export.referent else { continue };
        let value = match (scoping.get_root_binding(local.as_str().into()), default) {
            (Some(symbol), _) if record.imports.contains_key(local) => {
                passed_on.extend(evaluator.is_mentioned_once(symbol).then(|| local.clone()));
                continue;
            }
            (Some(symbol), _) => evaluator.symbol(symbol, DEPTH),
            (_, Some(ExportDefaultDeclarationKind::FunctionDeclaration(_))) if local == ANONYMOUS => Value::Function,
            (_, default) => {
                default.and_then(|it| it.as_expression()).map_or(Value::Unknown, |it| evaluator.value(it, DEPTH))
            }
        };
        if !matches!(value, Value::Unknown) {
            values.insert(local.clone(), value);
        }
    }
    Bindings { values, passed_on }
}

fn declarators<'s, 'a>(statement: &'s Statement<'a>) -> &'s [VariableDeclarator<'a>] {
    let declaration = match statement {
        Statement::ExportDeclaration(export) => Some(&export.declaration),
        _ => statement.as_declaration(),
    };
    if let Some(Declaration::VariableDeclaration(variables)) = declaration { &variables.declarations } else { &[] }
}

impl<'a> Evaluator<'a> {
    fn is_mentioned_once(&self, symbol: SymbolId) -> bool {
        self.scoping.get_resolved_reference_ids(symbol).len() + usize::from(self.exported.contains(&symbol)) == 1
    }

    fn symbol(&mut self, symbol: SymbolId, depth: usize) -> Value {
        let scoping = self.scoping;
        let is_constant = || !scoping.symbol_is_mutated(symbol) && scoping.symbol_redeclarations(symbol).is_empty();
        if !*self.constant.entry(symbol).or_insert_with(is_constant) {
            return Value::Unknown;
        }
        match self.initial.get(&symbol).copied() {
            // Whatever else mentions an object may change it.
            Some(initial) if self.is_mentioned_once(symbol) => self.value(initial, depth),
            Some(initial) => plain(initial),
            None if scoping.symbol_flags(symbol).is_function() => Value::Function,
            None => Value::Unknown,
        }
    }

    fn value(&mut self, expression: &Expression<'a>, depth: usize) -> Value {
        let Some(depth) = depth.checked_sub(1) else { return Value::Unknown };
        match expression {
            Expression::Identifier(name) => match self.scoping.get_reference(name.reference_id()).symbol_id() {
                Some(symbol) => self.symbol(symbol, depth),
                None => plain(expression),
            },
            Expression::ObjectExpression(object) if object.properties.len() <= MAX_MEMBERS => {
                self.object(object, depth)
            }
            Expression::CallExpression(call) if self.is_freeze(&call.callee) => {
                let frozen = call.arguments.first().and_then(|argument| argument.as_expression());
                frozen.map_or(Value::Unknown, |frozen| self.value(frozen, depth))
            }
            _ => plain(expression),
        }
    }

    fn is_freeze(&self, callee: &Expression<'_>) -> bool {
        matches!(callee, Expression::StaticMemberExpression(member)
            if member.property.name == "freeze" && member.object.is_global_reference_name("Object".into(), self.scoping))
    }

    fn object(&mut self, literal: &ObjectExpression<'a>, depth: usize) -> Value {
        let mut object = Object { members: Vec::new(), is_whole: true };
        for property in &literal.properties {
            let named = match property {
                ObjectPropertyKind::ObjectProperty(property) => key_of(&property.key).map(|key| (key, property)),
                ObjectPropertyKind::SpreadProperty(_) => None,
            };
            let Some((key, property)) = named.filter(|(key, _)| *key != "__proto__") else {
                // It may replace any member so far.
                object.members.iter_mut().for_each(|member| member.value = Value::Unknown);
                object.is_whole = false;
                continue;
            };
            let value =
                if property.kind == PropertyKind::Init { self.value(&property.value, depth) } else { Value::Unknown };
            object.members.push(Member { key: key.to_owned(), range: range(property.key.span()), value });
        }
        Value::Object(object)
    }
}

pub(super) fn key_of<'a>(key: &PropertyKey<'a>) -> Option<&'a str> {
    match key {
        PropertyKey::StaticIdentifier(name) => Some(name.name.as_str()),
        PropertyKey::StringLiteral(string) => Some(string.value.as_str()),
        PropertyKey::TemplateLiteral(template) => template.single_quasi().map(|text| text.as_str()),
        _ => None,
    }
}

/// What an expression is whatever happens to it later.
fn plain(expression: &Expression<'_>) -> Value {
    match expression {
        Expression::FunctionExpression(_) | Expression::ArrowFunctionExpression(_) => Value::Function,
        Expression::ObjectExpression(_) => Value::Object(Object::default()),
        Expression::StringLiteral(_) | Expression::TemplateLiteral(_) => Value::Other("a string"),
        Expression::NumericLiteral(_) => Value::Other("a number"),
        Expression::BooleanLiteral(_) => Value::Other("a boolean"),
        Expression::ArrayExpression(_) => Value::Other("an array"),
        _ if expression.is_null() || expression.is_undefined() || expression.is_void() => Value::Nothing,
        _ => Value::Unknown,
    }
}
