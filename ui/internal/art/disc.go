package art

import (
	"image"
	"math"

	"kingme/anim"
	"kingme/engine"
	"kingme/ui/internal/lathe"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/scene"
)

// Oblique is how far up the screen the flat view shifts a point for each unit of its height.
const Oblique = 0.55

// Light points at the lamp, which hangs over the player's far left.
var Light = anim.Vec{X: -0.5, Y: -0.48, Z: 0.72}.Unit()

// Sprite is one of the square pictures on a sheet.
type Sprite int

// The sprites. The two blots are white, to be tinted.
const (
	RedDisc Sprite = iota
	WhiteDisc
	FirmBlot // solid to FirmEdge of its radius
	SoftBlot // fades all the way from its middle
	sprites
)

// The measures of sprites.
const (
	SpriteReach = 0.5 // board units from the middle of a disc's sprite, which is half way up the disc, to its edge
	FirmEdge    = 0.66
)

// DiscOf returns the sprite of a side's disc.
func DiscOf(side engine.Side) Sprite {
	if side == engine.Red {
		return RedDisc
	}
	return WhiteDisc
}

// Place returns where the sprite is on its sheet, from 0 to 1.
func (s Sprite) Place() paint.Rect {
	return paint.Rect{X: float64(s) / float64(sprites), W: 1 / float64(sprites), H: 1}
}

// Sheet paints the sprites in a row, each size texels wide, with edges blur texels wide.
func Sheet(t *Theme, size int, blur float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size*int(sprites), size))
	profile, texel := lathe.Checker.Profile(), 2*SpriteReach/float64(size)
	for py := range size {
		for px := range size {
			x, y := (float64(px)+0.5)*texel-SpriteReach, (float64(py)+0.5)*texel-SpriteReach
			at := func(s Sprite) []uint8 { return img.Pix[img.PixOffset(int(s)*size+px, py):] }

			normal, inside := look(profile, x, y-Oblique*scene.DiscHeight/2, texel*blur)
			if cover := clamp(0.5 + inside/(texel*blur)); cover > 0 {
				for _, side := range [...]engine.Side{engine.Red, engine.White} {
					c, alpha := t.Material(side).lit(normal, t.Gloss)
					put(at(DiscOf(side)), c, alpha, cover)
				}
			}
			r := math.Sqrt(x*x+y*y) / (SpriteReach - texel)
			firm, soft := Step(1, FirmEdge, r), Step(1, 0.2, r)
			put(at(FirmBlot), grey(1), 1, firm*math.Sqrt(firm))
			put(at(SoftBlot), grey(1), 1, soft*math.Sqrt(soft))
		}
	}
	return img
}

// look returns the normal of the surface that the flat view sees at x, y from
// the foot of a turned piece, and how far within the piece's outline that is.
// It tries the rings of the profile from the top down.
func look(p lathe.Profile, x, y, pixel float64) (normal anim.Vec, inside float64) {
	within := func(q lathe.Point) float64 { return q.R - math.Sqrt(x*x+(y+Oblique*q.Z)*(y+Oblique*q.Z)) }
	seen := p.Points[len(p.Points)-1]
	inside = within(seen)
	for i := len(p.Points) - 2; i >= 0 && inside < pixel; i-- {
		q := p.Points[i]
		d := within(q)
		if d <= inside {
			continue
		}
		if inside < 0 {
			u := min(inside/(inside-d), 1)
			seen = lathe.Point{Z: anim.Lerp(seen.Z, q.Z, u), NR: anim.Lerp(seen.NR, q.NR, u), NZ: anim.Lerp(seen.NZ, q.NZ, u)}
		}
		inside = d
	}
	out := anim.Vec{X: x, Y: y + Oblique*seen.Z}
	r := out.Len()
	slope := (p.Relief.Slope(r-pixel/3) + p.Relief.Slope(r+pixel/3)) / 2
	return out.Unit().Scale(seen.NR - slope*max(seen.NZ, 0)).Add(anim.Vec{Z: seen.NZ}).Unit(), inside
}

var (
	flatView = anim.Vec{Y: Oblique, Z: 1}.Unit()
	halfway  = flatView.Add(Light).Unit()
)

// lit returns the premultiplied colour of the material in the flat view.
// assets/shaders/solid.frag.glsl does the same sums for meshes.
func (m Material) lit(n anim.Vec, gloss float64) (c rgb, alpha float64) {
	facing, body := max(n.Dot(flatView), 0), rgbOf(m.Body)
	c, alpha = rgbOf(m.Shade).mix(body, 0.14+0.06*n.Z+0.26*facing+0.8*max(n.Dot(Light), 0)), 1
	if m.Clear > 0 {
		fresnel := (1 - facing) * (1 - facing) * (1 - facing)
		through := m.Clear * (1 - fresnel)
		caustic := max(-n.X*Light.X-n.Y*Light.Y, 0)
		c = c.times(1 - through).plus(body.times(0.45 * caustic)).plus(grey(0.5 * fresnel))
		alpha -= through
	}
	gleam := max(n.Dot(halfway), 0)
	for range 6 {
		gleam *= gleam
	}
	return c.plus(grey(gloss * gleam)), alpha
}
