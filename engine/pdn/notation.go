package pdn

import "strings"

// mostSquares is more than any route has.
const mostSquares = 40

// scanNotation recognises the move, move number or result that s begins with,
// and returns its length, or 0.
func scanNotation(s string) (tokenKind, int) {
	if s[0] < '2' || s[0] >= 0x80 {
		for _, draw := range [...]string{"1/2-1/2", "1/2–1/2", "1/2 - 1/2", "½-½", "½–½", "0.5-0.5"} {
			if strings.HasPrefix(s, draw) {
				return resultToken, len(draw)
			}
		}
	}
	n := squareLength(s)
	if n == 0 {
		return 0, 0
	}
	lettered, squares := isLetter(s[0]), 1
	for squares < mostSquares {
		joint := jointLength(s[n:], squares == 1)
		next := squareLength(s[n+joint:])
		if next == 0 || isLetter(s[n+joint]) != lettered || joint == 0 && !lettered {
			break
		}
		n += joint + next
		squares++
	}
	after := s[n:]
	joint := jointLength(after, false)
	switch {
	case joint > 0 && after[0] != ' ' && digits(after[joint:]) > 3:
		return 0, 0 // a date
	case squares > 1 && isScore(s[:n]):
		return resultToken, n
	case squares > 1:
		return moveToken, n
	case joint > 0 && after[0] != ':' && after[0] != ' ':
		// "11-" and "11-l5" are slips, but "3-move" is a word.
		if tail := after[joint:]; len(tail) < 2 || !isLetter(tail[0]) || !isLetter(tail[1]) {
			return faultToken, n + len(strings.TrimRight(after[:joint], " \t"))
		}
	case !lettered && (strings.HasPrefix(after, ".") || strings.HasPrefix(after, "…")):
		return numberToken, n + span(after, ".…")
	case !lettered && len(after) > 1 && (after[0] == ' ' || after[0] == ')'):
		// A number without its dot, if a move follows.
		if next := after[1+span(after[1:], " "):]; startsMove(next) {
			return numberToken, n
		}
	}
	return 0, 0
}

func startsMove(s string) bool {
	n := squareLength(s)
	return n > 0 && (isLetter(s[0]) || jointLength(s[n:], false) > 0)
}

// squareLength measures a square such as 7, 07 or c3 at the start of s. It takes
// three digits too, for a move number or to report a slip of the finger.
func squareLength(s string) int {
	if s != "" && 'a' <= s[0]|0x20 && s[0]|0x20 <= 'h' && digits(s[1:]) == 1 {
		return 2
	}
	if n := digits(s[:min(len(s), 4)]); n <= 3 {
		return n
	}
	return 0
}

// jointLength measures the sign between two squares, with the spaces around it.
// Only a move's first dash may follow a space, or "11-15 - 23-19" would be one move.
func jointLength(s string, first bool) int {
	n := 0
	for n < len(s) && s[n] == ' ' {
		n++
	}
	if n == len(s) {
		return 0
	}
	switch c := s[n]; {
	case c == 'x' || c == 'X' || (c == '-' || c == ':') && (first || n == 0):
		n++
	case c >= 0x80 && (first || n == 0):
		size := 0
		for _, sign := range [...]string{"–", "—", "−", "‑", "×", "х"} { // the last is Cyrillic
			if strings.HasPrefix(s[n:], sign) {
				size = len(sign)
			}
		}
		if size == 0 {
			return 0
		}
		n += size
	default:
		return 0
	}
	for n < len(s) && (s[n] == ' ' || s[n] == '\t') {
		n++
	}
	return n
}

// isScore reports whether two numbers are a result that no board has as a move.
func isScore(s string) bool {
	if len(s) > 3 && s[0] <= '2' && s[len(s)-1] <= '2' {
		if s = plainScore.Replace(s); s == "10-0" || s == "0-10" {
			return true
		}
	}
	switch s {
	case "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "4-6", "6-4", "5-5", "1:0", "0:1", "2:0", "0:2":
		return true
	}
	return false
}

// cutSquare returns the first square in a move's text, and what follows it.
func cutSquare(move string) (square, rest string) {
	for i := range len(move) {
		if n := squareLength(move[i:]); n > 0 {
			return move[i : i+n], move[i+n:]
		}
	}
	return "", ""
}
