package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// numbering is the way that a rule set names its squares.
type numbering uint8

const (
	fromTopLeft numbering = iota
	fromBottomRight
	algebraic
)

// board is a rule set's geometry and the names of its squares.
type board struct {
	size     int
	mirrored bool // the playing corner is on the right
	squares  Set
	farRow   [2]Set   // where each side crowns
	deal     [2]Set   // where each side starts
	numbered []Square // square number 1 first
	names    [64]string
}

func newBoard(size int, mirrored bool, naming numbering) *board {
	b := &board{size: size, mirrored: mirrored}
	for i := range size * size {
		if naming == fromBottomRight {
			i = size*size - 1 - i
		}
		col, row := i%size, i/size
		sq, ok := b.squareAt(col, row)
		if !ok {
			continue
		}
		b.squares |= sq.Set()
		b.numbered = append(b.numbered, sq)
		b.names[sq] = strconv.Itoa(len(b.numbered))
		if naming == algebraic {
			b.names[sq] = string(rune('a'+col)) + strconv.Itoa(size-row)
		}
		for side, fromHome := range [2]int{Red: row, White: size - 1 - row} {
			if fromHome < size/2-1 {
				b.deal[side] |= sq.Set()
			} else if fromHome == size-1 {
				b.farRow[side] |= sq.Set()
			}
		}
	}
	return b
}

// rowStride is the width of two rows in bits: ten squares and one gap.
const rowStride = 11

func (b *board) squareAt(col, row int) (Square, bool) {
	if b.mirrored {
		col = b.size - 1 - col
	}
	if col < 0 || col >= b.size || row < 0 || row >= b.size || (col+row)%2 == 0 {
		return 0, false
	}
	return Square((row*rowStride + col) / 2), true
}

// Size returns the number of rows and of columns: 8 or 10.
func (r *Rules) Size() int { return r.board.size }

// LeftCorner reports whether each player's near left corner is a playing square.
func (r *Rules) LeftCorner() bool { return !r.board.mirrored }

// Squares returns every playing square.
func (r *Rules) Squares() Set { return r.squares }

// Cell returns the column and row of sq. Cell 0, 0 is White's far left corner.
func (r *Rules) Cell(sq Square) (col, row int) {
	cell := 2*int(sq) + 1
	col, row = cell%rowStride, cell/rowStride
	if r.board.mirrored {
		col = r.board.size - 1 - col
	}
	return col, row
}

// SquareAt is the inverse of [Rules.Cell]. It reports false for a cell that is
// off the board or not played on.
func (r *Rules) SquareAt(col, row int) (Square, bool) { return r.board.squareAt(col, row) }

// SquareName returns the name that this rule set gives sq, such as "11" or "c3".
func (r *Rules) SquareName(sq Square) string { return r.board.names[sq&63] }

// ParseSquare reads a square's number, or its letter and rank as White sees the
// board. Every rule set takes both.
func (r *Rules) ParseSquare(s string) (Square, error) {
	s = strings.TrimSpace(s)
	b := r.board
	if s != "" && isDigit(s[0]) {
		if n, err := strconv.Atoi(s); err == nil && n >= 1 && n <= len(b.numbered) {
			return b.numbered[n-1], nil
		}
	} else if len(s) > 1 && isFile(s[0]) && isDigit(s[1]) {
		if rank, err := strconv.Atoi(s[1:]); err == nil {
			if sq, ok := b.squareAt(int(lower(s[0])-'a'), b.size-rank); ok {
				return sq, nil
			}
		}
	}
	return 0, fmt.Errorf("%.20q is not a playing square under %s rules", s, r.name)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isFile(c byte) bool  { return 'a' <= lower(c) && lower(c) <= 'j' }
func lower(c byte) byte   { return c | 0x20 }
