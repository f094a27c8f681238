package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kingme/engine"
)

// eachPosition visits the positions of some random games.
func eachPosition(rules *engine.Rules, visit func(engine.Position)) {
	random := rand.New(rand.NewPCG(1, 1))
	var list engine.MoveList
	for range 30 {
		pos := rules.Start()
		for range 150 {
			visit(pos)
			if rules.Generate(pos, &list); list.Len() == 0 {
				break
			}
			pos = pos.Play(list.Moves()[random.IntN(list.Len())])
		}
	}
}

func TestShapesMatchTheBoards(t *testing.T) {
	for _, rules := range engine.RuleSets() {
		if got := New(rules, nil).shape.squares; got != uint64(rules.Squares()) {
			t.Errorf("%s: squares %x", rules.Name(), got)
		}
	}
}

func TestWhatOneSideGainsTheOtherLoses(t *testing.T) {
	for _, rules := range engine.RuleSets() {
		e := New(rules, nil)
		e.Misjudge(5, 40)
		eachPosition(rules, func(pos engine.Position) {
			if a, b := e.Score(pos), e.Score(pos.WithTurn(pos.Turn().Other())); a != -b {
				t.Fatalf("%s %s: %d, but %d for the other side", rules.Name(), rules.FEN(pos), a, b)
			}
		})
	}
}

func TestNoiseIsBounded(t *testing.T) {
	rules := engine.RuleSets()[0]
	exact, noisy := New(rules, nil), New(rules, nil)
	noisy.Misjudge(5, 40)
	worst := 0
	eachPosition(rules, func(pos engine.Position) {
		miss := noisy.Score(pos) - exact.Score(pos)
		worst = max(worst, miss, -miss)
	})
	if worst < 30 || worst > 40 {
		t.Errorf("the largest error is %d", worst)
	}
}

func TestTheOtherSideSeesTheTwinPatterns(t *testing.T) {
	rules := engine.RuleSets()[0]
	eachPosition(rules, func(pos engine.Position) {
		var ours, theirs Features
		ours.Collect(pos)
		theirs.Collect(pos.WithTurn(pos.Turn().Other()))
		for _, i := range ours.Indexes() {
			twin, ok := Twin(int(i))
			if int(i) >= Size || ok && !slices.Contains(theirs.Indexes(), int32(twin)) {
				t.Fatalf("%s: entry %d has the twin %d", rules.FEN(pos), i, twin)
			}
		}
	})
}

func TestWeightsSurvivePacking(t *testing.T) {
	w := new(Weights)
	w[0], w[777], w[Size-1] = Weight{-32768, 32767}, Weight{-1, 1}, Weight{300, -300}
	if got, err := Open(w.Pack()); err != nil || *got != *w {
		t.Errorf("the weights changed; error %v", err)
	}
}
