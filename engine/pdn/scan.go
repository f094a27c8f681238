package pdn

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	numberToken // a move number
	moveToken
	resultToken
	strengthToken
	nagToken
	commentToken
	proseToken // a word that is no part of the notation
	openToken
	closeToken
	faultToken // text that cannot be read; value says why
)

type token struct {
	kind        tokenKind
	at          int // offset in the text
	text, value string
}

// scanner splits text into tokens, in time linear in its length.
type scanner struct {
	text string
	at   int
	flat int // up to here, braces are known not to pair up
}

func (s *scanner) next() token {
	for s.at < len(s.text) {
		rest := s.text[s.at:]
		take := func(kind tokenKind, n int, value string) token {
			s.at += n
			return token{kind, s.at - n, rest[:n], value}
		}
		switch c := rest[0]; c {
		case ' ', '\n', '\r', '\t', '.', ',', ';', '}':
			s.at++
			continue
		case '%':
			s.at += lineLength(rest)
			continue
		case '[':
			if tag, n := scanTag(rest); n > 0 {
				s.at += n
				return token{tagToken, s.at - n, tag.Name, tag.Value}
			}
			if name := tagName(rest); standardNames[strings.ToLower(name)] != "" {
				return take(faultToken, lineLength(rest), "is a tag that is not closed")
			}
		case '{':
			n, closed := s.commentLength(rest)
			if !closed {
				return take(faultToken, n, "is a comment that is never closed")
			}
			return take(commentToken, n, rest[1:n-1])
		case '(':
			if n := 1 + span(rest[1:], "!?"); n > 1 && strings.HasPrefix(rest[n:], ")") {
				return take(strengthToken, n+1, "")
			}
			return take(openToken, 1, "")
		case ')':
			return take(closeToken, 1, "")
		case '!', '?':
			return take(strengthToken, span(rest, "!?"), "")
		case '$':
			if n := digits(rest[1:]); n > 0 && n <= 3 {
				return take(nagToken, 1+n, rest[1:1+n])
			}
		case '*':
			// Between a move and more of the line, it marks the move as forced.
			if s.at > 0 && isDigit(s.text[s.at-1]) && len(rest) > 2 && rest[1] == ' ' && isNameByte(rest[2]) {
				return take(nagToken, 1, "7")
			}
			return take(resultToken, 1, "")
		case '/':
			if len(rest) > 5 && strings.EqualFold(rest[:5], "/FEN ") {
				return take(faultToken, lineLength(rest), "sets up a position in mid-game, which is not supported")
			}
		}
		if kind, n := scanNotation(rest); n > 0 {
			return take(kind, n, "is not a whole move")
		}
		n := strings.IndexFunc(rest, func(r rune) bool { return isBlank(r) || strings.ContainsRune("{}()[", r) })
		if n < 0 {
			n = len(rest)
		}
		r, size := utf8.DecodeRuneInString(rest)
		if n = max(n, size); isBlank(r) || strings.Trim(rest[:n], "-–—….") == "" {
			s.at += n // dashes and dots stand for moves that are not known
			continue
		}
		return take(proseToken, n, "")
	}
	return token{at: len(s.text)}
}

func span(s, chars string) int { return len(s) - len(strings.TrimLeft(s, chars)) }

func digits(s string) (n int) {
	for n < len(s) && isDigit(s[n]) {
		n++
	}
	return n
}

func lineLength(s string) int {
	if n := strings.IndexAny(s, "\r\n"); n >= 0 {
		return n
	}
	return len(s)
}

// tagName returns the name in text that begins like a tag: [Name "
func tagName(s string) string {
	name, _ := cutTagName(s)
	return name
}

// cutTagName is tagName, and also returns the offset of the value.
func cutTagName(s string) (name string, value int) {
	start := 1 + span(s[1:], " \t")
	end := start
	for end < len(s) && (isNameByte(s[end]) || s[end] == '-') {
		end++
	}
	gap := end + span(s[end:], " \t\u00a0")
	if quote, size := utf8.DecodeRuneInString(s[gap:]); end > start && strings.ContainsRune(quotes, quote) {
		return s[start:end], gap + size
	}
	return "", 0
}

const quotes = `"“”„'`

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// scanTag reads the tag that s begins with and returns its length, or 0.
// The value ends at a quote before a bracket, so it may hold bare quotes.
func scanTag(s string) (Tag, int) {
	name, start := cutTagName(s)
	if name == "" {
		return Tag{}, 0
	}
	closer := quotes[:len(quotes)-1]
	if s[start-1] < utf8.RuneSelf {
		closer = s[start-1 : start] // a straight quote pairs only with its like
	}
	valueEnd, tagEnd := 0, 0
	for i := start; i < len(s); i++ {
		c := s[i]
		if c == '\n' || c == '\r' {
			if tagEnd > 0 {
				break
			}
			continue
		}
		if c == '[' && startsTag(s, i, s[start-1]) {
			break
		}
		if c != ']' {
			continue
		}
		inside := strings.TrimRight(s[start:i], " \t")
		if quote, size := utf8.DecodeLastRuneInString(inside); size > 0 && strings.ContainsRune(closer, quote) {
			value := inside[:len(inside)-size]
			valueEnd, tagEnd = start+len(value), i+1
			// An escaped quote closes the value only if nothing later on the line does.
			if slashes := len(value) - len(strings.TrimRight(value, `\`)); slashes%2 == 0 {
				break
			}
		}
	}
	if tagEnd == 0 {
		return Tag{}, 0
	}
	value := s[start:valueEnd]
	if strings.Contains(value, `\`) {
		value = unescape.Replace(value)
	}
	return Tag{name, value}, tagEnd
}

// startsTag reports whether the next tag opens at s[i]: one that is first on its
// line, or whose opening quote ends in this byte.
func startsTag(s string, i int, quote byte) bool {
	name, value := cutTagName(s[i:])
	if name == "" {
		return false
	}
	return s[i-1] == '\n' || s[i-1] == '\r' || s[i+value-1] == quote && !strings.HasPrefix(s[i+value:], "]")
}

// commentLength measures the comment that rest begins with. Braces inside it
// nest if they pair up before the next game's tags.
func (s *scanner) commentLength(rest string) (n int, closed bool) {
	if i := strings.IndexAny(rest[1:], "{}"); i >= 0 && rest[1+i] == '}' {
		return i + 2, true
	}
	depth, firstClose := 0, 0
	for ; n < len(rest); n++ {
		c := rest[n]
		if c == '[' && (rest[n-1] == '\n' || rest[n-1] == '\r') && tagName(rest[n:]) != "" {
			break
		}
		if c == '{' {
			depth++
		} else if c == '}' {
			if depth--; depth == 0 || s.at < s.flat {
				return n + 1, true
			}
			if firstClose == 0 {
				firstClose = n + 1
			}
		}
	}
	if firstClose == 0 {
		return n, false
	}
	s.flat = s.at + n
	return firstClose, true
}
