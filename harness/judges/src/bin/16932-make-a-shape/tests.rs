use super::*;

#[test]
fn the_reference_agrees_with_changing_each_cell_and_measuring() {
    for sides in [[2, 2], [2, 5], [5, 2], [3, 3]] {
        for bits in 1..(1 << (sides[0] * sides[1])) - 1 {
            let with = |bits: usize| {
                Grid::from_fn(sides, |cell| b"01"[bits >> (cell.row * sides[1] + cell.column) & 1])
            };
            let largest_shape = |grid: Grid| {
                grid.find(ONE).map(|one| grid.walk(&[one], ZERO).reached().count()).max()
            };
            let grid = with(bits);
            let best =
                (0..grid.area()).filter_map(|bit| largest_shape(with(bits ^ (1 << bit)))).max();
            assert_eq!(MakeAShape::solve(&grid), format!("{}\n", best.unwrap()), "{grid}");
        }
    }
}
