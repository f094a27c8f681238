// Package anim describes animations as values and plays them.
//
// An animation here is a function of time. A [Motion] gives a value for any
// moment: a [Leg] or a [Path] gives a position, a [Tween] gives whatever you
// can mix. A [Timeline] binds motions to your variables and arranges them, with
// cues, one after another or side by side. Only a [Player] holds a clock, so
// seeking, slow motion, playing backwards and recording at a fixed step need
// no code of their own.
//
// For a target that keeps changing there is the [Follower], on a [Spring].
//
// The package draws nothing and assumes no unit of length. Building an
// animation allocates; evaluating, seeking and advancing it do not.
package anim
