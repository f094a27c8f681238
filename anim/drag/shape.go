package drag

import (
	"math"

	"kingme/anim"
)

// A Shape is the area by which a thing can be picked up.
type Shape interface {
	// Contains reports whether the point at offset from the thing's position
	// is part of it.
	Contains(offset anim.Vec) bool
}

// A Circle is a round [Shape], centred on the thing's position.
type Circle struct{ Radius float64 }

// Contains reports whether offset is inside the circle or on its edge.
func (c Circle) Contains(offset anim.Vec) bool { return flat(offset).Len() <= c.Radius }

// A Rect is an upright rectangular [Shape], centred on the thing's position.
type Rect struct{ W, H float64 }

// Contains reports whether offset is inside the rectangle or on its edge.
func (r Rect) Contains(offset anim.Vec) bool {
	return math.Abs(offset.X) <= r.W/2 && math.Abs(offset.Y) <= r.H/2
}

func flat(v anim.Vec) anim.Vec { return anim.Vec{X: v.X, Y: v.Y} }
