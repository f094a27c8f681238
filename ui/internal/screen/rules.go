package screen

import (
	"fmt"
	"strings"

	"kingme/engine"
)

// ruleSets is how each rule set is named, and told apart in a line.
var ruleSets = map[string]struct{ title, heading, line string }{
	"american":      {"American checkers", "AMERICAN CHECKERS", "Men jump forwards; kings step one square"},
	"italian":       {"Italian dama", "ITALIAN DAMA", "Men cannot take kings; take the most"},
	"pool":          {"Pool checkers", "POOL CHECKERS", "Men jump backwards too; kings fly"},
	"spanish":       {"Spanish checkers", "SPANISH CHECKERS", "Men jump forwards; kings fly; take the most"},
	"russian":       {"Russian draughts", "RUSSIAN DRAUGHTS", "Like Pool, but men are crowned in mid-jump"},
	"brazilian":     {"Brazilian draughts", "BRAZILIAN DRAUGHTS", "Like Pool, but you must take the most"},
	"czech":         {"Czech checkers", "CZECH CHECKERS", "Men jump forwards; kings fly and must take first"},
	"international": {"International draughts", "INTERNATIONAL DRAUGHTS", "10×10, twenty each; kings fly; take the most"},
}

func rulesTitle(r *engine.Rules) string {
	if r.House() != (engine.House{}) {
		return ruleSets[r.Name()].title + ", house rules"
	}
	return ruleSets[r.Name()].title
}

func houseLabel(h engine.House) string {
	if h == (engine.House{}) {
		return "House rules…"
	}
	return "House rules: on"
}

// openRules shows the card of the rules that apply now.
func (a *App) openRules(r *engine.Rules) {
	men := "Move one square diagonally forwards, and jump forwards only."
	if r.MenCaptureBack() {
		men = "Move one square diagonally forwards, and jump forwards or backwards."
	}
	if !r.MenTakeKings() {
		men += " A man cannot take a king."
	}
	kings := "Move one square, and jump, both forwards and backwards."
	if r.FlyingKings() {
		kings = "Fly any distance along a diagonal, and can jump a checker from afar."
	}
	a.openFacts("rules", rulesTitle(r), [][2]string{
		{"The aim", "Take all the other side's checkers, or leave it no move. " + sideNames[r.Start().Turn()] + " goes first."},
		{"Men", men},
		{"Jumping", jumpWords(r)},
		{"Crowning", "A man that ends its move on the far row becomes a king. " + [...]string{
			engine.CrownAndStop: "Getting there ends a jump.",
			engine.CrownAtEnd:   "If it can jump on from there it must, and it stays a man.",
			engine.CrownAndGoOn: "In mid-jump it is crowned at once, and goes on as a king.",
		}[r.Crowning()]},
		{"Kings", kings},
		{"Draws", drawWords(r)},
	})
}

func jumpWords(r *engine.Rules) string {
	const how = "Jump over a checker to the empty square beyond to take it, and go on while you can. "
	if !r.MustCapture() {
		return how + "You need not begin a jump."
	}
	var tests []string
	for _, p := range r.Priorities() {
		tests = append(tests, [...]string{
			engine.MostPieces: "takes the most checkers",
			engine.WithKing:   "is made by a king",
			engine.MostKings:  "takes the most kings",
			engine.KingsFirst: "takes a king soonest",
		}[p])
	}
	if len(tests) == 0 {
		return how + "If you can jump you must, but you may choose which."
	}
	return how + "If you can jump you must, choosing the one that " + strings.Join(tests, ", then that ") + "."
}

func drawWords(r *engine.Rules) string {
	text := "The same position three times is a draw."
	for i, limit := range r.DrawLimits() {
		joint := ";"
		if i == 0 {
			joint = " So are"
		}
		text += fmt.Sprintf("%s %d moves each %s", joint, limit.Moves, [...]string{
			engine.WithoutCapture:        "without a capture",
			engine.KingMovesOnly:         "by kings alone without a capture",
			engine.ThreeAgainstKing:      "of three checkers against a lone king",
			engine.FewAgainstKing:        "of one or two checkers against a lone king",
			engine.ThreeKingsAgainstKing: "of three kings against one",
			engine.ManyKingsAgainstKing:  "of three or more kings against one",
		}[limit.Kind])
	}
	return sentence(text)
}
