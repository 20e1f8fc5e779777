//! The merged schema: the platform's part, a part for each `authz` block, and the app's own file.

mod audit;
mod generate;
mod graph;
mod merge;
mod scan;
mod types;

use cedar_policy_core::ast::{EntityType, Name, UnreservedId};
use cedar_policy_core::extensions::Extensions;
use cedar_policy_core::validator::json_schema::{CommonTypeId, Fragment, NamespaceDefinition};
use cedar_policy_core::validator::{RawName, ValidatorSchema, ValidatorSchemaFragment};
use foldhash::{HashMap, HashSet};

pub(super) use self::generate::SENSITIVE;
use super::wording::labelled_ranges;
use crate::{Diagnostic, DiagnosticKind, Job, Location, SourceFile};

type Declarations = Fragment<RawName>;
type Namespace = NamespaceDefinition<RawName>;

/// The attributes whose type the SQL left unknown. In the schema they are strings.
pub(super) type UnknownAttributes = HashMap<EntityType, HashSet<String>>;

/// The declarations of all parts, checked and within the limits.
pub(super) struct Merged<'a> {
    declarations: Declarations,
    app_schema: Option<&'a SourceFile>,
    unknown: UnknownAttributes,
    largest_type: u64,
}

/// The merged schema, ready to validate policies.
pub(super) struct Schema {
    pub cedar: ValidatorSchema,
    pub unknown: UnknownAttributes,
    /// Parts of the largest type that an expression can take from the app's schema.
    pub largest_type: u64,
}

/// Adds the faults to `found`, and gives nothing if one of them is an error.
pub(super) fn merge<'a>(job: &'a Job, found: &mut Vec<Diagnostic>) -> Option<Merged<'a>> {
    let mut faults = Vec::new();
    let merged = merge::merge(job, &mut faults);
    faults.sort_by(|a, b| (&a.place, &a.reason).cmp(&(&b.place, &b.reason)));
    // A declaration of several names repeats its faults.
    faults.dedup();
    let is_sound = faults.iter().all(|fault| fault.warning);
    found.append(&mut faults);
    merged.filter(|_| is_sound)
}

impl Merged<'_> {
    pub fn to_text(&self) -> String {
        self.declarations.to_string()
    }

    pub fn build(self, found: &mut Vec<Diagnostic>) -> Option<Schema> {
        let built = match ValidatorSchemaFragment::from_schema_fragment(self.declarations) {
            Ok(fragment) => ValidatorSchema::from_schema_fragments([fragment], Extensions::all_available()),
            Err(error) => Err(error),
        };
        match built {
            Ok(cedar) => Some(Schema { cedar, unknown: self.unknown, largest_type: self.largest_type }),
            Err(error) => {
                let place = self.app_schema.map_or(Location::Whole, |file| file.place(labelled_ranges(&error).next()));
                found.push(Diagnostic::from_cedar(DiagnosticKind::SchemaInvalid, &error, place));
                None
            }
        }
    }
}

/// The type of this name in an owner's namespace.
pub(super) fn entity_type_of(owner: &str, name: &str) -> Option<EntityType> {
    Some(Name::unqualified_name(generate::id(name)?).qualify_with_name(Some(&generate::namespace_of(owner)?)).into())
}

/// `Namespace::name`, or the bare name outside any namespace.
fn full_name(namespace: Option<&Name>, name: &str) -> String {
    namespace.map_or_else(|| name.to_owned(), |namespace| format!("{namespace}::{name}"))
}

fn full_action_name(namespace: Option<&Name>, name: &str) -> String {
    format!("{}::\"{}\"", full_name(namespace, "Action"), name.escape_debug())
}

/// Whether the namespace has an entity type or a common type of this name.
fn declares_type(namespace: &Namespace, name: &UnreservedId) -> bool {
    namespace.entity_types.contains_key(name)
        || namespace.common_types.contains_key(&CommonTypeId::unchecked(name.clone()))
}
