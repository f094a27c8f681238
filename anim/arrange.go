package anim

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// Sequence starts each part when the one before it ends.
func Sequence(parts ...Timeline) Timeline { return Overlap(0, parts...) }

// Together starts all the parts at once.
func Together(parts ...Timeline) Timeline { return Stagger(0, parts...) }

// Overlap starts each part by earlier than the one before it ends, but never
// before that one starts. A negative overlap leaves a gap.
func Overlap(by time.Duration, parts ...Timeline) Timeline {
	return arrange(parts, func(part Timeline) time.Duration { return part.length - by })
}

// Stagger starts each part gap after the one before it starts.
// A negative gap counts as none.
func Stagger(gap time.Duration, parts ...Timeline) Timeline {
	return arrange(parts, func(Timeline) time.Duration { return gap })
}

// Delay returns the timeline started d later.
func (tl Timeline) Delay(d time.Duration) Timeline { return Sequence(Wait(d), tl) }

// Repeat returns n copies of the timeline in sequence; none if n is below 1.
func (tl Timeline) Repeat(n int) Timeline {
	return Sequence(slices.Repeat([]Timeline{tl}, max(n, 0))...)
}

// Reverse returns the timeline backwards: at time t every target has exactly
// the value that it has on tl at Duration - t.
func (tl Timeline) Reverse() Timeline {
	mirror := func(t time.Duration) time.Duration { return tl.length - t }
	reversed := tl.warp(mirror, mirror)
	slices.Reverse(reversed.cues)
	for _, l := range reversed.lanes {
		slices.Reverse(l.tracks)
	}
	return reversed.sorted()
}

// Faster returns the timeline at factor times its speed: 0.5 takes twice as
// long, and infinity takes no time. It panics unless factor is above zero.
func (tl Timeline) Faster(factor float64) Timeline {
	if factor <= 0 || math.IsNaN(factor) {
		panic("anim: Faster needs a factor above zero")
	}
	shrink := func(t time.Duration) time.Duration { return nanoseconds(float64(t) / factor) }
	end := shrink(tl.length)
	return tl.warp(shrink, func(t time.Duration) time.Duration {
		switch {
		case t <= 0 && t < end:
			return t
		case t >= end:
			return tl.length + t - end // the end is exact, however it was rounded
		}
		return nanoseconds(float64(t) * factor)
	})
}

func nanoseconds(n float64) time.Duration { return time.Duration(math.Round(n)) }

// arrange merges parts into one timeline. Each starts lead(previous) after the
// previous one started.
func arrange(parts []Timeline, lead func(Timeline) time.Duration) Timeline {
	var (
		whole Timeline
		start time.Duration
		index = map[any]int{} // of each target in whole.lanes
	)
	for _, part := range parts {
		for _, l := range part.lanes {
			i, ok := index[l.target]
			if !ok {
				i, index[l.target] = len(whole.lanes), len(whole.lanes)
				whole.lanes = append(whole.lanes, lane{target: l.target})
			}
			for _, k := range l.tracks {
				k.Start, k.End = start+k.Start, start+k.End
				whole.lanes[i].tracks = append(whole.lanes[i].tracks, k)
			}
		}
		for _, cue := range part.cues {
			cue.Time += start
			whole.cues = append(whole.cues, cue)
		}
		whole.length = max(whole.length, start+part.length)
		start += max(lead(part), 0)
	}
	return whole.sorted()
}

// warp copies the timeline onto another clock, given the conversion each way.
// Every new track asks the whole of its old lane for the value, so overlaps and
// gaps come out as they did before, even when time runs backwards.
func (tl Timeline) warp(toNew, toOld func(time.Duration) time.Duration) Timeline {
	warped := Timeline{length: max(toNew(0), toNew(tl.length))}
	for _, l := range tl.lanes {
		tracks := make([]track, len(l.tracks))
		for i, k := range l.tracks {
			a, b := toNew(k.Start), toNew(k.End)
			span := Span{k.Name, min(a, b), max(a, b)}
			tracks[i] = track{span, func(t time.Duration) { l.seek(toOld(span.Start + t)) }}
		}
		warped.lanes = append(warped.lanes, lane{l.target, tracks})
	}
	for _, cue := range tl.cues {
		cue.Time = toNew(cue.Time)
		warped.cues = append(warped.cues, cue)
	}
	return warped
}

// sorted puts a newly built timeline in order of time. Ties keep their order.
func (tl Timeline) sorted() Timeline {
	for _, l := range tl.lanes {
		slices.SortStableFunc(l.tracks, func(a, b track) int { return cmp.Compare(a.Start, b.Start) })
	}
	slices.SortStableFunc(tl.cues, func(a, b Moment) int { return cmp.Compare(a.Time, b.Time) })
	return tl
}
