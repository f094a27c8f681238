// Package render draws a paint.Canvas with raylib. It knows nothing of
// checkers: it uploads triangles, pictures and meshes, and draws them in order.
//
// A Renderer needs an open window, and belongs to the main goroutine.
package render

import (
	"image"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"kingme/ui/internal/lathe"
	"kingme/ui/internal/paint"
)

// Renderer keeps the graphics card's copies of what canvases draw.
type Renderer struct {
	frame    int
	toClip   []float32 // this and shading lie apart, as C may not be shown memory that holds Go pointers
	shading  *paint.Shading
	stream   geometry
	programs [programCount]program
	current  uint32 // the program in use
	textures map[*paint.Image]*texture
	meshes   map[*lathe.Mesh]*mesh
	target   rl.RenderTexture2D // for Capture
}

// New returns a renderer for the open window. Shaders are compiled when first needed.
func New() *Renderer {
	return &Renderer{
		toClip:   make([]float32, 2),
		shading:  new(paint.Shading),
		textures: map[*paint.Image]*texture{},
		meshes:   map[*lathe.Mesh]*mesh{},
	}
}

// Draw draws the canvas into the window, for the caller to present.
func (r *Renderer) Draw(c *paint.Canvas) {
	list := c.List()
	if list.Size.X <= 0 || list.Size.Y <= 0 {
		return
	}
	r.frame++
	r.current = 0
	r.toClip[0], r.toClip[1] = 2/float32(list.Size.X), 2/float32(list.Size.Y)
	rl.SetBlendMode(rl.BlendAlphaPremultiply)
	rl.Viewport(0, 0, int32(list.Size.X), int32(list.Size.Y))
	rl.DisableBackfaceCulling()
	rl.DisableDepthMask() // spares clearing a depth buffer that most frames never use
	rl.ClearColor(0, 0, 0, 255)
	rl.ClearScreenBuffers()
	rl.EnableScissorTest()
	r.stream.upload(list)

	var clip image.Rectangle
	for _, b := range list.Batches {
		if b.Clip != clip {
			clip = b.Clip
			rl.Scissor(int32(clip.Min.X), int32(list.Size.Y-clip.Max.Y), int32(clip.Dx()), int32(clip.Dy()))
		}
		if b.Solid {
			r.drawSolids(list.Solids[b.First:][:b.Count])
		} else {
			r.drawTriangles(b)
		}
	}
	rl.DisableScissorTest()
	rl.DisableVertexArray()
	rl.EnableDepthMask()
	r.forget()
}

func (r *Renderer) drawTriangles(b paint.Batch) {
	if b.Image == nil {
		r.use(plain)
	} else if r.use(textured); !r.bind(b.Texture) {
		return
	}
	r.stream.bind(b.Base)
	rl.DrawVertexArrayElements(int32(b.First), int32(b.Count), nil)
}

// Capture draws the canvas off screen and copies it to dst, which should be of the same size.
func (r *Renderer) Capture(c *paint.Canvas, dst *image.RGBA) {
	size := c.List().Size
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	if t := r.target.Texture; int(t.Width) != size.X || int(t.Height) != size.Y {
		rl.UnloadRenderTexture(r.target)
		r.target = rl.LoadRenderTexture(int32(size.X), int32(size.Y))
	}
	rl.EnableFramebuffer(r.target.ID)
	r.Draw(c)
	rl.DisableFramebuffer()

	shot := rl.LoadImageFromTexture(r.target.Texture)
	defer rl.UnloadImage(shot)
	if shot.Data == nil {
		return
	}
	pix, row := unsafe.Slice((*byte)(shot.Data), 4*size.X*size.Y), 4*min(size.X, dst.Rect.Dx())
	for y := range min(size.Y, dst.Rect.Dy()) {
		copy(dst.Pix[y*dst.Stride:][:row], pix[4*size.X*(size.Y-1-y):]) // OpenGL counts rows upwards
	}
}

// forget frees the copies of what is no longer drawn. A mesh is cheap to upload
// again, and one that is being turned is new in every frame, so meshes go sooner.
func (r *Renderer) forget() {
	for img, t := range r.textures {
		if img.Pixels() == nil || r.frame-t.used > 600 {
			rl.UnloadTexture(t.Texture2D)
			delete(r.textures, img)
		}
	}
	for key, m := range r.meshes {
		if r.frame-m.used > 4 {
			m.unload()
			delete(r.meshes, key)
		}
	}
}

// Close frees everything on the graphics card. Call it before closing the window.
func (r *Renderer) Close() {
	for _, t := range r.textures {
		rl.UnloadTexture(t.Texture2D)
	}
	for _, m := range r.meshes {
		m.unload()
	}
	for _, p := range r.programs {
		if p.id != 0 {
			rl.UnloadShaderProgram(p.id)
		}
	}
	r.stream.unload()
	rl.UnloadRenderTexture(r.target)
	*r = *New()
}
