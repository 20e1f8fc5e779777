//! The platform's declarations and those of the `authz` blocks.
//!
//! They are built as data, not parsed from text, so that no name needs quoting and Cedar's schema parser is not set up
//! for an app without a schema file.

use std::collections::BTreeMap;

use cedar_policy_core::FromNormalizedStr;
use cedar_policy_core::ast::{Id, InternalName, Name, UnreservedId};
use cedar_policy_core::est::Annotations;
use cedar_policy_core::validator::RawName;
use cedar_policy_core::validator::json_schema::{
    ActionEntityUID, ActionType, ApplySpec, AttributesOrContext, CommonType, CommonTypeId, EntityType, EntityTypeKind,
    Fragment, RecordType, StandardEntityType, Type, TypeOfAttribute, TypeVariant,
};

use super::{Declarations, Namespace, UnknownAttributes, declares_type};
use crate::{AttributeKind, Diagnostic, DiagnosticKind, Entity, Job, Location, Owner, USER_ATTRIBUTES};

pub(super) const PRINCIPALS: [&str; 3] = ["User", "Anonymous", "System"];
pub(in crate::engine) const SENSITIVE: &str = "sensitive";

pub(super) struct Generated {
    pub declarations: Declarations,
    pub unknown: UnknownAttributes,
}

/// The namespace of an owner: its name with the first letter in upper case.
pub(super) fn namespace_of(owner: &str) -> Option<Name> {
    let mut name = owner.to_owned();
    name.get_mut(..1)?.make_ascii_uppercase();
    id(&name).map(Name::unqualified_name)
}

/// Gives nothing only if Cedar refuses one of the platform's own names.
pub(super) fn generate(job: &Job, app: Option<&Declarations>, found: &mut Vec<Diagnostic>) -> Option<Generated> {
    let primitives = Primitives::new(job, app)?;
    let platform = namespace_of("renox");
    let mut generated = Generated {
        declarations: Fragment(BTreeMap::from([(platform.clone(), platform_types(job, &primitives)?)])),
        unknown: UnknownAttributes::default(),
    };

    let mut resources = Vec::new();
    for owner in &job.owners {
        for entity in &owner.entities {
            match generated.declare(owner, entity, &primitives) {
                Ok(name) => resources.push(RawName::from_name(name.into())),
                Err(fault) => found.push(fault),
            }
        }
    }
    resources.push(reference("Global")?);

    let request = ApplySpec {
        principal_types: PRINCIPALS.into_iter().map(reference).collect::<Option<_>>()?,
        resource_types: resources,
        context: AttributesOrContext(Type::CommonTypeRef { type_name: reference("Context")?, loc: None }),
    };
    let subscription = ApplySpec { resource_types: vec![reference("Topic")?], ..request.clone() };
    let actions = &mut generated.declarations.0.get_mut(&platform)?.actions;
    actions.insert(SENSITIVE.into(), action(None));
    actions.insert("realtime.subscribe".into(), action(Some(subscription)));
    for owner in &job.owners {
        actions.extend(owner.actions.iter().map(|name| (name.into(), action(Some(request.clone())))));
        for name in &owner.sensitive {
            if let Some(action) = actions.get_mut(name.as_str()) {
                action.member_of = Some(vec![ActionEntityUID::default_type(SENSITIVE.into())]);
            }
        }
    }
    Some(generated)
}

impl Generated {
    fn declare(&mut self, owner: &Owner, entity: &Entity, primitives: &Primitives) -> Result<Name, Diagnostic> {
        let fault = |kind, reason: String| {
            Diagnostic::new(kind, &reason, Location::Entity { owner: owner.name.clone(), name: entity.name.clone() })
                .with_help("give the entity type another name")
        };
        let basename = id(&entity.name).filter(|_| entity.name != "Action");
        let (Some(namespace), Some(basename)) = (namespace_of(&owner.name), basename) else {
            let reason = format!("an entity type cannot be named `{}` in Cedar", entity.name);
            return Err(fault(DiagnosticKind::SchemaInvalid, reason));
        };
        let name = Name::unqualified_name(basename.clone()).qualify_with_name(Some(&namespace));
        let declared = self.declarations.0.entry(Some(namespace)).or_insert_with(empty_namespace);
        if declares_type(declared, &basename) {
            return Err(fault(DiagnosticKind::SchemaDuplicate, format!("the platform already declares `{name}`")));
        }

        let attributes = entity.attrs.iter().map(|attr| (attr.name.as_str(), primitives.of(attr.kind)));
        declared.entity_types.insert(basename, entity_type(Vec::new(), record(&attributes.collect::<Vec<_>>())));
        for attr in entity.attrs.iter().filter(|attr| attr.kind == AttributeKind::Unknown) {
            self.unknown.entry(name.clone().into()).or_default().insert(attr.name.clone());
        }
        Ok(name)
    }
}

fn platform_types(job: &Job, primitives: &Primitives) -> Option<Namespace> {
    let Primitives { bool, long, string } = primitives;
    let flags = job.user_flags.iter().map(|name| (name.as_str(), bool));
    let user = record(
        &USER_ATTRIBUTES.map(|(name, kind)| (name, primitives.of(kind))).into_iter().chain(flags).collect::<Vec<_>>(),
    );
    let segments = TypeVariant::Set { element: Box::new(string.clone()) }.into();
    let topic = record(&[("name", string), ("segments", &segments)]);
    let request = record(&[("method", string), ("path", string)]);
    let mut context = record(&[("mfa_verified", bool), ("now", long), ("request", &named("Request")?)]);
    context.attributes.get_mut("request")?.required = false;

    let mut namespace = empty_namespace();
    for name in ["Role", "Anonymous", "System", "Global"] {
        namespace.entity_types.insert(id(name)?, entity_type(Vec::new(), record(&[])));
    }
    namespace.entity_types.insert(id("User")?, entity_type(vec![reference("Role")?], user));
    namespace.entity_types.insert(id("Topic")?, entity_type(Vec::new(), topic));
    for (name, record) in [("Request", request), ("Context", context)] {
        let common = CommonType { ty: TypeVariant::Record(record).into(), annotations: Annotations::new(), loc: None };
        namespace.common_types.insert(CommonTypeId::unchecked(id(name)?), common);
    }
    Some(namespace)
}

struct Primitives {
    bool: Type<RawName>,
    long: Type<RawName>,
    string: Type<RawName>,
}

impl Primitives {
    /// Each goes by its plain name, or by `__cedar::Name` where some entity type has taken that.
    fn new(job: &Job, app: Option<&Declarations>) -> Option<Primitives> {
        let choose = |name: &str, builtin: TypeVariant<RawName>| {
            let id = id(name)?;
            let is_taken = job.owners.iter().flat_map(|owner| &owner.entities).any(|entity| entity.name == name)
                || app.is_some_and(|app| app.0.values().any(|namespace| declares_type(namespace, &id)));
            if is_taken { Some(builtin.into()) } else { named(name) }
        };
        Some(Primitives {
            bool: choose("Bool", TypeVariant::Boolean)?,
            long: choose("Long", TypeVariant::Long)?,
            string: choose("String", TypeVariant::String)?,
        })
    }

    fn of(&self, kind: AttributeKind) -> &Type<RawName> {
        match kind {
            AttributeKind::Bool => &self.bool,
            AttributeKind::Long => &self.long,
            AttributeKind::String | AttributeKind::Unknown => &self.string,
        }
    }
}

/// Unlike `str::parse`, this does not start a parser for each name.
pub(super) fn id(name: &str) -> Option<UnreservedId> {
    Id::from_normalized_str(name).ok()?.try_into().ok()
}

fn reference(name: &str) -> Option<RawName> {
    Some(RawName::from_name(InternalName::unqualified_name(id(name)?.into(), None)))
}

fn named(name: &str) -> Option<Type<RawName>> {
    Some(TypeVariant::EntityOrCommon { type_name: reference(name)? }.into())
}

fn record(attributes: &[(&str, &Type<RawName>)]) -> RecordType<RawName> {
    let required =
        |ty: &Type<RawName>| TypeOfAttribute { ty: ty.clone(), annotations: Annotations::new(), required: true };
    let attributes = attributes.iter().map(|&(name, ty)| (name.into(), required(ty))).collect();
    RecordType { attributes, additional_attributes: false }
}

fn entity_type(member_of_types: Vec<RawName>, attributes: RecordType<RawName>) -> EntityType<RawName> {
    let kind = EntityTypeKind::Standard(StandardEntityType { member_of_types, shape: attributes.into(), tags: None });
    EntityType { kind, external: false, annotations: Annotations::new(), loc: None }
}

fn empty_namespace() -> Namespace {
    Namespace {
        common_types: BTreeMap::new(),
        entity_types: BTreeMap::new(),
        actions: BTreeMap::new(),
        annotations: Annotations::new(),
    }
}

fn action(applies_to: Option<ApplySpec<RawName>>) -> ActionType<RawName> {
    ActionType {
        attributes: None,
        applies_to,
        member_of: None,
        external: false,
        annotations: Annotations::new(),
        loc: None,
    }
}
