package pdn

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"kingme/engine"
)

// The limits of [Read].
const (
	MaxSize    = 64 << 20 // bytes in a file
	MaxNesting = 200      // variations within variations
)

// Errors of [Read].
var (
	ErrTooLarge = fmt.Errorf("the file is larger than %d MB", MaxSize>>20)
	ErrNoGames  = errors.New("there is no game in the text: no tags and no moves")
)

// Error says why one game could not be read to its end.
type Error struct {
	Game  int    // counted from 1
	Line  int    // in the file, counted from 1
	Ply   int    // counted from 1; 0 if the fault is in the tags
	Text  string // the move, or other text, at fault
	Cause string
}

func (e *Error) Error() string {
	if e.Ply == 0 {
		return fmt.Sprintf("game %d, line %d: %s", e.Game, e.Line, e.Cause)
	}
	return fmt.Sprintf("game %d, line %d: ply %d, %s, %s", e.Game, e.Line, e.Ply, e.Text, e.Cause)
}

// Read returns every game of a file. A fault within a game sets that game's Err;
// Read itself fails only if the file as a whole is unreadable, past a limit, or
// holds no game.
//
// If rules is nil, each game's come from its GameType or Variant tag or else
// are those under which its moves replay, preferring what fits the rest of the file.
func Read(r io.Reader, rules *engine.Rules) ([]*Game, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	all := dialects()
	if rules == nil {
		all = preferred(text)
	}
	var games []*Game
	lines := lineCounter{text: text}
	p := newParser(text)
	for d := p.game(); d != nil; d = p.game() {
		g, fault, at := d.resolve(all, rules)
		if fault != nil {
			fault.Game, fault.Line = len(games)+1, lines.lineAt(at)
			g.Err, g.source = fault, d.body
		}
		games = append(games, g)
	}
	if p.err != nil {
		return nil, p.err
	}
	if len(games) == 0 {
		return nil, ErrNoGames
	}
	return games, nil
}

func readText(r io.Reader) (string, error) {
	var data bytes.Buffer
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxSize {
				return "", ErrTooLarge
			}
			data.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := data.ReadFrom(io.LimitReader(r, MaxSize+1)); err != nil {
		return "", err
	}
	if data.Len() > MaxSize {
		return "", ErrTooLarge
	}
	return decode(data.Bytes())
}

// resolve makes a game of the draft, in the first dialect that fits or else the
// one that gets furthest. With a fault it returns that fault's offset in the text.
func (d *draft) resolve(all []dialect, rules *engine.Rules) (g *Game, fault *Error, at int) {
	given := rules != nil
	var err error
	if !given {
		if rules, err = d.tags.declaredRules(); err != nil {
			rules = all[0].rules
			return &Game{Tags: d.tags, Rules: rules, Start: rules.Start()}, &Error{Cause: err.Error()}, d.at
		}
	}
	var best replayed
	for i, dia := range d.candidates(all, rules) {
		if given {
			dia.rules = rules
		}
		r, failure := dia.replay(d)
		if i == 0 || failure == nil || len(r.plies) > len(best.plies) || best.badTags && !r.badTags {
			best, err = r, failure
		}
		if failure == nil {
			break
		}
	}
	g = &Game{Tags: d.tags, Rules: best.rules, Start: best.start, Line: best.annotate(best.start, &d.line, best.plies)}
	if g.Outcome = parseOutcome(g.Rules, d.tags.Get("Result")); g.Outcome == engine.Undecided {
		g.Outcome = parseOutcome(g.Rules, d.result)
	}
	ply := len(best.plies)
	switch {
	case best.badTags:
		return g, &Error{Cause: tidy(err.Error())}, d.at
	case err != nil:
		written := d.line.plies[ply]
		return g, &Error{Ply: ply + 1, Text: excerpt(written.text), Cause: err.Error()}, written.at
	case d.fault != nil:
		return g, &Error{Ply: ply + 1, Text: excerpt(d.fault.text), Cause: d.fault.value}, d.fault.at
	}
	return g, nil, 0
}

// excerpt shortens text for a message.
func excerpt(text string) string {
	const most = 40
	if len(text) > most {
		return tidy(strings.ToValidUTF8(text[:most], "")) + "…"
	}
	return tidy(text)
}

// lineCounter turns rising offsets into line numbers.
type lineCounter struct {
	text      string
	at, lines int
}

func (c *lineCounter) lineAt(offset int) int {
	passed := c.text[c.at:offset]
	c.lines += strings.Count(passed, "\n") + strings.Count(passed, "\r") - strings.Count(passed, "\r\n")
	c.at = offset
	return c.lines + 1
}
