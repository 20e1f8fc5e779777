//! The schema as it would be under each guess at the attributes whose type is unknown.

use std::sync::Arc;

use cedar_policy_core::validator::types::{AttributeType, Attributes, Type};
use cedar_policy_core::validator::{ValidatorEntityType, ValidatorSchema};

use crate::engine::schema::Schema;

/// The schemas beside the real one, where such attributes are strings.
pub(super) struct Guesses {
    /// The other types that a column can have.
    pub columns: [ValidatorSchema; 2],
    /// Cedar's bottom type fits wherever it stands, as if each attribute had just the type that the policy expects.
    pub fitting: ValidatorSchema,
}

impl Guesses {
    pub fn new(schema: &Schema) -> Guesses {
        Guesses {
            columns: [Type::primitive_long(), Type::primitive_boolean()].map(|guess| retyped(schema, guess)),
            fitting: retyped(schema, Type::Never),
        }
    }
}

fn retyped(schema: &Schema, guess: Type) -> ValidatorSchema {
    let guess = AttributeType::required_attribute(Arc::new(guess));
    let entity_types = schema.cedar.entity_types().map(|entity| {
        let Some(unknown) = schema.unknown.get(entity.name()) else { return entity.clone() };
        let attributes = (entity.attributes().iter())
            .map(|(name, ty)| (name.clone(), if unknown.contains(name.as_str()) { guess.clone() } else { ty.clone() }));
        ValidatorEntityType::new_standard(
            entity.name().clone(),
            entity.descendants.iter().cloned(),
            Attributes::with_attributes(attributes),
            entity.open_attributes(),
            None,
            None,
        )
    });
    ValidatorSchema::new(entity_types, schema.cedar.action_ids().cloned())
}
