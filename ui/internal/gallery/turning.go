package gallery

import (
	"math"
	"strconv"
	"time"

	"kingme/anim"
	"kingme/engine"
	"kingme/ui/internal/gallery/listing"
	"kingme/ui/internal/lathe"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/view"
	"kingme/ui/internal/widget"
)

// kindNames are in the order of lathe's kinds.
var kindNames = []string{"Checker", "Pawn", "Knight", "Bishop", "Rook", "Queen", "King"}

// turning sweeps a profile into a mesh, a step at a time.
type turning struct {
	film
	hall    *hall
	card    label
	kind    int
	steps   float64
	normals bool

	profile     lathe.Profile
	whole, part *lathe.Mesh
	partShare   float64 // of a turn, that part was swept through
	pen         pen

	// What the timeline moves, each from 0 to 1.
	drawn, sprouted, share, finished, spun float64
}

func newTurning(h *hall) exhibit {
	t := &turning{hall: h, kind: int(lathe.Queen), steps: 24, normals: true, card: describe(
		"A piece is half an outline, turned about its axis. Each point leaves a ring of vertices, and its normal turns with it, "+
			"so a few flat faces are lit as one smooth surface.",
		code("turning.go", "timeline"), listing.Of(lathe.Source, "lathe/mesh.go", "Sweep"))}
	t.build()
	return t
}

func (t *turning) timeline() anim.Timeline {
	return anim.Sequence(
		rise("profile", &t.drawn, 1100*ms),
		rise("normals", &t.sprouted, 700*ms),
		rise("sweep", &t.share, 3600*ms),
		rise("finish", &t.finished, 800*ms),
		rise("admire", &t.spun, 2400*ms),
	)
}

func rise(name string, target *float64, d time.Duration) anim.Timeline {
	return anim.Track(name, target, anim.Float(0, 1, d, anim.InOutSine))
}

func (t *turning) build() {
	kind := lathe.Kind(t.kind)
	t.profile, t.whole, t.part = kind.Profile(), kind.Mesh(int(t.steps)), nil
	t.load(t.timeline())
}

func (t *turning) label() label { return t.card }

func (t *turning) controls(u *widget.UI, f *form) {
	if f.choice(u, "piece", kindNames, &t.kind) {
		t.build()
		t.hall.start(&t.film)
	}
	if f.slider(u, "Steps", widget.Range{Min: 4, Max: 64, Step: 1}, &t.steps, "") {
		t.build()
	}
	f.toggle(u, "Normals", &t.normals)
}

func (t *turning) stageOfWork() string {
	switch {
	case t.drawn < 1:
		return "1. Draw the profile: " + strconv.Itoa(len(t.profile.Points)) + " points."
	case t.share == 0:
		return "2. Give each point a normal, square to the outline."
	case t.share < 1:
		return "3. Sweep it round: step " + strconv.Itoa(int(t.share*t.steps)+1) + " of " + strconv.Itoa(int(t.steps)) + "."
	case len(t.whole.Vertices) > len(t.profile.Points)*int(t.steps):
		return "4. Carve what no lathe can turn: " + strconv.Itoa(len(t.whole.Indices)/3) + " triangles."
	}
	return "4. A closed mesh of " + strconv.Itoa(len(t.whole.Indices)/3) + " triangles."
}

func (t *turning) show(u *widget.UI, stage paint.Rect) {
	if u.Hidden() {
		return
	}
	caption(u, &stage, t.stageOfWork())
	cam := view.Camera{Frame: stage.Inset(spacing(stage)), Subject: t.whole.Height, Tilt: 1, Pitch: 0.5}
	if lathe.Kind(t.kind) == lathe.Checker {
		cam.Pitch = 0.25
	}
	guides := 1 - t.finished
	axis := widget.Ink.Fade(0.4 * guides)
	dashed(u, cam.Project(anim.Vec{Z: -0.06}), cam.Project(anim.Vec{Z: t.whole.Height + 0.1}), axis)
	t.drawOutline(u, cam, 0, 1, 1.5, widget.Ink.Fade(0.25*guides))

	// It is swept away from the viewer first, so that the cut face shows.
	if t.share > 0 && t.finished < 1 {
		if t.part == nil || t.partShare != t.share {
			t.part, t.partShare = t.profile.Sweep(int(t.steps), t.share), t.share
		}
		t.hall.painter.Pieces(u.Canvas, cam, []view.Piece{{Mesh: t.part, Side: engine.White, Turn: math.Pi}})
	}
	if t.finished > 0 {
		t.hall.painter.Pieces(u.Canvas, cam, []view.Piece{{Mesh: t.whole, Side: engine.White, Turn: math.Pi * (1 + 2*t.spun), Fade: guides}})
	}
	if guides > 0 {
		u.Push(paint.Transform{Zoom: 1, Alpha: guides})
		t.drawWires(u, cam)
		t.drawBlade(u, cam)
		u.Pop()
	}
}

// swept returns a point of the profile and its normal, a share of the way round.
func swept(q lathe.Point, share float64) (pos, normal anim.Vec) {
	sin, cos := math.Sincos(math.Pi * (1 + 2*share))
	return anim.Vec{X: q.R * cos, Y: q.R * sin, Z: q.Z}, anim.Vec{X: q.NR * cos, Y: q.NR * sin, Z: q.NZ}
}

// drawOutline draws the first part of the profile, a share of the way round.
func (t *turning) drawOutline(u *widget.UI, cam view.Camera, share, drawn, width float64, col paint.Color) {
	points := t.profile.Points
	last := float64(len(points) - 1)
	t.pen.curve(u, len(points)-1, width, col, func(x float64) paint.Pt {
		i, rest := math.Modf(min(math.Round(x*last), drawn*last))
		a, _ := swept(points[int(i)], share)
		b, _ := swept(points[int(min(i+1, last))], share)
		return cam.Project(a.Lerp(b, rest))
	})
}

// drawBlade draws the profile where the sweep has got to, with its normals.
func (t *turning) drawBlade(u *widget.UI, cam view.Camera) {
	for i, q := range t.profile.Points {
		along := float64(i) / float64(len(t.profile.Points))
		pos, normal := swept(q, t.share)
		if grown := anim.OutBack(2*t.sprouted - along); t.normals && grown > 0 {
			u.Line(cam.Project(pos), cam.Project(pos.Add(normal.Scale(0.075*grown))), 1.5, widget.Legal)
		}
	}
	t.drawOutline(u, cam, t.share, t.drawn, 5, widget.Panel.Fade(0.5))
	t.drawOutline(u, cam, t.share, t.drawn, 2.5, widget.Gold)
	for i, q := range t.profile.Points {
		if pos, _ := swept(q, t.share); float64(i) <= t.drawn*float64(len(t.profile.Points)-1) {
			u.Circle(cam.Project(pos), 2.4*(1-t.sprouted), widget.Ink)
		}
	}
}

// drawWires draws the edges of the faces that have been swept and can be seen.
func (t *turning) drawWires(u *widget.UI, cam view.Camera) {
	points, ink := t.profile.Points, widget.Panel.Fade(0.3)
	for step := 0.0; step < t.share*t.steps; step++ {
		from, to := step/t.steps, min((step+1)/t.steps, t.share)
		corner := func(q lathe.Point, share float64) paint.Pt {
			pos, _ := swept(q, share)
			return cam.Project(pos)
		}
		a, b := corner(points[0], from), corner(points[0], to)
		for _, q := range points[1:] {
			c, d := corner(q, from), corner(q, to)
			if along, up := d.Sub(c), c.Sub(a); along.X*up.Y-along.Y*up.X > 0 {
				u.Line(a, c, 1, ink)
				u.Line(c, d, 1, ink)
			}
			a, b = c, d
		}
		_ = b
	}
}
