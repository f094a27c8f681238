package engine

// mayGoOn returns those ends of jumps from which the checker might jump again.
// Most captures are single jumps, so there are usually none.
func (r *Rules) mayGoOn(pos Position, ends Set) Set {
	empty := r.empty(pos)
	up := (empty<<5&pos.waiter)<<5 | (empty<<6&pos.waiter)<<6
	down := (empty>>5&pos.waiter)>>5 | (empty>>6&pos.waiter)>>6
	if pos.mover&pos.kings|r.backJumpers != 0 {
		return ends & (up | down | r.crownsAndGoesOn)
	}
	if pos.turn == Red {
		up = down
	}
	return ends & up
}

// captures adds the legal captures, given the short jumps.
func (r *Rules) captures(pos Position, first hops, list *MoveList) {
	more := r.mayGoOn(pos, first.all())
	if r.kingsDiffer(pos) || more != 0 && (pos.mover&pos.kings|r.backJumpers != 0 || len(r.priority) > 0) {
		r.hunt(pos, list)
		return
	}
	// One loop serves all four diagonals, as four short ones would be mispredicted.
	ends := [4]Set{first.up6, first.up5, first.down5, first.down6}
	for busy := ends[0].bit() | ends[1].bit()<<1 | ends[2].bit()<<2 | ends[3].bit()<<3; busy != 0; {
		i := busy.first() & 3
		to, dir := ends[i].first(), Square(diagonals[i])
		ends[i] &= ends[i] - 1
		busy ^= (ends[i].bit() ^ 1) << i
		from, victim := to-2*dir, (to - dir).Set()
		if more.Has(to) {
			r.chain(&pos, list, from, to, victim)
		} else {
			list.add(newMove(from, to, victim, r.farRow[pos.turn&1].Has(to) && !pos.kings.Has(from)))
		}
	}
}

// bit returns 1 if the set has a square, and otherwise 0.
func (s Set) bit() Set { return -s >> 63 }

// chain is hunt for the commonest multi-jump: that of a man who captures only
// forwards and may choose freely. No two such routes are the same move.
func (r *Rules) chain(pos *Position, list *MoveList, from, at Square, taken Set) {
	n, empty := list.n, r.empty(*pos)
	for _, dir := range pos.turn.forward() {
		over := at + Square(dir)
		if to := over + Square(dir); pos.waiter>>(over&63)&(empty>>(to&63))&1 != 0 {
			r.chain(pos, list, from, to, taken|over.Set())
		}
	}
	if list.n == n {
		list.add(newMove(from, at, taken, r.farRow[pos.turn&1].Has(at)))
	}
}

// jumpers returns the checkers that can begin a capture.
func (r *Rules) jumpers(pos Position) Set {
	empty := r.empty(pos)
	white, prey := -Set(pos.turn), pos.waiter
	if r.kingsImmune {
		prey &^= pos.kings
	}
	// Jumping backwards from the empty squares finds where jumps start.
	back := jumps(empty, empty, prey, pos.mover&^pos.kings)
	found := (back.down5|back.down6)&(r.backJumpers|white) | (back.up5|back.up6)&(r.backJumpers|^white)
	kings := pos.mover & pos.kings
	if kings == 0 {
		return found
	}
	for _, dir := range diagonals {
		for ray := (empty.step(dir) & pos.waiter).step(dir); ray != 0; ray = (ray & empty).step(dir) {
			if found |= ray & kings; !r.flyingKings {
				break
			}
		}
	}
	return found
}
