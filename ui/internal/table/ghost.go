package table

import (
	"kingme/anim"
	"kingme/engine"
	"kingme/ui/internal/scene"
)

// How faint the see-through discs are.
const (
	homeGhostFade = 0.7
	ghostFade     = 0.3
	upstagedFade  = 0.75
)

// Haunt has see-through copies of the discs play some moves, with the same
// choreography, while the real ones stay where they are.
func (t *Table) Haunt(routes []engine.Route) {
	if len(routes) == 0 {
		return
	}
	a := &act{script: t.newScript(t.history[len(t.history)-1])}
	a.player = anim.NewPlayer(anim.Sequence(
		change("", &a.presence, 0, 1, 200*ms, anim.OutQuad),
		a.moves(routes, 220*ms).Faster(0.7),
		anim.Wait(650*ms),
		change("", &a.presence, 1, 0, 300*ms, anim.InOutSine),
	))
	t.ghosts = a
}

// Haunted reports whether ghosts are playing.
func (t *Table) Haunted() bool { return t.ghosts != nil }

// upstaged returns how far a disc fades while its ghost plays its part.
func (t *Table) upstaged(id discID) float64 {
	if t.ghosts == nil || t.ghosts.cast[id] == nil {
		return 0
	}
	return upstagedFade * t.ghosts.presence
}

// appendGhosts adds the ghosts that play moves, and the one that a carried
// checker leaves at home.
func (t *Table) appendGhosts(discs []scene.Disc) []scene.Disc {
	for id := range discID(maxDiscs) {
		if d := &t.discs[id]; d.hand != nil && d.hand.Held() && t.now[id].zone == onBoard {
			p := t.rest(id, t.now[id])
			p.Fade = anim.Lerp(1, homeGhostFade, min(1, d.lift/scene.CarryHeight))
			discs = append(discs, scene.Disc{Side: id.side(), Pose: p})
		}
		if t.ghosts != nil && t.ghosts.cast[id] != nil {
			p := t.ghosts.cast[id].pose()
			p.Fade = max(p.Fade, anim.Lerp(1, ghostFade, t.ghosts.presence))
			discs = append(discs, scene.Disc{Side: id.side(), Pose: p})
		}
	}
	return discs
}
