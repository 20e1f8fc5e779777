//! Routes that answer the same requests.

use super::Facts;
use crate::model::manifest::{Method, Route};

/// Two routes, by position, that answer one method for the same URLs.
pub(crate) struct Conflict {
    pub earlier: usize,
    pub later: usize,
    pub method: Method,
}

impl Facts<'_> {
    pub(crate) fn conflicts(&self) -> &[Conflict] {
        self.conflicts
            .get_or_init(|| self.manifest.as_ref().map_or_else(Vec::new, |manifest| find_conflicts(&manifest.routes)))
    }
}

fn find_conflicts(routes: &[Route]) -> Vec<Conflict> {
    let mut claims = foldhash::HashMap::<String, [Option<u32>; 7]>::default();
    claims.reserve(routes.len());
    let mut conflicts: Vec<Conflict> = Vec::new();
    for (later, route) in routes.iter().enumerate() {
        let Some(shape) = route.shape() else { continue };
        let claimants = claims.entry(shape).or_default();
        let own_start = conflicts.len();
        for &method in route.methods() {
            let Some(claimant) = claimants.get_mut(method as usize) else { continue };
            let earlier = *claimant.get_or_insert(later as u32) as usize;
            // Two routes conflict once, however many methods they share.
            if earlier != later && conflicts.iter().skip(own_start).all(|conflict| conflict.earlier != earlier) {
                conflicts.push(Conflict { earlier, later, method });
            }
        }
    }
    conflicts
}
