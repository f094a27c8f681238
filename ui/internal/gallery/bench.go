package gallery

import (
	"strings"
	"time"

	"kingme/anim"
	"kingme/anim/drag"
	"kingme/ui/internal/input"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/scene"
	"kingme/ui/internal/smooth"
	"kingme/ui/internal/view"
	"kingme/ui/internal/widget"
)

const (
	maxPieces = 32
	nobody    = -1
)

// A bench is a board of things to drag, by pointer or by keyboard. The drag
// exhibit and the chess set are both benches.
type bench struct {
	tape[benchLook]
	hall *hall
	// prepare gives a piece its anchors and settings, as it is picked up.
	prepare func(d *drag.Draggable)

	pieces []drag.Draggable
	lifts  [maxPieces]float64 // from 0 on the board to 1 in the hand
	held   int
	puppet puppet

	// The keyboard's hand glides after a cursor that moves in steps.
	cursor anim.Follower
	stride float64
	byKeys bool
}

type benchLook struct {
	pieces  [maxPieces]pieceLook
	held    int
	near    anim.Vec
	hasNear bool
	puppet  puppet
}

type pieceLook struct {
	pos, home anim.Vec
	lift      float64
}

type gesture uint8

const (
	press gesture = iota
	move
	release
)

// handle is all that a hand does to a piece.
func (b *bench) handle(g gesture, at anim.Vec) {
	d := &b.pieces[b.held] // a drag.Draggable
	switch g {
	case press:
		d.Grab(at)
	case move:
		d.Carry(at)
	case release:
		if anchor, ok := d.Drop(); ok {
			b.cue("snap", anchor.Pos)
		} else {
			b.cue("return", d.Home)
		}
	}
}

func (b *bench) pickUp(i int, at anim.Vec) {
	b.held = i
	b.prepare(&b.pieces[i])
	b.handle(press, at)
	b.cue("pickup", at)
}

func (b *bench) carry(at anim.Vec) {
	if b.held != nobody {
		b.handle(move, at)
	}
}

func (b *bench) putDown(at anim.Vec) {
	if b.held != nobody {
		b.handle(move, at)
		b.handle(release, at)
		b.held, b.byKeys = nobody, false
	}
}

func (b *bench) cancel() {
	if b.held != nobody {
		b.pieces[b.held].Cancel()
		b.held, b.byKeys = nobody, false
	}
}

// under returns the piece whose hit shape holds a point, as it is shown.
func (b *bench) under(now *benchLook, at anim.Vec) int {
	for i := range b.pieces {
		if b.pieces[i].Shape.Contains(at.Sub(now.pieces[i].pos)) {
			return i
		}
	}
	return nobody
}

// free reports whether no piece lives at a point.
func (b *bench) free(at anim.Vec) bool {
	for i := range b.pieces {
		if b.pieces[i].Home == at {
			return false
		}
	}
	return true
}

// perform has the puppet carry a piece by way of some points, and drop it at the last.
func (b *bench) perform(p puppeteer, piece int, way ...anim.Vec) {
	p.reach(b.pieces[piece].Home, 450*ms)
	b.pickUp(piece, p.at)
	for _, to := range way {
		p.reach(to, 520*ms)
		p.wait(140 * ms)
	}
	b.putDown(p.at)
	p.wait(200 * ms)
}

func (b *bench) wantedLift(i int) float64 {
	d := &b.pieces[i]
	return one(d.Held() || d.Pos().Dist(d.Home) > 0.6)
}

func (b *bench) advance(dt time.Duration) {
	if b.cursor.Advance(dt); b.byKeys {
		b.carry(b.cursor.Pos)
	}
	for i := range b.pieces {
		b.pieces[i].Advance(dt)
		b.lifts[i] = smooth.Toward(b.lifts[i], b.wantedLift(i), 100*ms, dt)
	}
}

func (b *bench) still() bool {
	for i := range b.pieces {
		if !b.pieces[i].Still() || b.lifts[i] != b.wantedLift(i) {
			return false
		}
	}
	return b.cursor.Resting()
}

func (b *bench) look() benchLook {
	look := benchLook{held: b.held, puppet: b.puppet}
	for i := range b.pieces {
		look.pieces[i] = pieceLook{b.pieces[i].Pos(), b.pieces[i].Home, b.lifts[i]}
	}
	if b.held != nobody {
		near, ok := b.pieces[b.held].Near()
		look.near, look.hasNear = near.Pos, ok
	}
	return look
}

func (b *bench) resume(from benchLook) {
	b.held, b.byKeys = nobody, false
	for i := range b.pieces {
		b.pieces[i].Place(from.pieces[i].pos)
		b.pieces[i].SendTo(from.pieces[i].home)
		b.lifts[i] = from.pieces[i].lift
	}
}

func (b *bench) mix(from, to *benchLook, u float64) benchLook {
	look := *from
	for i := range b.pieces {
		p, q := &look.pieces[i], &to.pieces[i]
		p.pos, p.lift = p.pos.Lerp(q.pos, u), anim.Lerp(p.lift, q.lift, u)
	}
	look.puppet = from.puppet.mix(to.puppet, u)
	return look
}

// touch hands the bench over to the person.
func (b *bench) touch() {
	b.takeOver()
	b.hall.wake()
}

func (b *bench) running(line string) bool {
	now := b.ago(0)
	if now.held != nobody {
		return strings.Contains(line, "d.Carry") || strings.Contains(line, "d.Grab") && now.pieces[now.held].lift < 0.95
	}
	for _, p := range now.pieces {
		if p.pos != p.home {
			return strings.Contains(line, "d.Drop")
		}
	}
	return false
}

// run takes the input for a board seen through cam. The pointer is on the
// piece given, if on any. It returns where the person clicked on no piece.
func (b *bench) run(u *widget.UI, cam view.Camera, stage paint.Rect, pointed int) (t widget.Touch, miss anim.Vec, missed bool) {
	t = u.Touch(widget.ID{Name: "board"}, stage)
	at := cam.Ground(u.Pointer, 0)
	if t.Hover && pointed == nobody {
		u.Cursor = input.Arrow
	}
	if b.byKeys && !t.Focused || b.held != nobody && u.Key(input.Escape, 0) {
		b.cancel()
	}
	switch dir, stepped := arrow(u, t); {
	case t.Pressed && pointed == nobody:
		return t, at, true
	case t.Pressed:
		b.touch()
		b.pickUp(pointed, at)
	case t.Released:
		b.putDown(at)
	case t.Held && b.held != nobody:
		b.hall.wake()
		b.seek(b.length())
		b.carry(at)
		u.Cursor = input.Grabbing
	case stepped:
		b.step(dir, cam.Board)
	case t.Clicked:
		b.touch()
		at = b.cursor.Target
		now := b.look()
		if b.held != nobody {
			b.putDown(at)
		} else if i := b.under(&now, at); i != nobody {
			b.pickUp(i, at)
			b.cursor.Pos, b.cursor.Vel, b.byKeys = at, anim.Vec{}, true
		} else {
			return t, at, true
		}
	}
	return t, at, false
}

// step moves the keyboard's cursor, which stays on the board.
func (b *bench) step(dir anim.Vec, board scene.Board) {
	b.touch()
	to := b.cursor.Target.Add(dir.Scale(b.stride))
	if reach := float64(board.Size-1) / 2; max(to.X, to.Y, -to.X, -to.Y) <= reach {
		b.cursor.Target = to
	}
}

// placeCursor sets the keyboard's cursor up.
func (b *bench) placeCursor(at anim.Vec, stride float64) {
	b.cursor, b.stride = anim.Follower{Spring: anim.Settling(140*ms, 0), Pos: at, Target: at}, stride
}

// hint says how the board is worked by whatever is working it.
func hint(u *widget.UI, pointing string) string {
	if u.Focused(widget.ID{Name: "board"}) {
		return "Arrows move. Enter picks up and puts down."
	}
	return pointing
}

func (b *bench) cursorMark(t widget.Touch) scene.Mark {
	return scene.Mark{Shape: scene.Corners, Tone: scene.Gold, At: b.cursor.Pos, Alpha: one(t.Focused)}
}

func (b *bench) drawPuppet(u *widget.UI, cam view.Camera, now *benchLook) {
	now.puppet.draw(u, cam.Project(now.puppet.at).Add(paint.Pt{X: 2, Y: 2}))
}
