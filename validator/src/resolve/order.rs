//! Puts things after what they depend on, and finds the cycles that prevent it.

/// More cycles than this are not searched for: each search may cross the whole graph.
pub(super) const MOST_CYCLES: usize = 50;

pub(super) struct Order {
    /// Every vertex, after those that it depends on, as far as cycles allow.
    pub sorted: Vec<usize>,
    /// Cycles that share no vertex. Each vertex depends on the next, and the last on the first.
    pub cycles: Vec<Vec<usize>>,
    /// How many at the start of `sorted` depend on no cycle.
    free: usize,
}

/// Each edge is a vertex and one that it depends on. Nothing here recurses, so chains may be of any length.
pub(super) fn order(count: usize, edges: &[(usize, usize)]) -> Order {
    let users = Neighbours::new(count, edges.iter().map(|&(from, to)| (to, from)));
    let needs = std::cell::LazyCell::new(|| Neighbours::new(count, edges.iter().copied()));
    let mut waiting = vec![0; count];
    edges.iter().for_each(|&(from, _)| waiting[from] += 1);
    let mut placed: Vec<bool> = waiting.iter().map(|needs| *needs == 0).collect();
    let mut sorted: Vec<usize> = (0..count).filter(|&vertex| placed[vertex]).collect();
    let (mut next, mut cycles, mut free) = (0, Vec::new(), None);
    loop {
        while let Some(&done) = sorted.get(next) {
            next += 1;
            for &user in users.of(done) {
                waiting[user] -= 1;
                if waiting[user] == 0 && !std::mem::replace(&mut placed[user], true) {
                    sorted.push(user);
                }
            }
        }
        free.get_or_insert(sorted.len());
        let Some(stuck) = placed.iter().position(|placed| !placed).filter(|_| cycles.len() < MOST_CYCLES) else {
            break;
        };
        // Whatever is stuck needs something else that is, so following needs must come round.
        let (mut path, mut position) = (Vec::new(), vec![None; count]);
        let mut at = stuck;
        while position[at].is_none() {
            position[at] = Some(path.len());
            path.push(at);
            at = needs.of(at).iter().copied().find(|&need| !placed[need]).unwrap_or(at);
        }
        let cycle = path.split_off(position[at].unwrap_or(0));
        cycle.iter().for_each(|&vertex| placed[vertex] = true);
        sorted.extend(&cycle);
        cycles.push(cycle);
    }
    sorted.extend((0..count).filter(|&vertex| !placed[vertex]));
    Order { sorted, cycles, free: free.unwrap_or(count) }
}

/// For each vertex, whether it lies on a cycle or on the way from one to another.
pub(super) fn tangled(count: usize, edges: &[(usize, usize)]) -> Vec<bool> {
    let reversed: Vec<_> = edges.iter().map(|&(from, to)| (to, from)).collect();
    let mut tangled = vec![true; count];
    for Order { sorted, free, .. } in [order(count, edges), order(count, &reversed)] {
        sorted[..free].iter().for_each(|&vertex| tangled[vertex] = false);
    }
    tangled
}

/// The ends of each vertex's edges, in one block of memory.
pub(super) struct Neighbours {
    starts: Vec<usize>,
    ends: Vec<usize>,
}

impl Neighbours {
    pub(super) fn new(count: usize, edges: impl DoubleEndedIterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; count + 1];
        edges.clone().for_each(|(from, _)| starts[from] += 1);
        (1..=count).for_each(|at| starts[at] += starts[at - 1]);
        let mut ends = vec![0; starts[count]];
        for (from, to) in edges.rev() {
            starts[from] -= 1;
            ends[starts[from]] = to;
        }
        Self { starts, ends }
    }

    pub(super) fn of(&self, vertex: usize) -> &[usize] {
        &self.ends[self.starts[vertex]..self.starts[vertex + 1]]
    }
}

#[cfg(test)]
mod tests {
    use super::{order, tangled};

    #[test]
    fn needs_come_first() {
        let found = order(4, &[(0, 2), (2, 3), (1, 0), (1, 3)]);
        assert_eq!(found.sorted, [3, 2, 0, 1]);
        assert!(found.cycles.is_empty());
    }

    #[test]
    fn what_only_needs_a_cycle_or_is_needed_by_one_is_not_tangled() {
        assert_eq!(tangled(4, &[(0, 1), (1, 2), (2, 1), (2, 3)]), [false, true, true, false]);
    }

    #[test]
    fn a_cycle_holds_only_its_own_vertices() {
        let found = order(6, &[(0, 1), (1, 2), (2, 1), (3, 4), (4, 5), (5, 3), (5, 0)]);
        assert_eq!(found.cycles, [vec![1, 2], vec![3, 4, 5]]);
        assert_eq!(found.sorted.len(), 6);
    }
}
