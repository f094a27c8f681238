package paint

// Solid is one lit copy of a mesh.
type Solid struct{}
