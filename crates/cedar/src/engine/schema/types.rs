//! Resolves the type names of the app's schema, and measures its types as Cedar will expand them.

use cedar_policy_core::ast::{InternalName, Name};
use cedar_policy_core::validator::json_schema::{CommonType, Type, TypeVariant};
use cedar_policy_core::validator::{AllDefs, ConditionalName, RawName, ReferenceType, ValidatorSchemaFragment};
use foldhash::HashMap;

use super::generate::id;
use super::{Declarations, graph};
use crate::engine::wording::range_of;
use crate::{Diagnostic, DiagnosticKind, SourceFile};

const NAME_BYTES_PER_PART: usize = 16;

/// The size of a type with its common types expanded.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub parts: u64,
    pub depth: usize,
    pub is_record: bool,
    /// Parts of the largest type directly inside it.
    pub largest_member: u64,
}

impl Extent {
    /// What an undeclared or circular name counts as. A record, so that it causes no second fault as a context.
    const UNRESOLVED: Extent = Extent { parts: 1, depth: 0, is_record: true, largest_member: 0 };

    fn leaf(name: &str) -> Extent {
        Extent { parts: 1 + (name.len() / NAME_BYTES_PER_PART) as u64, ..Extent::default() }
    }

    fn with_member(self, name: &str, member: Extent) -> Extent {
        Extent {
            parts: self.parts.saturating_add(member.parts).saturating_add((name.len() / NAME_BYTES_PER_PART) as u64),
            depth: self.depth.max(member.depth + 1),
            largest_member: self.largest_member.max(member.parts),
            ..self
        }
    }
}

pub(super) struct Types<'a> {
    file: &'a SourceFile,
    declared: AllDefs,
    common_indexes: HashMap<InternalName, usize>,
    common_extents: Vec<Extent>,
}

impl<'a> Types<'a> {
    pub fn new(declarations: &Declarations, file: &'a SourceFile, found: &mut Vec<Diagnostic>) -> Types<'a> {
        let nothing = std::iter::empty::<&ValidatorSchemaFragment<ConditionalName, ConditionalName>>;
        let mut types =
            Types { file, declared: AllDefs::new(nothing), common_indexes: HashMap::default(), common_extents: vec![] };
        // Only common types are followed, so a primitive needs no more than a name.
        for primitive in
            ["Bool", "Long", "String", "ipaddr", "decimal", "datetime", "duration"].into_iter().filter_map(id)
        {
            let name = InternalName::unqualified_name(primitive.into(), None);
            types.declared.mark_as_defined_as_common_type(name.qualify_with(Some(&InternalName::__cedar())));
            types.declared.mark_as_defined_as_common_type(name);
        }

        let mut commons = Vec::new();
        for (namespace, declared) in &declarations.0 {
            let namespace = namespace.as_ref();
            let qualify = |id| RawName::new_from_unreserved(id, None).qualify_with_name(namespace);
            let action_type = id("Action").filter(|_| !declared.actions.is_empty());
            for id in declared.entity_types.keys().cloned().chain(action_type) {
                types.declared.mark_as_defined_as_entity_type(qualify(id));
            }
            for (id, common) in &declared.common_types {
                let name = qualify(id.clone().into());
                types.declared.mark_as_defined_as_common_type(name.clone());
                types.common_indexes.insert(name.clone(), commons.len());
                commons.push((namespace, name, common));
            }
        }
        types.measure_commons(&commons, found);
        types
    }

    fn measure_commons(
        &mut self,
        commons: &[(Option<&Name>, InternalName, &CommonType<RawName>)],
        found: &mut Vec<Diagnostic>,
    ) {
        let mut edges = Vec::new();
        for (namespace, _, common) in commons {
            let mut mentioned = Vec::new();
            self.walk(&common.ty, *namespace, &mut mentioned, &mut Vec::new());
            edges.push(mentioned);
        }
        self.common_extents = vec![Extent::UNRESOLVED; commons.len()];
        match graph::dependencies_first(&edges) {
            Ok(order) => {
                for index in order {
                    let Some((namespace, _, common)) = commons.get(index) else { continue };
                    let extent = self.measure(&common.ty, *namespace, &mut Vec::new());
                    if let Some(slot) = self.common_extents.get_mut(index) {
                        *slot = extent;
                    }
                }
            }
            Err(index) => found.extend(commons.get(index).map(|(_, name, common)| {
                let reason = format!("cycle in common type references containing `{name}`");
                Diagnostic::new(DiagnosticKind::SchemaInvalid, &reason, self.file.place(range_of(common.loc.as_ref())))
            })),
        }
    }

    /// The declaration that a name stands for. If there is none, that is added to `found`.
    pub fn resolve(
        &self,
        name: &RawName,
        namespace: Option<&Name>,
        sort: ReferenceType,
        found: &mut Vec<Diagnostic>,
    ) -> Option<InternalName> {
        let candidates = name.clone().conditionally_qualify_with(namespace.map(AsRef::as_ref), sort);
        let report = |error| {
            let place = self.file.place(range_of(name.loc()));
            found.push(Diagnostic::from_cedar(DiagnosticKind::SchemaInvalid, &error, place));
        };
        candidates.resolve(&self.declared).map_err(report).ok()
    }

    pub fn measure(&self, ty: &Type<RawName>, namespace: Option<&Name>, found: &mut Vec<Diagnostic>) -> Extent {
        self.walk(ty, namespace, &mut Vec::new(), found)
    }

    /// Recurses only as deep as the text nests, which is capped.
    fn walk(
        &self,
        ty: &Type<RawName>,
        namespace: Option<&Name>,
        mentioned: &mut Vec<usize>,
        found: &mut Vec<Diagnostic>,
    ) -> Extent {
        let (name, sort) = match ty {
            Type::CommonTypeRef { type_name, .. } => (type_name, ReferenceType::Common),
            Type::Type { ty, .. } => match ty {
                TypeVariant::EntityOrCommon { type_name } => (type_name, ReferenceType::CommonOrEntity),
                TypeVariant::Set { element } => {
                    return Extent::leaf("").with_member("", self.walk(element, namespace, mentioned, found));
                }
                TypeVariant::Record(record) => {
                    let empty = Extent { is_record: true, ..Extent::leaf("") };
                    return record.attributes.iter().fold(empty, |extent, (name, attribute)| {
                        extent.with_member(name, self.walk(&attribute.ty, namespace, mentioned, found))
                    });
                }
                _ => return Extent::leaf(""),
            },
        };
        let Some(name) = self.resolve(name, namespace, sort, found) else { return Extent::UNRESOLVED };
        let Some(&index) = self.common_indexes.get(&name) else { return Extent::leaf(&name.to_string()) };
        mentioned.push(index);
        self.common_extents.get(index).copied().unwrap_or(Extent::UNRESOLVED)
    }
}
