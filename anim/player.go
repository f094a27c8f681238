package anim

import (
	"math"
	"slices"
	"sort"
	"time"
)

// A Player runs a [Timeline] against a clock that the caller advances.
type Player struct {
	Speed  float64 // 1 is normal; below zero plays backwards
	Paused bool
	// OnCue, if set, hears each cue that the player passes, once and in the
	// order passed. The targets have moved by then, and it may use the player.
	OnCue func(Moment)

	timeline Timeline
	clock    float64 // in nanoseconds, with the fraction, so slow motion loses no time
	// Going forwards, cues[ahead:] are still to come; going backwards,
	// cues[:behind]. They differ only after a seek that lands on a cue.
	ahead, behind int
}

// NewPlayer returns a player at the start of tl, with the targets set to match.
func NewPlayer(tl Timeline) *Player {
	p := &Player{Speed: 1, timeline: tl}
	p.Seek(0)
	return p
}

// Timeline returns the timeline being played.
func (p *Player) Timeline() Timeline { return p.timeline }

// Time returns the player's place on the timeline.
func (p *Player) Time() time.Duration { return nanoseconds(p.clock) }

// Done reports whether the player is at the end it is heading for, with no cue
// left to fire.
func (p *Player) Done() bool {
	if p.Speed < 0 {
		return p.Time() == 0 && p.behind == 0
	}
	return p.Time() == p.timeline.length && p.ahead == len(p.timeline.cues)
}

// Advance plays for dt, unless paused. One long step does what many short ones do.
func (p *Player) Advance(dt time.Duration) {
	step := float64(max(dt, 0)) * p.Speed
	if !p.Paused && p.Speed != 0 && !math.IsNaN(step) {
		p.play(step)
	}
}

// Finish plays to the end the player is heading for, even if paused, and fires
// the cues on the way.
func (p *Player) Finish() {
	if p.Speed < 0 {
		p.play(math.Inf(-1))
	} else {
		p.play(math.Inf(1))
	}
}

// Seek jumps to time t and fires no cue. A cue exactly at t fires when play
// sets off from there.
func (p *Player) Seek(t time.Duration) {
	p.set(float64(t))
	t = p.Time()
	p.ahead, p.behind = p.cuesBefore(t), p.cuesBefore(t+1)
	// Play cannot set off outwards from either end.
	switch end := p.timeline.length; {
	case t == 0 && t < end:
		p.behind = 0
	case t == end && t > 0:
		p.ahead = len(p.timeline.cues)
	}
}

func (p *Player) play(step float64) {
	p.set(p.clock + step)
	cues, ahead, behind := p.timeline.cues, p.ahead, p.behind
	if p.Speed < 0 {
		reached := min(behind, p.cuesBefore(p.Time()))
		p.ahead, p.behind = reached, reached
		for _, cue := range slices.Backward(cues[reached:behind]) {
			p.fire(cue)
		}
		return
	}
	reached := max(ahead, p.cuesBefore(p.Time()+1))
	p.ahead, p.behind = reached, reached
	for _, cue := range cues[ahead:reached] {
		p.fire(cue)
	}
}

func (p *Player) set(clock float64) {
	p.clock = min(max(clock, 0), float64(p.timeline.length))
	p.timeline.Seek(p.Time())
}

func (p *Player) fire(cue Moment) {
	if p.OnCue != nil {
		p.OnCue(cue)
	}
}

// cuesBefore counts the cues earlier than t.
func (p *Player) cuesBefore(t time.Duration) int {
	cues := p.timeline.cues
	return sort.Search(len(cues), func(i int) bool { return cues[i].Time >= t })
}
