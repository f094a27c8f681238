package train

import (
	"hash/crc32"
	"os"
	"runtime"
	"testing"

	"kingme/engine"
	"kingme/engine/ai/internal/endgame"
	"kingme/engine/ai/internal/eval"
)

var american = engine.RuleSets()[0]

func openTables(t *testing.T) *endgame.Tables {
	t.Helper()
	data, err := os.ReadFile("../../data/endgames.bin")
	if err != nil {
		t.Fatal(err)
	}
	tables, err := endgame.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// Self-play depends on the search, the evaluation and the order of generated moves.
// A short run stands guard for the long one that made the stored weights.
func TestTrainingIsTheSameAsWhenTheWeightsWereMade(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently")
	}
	const fingerprint = 0x3ca03460
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		weights := Run([]Round{{Games: batch + 20, Nodes: 30, Keep: true}, {Games: 20, Nodes: 900}}, openTables(t), func(int, int) {})
		if got := crc32.ChecksumIEEE(weights.Pack()); got != fingerprint {
			t.Errorf("on %d cores the fingerprint is %#x: if that is meant, run kingme-gen and put it in this test", cores, got)
		}
	}
}

func TestFittingPredictsGamesThatItHasNotSeen(t *testing.T) {
	samples := selfPlay(Round{Games: 800, Nodes: 40}, 0, nil, openTables(t), func(int) {})
	unseen := samples[:len(samples)/5]
	loss := func(weights *eval.Weights) (sum float32) {
		e := eval.New(american, weights)
		for _, s := range unseen {
			miss := s.target - expected(float32(e.Score(s.pos)))
			sum += miss * miss
		}
		return sum
	}
	if before, after := loss(new(eval.Weights)), loss(fit(samples[len(unseen):])); after > 0.95*before {
		t.Errorf("the loss went from %v to %v", before, after)
	}
}
