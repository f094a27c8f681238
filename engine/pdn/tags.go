package pdn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kingme/engine"
)

// Tag is a header line such as [White "Tinsley"]. Red's name is in the Black tag.
type Tag struct{ Name, Value string }

// Tags is a game's header, in order. Names match in any letter case.
type Tags []Tag

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

// Get returns a tag's value, or "".
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set changes a tag's value, or adds the tag at the end.
func (t *Tags) Set(name, value string) {
	if i := t.index(name); i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Tag{name, value})
	}
}

// Delete removes a tag.
func (t *Tags) Delete(name string) {
	*t = slices.DeleteFunc(*t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

// standardNames maps tag names in lower case, Italian ones too, to the standard's.
var standardNames = map[string]string{
	"event": "Event", "site": "Site", "date": "Date", "round": "Round",
	"white": "White", "black": "Black", "result": "Result", "opening": "Opening",
	"fen": "FEN", "setup": "SetUp", "gametype": "GameType", "variant": "Variant",
	"dati": "Event", "evento": "Event", "luogo": "Site", "anno": "Date", "data": "Date", "turno": "Round",
	"bianco": "White", "nero": "Black", "risultato": "Result", "apertura": "Opening",
}

// standardName returns a name that PDN allows: a capital, then letters, digits and _.
func standardName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < 0x80 && isNameByte(byte(r)) {
			return r
		}
		return '_'
	}, name)
	if standard, ok := standardNames[strings.ToLower(name)]; ok {
		return standard
	}
	if name == "" || !isLetter(name[0]) {
		return "X" + name
	}
	if name[0] >= 'a' {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

// gameTypes gives each rule set's number in the GameType tag.
var gameTypes = map[string]int{
	"international": 20, "american": 21, "italian": 22, "pool": 23,
	"spanish": 24, "russian": 25, "brazilian": 26, "czech": 29,
}

// declaredRules returns the rule set that the tags name, or nil if they name none.
// Only GameType's number counts: what follows it is often wrong.
func (t Tags) declaredRules() (*engine.Rules, error) {
	if value := t.Get("GameType"); strings.Trim(value, "?- ") != "" {
		first, _, _ := strings.Cut(value, ",")
		number, _ := strconv.Atoi(strings.TrimSpace(first))
		for name, n := range gameTypes {
			if n == number || strings.EqualFold(name, value) {
				return engine.RulesNamed(name)
			}
		}
		return nil, fmt.Errorf("GameType %.30q is none of the eight rule sets", value)
	}
	variant := strings.ToLower(t.Get("Variant"))
	for _, name := range []string{"pool", "english", "american", "international", "italian", "spanish", "russian", "brazilian", "czech"} {
		if strings.Contains(variant, name) {
			return engine.RulesNamed(name)
		}
	}
	for _, name := range []string{"frisian", "frysk", "antidraughts", "breakthrough", "turkish", "canadian"} {
		if strings.Contains(variant, name) {
			return nil, fmt.Errorf("the variant %.30q is none of the eight rule sets", t.Get("Variant"))
		}
	}
	return nil, nil
}

const houseTag = "HouseRules"

type houseSwitch struct {
	word string
	on   *bool
}

func houseSwitches(h *engine.House) []houseSwitch {
	return []houseSwitch{
		{"optional-captures", &h.OptionalCaptures},
		{"men-capture-back", &h.MenCaptureBack},
		{"flying-kings", &h.FlyingKings},
	}
}

var drawWords = []string{engine.Draw25: "draw-25", engine.DrawTournament: "draw-tournament", engine.DrawNone: "draw-none"}

func formatHouse(h engine.House) string {
	var words []string
	for _, s := range houseSwitches(&h) {
		if *s.on {
			words = append(words, s.word)
		}
	}
	if h.Draw != engine.DrawStandard && int(h.Draw) < len(drawWords) {
		words = append(words, drawWords[h.Draw])
	}
	return strings.Join(words, " ")
}

func parseHouse(value string) (engine.House, error) {
	if value == "" {
		return engine.House{}, nil
	}
	var h engine.House
	switches := houseSwitches(&h)
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(value, ",", " "))) {
		if i := slices.IndexFunc(switches, func(s houseSwitch) bool { return s.word == word }); i >= 0 {
			*switches[i].on = true
		} else if i := slices.Index(drawWords, word); i > 0 {
			h.Draw = engine.DrawRule(i)
		} else {
			return h, fmt.Errorf("the house rule %.30q is unknown", word)
		}
	}
	return h, nil
}

// plainScore turns a score into two whole numbers and a hyphen.
var plainScore = strings.NewReplacer("½", "1", "1/2", "1", "0.5", "1", "–", "-", ":", "-", " ", "")

// parseOutcome reads a score, in which the side that opens the game comes first.
func parseOutcome(rules *engine.Rules, score string) engine.Outcome {
	left, right, _ := strings.Cut(plainScore.Replace(score), "-")
	first, err1 := strconv.Atoi(left)
	second, err2 := strconv.Atoi(right)
	switch {
	case err1 != nil || err2 != nil || first+second == 0:
		return engine.Undecided
	case first == second:
		return engine.Drawn
	case (first > second) == (rules.Start().Turn() == engine.Red):
		return engine.RedWins
	}
	return engine.WhiteWins
}

func formatOutcome(rules *engine.Rules, outcome engine.Outcome) string {
	first, second, draw := "1-0", "0-1", "1/2-1/2"
	if rules.Size() == 10 {
		first, second, draw = "2-0", "0-2", "1-1"
	}
	winner, won := outcome.Winner()
	switch {
	case outcome == engine.Drawn:
		return draw
	case !won:
		return "*"
	case winner == rules.Start().Turn():
		return first
	}
	return second
}
