//! Chooses the requests that a policy is type-checked for.
//!
//! Cedar checks each policy for every action, principal type and resource type of the schema. Where the scope
//! excludes a request it reads no further, and requests that the conditions cannot tell apart give the same errors.
//! Leaving those out keeps the verdict, and makes the cost of an ordinary policy independent of the schema's size.

use std::collections::BTreeSet;

use cedar_policy_core::ast::{
    ActionConstraint, EntityReference, EntityType, EntityUID, Expr, ExprKind, Literal, PrincipalOrResourceConstraint,
    Template, Var,
};
use cedar_policy_core::validator::ValidatorSchema;
use cedar_policy_core::validator::types::{RequestEnv, Type};
use foldhash::{HashMap, HashSet};

use super::cost::{Budget, Spent};

/// The actions of a schema, in the order of their names.
pub(super) struct Actions<'a> {
    schema: &'a ValidatorSchema,
    list: Vec<Action<'a>>,
    indexes: HashMap<&'a EntityUID, usize>,
}

struct Action<'a> {
    uid: &'a EntityUID,
    principals: Vec<&'a EntityType>,
    resources: Vec<&'a EntityType>,
    context: &'a Type,
    /// The actions that are `in` it, itself aside.
    members: Vec<usize>,
    /// Actions of one class differ in nothing but their name.
    class: usize,
}

/// One action with the principal and resource types that a policy's scope lets through.
pub(super) struct Requests<'a> {
    action: &'a EntityUID,
    context: &'a Type,
    pub principals: Vec<&'a EntityType>,
    pub resources: Vec<&'a EntityType>,
}

impl<'a> Requests<'a> {
    pub fn count(&self) -> u64 {
        self.principals.len() as u64 * self.resources.len() as u64
    }

    pub fn iter(&self) -> impl Iterator<Item = RequestEnv<'a>> + '_ {
        self.principals.iter().flat_map(move |principal| {
            self.resources.iter().map(move |resource| RequestEnv::DeclaredAction {
                principal,
                action: self.action,
                resource,
                context: self.context,
                principal_slot: None,
                resource_slot: None,
            })
        })
    }
}

impl<'a> Actions<'a> {
    pub fn new(schema: &'a ValidatorSchema) -> Actions<'a> {
        let mut declared: Vec<_> = schema.action_ids().filter_map(|action| Some((action, action.context()?))).collect();
        declared.sort_by_key(|(action, _)| action.name());
        let indexes: HashMap<_, _> = declared.iter().enumerate().map(|(i, (action, _))| (action.name(), i)).collect();
        let mut groups: HashMap<&EntityUID, Vec<usize>> = HashMap::default();
        for (index, (action, _)) in declared.iter().enumerate() {
            action.descendants().for_each(|member| groups.entry(member).or_default().push(index));
        }

        let mut classes = HashMap::default();
        let mut list = Vec::new();
        for (action, context) in declared {
            let uid = action.name();
            let principals = sorted(action.principals());
            let resources = sorted(action.resources());
            let members: Vec<_> = action.descendants().filter_map(|member| indexes.get(member).copied()).collect();
            let as_group = (!members.is_empty()).then_some(uid);
            let traits =
                (uid.entity_type(), as_group, groups.remove(uid), principals.clone(), resources.clone(), context);
            let class = *classes.entry(traits).or_insert(list.len());
            list.push(Action { uid, principals, resources, context, members, class });
        }
        Actions { schema, list, indexes }
    }

    pub fn uids(&self) -> impl ExactSizeIterator<Item = &'a EntityUID> + '_ {
        self.list.iter().map(|action| action.uid)
    }

    pub fn member_count(&self, uid: &EntityUID) -> usize {
        self.find(uid).map_or(0, |(_, action)| action.members.len())
    }

    /// Nothing, if the scope excludes every request.
    pub fn requests_for(&self, policy: &Template, budget: &mut Budget) -> Result<Vec<Requests<'a>>, Spent> {
        let mentions = Mentions::of(policy);
        let mut resource_scope = policy.resource_constraint().as_inner();
        let actions = match policy.action_constraint() {
            // Such a list is a type error, which Cedar meets before it looks at the resource.
            ActionConstraint::In(uids) if !is_of_one_type(uids.iter().map(|uid| uid.entity_type())) => {
                resource_scope = &PrincipalOrResourceConstraint::Any;
                self.in_scope(&ActionConstraint::Any, budget)?
            }
            scope => self.in_scope(scope, budget)?,
        };

        let mut classes = HashSet::default();
        let mut chosen = Vec::new();
        for action in actions {
            if !mentions.actions.contains(action.uid) && !classes.insert(action.class) {
                continue;
            }
            budget.spend_on_lookups(action.principals.len() + action.resources.len())?;
            let principal_scope = policy.principal_constraint().as_inner();
            let principals = self.admitted(&action.principals, principal_scope, mentions.principal);
            let resources = self.admitted(&action.resources, resource_scope, mentions.resource);
            if !principals.is_empty() && !resources.is_empty() {
                chosen.push(Requests { action: action.uid, context: action.context, principals, resources });
            }
        }
        Ok(chosen)
    }

    /// Whether the scope has `==` for the principal, and for the resource, where only `in` could match.
    pub fn would_in_fix(&self, policy: &Template, budget: &mut Budget) -> Result<(bool, bool), Spent> {
        let actions = self.in_scope(policy.action_constraint(), budget)?;
        budget.spend_on_lookups(actions.iter().map(|action| action.principals.len() + action.resources.len()).sum())?;
        let would_fix = |scope: &PrincipalOrResourceConstraint, types: Vec<&EntityType>| match scope {
            PrincipalOrResourceConstraint::Eq(EntityReference::EUID(uid)) => {
                !types.contains(&uid.entity_type()) && types.iter().any(|ty| self.may_be_in(ty, uid))
            }
            _ => false,
        };
        let principals = actions.iter().flat_map(|action| &action.principals).copied().collect();
        let resources = actions.iter().flat_map(|action| &action.resources).copied().collect();
        Ok((
            would_fix(policy.principal_constraint().as_inner(), principals),
            would_fix(policy.resource_constraint().as_inner(), resources),
        ))
    }

    fn find(&self, uid: &EntityUID) -> Option<(usize, &Action<'a>)> {
        let index = *self.indexes.get(uid)?;
        Some((index, self.list.get(index)?))
    }

    fn in_scope(&self, scope: &ActionConstraint, budget: &mut Budget) -> Result<Vec<&Action<'a>>, Spent> {
        Ok(match scope {
            ActionConstraint::Eq(uid) => self.find(uid).map(|(_, action)| action).into_iter().collect(),
            ActionConstraint::In(uids) => {
                let mut indexes = BTreeSet::new();
                for (index, action) in uids.iter().filter_map(|uid| self.find(uid)) {
                    budget.spend_on_lookups(action.members.len())?;
                    indexes.insert(index);
                    indexes.extend(&action.members);
                }
                indexes.into_iter().filter_map(|index| self.list.get(index)).collect()
            }
            _ => {
                budget.spend_on_lookups(self.list.len())?;
                self.list.iter().collect()
            }
        })
    }

    /// The types that a scope lets through. One stands for all if the conditions do not mention the variable.
    fn admitted(
        &self,
        types: &[&'a EntityType],
        scope: &PrincipalOrResourceConstraint,
        is_mentioned: bool,
    ) -> Vec<&'a EntityType> {
        use PrincipalOrResourceConstraint::{Eq, In, Is, IsIn};
        let admits = |ty: &&EntityType| match scope {
            Eq(EntityReference::EUID(uid)) => *ty == uid.entity_type(),
            In(EntityReference::EUID(uid)) => self.may_be_in(ty, uid),
            Is(wanted) => *ty == wanted.as_ref(),
            IsIn(wanted, EntityReference::EUID(uid)) => *ty == wanted.as_ref() && self.may_be_in(ty, uid),
            _ => true,
        };
        types.iter().copied().filter(admits).take(if is_mentioned { usize::MAX } else { 1 }).collect()
    }

    fn may_be_in(&self, ty: &EntityType, parent: &EntityUID) -> bool {
        let parent = parent.entity_type();
        ty == parent || self.schema.get_entity_type(parent).is_some_and(|parent| parent.has_descendant_entity_type(ty))
    }
}

/// What the `when` and `unless` of a policy can tell requests apart by.
#[derive(Default)]
struct Mentions<'a> {
    principal: bool,
    resource: bool,
    actions: HashSet<&'a EntityUID>,
}

impl<'a> Mentions<'a> {
    fn of(policy: &'a Template) -> Mentions<'a> {
        let mut mentions = Mentions::default();
        for expr in policy.non_scope_constraints().into_iter().flat_map(Expr::subexpressions) {
            match expr.expr_kind() {
                ExprKind::Var(Var::Principal) => mentions.principal = true,
                ExprKind::Var(Var::Resource) => mentions.resource = true,
                ExprKind::Lit(Literal::EntityUID(uid)) if uid.is_action() => mentions.actions.extend([uid.as_ref()]),
                _ => {}
            }
        }
        mentions
    }
}

fn sorted<'a>(types: impl Iterator<Item = &'a EntityType>) -> Vec<&'a EntityType> {
    let mut types: Vec<_> = types.collect();
    types.sort_unstable();
    types
}

fn is_of_one_type<'a>(mut types: impl Iterator<Item = &'a EntityType>) -> bool {
    types.next().is_some_and(|first| types.all(|ty| ty == first))
}
