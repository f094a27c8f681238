package engine

// Route is a move as it is made on the board, hop by hop.
// Its slices may be shared: do not change them.
type Route struct {
	Move
	Squares   []Square // the start, then every landing
	Victims   []Square // Victims[i] lies between Squares[i] and Squares[i+1]
	CrownedAt int      // the index in Squares where the man becomes a king, or 0
}

func newRoute(m Move, landings, victims []Square, crownedAt int) Route {
	n := 1 + len(landings)
	all := make([]Square, 0, n+len(victims))
	all = append(append(append(all, m.From()), landings...), victims...)
	route := Route{Move: m, Squares: all[:n:n], CrownedAt: crownedAt}
	if len(victims) > 0 {
		route.Victims = all[n:]
	}
	return route
}

func stepRoute(m Move) Route {
	crownedAt := 0
	if m.Crowns() {
		crownedAt = 1
	}
	return newRoute(m, []Square{m.To()}, nil, crownedAt)
}

// Routes returns every legal route in pos: each way round a loop, and each square
// where a flying king may touch down between two victims on one diagonal.
// A move's canonical route, which lands right behind such a victim, comes
// before its others.
func (r *Rules) Routes(pos Position) []Route {
	h := hunt{rules: r, pos: pos}
	h.run(r.jumpers(pos))
	if len(h.routes) == 0 || r.optional {
		var list MoveList
		r.steps(pos, &list)
		for _, m := range list.Moves() {
			h.routes = append(h.routes, stepRoute(m))
		}
	}
	return h.routes
}

// Route returns the canonical route of m, which must be legal in pos.
func (r *Rules) Route(pos Position, m Move) Route {
	if m.Captures() == 0 {
		return stepRoute(m)
	}
	h := hunt{rules: r, pos: pos}
	h.run(m.From().Set())
	for _, route := range h.routes {
		if route.Move == m {
			return route
		}
	}
	return Route{}
}
