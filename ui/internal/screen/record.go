package screen

import (
	"strings"
	"time"

	"kingme/engine"
	"kingme/engine/pdn"
	"kingme/ui/internal/store"
)

// recordOf returns a kept game as PDN, with the tags and comments of the file
// that it began from, if any.
func recordOf(saved store.Saved) *pdn.Game {
	if games, err := pdn.Read(strings.NewReader(saved.PDN), saved.Game.Rules()); err == nil {
		games[0].Update(saved.Game)
		return games[0]
	}
	record := pdn.FromEngine(saved.Game)
	record.Tags.Set("Event", "King Me game")
	record.Tags.Set("Date", saved.Started.Format("2006.01.02"))
	for side, level := range [2]int{saved.Red, saved.White} {
		name := sideNames[side]
		if level != Person {
			name = "King Me, " + strings.ToLower(strings.Split(levelTitles[level], " ·")[0])
		}
		record.Tags.Set([2]string{"Black", "White"}[side], name)
	}
	return record
}

// savedOf dresses a lesson's or the editor's game as one between two people.
func savedOf(g *engine.Game) store.Saved { return store.Saved{Started: time.Now(), Game: g} }

// shownRecord returns the game on the table as PDN.
func (a *App) shownRecord() *pdn.Game {
	switch m := a.mode.(type) {
	case *match:
		return recordOf(m.saved)
	case *replay:
		return m.record
	}
	return recordOf(savedOf(a.mode.shown()))
}

func pdnText(record *pdn.Game) string {
	var text strings.Builder
	_ = pdn.Write(&text, record) // a Builder takes everything
	return text.String()
}
