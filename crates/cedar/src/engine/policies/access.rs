//! Evaluates policies for a known action and type of resource, with all else unknown.

use cedar_policy_core::ast::{BinaryOp, Effect, Eid, EntityType, EntityUID, Expr, ExprKind, Literal, UnaryOp, Var};
use foldhash::HashSet;

use super::parse::{Policy, parse};
use super::{Faults, scan};
use crate::engine::schema::{SENSITIVE, entity_type_of};
use crate::engine::wording::range_of;
use crate::limits::MAX_ACCESS_STEPS;
use crate::{Access, Check, Inquiry, Location, Outlook, RoleMention};

/// `None` past a limit, or if a policy does not parse.
pub(in crate::engine) fn access(inquiry: &Inquiry) -> Option<Access> {
    let (action_type, role_type) = (entity_type_of("renox", "Action")?, entity_type_of("renox", "Role")?);
    let requests: Vec<Request> =
        inquiry.checks.iter().map(|check| Request::new(check, &action_type)).collect::<Option<_>>()?;
    let mut access = Access { outlooks: vec![Outlook::NoPermit; requests.len()], roles: Vec::new() };
    let (mut faults, mut roles_seen, mut steps) = (Faults::default(), HashSet::default(), 0);
    for (index, file) in inquiry.policies.iter().enumerate() {
        for policy in parse(file, &scan::scan(&file.text).ok()?.ends, &mut faults).ok()? {
            let condition = policy.ast.condition();
            for (request, outlook) in requests.iter().zip(&mut access.outlooks) {
                *outlook = request.outlook(policy.ast.effect(), &condition, &mut steps).max(*outlook);
                if steps > MAX_ACCESS_STEPS {
                    return None;
                }
            }
            let mentions = role_mentions(&policy, &condition, &role_type, index);
            access.roles.extend(mentions.into_iter().filter(|role| roles_seen.insert(role.name.clone())));
        }
    }
    faults.found.is_empty().then_some(access)
}

fn role_mentions(policy: &Policy<'_>, condition: &Expr, role_type: &EntityType, file: usize) -> Vec<RoleMention> {
    let mention = |expr: &Expr| {
        let uid = entity(expr).filter(|uid| uid.entity_type() == role_type)?;
        let Location::File { range, .. } = policy.place(range_of(uid.loc().or(expr.source_loc()))) else { return None };
        Some(RoleMention { name: AsRef::<str>::as_ref(uid.eid()).to_owned(), file, range: range? })
    };
    let mut mentions: Vec<_> = condition.subexpressions().filter_map(mention).collect();
    mentions.sort_by_key(|mention| mention.range);
    mentions
}

fn entity(expr: &Expr) -> Option<&EntityUID> {
    if let ExprKind::Lit(Literal::EntityUID(uid)) = expr.expr_kind() { Some(uid) } else { None }
}

struct Request {
    action: EntityUID,
    group: Option<EntityUID>,
    /// Without one, the action is the resource.
    resource_type: Option<EntityType>,
}

impl Request {
    fn new(check: &Check, action_type: &EntityType) -> Option<Request> {
        let uid = |name: &str| EntityUID::from_components(action_type.clone(), Eid::new(name), None);
        let resource_type = match &check.resource {
            Some(entity) => Some(entity_type_of(&entity.owner, &entity.name)?),
            None => None,
        };
        Some(Request { action: uid(&check.action), group: check.is_sensitive.then(|| uid(SENSITIVE)), resource_type })
    }

    fn outlook(&self, effect: Effect, condition: &Expr, steps: &mut u64) -> Outlook {
        let mut truth = |knows_resource| Evaluation { request: self, knows_resource, steps }.truth(condition);
        match (effect, truth(true)) {
            (Effect::Forbid, Some(true)) => Outlook::Forbidden,
            (Effect::Permit, None | Some(true)) => Outlook::Possible,
            (Effect::Permit, _) if truth(false) != Some(false) => Outlook::OtherResources,
            _ => Outlook::NoPermit,
        }
    }
}

struct Evaluation<'a> {
    request: &'a Request,
    knows_resource: bool,
    steps: &'a mut u64,
}

impl Evaluation<'_> {
    /// `None` if it depends on what is unknown. The scan has bounded the depth.
    fn truth(&mut self, expr: &Expr) -> Option<bool> {
        *self.steps += 1;
        match expr.expr_kind() {
            ExprKind::Lit(Literal::Bool(value)) => Some(*value),
            ExprKind::And { left, right } => self.either(left, right, false),
            ExprKind::Or { left, right } => self.either(left, right, true),
            ExprKind::UnaryApp { op: UnaryOp::Not, arg } => self.truth(arg).map(|value| !value),
            ExprKind::If { test_expr, then_expr, else_expr } => match self.truth(test_expr) {
                Some(test) => self.truth(if test { then_expr } else { else_expr }),
                None => self.truth(then_expr).filter(|&value| self.truth(else_expr) == Some(value)),
            },
            ExprKind::Is { expr, entity_type } => Some(self.type_of(expr)? == entity_type),
            ExprKind::BinaryApp { op: BinaryOp::Eq, arg1, arg2 } => {
                self.equals(arg1, arg2).or_else(|| self.equals(arg2, arg1))
            }
            ExprKind::BinaryApp { op: BinaryOp::In, arg1, arg2 } if self.is_action(arg1) => match arg2.expr_kind() {
                ExprKind::Set(groups) => {
                    *self.steps += groups.len() as u64;
                    groups.iter().try_fold(false, |found, group| Some(self.is_in(group)? || found))
                }
                _ => self.is_in(arg2),
            },
            _ => None,
        }
    }

    /// `&&` or `||`, which one operand settles by being `decisive`.
    fn either(&mut self, left: &Expr, right: &Expr, decisive: bool) -> Option<bool> {
        let left = self.truth(left);
        if left == Some(decisive) {
            return left;
        }
        self.truth(right).filter(|&right| right == decisive || left.is_some())
    }

    fn is_resource(&self, expr: &Expr) -> bool {
        self.knows_resource && matches!(expr.expr_kind(), ExprKind::Var(Var::Resource))
    }

    fn is_action(&self, expr: &Expr) -> bool {
        matches!(expr.expr_kind(), ExprKind::Var(Var::Action))
            || self.is_resource(expr) && self.request.resource_type.is_none()
    }

    fn type_of(&self, expr: &Expr) -> Option<&EntityType> {
        if self.is_action(expr) {
            return Some(self.request.action.entity_type());
        }
        self.request.resource_type.as_ref().filter(|_| self.is_resource(expr))
    }

    fn equals(&self, variable: &Expr, literal: &Expr) -> Option<bool> {
        let uid = entity(literal)?;
        if self.is_action(variable) {
            return Some(*uid == self.request.action);
        }
        (self.type_of(variable)? != uid.entity_type()).then_some(false)
    }

    fn is_in(&self, group: &Expr) -> Option<bool> {
        entity(group).map(|uid| *uid == self.request.action || Some(uid) == self.request.group.as_ref())
    }
}
