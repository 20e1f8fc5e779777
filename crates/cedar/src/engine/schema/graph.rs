//! Orders declarations that refer to one another.

/// The nodes, each after all that it has an edge to; or else a node on a cycle.
pub(super) fn dependencies_first(edges: &[Vec<usize>]) -> Result<Vec<usize>, usize> {
    #[derive(Clone, Copy)]
    enum Visit {
        Never,
        Open,
        Done,
    }

    let mut visits = vec![Visit::Never; edges.len()];
    let mut order = Vec::with_capacity(edges.len());
    // Each node is on the stack twice: to enter it and, under its edges, to leave it.
    let mut stack: Vec<_> = (0..edges.len()).rev().map(|node| (node, false)).collect();
    while let Some((node, is_leaving)) = stack.pop() {
        let Some((visit, targets)) = visits.get_mut(node).zip(edges.get(node)) else { continue };
        match visit {
            Visit::Never => {
                *visit = Visit::Open;
                stack.push((node, true));
                stack.extend(targets.iter().rev().map(|&target| (target, false)));
            }
            Visit::Open if is_leaving => {
                *visit = Visit::Done;
                order.push(node);
            }
            Visit::Open => return Err(node),
            Visit::Done => {}
        }
    }
    Ok(order)
}
