package eval

import "kingme/engine/ai/internal/packed"

// Grain is the number of a weight's units in one point of score.
const Grain = 4

// Weight is one table entry: its worth on a full board and on an empty one.
type Weight struct{ Full, Empty int16 }

// Weights are all the tables, end to end.
type Weights [Size]Weight

func (w *Weights) sum(f *Features) int {
	var full, empty int
	for _, i := range f.Indexes() {
		full += int(w[i].Full)
		empty += int(w[i].Empty)
	}
	return (full*f.Phase + empty*(FullBoard-f.Phase)) / (FullBoard * Grain)
}

// planes is the bytes of a Weight. Each is stored for all weights before the next, which packs best.
const planes = 4

// Pack returns the weights in the form that [Open] reads.
func (w *Weights) Pack() []byte {
	data := make([]byte, planes*Size)
	for i, weight := range w {
		for half, value := range [2]int16{weight.Full, weight.Empty} {
			folded := uint16(value<<1 ^ value>>15) // small either side of zero stays small
			data[2*half*Size+i], data[(2*half+1)*Size+i] = byte(folded), byte(folded>>8)
		}
	}
	return packed.Pack(data)
}

// Open unpacks weights.
func Open(data []byte) (*Weights, error) {
	bytes, err := packed.Open(data, planes*Size)
	if err != nil {
		return nil, err
	}
	value := func(at int) int16 {
		folded := uint16(bytes.At(at)) | uint16(bytes.At(at+Size))<<8
		return int16(folded>>1) ^ -int16(folded&1)
	}
	w := new(Weights)
	for i := range w {
		w[i] = Weight{value(i), value(2*Size + i)}
	}
	return w, nil
}
