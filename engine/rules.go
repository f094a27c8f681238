package engine

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Rules is one rule set, perhaps with house rules on top. It never changes and
// is safe to share. The same set with the same house rules is the same pointer.
type Rules struct {
	name           string
	board          *board
	first          Side
	optional       bool
	menCaptureBack bool
	flyingKings    bool
	kingsImmune    bool // men cannot take kings
	priority       []Priority
	crowning       Crowning
	limits         []DrawLimit
	house          House
	plain          *Rules // the set without house rules

	// The same facts as masks, so that the generator need not branch on them.
	squares         Set
	farRow          [2]Set
	backJumpers     Set // every square if men capture backwards
	specialKings    Set // every square if kings fly, are safe from men or affect the choice of capture
	crownsAndGoesOn Set // the far rows, if a man crowned there goes on capturing
}

// withMasks fills in the masks.
func (r *Rules) withMasks() *Rules {
	r.squares, r.farRow = r.board.squares, r.board.farRow
	if r.menCaptureBack {
		r.backJumpers = r.squares
	}
	if r.flyingKings || r.kingsImmune || slices.ContainsFunc(r.priority, func(p Priority) bool { return p != MostPieces }) {
		r.specialKings = r.squares
	}
	if r.crowning == CrownAndGoOn {
		r.crownsAndGoesOn = r.farRow[Red] | r.farRow[White]
	}
	return r
}

// Priority is one test by which a rule set chooses among captures.
type Priority uint8

// The tests that [Rules.Priorities] lists.
const (
	MostPieces Priority = iota // take as many checkers as possible
	WithKing                   // capture with a king rather than a man
	MostKings                  // take as many kings as possible
	KingsFirst                 // take kings as early in the route as possible
)

// Crowning is what becomes of a man that reaches the far row while capturing.
type Crowning uint8

// The values of [Rules.Crowning].
const (
	CrownAndStop Crowning = iota // it is crowned, and the move ends
	CrownAtEnd                   // it goes on as a man if it can, and is crowned only if it ends there
	CrownAndGoOn                 // it is crowned at once and goes on as a king
)

var ruleSets = func() []*Rules {
	numbered, lettered := newBoard(8, false, fromTopLeft), newBoard(8, false, algebraic)
	russianDraws := []DrawLimit{{KingMovesOnly, 15}, {ManyKingsAgainstKing, 15}}
	sets := []*Rules{
		{name: "american", board: numbered, first: Red,
			limits: []DrawLimit{{WithoutCapture, 25}}},
		{name: "italian", board: newBoard(8, true, fromTopLeft), first: White,
			kingsImmune: true, priority: []Priority{MostPieces, WithKing, MostKings, KingsFirst},
			limits: []DrawLimit{{KingMovesOnly, 40}}},
		{name: "pool", board: numbered, first: Red,
			menCaptureBack: true, flyingKings: true, crowning: CrownAtEnd,
			limits: []DrawLimit{{KingMovesOnly, 40}, {ThreeKingsAgainstKing, 13}}},
		{name: "spanish", board: newBoard(8, true, fromBottomRight), first: White,
			flyingKings: true, priority: []Priority{MostPieces, MostKings},
			limits: []DrawLimit{{KingMovesOnly, 20}}},
		{name: "russian", board: lettered, first: White,
			menCaptureBack: true, flyingKings: true, crowning: CrownAndGoOn,
			limits: russianDraws},
		{name: "brazilian", board: lettered, first: White,
			menCaptureBack: true, flyingKings: true, crowning: CrownAtEnd, priority: []Priority{MostPieces},
			limits: russianDraws},
		{name: "czech", board: lettered, first: White,
			flyingKings: true, priority: []Priority{WithKing},
			limits: []DrawLimit{{KingMovesOnly, 20}}},
		{name: "international", board: newBoard(10, false, fromTopLeft), first: White,
			menCaptureBack: true, flyingKings: true, crowning: CrownAtEnd, priority: []Priority{MostPieces},
			limits: []DrawLimit{{KingMovesOnly, 25}, {ThreeAgainstKing, 16}, {FewAgainstKing, 5}}},
	}
	for _, r := range sets {
		r.plain = r.withMasks()
	}
	return sets
}()

// RuleSets returns the eight rule sets, American first.
func RuleSets() []*Rules { return slices.Clone(ruleSets) }

// RulesNamed returns the rule set with this name, in any letter case.
// "english" is another name for "american".
func RulesNamed(name string) (*Rules, error) {
	want := strings.ToLower(strings.TrimSpace(name))
	if want == "english" {
		want = "american"
	}
	var names []string
	for _, r := range ruleSets {
		if r.name == want {
			return r, nil
		}
		names = append(names, r.name)
	}
	return nil, fmt.Errorf("unknown rules %.40q: choose from %s", name, strings.Join(names, ", "))
}

// Name returns the rule set's name in lower case. House rules do not change it.
func (r *Rules) Name() string { return r.name }

// Start returns the opening position.
func (r *Rules) Start() Position {
	return NewPosition(r.first, r.board.deal[Red], r.board.deal[White], 0)
}

// MustCapture reports whether a side that can capture has to.
func (r *Rules) MustCapture() bool { return !r.optional }

// MenCaptureBack reports whether men capture backwards as well as forwards.
func (r *Rules) MenCaptureBack() bool { return r.menCaptureBack }

// FlyingKings reports whether kings move and capture along a whole diagonal.
func (r *Rules) FlyingKings() bool { return r.flyingKings }

// MenTakeKings reports whether a man may capture a king.
func (r *Rules) MenTakeKings() bool { return !r.kingsImmune }

// Priorities returns the tests that choose among captures, each breaking the
// ties of the one before. With none, the choice is free.
func (r *Rules) Priorities() []Priority { return slices.Clone(r.priority) }

// Crowning returns what becomes of a man that reaches the far row in mid-capture.
func (r *Rules) Crowning() Crowning { return r.crowning }

// House is what players agree on top of a rule set. Each field adds to the set:
// false leaves it as it is, so the zero value changes nothing.
type House struct {
	// OptionalCaptures lets a player decline to capture, and choose freely
	// among captures. One that is begun is still played to its end.
	OptionalCaptures bool
	MenCaptureBack   bool
	FlyingKings      bool
	Draw             DrawRule
}

// House returns the house rules given to [Rules.With].
func (r *Rules) House() House { return r.house }

type houseKey struct {
	plain *Rules
	house House
}

// housed holds the *Rules made for each houseKey, so that equal rules are ==.
var housed sync.Map

// With returns the rule set under the house rules h, in place of any it had.
func (r *Rules) With(h House) *Rules {
	if h == (House{}) {
		return r.plain
	}
	v := *r.plain
	v.house = h
	v.menCaptureBack = v.menCaptureBack || h.MenCaptureBack
	v.flyingKings = v.flyingKings || h.FlyingKings
	if h.OptionalCaptures {
		v.optional, v.priority = true, nil
	}
	switch h.Draw {
	case Draw25:
		v.limits = []DrawLimit{{WithoutCapture, 25}}
	case DrawTournament:
		v.limits = []DrawLimit{{KingMovesOnly, 40}}
	case DrawNone:
		v.limits = nil
	}
	shared, _ := housed.LoadOrStore(houseKey{r.plain, h}, v.withMasks())
	return shared.(*Rules)
}
