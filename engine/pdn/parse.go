package pdn

import (
	"fmt"
	"strconv"
	"strings"
)

// draft is a game as written, before any rules are applied to it.
type draft struct {
	at     int // its offset in the text
	tags   Tags
	line   draftLine
	result string
	fault  *token // the first text that could not be read; the line stops there
	body   string // everything after the tags
}

type draftLine struct {
	comment []byte
	plies   []draftPly
	text    string // a variation's own, with its parentheses
}

type draftPly struct {
	text  string
	at    int
	notes *draftNotes
}

type draftNotes struct {
	strength   string
	nags       []int
	comment    []byte
	variations []draftLine
}

// notes returns the notes on the last move. Before any move they have no home.
func (l *draftLine) notes() *draftNotes {
	if len(l.plies) == 0 {
		return new(draftNotes)
	}
	last := &l.plies[len(l.plies)-1]
	if last.notes == nil {
		last.notes = new(draftNotes)
	}
	return last.notes
}

// move adds a move. Some sites write each hop of a capture as a move of its own;
// no reply can start where the last move ended, so such hops are joined.
func (l *draftLine) move(t token) {
	const longest = 200 // no capture is as long, and joining must stay cheap
	if n := len(l.plies); n > 0 {
		last := &l.plies[n-1]
		from, rest := cutSquare(t.text)
		if before, ok := strings.CutSuffix(last.text, from); ok && len(before) < longest &&
			strings.ContainsAny(rest, "xX:") && strings.ContainsAny(before[max(len(before)-1, 0):], "xX:") {
			last.text += rest
			return
		}
	}
	l.plies = append(l.plies, draftPly{text: t.text, at: t.at})
}

// remark adds to the comment on the last move, or on the line if it has none yet.
func (l *draftLine) remark(text string) {
	comment := &l.comment
	if len(l.plies) > 0 {
		comment = &l.notes().comment
	}
	*comment = append(append(*comment, text...), ' ')
}

// parser splits a file into drafts.
type parser struct {
	scanner
	token token
	plies []draftPly // reused from game to game
	games int
	fault *token // of the game being read
	err   error
}

func newParser(text string) *parser {
	p := &parser{scanner: scanner{text: text}}
	p.advance()
	return p
}

func (p *parser) advance() { p.token = p.next() }

// game returns the next game, or nil at the end of the text or on p.err.
// The draft is valid until the next call.
func (p *parser) game() *draft {
	var before []byte // comments that stand above a game's tags
	for p.token.kind != endToken && p.err == nil {
		d := &draft{at: p.token.at, line: draftLine{comment: before, plies: p.plies[:0]}}
		d.tags = p.header()
		isGame := p.body(d)
		// Words between two tags do not end the header.
		for p.err == nil && len(d.tags) > 0 && len(d.line.plies) == 0 && d.result == "" && d.fault == nil &&
			p.token.kind == tagToken && standardName(p.token.text) != d.tags[0].Name {
			d.tags = append(d.tags, p.header()...)
			p.body(d)
		}
		p.plies = d.line.plies
		if isGame && p.err == nil {
			p.games++
			return d
		}
		before = d.line.comment
	}
	return nil
}

func (p *parser) header() Tags {
	var tags Tags
	for ; p.token.kind == tagToken; p.advance() {
		name := standardName(p.token.text)
		if len(tags) > 0 && name == tags[0].Name && p.startsParagraph() {
			break // a game that has only tags, and the next one begins
		}
		tags = append(tags, Tag{name, tidy(p.token.value)})
	}
	return tags
}

// startsParagraph reports whether a blank line comes before the token.
func (p *parser) startsParagraph() bool {
	before := p.text[:p.token.at]
	gap := before[len(strings.TrimRight(before, " \t\r\n")):]
	return strings.Count(gap, "\n") > 1 || strings.Count(gap, "\r") > 1
}

// body reads a game's moves. It reports false for text that is no game, such as a title.
func (p *parser) body(d *draft) (isGame bool) {
	start, tagged := p.token.at, len(d.tags) > 0
	numbered, titled := false, false
	for p.token.kind != endToken && p.token.kind != tagToken && p.err == nil {
		t, moves := p.token, len(d.line.plies) > 0
		opens := t.kind == numberToken && strings.TrimLeft(strings.TrimSuffix(t.text, "."), "0") == "1"
		if opens && moves && !tagged && (len(d.line.plies) > 1 || titled) {
			break
		}
		if d.result != "" && (opens || t.kind == proseToken || t.kind == moveToken && !tagged) {
			break
		}
		switch {
		case t.kind == numberToken:
			numbered = true
		case t.kind == resultToken && (moves || tagged):
			d.result = t.text
		case !tagged && !moves && (t.kind == proseToken || t.kind == openToken || t.kind == faultToken):
			titled, numbered = true, false
		case t.kind == faultToken && p.fault == nil:
			p.fault = new(t)
		case p.fault == nil:
			p.item(&d.line, 0)
			continue
		}
		p.advance()
	}
	d.body, d.fault, p.fault = p.text[start:p.token.at], p.fault, nil
	if n := len(d.line.plies); n > 0 && d.result == "" && d.line.plies[n-1].text == d.tags.Get("Result") {
		d.line.plies = d.line.plies[:n-1] // a score such as 3-7, which could be a move
	}
	// Among words, a pair such as "1-2" is a move only if the text has nothing better.
	alone := p.games == 0 && p.token.kind == endToken
	return tagged || len(d.line.plies) > 0 && (!titled || numbered || alone || len(d.line.plies) > 3)
}

// item adds the current token, or the variation that it opens, to a line.
func (p *parser) item(l *draftLine, depth int) {
	switch t := p.token; t.kind {
	case moveToken:
		l.move(t)
	case strengthToken:
		if n := l.notes(); n.strength == "" {
			n.strength = t.text
		}
	case nagToken:
		nag, _ := strconv.Atoi(t.value)
		l.notes().nags = append(l.notes().nags, nag)
	case commentToken:
		l.remark(t.value)
	case proseToken, faultToken:
		l.remark(t.text)
	case openToken:
		p.variation(l, depth+1)
		return
	}
	p.advance()
}

func (p *parser) variation(parent *draftLine, depth int) {
	start := p.token.at
	if depth > MaxNesting {
		p.err = fmt.Errorf("game %d: variations are nested more than %d deep", p.games+1, MaxNesting)
		return
	}
	var l draftLine
	for p.advance(); p.token.kind != closeToken; p.item(&l, depth) {
		if p.err != nil {
			return
		}
		if p.token.kind == endToken || p.token.kind == tagToken {
			p.fault = &token{faultToken, start, p.text[start:p.token.at], "is a variation that is never closed"}
			return
		}
	}
	l.text = p.text[start : p.token.at+1]
	p.advance()
	if len(l.plies) == 0 || len(parent.plies) == 0 {
		parent.remark(l.text)
	} else {
		parent.notes().variations = append(parent.notes().variations, l)
	}
}
