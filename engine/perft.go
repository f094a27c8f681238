package engine

// Perft counts the sequences of depth moves from pos, the usual check on a move generator.
func (r *Rules) Perft(pos Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var list MoveList
	r.Generate(pos, &list)
	if depth == 1 {
		return uint64(list.n)
	}
	var n uint64
	for _, m := range list.Moves() {
		n += r.Perft(pos.Play(m), depth-1)
	}
	return n
}
