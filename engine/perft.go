package engine

// Perft counts the sequences of depth moves from pos, the usual check on a move
// generator. The moves of the last ply are counted without being played.
func (r *Rules) Perft(pos Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	lists := make([]MoveList, depth)
	if depth == 1 {
		return uint64(r.countMoves(pos, &lists[0]))
	}
	return r.perft(pos, lists)
}

// perft takes a list for each ply that is left, of which there are at least two.
func (r *Rules) perft(pos Position, lists []MoveList) (n uint64) {
	r.Generate(pos, &lists[0])
	if len(lists) == 2 {
		for _, m := range lists[0].Moves() {
			n += uint64(r.countMoves(pos.Play(m), &lists[1]))
		}
		return n
	}
	for _, m := range lists[0].Moves() {
		n += r.perft(pos.Play(m), lists[1:])
	}
	return n
}

// countMoves is Generate for the length alone: where Generate would turn each
// bit of a set into a move, it counts the bits.
func (r *Rules) countMoves(pos Position, scratch *MoveList) int {
	if !r.kingsDiffer(pos) {
		up, down := pos.headings(pos.kings | r.backJumpers)
		first := jumps(up, down, pos.waiter, r.empty(pos))
		if !first.any() {
			return r.shortSteps(pos).count()
		}
		if !r.optional {
			if r.mayGoOn(pos, first.all()) == 0 {
				return first.count()
			}
			scratch.n = 0
			r.captures(pos, first, scratch)
			return scratch.n
		}
	}
	r.Generate(pos, scratch)
	return scratch.n
}
