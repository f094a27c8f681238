package anim

import (
	"iter"
	"slices"
	"sort"
	"time"
)

// A Timeline is motions bound to variables, and cues, laid out in time.
// Start from [Track], [Cue] and [Wait], and combine them with [Sequence],
// [Together], [Overlap] and [Stagger]. A Timeline never changes, so one may be
// part of many others. The zero Timeline is empty.
type Timeline struct {
	length time.Duration
	lanes  []lane
	cues   []Moment // in order of time
}

// A Span is a track's place on a timeline.
type Span struct {
	Name       string
	Start, End time.Duration
}

// A Moment is a cue's place on a timeline.
type Moment struct {
	Name string
	At   Vec // where it happens, for panning a sound or placing a spark
	Time time.Duration
}

// A lane is all the tracks of one variable.
type lane struct {
	target any     // the variable's address, only ever compared
	tracks []track // in order of start; never empty
}

type track struct {
	Span
	write func(t time.Duration) // sets the variable; t counts from Start
}

// seek lets the track most recently begun write, or else the first.
func (l lane) seek(t time.Duration) {
	begun := sort.Search(len(l.tracks), func(i int) bool { return l.tracks[i].Start > t })
	k := l.tracks[max(begun-1, 0)]
	k.write(t - k.Start)
}

// Track returns a timeline on which *target follows m. The name is only a label
// for [Timeline.Spans]. Tracks take turns on a target by its pointer, so animate
// either a struct or its fields, not both.
func Track[T any](name string, target *T, m Motion[T]) Timeline {
	d := max(m.Duration(), 0)
	k := track{Span{name, 0, d}, func(t time.Duration) { *target = m.At(t) }}
	return Timeline{length: d, lanes: []lane{{target, []track{k}}}}
}

// Cue returns a timeline of no duration that a [Player] announces as it passes.
func Cue(name string, at Vec) Timeline { return Timeline{cues: []Moment{{Name: name, At: at}}} }

// Wait returns a timeline on which nothing happens for d.
func Wait(d time.Duration) Timeline { return Timeline{length: max(d, 0)} }

// Duration returns how long the timeline takes.
func (tl Timeline) Duration() time.Duration { return tl.length }

// Seek sets every target to its value at time t, whatever was sought before.
// Of a target's tracks, the one most recently begun decides; if several began
// at once, the last one given. Until any has begun, the first one's starting
// value holds. A time outside the timeline means its nearer end.
func (tl Timeline) Seek(t time.Duration) {
	t = min(max(t, 0), tl.length)
	for _, l := range tl.lanes {
		l.seek(t)
	}
}

// Spans yields the tracks, target by target, each target's in order of start.
func (tl Timeline) Spans() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for _, l := range tl.lanes {
			for _, k := range l.tracks {
				if !yield(k.Span) {
					return
				}
			}
		}
	}
}

// Cues yields the cues in order of time.
func (tl Timeline) Cues() iter.Seq[Moment] { return slices.Values(tl.cues) }
