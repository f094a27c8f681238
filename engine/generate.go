package engine

import "math/bits"

// Generate fills list with the legal moves of pos, captures first. Captures with
// the same start, end and victims are one move. It does not allocate.
func (r *Rules) Generate(pos Position, list *MoveList) {
	list.n = 0
	up, down := pos.headings(pos.kings | r.backJumpers)
	if first := jumps(up, down, pos.waiter, r.empty(pos)); first.any() || r.kingsDiffer(pos) {
		if r.captures(pos, first, list); list.n > 0 && !r.optional {
			return
		}
	}
	r.steps(pos, list)
}

// CanCapture reports whether the side to move has a capture.
func (r *Rules) CanCapture(pos Position) bool {
	if r.kingsDiffer(pos) {
		return r.jumpers(pos) != 0
	}
	up, down := pos.headings(pos.kings | r.backJumpers)
	return jumps(up, down, pos.waiter, r.empty(pos)).any()
}

func (r *Rules) empty(pos Position) Set { return r.squares ^ pos.mover ^ pos.waiter }

// kingsDiffer reports whether pos has a king that is more than a man who goes
// both ways. Where it has none, all moves are found with a few shifts.
func (r *Rules) kingsDiffer(pos Position) bool { return pos.kings&r.specialKings != 0 }

// hops holds, for each of the diagonals, the squares where a hop along it ends.
type hops struct{ up6, up5, down5, down6 Set }

func (h hops) all() Set   { return h.up6 | h.up5 | h.down5 | h.down6 }
func (h hops) any() bool  { return h.all() != 0 }
func (h hops) count() int { return h.up6.Count() + h.up5.Count() + h.down5.Count() + h.down6.Count() }

// headings splits the side to move into the checkers that may go up the board,
// toward Red, and those that may go down. Those in both may do either.
func (p Position) headings(both Set) (up, down Set) {
	white := -Set(p.turn) // all ones or none
	return p.mover & (both | white), p.mover & (both | ^white)
}

// shortSteps returns the steps of one square.
func (r *Rules) shortSteps(pos Position) hops {
	up, down := pos.headings(pos.kings)
	empty := r.empty(pos)
	return hops{up >> 6 & empty, up >> 5 & empty, down << 5 & empty, down << 6 & empty}
}

// jumps returns the jumps over a neighbour.
func jumps(up, down, prey, empty Set) hops {
	return hops{
		(up >> 6 & prey) >> 6 & empty, (up >> 5 & prey) >> 5 & empty,
		(down << 5 & prey) << 5 & empty, (down << 6 & prey) << 6 & empty,
	}
}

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

// steps adds the moves that capture nothing.
func (r *Rules) steps(pos Position, list *MoveList) {
	ends, far := r.shortSteps(pos), r.farRow[pos.turn&1]
	list.addSteps(ends.up6, -6, far&^(pos.kings>>6))
	list.addSteps(ends.up5, -5, far&^(pos.kings>>5))
	list.addSteps(ends.down5, 5, far&^(pos.kings<<5))
	list.addSteps(ends.down6, 6, far&^(pos.kings<<6))
	if !r.flyingKings {
		return
	}
	empty := r.empty(pos)
	for from := range (pos.mover & pos.kings).All() {
		for _, dir := range diagonals {
			for to := (from.Set().step(dir) & empty).step(dir); to&empty != 0; to = to.step(dir) {
				list.add(newMove(from, to.first(), 0, false))
			}
		}
	}
}

// addSteps adds a step along dir to each of ends, with a crown on those in crowning.
func (l *MoveList) addSteps(ends Set, dir int, crowning Set) {
	for ; ends != 0; ends &= ends - 1 {
		to := uint64(bits.TrailingZeros64(uint64(ends)))
		l.add(Move{to<<toShift | (to-uint64(dir))<<fromShift | uint64(crowning>>to&1)*crownBit})
	}
}
