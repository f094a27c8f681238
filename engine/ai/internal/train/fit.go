package train

import (
	"math"
	"math/rand/v2"

	"kingme/engine/ai/internal/eval"
)

// scale is the score at which the odds are e to 1. It keeps a man near 100.
const scale = 45

// expected turns a score into a share of the points.
func expected(score float32) float32 {
	return float32(1 / (1 + math.Exp(float64(-score/scale))))
}

const (
	epochs = 6
	rate   = 8   // the size of the first steps, in points; it falls to 0 over the epochs
	damp   = 3   // keeps a rare pattern from leaping on the word of one sample
	kin    = 0.6 // the share of each step that a pattern's twin takes too
)

// parameter is a weight being fitted.
type parameter struct {
	full, empty float32
	seen        float32 // the sum of its squared gradients, which slows its later steps
	twin        int32
}

// fit finds the weights that best predict the samples' targets: logistic
// regression by AdaGrad. It shuffles samples.
func fit(samples []sample) *eval.Weights {
	params := make([]parameter, eval.Size+1) // the last is the twin of those that have none
	for i := range params {
		twin, ok := eval.Twin(i)
		if !ok {
			twin = eval.Size
		}
		params[i] = parameter{seen: damp, twin: int32(twin)}
	}
	random := rand.New(rand.NewPCG(1, 0))
	var f eval.Features
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for i, s := range samples {
			pace := rate * (1 - (float32(epoch)+float32(i)/float32(len(samples)))/float32(epochs))
			f.Collect(s.pos)
			learn(params, &f, s.target, pace)
		}
	}
	weights := new(eval.Weights)
	round := func(x float32) int16 { return int16(math.Round(float64(x * eval.Grain))) }
	for i := range weights {
		weights[i] = eval.Weight{Full: round(params[i].full), Empty: round(params[i].empty)}
	}
	return weights
}

// learn moves the weights of one position's features toward its target.
func learn(params []parameter, f *eval.Features, target, pace float32) {
	full := float32(f.Phase) / eval.FullBoard
	empty := 1 - full
	score := float32(f.Base)
	for _, i := range f.Indexes() {
		score += params[i].full*full + params[i].empty*empty
	}
	miss := target - expected(score)
	for _, i := range f.Indexes() {
		p := &params[i]
		p.seen += miss * miss
		step := pace * miss / float32(math.Sqrt(float64(p.seen)))
		p.full += step * full
		p.empty += step * empty
		twin := &params[p.twin]
		twin.full -= kin * step * full
		twin.empty -= kin * step * empty
	}
}
