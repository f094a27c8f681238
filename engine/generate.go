package engine

// Generate fills list with the legal moves of pos, captures first. Captures with
// the same start, end and victims are one move. It does not allocate.
func (r *Rules) Generate(pos Position, list *MoveList) {
	list.n = 0
	if jumpers := r.jumpers(pos); jumpers != 0 {
		h := hunt{rules: r, pos: pos, list: list}
		h.run(jumpers)
		if !r.optional {
			return
		}
	}
	r.steps(pos, list)
}

// CanCapture reports whether the side to move has a capture.
func (r *Rules) CanCapture(pos Position) bool { return r.jumpers(pos) != 0 }

func (r *Rules) empty(pos Position) Set { return r.squares &^ (pos.mover | pos.waiter) }

// jumpers returns the checkers that can begin a capture.
func (r *Rules) jumpers(pos Position) (found Set) {
	empty := r.empty(pos)
	for _, dir := range diagonals {
		open := pos.waiter & empty.step(-dir)
		if r.menCaptureBack || (dir > 0) == (pos.turn == Red) {
			prey := open
			if r.kingsImmune {
				prey &^= pos.kings
			}
			found |= prey.step(-dir) & pos.mover
		}
		for ray := open.step(-dir); ray != 0; ray = (ray & empty).step(-dir) {
			found |= ray & pos.mover & pos.kings
			if !r.flyingKings {
				break
			}
		}
	}
	return found
}

// steps adds the moves that capture nothing.
func (r *Rules) steps(pos Position, list *MoveList) {
	empty, far := r.empty(pos), r.farRow[pos.turn&1]
	for _, dir := range pos.turn.forward() {
		for to := range ((pos.mover &^ pos.kings).step(dir) & empty).All() {
			list.add(newMove(to-Square(dir), to, 0, far.Has(to)))
		}
	}
	for from := range (pos.mover & pos.kings).All() {
		for _, dir := range diagonals {
			for to := from.Set().step(dir); to&empty != 0; to = to.step(dir) {
				list.add(newMove(from, to.first(), 0, false))
				if !r.flyingKings {
					break
				}
			}
		}
	}
}
