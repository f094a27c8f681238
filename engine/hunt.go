package engine

import "slices"

// maxVictims is the number of squares off the edge of the largest board.
const maxVictims = 32

// hunt walks every capture of a position and keeps those of the highest rank:
// as moves in list or, when that is nil, in routes.
type hunt struct {
	rules  *Rules
	pos    Position
	list   *MoveList
	routes *[]Route
	best   uint64

	// The capture being walked. Victims stay on the board until it ends, so
	// empty does not change, and it includes the square that the checker left.
	from      Square
	empty     Set
	crownedAt int
	landings  [maxVictims]Square
	victims   [maxVictims]Square
}

// hunt adds the legal captures, whatever they are like.
func (r *Rules) hunt(pos Position, list *MoveList) {
	if jumpers := r.jumpers(pos); jumpers != 0 {
		h := hunt{rules: r, pos: pos, list: list}
		h.run(jumpers)
	}
}

func (h *hunt) run(jumpers Set) {
	for ; jumpers != 0; jumpers &= jumpers - 1 {
		h.from = jumpers.first()
		at := h.from.Set()
		h.empty = h.rules.empty(h.pos) | at
		if h.pos.kings&at != 0 {
			h.king(at, 0, 0, 0)
		} else {
			h.man(at, 0, 0)
		}
	}
}

// man follows each jump of a man that stands on at with n victims taken.
// It reports whether there was one.
func (h *hunt) man(at, taken Set, n int) (jumped bool) {
	r := h.rules
	prey, dirs := h.pos.waiter&^taken, h.pos.turn.forward()
	if r.kingsImmune {
		prey &^= h.pos.kings
	}
	if r.menCaptureBack {
		dirs = diagonals[:]
	}
	for _, dir := range dirs {
		victim := at.step(dir) & prey
		to := victim.step(dir) & h.empty
		if to == 0 {
			continue
		}
		jumped = true
		h.victims[n], h.landings[n] = victim.first(), to.first()
		all := taken | victim
		if to&r.farRow[h.pos.turn&1] == 0 {
			if !h.man(to, all, n+1) {
				h.end(all, n+1)
			}
			continue
		}
		if r.crowning == CrownAtEnd && h.man(to, all, n+1) {
			continue
		}
		h.crownedAt = n + 1
		if r.crowning != CrownAndGoOn || !h.king(to, all, n+1, 0) {
			h.end(all, n+1)
		}
		h.crownedAt = 0
	}
	return jumped
}

// king is man for a king. It leaves out the direction skip.
func (h *hunt) king(at, taken Set, n, skip int) (jumped bool) {
	flying := h.rules.flyingKings
	for _, dir := range diagonals {
		victim := at.step(dir)
		for flying && victim&h.empty != 0 {
			victim = victim.step(dir)
		}
		first := (victim & h.pos.waiter &^ taken).step(dir) & h.empty
		if first == 0 || dir == skip {
			continue
		}
		jumped = true
		h.victims[n] = victim.first()

		// The king must land where it can go on, if there is such a square.
		goesOn, straight := false, 0
		for to := first; to != 0; to = h.beyond(to, dir) {
			h.landings[n] = to.first()
			goesOn = h.king(to, taken|victim, n+1, straight) || goesOn
			if h.list != nil {
				straight = dir // going straight on from a later landing is the same move
			}
		}
		for to := first; to != 0 && !goesOn; to = h.beyond(to, dir) {
			h.landings[n] = to.first()
			h.end(taken|victim, n+1)
		}
	}
	return jumped
}

// beyond returns the next square where a king could land instead of at, if any.
func (h *hunt) beyond(at Set, dir int) Set {
	if !h.rules.flyingKings {
		return 0
	}
	return at.step(dir) & h.empty
}

// end records the capture that has been walked, unless a better one is known.
func (h *hunt) end(taken Set, n int) {
	var rank uint64
	for _, test := range h.rules.priority {
		bits, score := test.score(h.pos, h.from, h.victims[:n])
		rank = rank<<bits | score
	}
	if rank < h.best {
		return
	}
	better := rank > h.best
	h.best = rank
	m := newMove(h.from, h.landings[n-1], taken, h.crownedAt != 0)
	if h.list == nil {
		if better {
			*h.routes = (*h.routes)[:0]
		}
		*h.routes = append(*h.routes, newRoute(m, h.landings[:n], h.victims[:n], h.crownedAt))
		return
	}
	if better {
		h.list.n = 0
	}
	// Two ways round to the same end need at least three victims.
	if n < 3 || !slices.Contains(h.list.Moves(), m) {
		h.list.add(m)
	}
}

// score rates a capture by this test, higher being better, in so many bits.
func (p Priority) score(pos Position, from Square, victims []Square) (bits uint, score uint64) {
	switch p {
	case MostPieces:
		return 8, uint64(len(victims))
	case WithKing:
		return 1, uint64(pos.kings >> from & 1)
	case MostKings:
		for _, sq := range victims {
			score += uint64(pos.kings >> sq & 1)
		}
		return 8, score
	default:
		for i, sq := range victims {
			score |= uint64(pos.kings>>sq&1) << (maxVictims - 1 - i)
		}
		return maxVictims, score
	}
}
