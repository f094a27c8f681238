package pdn

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// debris matches a stray zero byte, and the colour codes in text copied from a terminal.
var debris = regexp.MustCompile(`\x00|\x1b\[[0-9;]*[mK]`)

// decode turns a file's bytes into UTF-8.
func decode(data []byte) (string, error) {
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	data = bytes.TrimRight(data, "\x00")
	if bytes.Count(data, []byte{0}) > 1+len(data)/1000 {
		return "", errors.New("this is not a text file: it is full of zero bytes")
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.IndexByte(data, 0x1b) >= 0 {
		data = debris.ReplaceAll(data, nil)
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	// Files get joined, so each line is taken as UTF-8 if it can be.
	page := codePage(data)
	var text strings.Builder
	text.Grow(len(data))
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(page.DecodeByte(b))
		}
	}
	return text.String(), nil
}

// wideEncoding recognises UTF-16 and UTF-32 by a byte-order mark or, for UTF-16,
// by the zero bytes that accompany ASCII.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 4096)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	has := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case has("\xff\xfe"), has("\xfe\xff"), zeros[1] > len(head)/8 && zeros[0] < zeros[1]/8+1:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > len(head)/8 && zeros[1] < zeros[0]/8+1:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// codePage chooses between Windows-1251 and -1252. Cyrillic letters come in
// whole words, accented Latin ones among ASCII letters.
func codePage(data []byte) *charmap.Charmap {
	together, apart := 0, 0
	for i := 1; i < len(data); i++ {
		switch a, b := data[i-1], data[i]; {
		case a >= 0xC0 && b >= 0xC0:
			together++
		case a >= 0xC0 && isLetter(b), b >= 0xC0 && isLetter(a):
			apart++
		}
	}
	if together > apart {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}

// tidy makes text one line with single spaces and no control characters, so that
// it does not depend on how the file was wrapped and is safe to print.
func tidy(text string) string {
	var tidied strings.Builder
	tidied.Grow(len(text))
	for word := range strings.FieldsFuncSeq(strings.ToValidUTF8(text, "\ufffd"), isBlank) {
		if tidied.Len() > 0 {
			tidied.WriteByte(' ')
		}
		tidied.WriteString(word)
	}
	return tidied.String()
}

func isBlank(r rune) bool {
	return r <= ' ' || r >= 0x7f && (unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b')
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }
