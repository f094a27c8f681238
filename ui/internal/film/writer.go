// Package film writes animated GIFs a frame at a time. The standard library
// wants every frame in memory at once; this keeps only the last.
package film

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"time"
)

// transparent is the palette index that lets the frame before show through.
const transparent = 255

// Writer writes one looping GIF. Each frame holds only the pixels that have
// changed, with a palette made for just those.
type Writer struct {
	out     *bufio.Writer
	last    *image.RGBA
	pending bytes.Buffer // the last frame, until its delay is known
	delay   time.Duration
	palette palette
	indexes []byte
	packed  bytes.Buffer
}

// NewWriter returns a Writer that writes to w.
func NewWriter(w io.Writer) *Writer { return &Writer{out: bufio.NewWriterSize(w, 64<<10)} }

// Add appends a frame that shows for d. All frames must be the same size, with
// their origin at zero. The frame may be reused once Add returns.
func (w *Writer) Add(frame *image.RGBA, d time.Duration) error {
	changed, first := frame.Rect, w.last == nil
	if first {
		w.header(frame.Rect.Size())
		w.last = image.NewRGBA(frame.Rect)
	} else if changed = w.difference(frame); changed.Empty() {
		w.delay += d
		return nil
	}
	if err := w.flushFrame(); err != nil {
		return err
	}
	w.delay = d
	err := w.encode(frame, changed, first)
	copy(w.last.Pix, frame.Pix)
	return err
}

// Close ends the GIF. It does not close the writer underneath.
func (w *Writer) Close() error {
	if w.last == nil {
		return errors.New("a GIF needs at least one frame")
	}
	return errors.Join(w.flushFrame(), w.out.WriteByte(0x3B), w.out.Flush())
}

func words(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint16(b, uint16(v))
	}
	return b
}

func (w *Writer) header(size image.Point) {
	b := append(words([]byte("GIF89a"), size.X, size.Y), 0x70, 0, 0)
	b = append(b, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	_, _ = w.out.Write(b)                                           // a bufio.Writer reports its first error again at the next write
}

func (w *Writer) flushFrame() error {
	if w.pending.Len() == 0 {
		return nil
	}
	const keepFrameWithTransparency = 1<<2 | 1
	hundredths := min(int(w.delay/(10*time.Millisecond)), 0xFFFF)
	control := append(words([]byte{0x21, 0xF9, 4, keepFrameWithTransparency}, hundredths), transparent, 0)
	if _, err := w.out.Write(control); err != nil {
		return err
	}
	_, err := w.pending.WriteTo(w.out)
	return err
}

func same(a, b []byte) bool { return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] }

// difference returns the smallest rectangle round the pixels that have changed.
func (w *Writer) difference(frame *image.RGBA) (r image.Rectangle) {
	for y := range frame.Rect.Dy() {
		now, was := frame.Pix[y*frame.Stride:][:frame.Stride], w.last.Pix[y*frame.Stride:][:frame.Stride]
		if bytes.Equal(now, was) {
			continue
		}
		for x := range frame.Rect.Dx() {
			if !same(now[4*x:], was[4*x:]) {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func (w *Writer) encode(frame *image.RGBA, r image.Rectangle, whole bool) error {
	each := func(visit func(pixel []byte, changed bool)) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for i := frame.PixOffset(r.Min.X, y); i < frame.PixOffset(r.Max.X, y); i += 4 {
				visit(frame.Pix[i:], whole || !same(frame.Pix[i:], w.last.Pix[i:]))
			}
		}
	}
	w.palette.reset()
	each(func(pixel []byte, changed bool) {
		if changed {
			w.palette.count(pixel)
		}
	})
	table := w.palette.choose(transparent)
	w.indexes = w.indexes[:0]
	each(func(pixel []byte, changed bool) {
		index := byte(transparent)
		if changed {
			index = w.palette.index(pixel)
		}
		w.indexes = append(w.indexes, index)
	})

	w.packed.Reset()
	packer := lzw.NewWriter(&w.packed, lzw.LSB, 8)
	_, err := packer.Write(w.indexes)
	if err = errors.Join(err, packer.Close()); err != nil {
		return err
	}
	const ownPaletteOf256 = 0x87
	w.pending.Write(append(words([]byte{0x2C}, r.Min.X, r.Min.Y, r.Dx(), r.Dy()), ownPaletteOf256))
	w.pending.Write(table[:])
	w.pending.WriteByte(8)
	for w.packed.Len() > 0 {
		block := w.packed.Next(255)
		w.pending.WriteByte(byte(len(block)))
		w.pending.Write(block)
	}
	return w.pending.WriteByte(0)
}
