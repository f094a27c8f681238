package view

import (
	"math"
	"slices"

	"kingme/anim"
	"kingme/ui/internal/art"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/scene"
)

// handover is the tilt by which meshes have taken over from the flat view's sprites.
const handover = 0.08

// Disc draws one checker by itself, as the flat view would, with the middle of its body at centre.
func (p *Painter) Disc(c *paint.Canvas, centre paint.Pt, radius float64, d scene.Disc) {
	if c.Hidden() || !(radius > 0) {
		return
	}
	p.c, p.board, p.lens = c, nil, Camera{}.lens()
	p.lens.unit = radius / scene.DiscRadius
	p.lens.origin = centre.Add(paint.Pt{Y: art.Oblique * scene.DiscHeight / 2 * p.lens.unit})
	d.Pos = anim.Vec{Z: d.Air}
	sheet := p.sheets.get(p.theme, p.lens.unit*c.Scale())
	p.underneath(sheet, d)
	p.disc(sheet, d)
}

// drawDiscs paints from the board up. Shadows on the board come first, so that none falls on a neighbour's face.
func (p *Painter) drawDiscs(discs []scene.Disc) {
	p.discs = append(p.discs[:0], discs...)
	p.discs = slices.DeleteFunc(p.discs, func(d scene.Disc) bool { return d.Fade >= 1 })
	slices.SortStableFunc(p.discs, p.lens.behind)
	sheet := p.sheets.get(p.theme, p.board.pixels)
	grounded := func(d scene.Disc) bool { return d.Pos.Z <= 0 }
	for _, d := range p.discs {
		if grounded(d) {
			p.underneath(sheet, d)
		}
	}
	for _, d := range p.discs {
		if !grounded(d) {
			p.underneath(sheet, d)
		}
		p.disc(sheet, d)
	}
}

// underneath draws a disc's shadow and its halo.
func (p *Painter) underneath(sheet paint.Texture, d scene.Disc) {
	radius := scene.DiscRadius * p.lens.growth(d.Air) * (1 + 0.3*d.Squash)
	solid := (1 - d.Fade) * (1 - d.Fade) * (1 - 0.5*d.Dim)
	air := max(d.Air, 0)
	foot := d.Pos.Sub(anim.Vec{Z: air})
	if stacked := foot.Z > scene.DiscHeight/2 && d.Lean == 0; stacked {
		solid *= 0.5 + 0.5*art.Step(0, 0.1, air)
	}
	p.shadow(sheet, foot, radius, air, p.shadowColour(p.theme.Material(d.Side)).Fade(solid))
	p.halo(sheet, foot, radius, d.Glow*(1-d.Fade))
}

// shadowColour is black, except under glass, which lets its colour through.
func (p *Painter) shadowColour(m art.Material) paint.Color {
	return black.Mix(m.Shade, m.Clear).Fade(1 - m.Clear)
}

// shadow draws the shadow of something round that is a height of air above foot.
// It is tight at rest, and drops away, widens and pales as the thing rises.
func (p *Painter) shadow(sheet paint.Texture, foot anim.Vec, radius, air float64, col paint.Color) {
	away := anim.Vec{X: -p.lens.light.X, Y: -p.lens.light.Y}
	lifted := art.Step(0, scene.CarryHeight, air)
	height := air / (1 + 0.5*air)
	if lifted < 1 {
		p.blot(sheet, art.FirmBlot, foot.Add(away.Scale(0.065+0.5*air)), radius*1.2, col.Fade(0.55*(1-lifted)))
	}
	cast := foot.Add(away.Scale(0.15 + 0.75*height))
	p.blot(sheet, art.SoftBlot, cast, radius*(1.42+0.3*height), col.Fade(anim.Lerp(0.42, 0.68, lifted)/(1+0.6*air)))
}

func (p *Painter) halo(sheet paint.Texture, foot anim.Vec, radius, glow float64) {
	if glow > 0 {
		at := p.underDisc(foot)
		p.blot(sheet, art.SoftBlot, at, radius*(1.5+0.65*glow), p.theme.Gold.Fade(glow))
		p.c.Loop(p.arc(at, radius+0.07, 0, 1), 0.04*p.lens.unitAt(at), p.theme.Gold.Fade(glow))
	}
}

// blot lays a round sprite on the table.
func (p *Painter) blot(sheet paint.Texture, s art.Sprite, at anim.Vec, radius float64, col paint.Color) {
	p.oval(sheet, s, at, anim.Vec{X: radius}, anim.Vec{Y: radius}, col)
}

// oval lays a round sprite on the table, stretched to reach along and across from its middle.
func (p *Painter) oval(sheet paint.Texture, s art.Sprite, at, along, across anim.Vec, col paint.Color) {
	if col.A == 0 {
		return
	}
	src := s.Place()
	var corners [4]paint.Corner
	for i, q := range quadrants {
		uv := src.Centre().Add(paint.Pt{X: q.X * src.W / 2, Y: q.Y * src.H / 2})
		corners[i] = p.lens.corner(at.Add(along.Scale(q.X)).Add(across.Scale(q.Y)), uv, col)
	}
	p.c.Patch(sheet, corners[:])
}

// disc draws a disc's body, as a sprite, a mesh or, while one gives way to the other, both.
func (p *Painter) disc(sheet paint.Texture, d scene.Disc) {
	l := &p.lens
	at, material := l.placeDisc(d.Pose), p.theme.Material(d.Side)
	light, alpha := 1-0.42*d.Dim, (1-d.Fade)*(1-0.2*d.Dim)
	flat := 1 - art.Step(0, handover, l.tilt)

	// The mesh lies under the sprite, and shows as much as keeps their sum steady.
	if flat < 1 {
		mesh := checker()
		if p.pixel() < 1.0/150 {
			mesh = fineChecker()
		}
		body := alpha * (1 - material.Clear/2)
		p.c.Solid(p.solid(mesh, at, material, light, alpha*(1-flat)/(1-body*flat)))
	}
	if flat > 0 {
		middle := at.at(anim.Vec{Z: scene.DiscHeight / 2})
		if material.Clear > 0 && p.board != nil {
			p.refraction(at, material, alpha*flat)
		}
		w := art.SpriteReach * l.unitAt(middle) * at.x.X
		h := w * (1 - 0.1*d.Squash)
		c := l.project(middle)
		dst := paint.Rect{X: c.X - w, Y: c.Y - h, W: 2 * w, H: 2 * h}
		p.c.Picture(sheet, art.DiscOf(d.Side).Place(), dst, brightened(white, light).Fade(alpha*flat))
	}
	if d.Crown > 0 {
		p.crown(at, d.Crown, brightened(material.Crown, light), material.Shade, alpha)
	}
}

// refraction draws the board as it is seen through the face of a glass sprite:
// enlarged in the middle, and crowded at the rim.
func (p *Painter) refraction(at place, m art.Material, alpha float64) {
	rows := [...]struct{ radius, seen, alpha float64 }{{0, 0, 1}, {0.26, 0.2, 1}, {0.33, 0.42, 1}, {0.375, 0.62, 1}, {0.395, 0.7, 0}}
	const sides = 20
	p.spokes = p.spokes[:0]
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		p.spokes = append(p.spokes, spoke{at.at(anim.Vec{Z: scene.DiscHeight}), anim.Vec{X: cos, Y: sin}.Scale(at.x.X)})
	}
	tint, shift := m.Body.Mix(white, 0.3), p.lens.near.Scale(-0.12)
	p.band(paint.Texture{Image: &p.board.Image}, len(rows), func(row int, s spoke) paint.Corner {
		r := rows[row]
		return p.lens.corner(s.moved(r.radius, 0), p.board.uv(s.moved(r.seen, 0).Add(shift)), tint.Fade(r.alpha*alpha*0.7))
	})
}

// crown stamps a crown on a disc's face, upright on the screen. While it is larger than life it is still coming down.
func (p *Painter) crown(at place, size float64, col, shade paint.Color, alpha float64) {
	l := &p.lens
	face, width := at.at(anim.Vec{Z: scene.DiscHeight}), 0.42*size
	step := func(dir anim.Vec) paint.Pt {
		d := at.x.Scale(dir.X).Add(at.y.Scale(dir.Y)).Scale(width / 2)
		return l.project(face.Add(d)).Sub(l.project(face.Sub(d)))
	}
	right, down := step(l.right), step(l.near)
	centre := l.project(face).Sub(down.Mul(0.03))
	alpha *= 1 - 0.7*art.Step(1.3, 2.4, size)
	p.c.CrownOn(centre.Add(right.Mul(0.025)).Add(down.Mul(0.045)), right, down, shade.Fade(0.75*alpha))
	p.c.CrownOn(centre.Sub(right.Mul(0.01)).Sub(down.Mul(0.02)), right, down, col.Mix(white, 0.55).Fade(alpha))
	p.c.CrownOn(centre, right, down, col.Fade(alpha))
}
