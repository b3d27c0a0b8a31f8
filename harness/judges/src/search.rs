//! Shortest paths through the states of a puzzle.

use std::collections::BTreeMap;

/// The states reached so far, each with its cost and the way to it.
///
/// ```
/// use judges::Search;
///
/// // From 1 to 10, by doubling or adding one.
/// let moves = |n: usize| [2 * n, n + 1].into_iter().filter(|&next| next <= 10);
/// let search = Search::new(11, |n| n).breadth_first([1], moves, |n| n == 10);
/// assert_eq!(search.goal_cost(), Some(4));
/// assert_eq!(search.path(10), Some(vec![1, 2, 4, 5, 10]));
/// ```
#[derive(Debug)]
pub struct Search<State, Number> {
    number: Number,
    /// For each state's number, its place in `visits` plus one, or 0 if it is not reached.
    places: Vec<u32>,
    visits: Vec<Visit<State>>,
    goal: Option<State>,
}

#[derive(Clone, Copy, Debug)]
struct Visit<State> {
    state: State,
    cost: usize,
    /// The place in `visits` of the state before it.
    parent: Option<u32>,
}

impl<State: Copy, Number: Fn(State) -> usize> Search<State, Number> {
    /// Prepares one search. `number` must give each state its own number below `states`.
    pub fn new(states: usize, number: Number) -> Self {
        assert!(u32::try_from(states).is_ok(), "too many states to search");
        Self { number, places: vec![0; states], visits: Vec::new(), goal: None }
    }

    /// Searches with every move costing 1, until a goal is reached or no state is left.
    pub fn breadth_first<Moves: IntoIterator<Item = State>>(
        mut self,
        starts: impl IntoIterator<Item = State>,
        moves: impl Fn(State) -> Moves,
        is_goal: impl Fn(State) -> bool,
    ) -> Self {
        for state in starts {
            self.visit(Visit { state, cost: 0, parent: None });
        }
        let mut place = 0;
        while let Some(&Visit { state, cost, .. }) = self.visits.get(place as usize) {
            if is_goal(state) {
                self.goal = Some(state);
                break;
            }
            moves(state).into_iter().for_each(|state| {
                self.visit(Visit { state, cost: cost + 1, parent: Some(place) });
            });
            place += 1;
        }
        self
    }

    /// Dijkstra's search: as [`Search::breadth_first`], where each start and move has a cost.
    pub fn cheapest_first<Moves: IntoIterator<Item = (State, usize)>>(
        mut self,
        starts: impl IntoIterator<Item = (State, usize)>,
        moves: impl Fn(State) -> Moves,
        is_goal: impl Fn(State) -> bool,
    ) -> Self {
        let mut offers =
            Offers { lowest: vec![usize::MAX; self.places.len()], by_cost: BTreeMap::new() };
        for (state, cost) in starts {
            offers.make((self.number)(state), Visit { state, cost, parent: None });
        }
        while let Some((_, cheapest)) = offers.by_cost.pop_first() {
            for visit in cheapest {
                let parent = Some(self.visits.len() as u32);
                if !self.visit(visit) {
                    continue;
                }
                if is_goal(visit.state) {
                    self.goal = Some(visit.state);
                    return self;
                }
                moves(visit.state).into_iter().for_each(|(state, price)| {
                    let cost = visit.cost + price;
                    offers.make((self.number)(state), Visit { state, cost, parent });
                });
            }
        }
        self
    }

    /// The goal at which the search stopped, which is a cheapest one.
    pub fn goal(&self) -> Option<State> {
        self.goal
    }

    /// The cost of [`Search::goal`].
    pub fn goal_cost(&self) -> Option<usize> {
        self.cost(self.goal?)
    }

    /// The lowest cost of `state`, if the search reached it.
    pub fn cost(&self, state: State) -> Option<usize> {
        Some(self.visit_of(state)?.cost)
    }

    /// The states of a cheapest way from a start to `state`, both included.
    pub fn path(&self, state: State) -> Option<Vec<State>> {
        let parent = |visit: &&Visit<State>| Some(&self.visits[visit.parent? as usize]);
        let backwards = std::iter::successors(Some(self.visit_of(state)?), parent);
        let mut path: Vec<State> = backwards.map(|visit| visit.state).collect();
        path.reverse();
        Some(path)
    }

    /// Every state reached, with its cost, cheapest first.
    pub fn reached(&self) -> impl Iterator<Item = (State, usize)> {
        self.visits.iter().map(|visit| (visit.state, visit.cost))
    }

    fn visit_of(&self, state: State) -> Option<&Visit<State>> {
        let place = self.places[(self.number)(state)].checked_sub(1)?;
        Some(&self.visits[place as usize])
    }

    /// Keeps the visit if it is the state's first, and says whether it was.
    fn visit(&mut self, visit: Visit<State>) -> bool {
        let place = &mut self.places[(self.number)(visit.state)];
        let first = *place == 0;
        if first {
            self.visits.push(visit);
            *place = self.visits.len() as u32;
        }
        first
    }
}

/// Dijkstra's queue. Puzzles have few distinct costs, so grouping by cost beats a heap.
struct Offers<State> {
    lowest: Vec<usize>,
    by_cost: BTreeMap<usize, Vec<Visit<State>>>,
}

impl<State> Offers<State> {
    fn make(&mut self, number: usize, visit: Visit<State>) {
        if visit.cost < self.lowest[number] {
            self.lowest[number] = visit.cost;
            self.by_cost.entry(visit.cost).or_default().push(visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    const NODES: usize = 7;
    type Prices = [[Option<usize>; NODES]; NODES];

    fn assert_cheapest(search: &Search<usize, impl Fn(usize) -> usize>, prices: &Prices) {
        // Bellman and Ford's method, which shares nothing with the search.
        let mut costs = [None; NODES];
        costs[0] = Some(0);
        for edge in (0..NODES * NODES).cycle().take(NODES.pow(3)) {
            let (from, to) = (edge / NODES, edge % NODES);
            let offer = costs[from].zip(prices[from][to]).map(|(cost, price)| cost + price);
            costs[to] = costs[to].into_iter().chain(offer).min();
        }
        for (node, cost) in costs.into_iter().enumerate() {
            assert_eq!(search.cost(node), cost);
            let paid = search.path(node).map(|path| {
                assert_eq!((path[0], path[path.len() - 1]), (0, node));
                path.windows(2).map(|edge| prices[edge[0]][edge[1]].unwrap()).sum()
            });
            assert_eq!(paid, cost);
        }
    }

    #[test]
    fn costs_and_paths_are_the_cheapest() {
        for seed in 0..500 {
            let mut dice = Dice::new(seed, 0);
            let prices: Prices = [[(); NODES]; NODES]
                .map(|row| row.map(|()| dice.chance(30).then(|| dice.between(0, 5))));
            let edges =
                |from: usize| (0..NODES).filter_map(move |to| Some((to, prices[from][to]?)));
            let new = || Search::new(NODES, |node| node);
            assert_cheapest(&new().cheapest_first([(0, 0)], edges, |_| false), &prices);

            let moves = |from| edges(from).map(|(to, _)| to);
            let ones = prices.map(|row| row.map(|price| price.and(Some(1))));
            assert_cheapest(&new().breadth_first([0], moves, |_| false), &ones);
        }
    }
}
