package screen

import (
	"kingme/ui/internal/input"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/store"
	"kingme/ui/internal/widget"
)

// A menuItem is a button of the menu. One with no action is greyed out.
type menuItem struct {
	name, label string
	do          func()
}

type menuSection struct {
	title string
	items []menuItem
}

func (a *App) menuSections() []menuSection {
	m := a.match
	// direct wraps what acts on the table, which the menu must uncover.
	direct := func(possible bool, do func()) func() {
		if !possible {
			return nil
		}
		return func() { a.closeSheets(); do() }
	}
	playing := a.mode == m && !m.Over() && (m.players[0] == Person || m.players[1] == Person)
	hasMoves := a.mode.shown().Len() > 0
	drawLabel := "Offer a draw"
	if m.twoPeople() {
		drawLabel = "Agree a draw"
	}
	return []menuSection{
		{"THIS GAME", []menuItem{
			{"flip", "Flip board", direct(true, a.flip)},
			{"offer-draw", drawLabel, direct(playing, m.offerDraw)},
			{"resign", "Resign", direct(playing, m.resign)},
		}},
		{"PLAY", []menuItem{
			{"new", "New game", func() { a.openNewGame(nil) }},
			{"games", "My games", a.openMyGames},
			{"editor", "Set up a position", func() { a.edit(a.mode.shown().Rules(), a.mode.shown().Position()) }},
		}},
		{"GET BETTER", []menuItem{
			{"lessons", "Learn to play", a.openLessons},
			{"puzzles", "Puzzles", func() { a.openPuzzles(a.mode.shown().Rules()) }},
			{"review", "Review this game", direct(hasMoves, a.reviewShown)},
		}},
		{"FILES", []menuItem{
			{"open", "Open PDN…", direct(true, a.askOpen)},
			{"save", "Save PDN…", direct(true, a.askSave)},
			{"gif", "Save as GIF…", direct(hasMoves, a.askGIF)},
			{"copy-game", "Copy game", direct(true, a.copyGame)},
			{"copy-fen", "Copy position", direct(true, a.copyPosition)},
			{"paste", "Paste", direct(true, a.paste)},
		}},
		{"MORE", []menuItem{
			{"settings", "Settings", a.openSettings},
			{"stats", "My record", a.openStats},
			{"gallery", "Animation gallery", direct(true, a.openGallery)},
			{"keys", "Keys", a.openKeys},
			{"xray", "X-ray", direct(true, a.xray.toggle)},
			{"quit", "Quit", func() { a.quit = true }},
		}},
	}
}

func (a *App) openMenu() {
	u, sections := a.ui, a.menuSections()
	a.open(&sheet{name: "menu", title: "King Me", width: 560, body: func(r *paint.Rect) {
		for _, section := range sections {
			u.Section(section.title, r)
			cells := grid{rest: r, columns: 3, height: min(widget.RowHeight, u.Bounds().H/16)}
			for _, item := range section.items {
				if u.Button(item.name, cells.next(), item.label, widget.Enabled(item.do != nil)) {
					item.do()
				}
			}
		}
	}})
}

// windowKeys are those that work on every screen.
func (a *App) windowKeys() {
	switch u := a.ui; {
	case u.Key(input.F11, 0):
		a.host.ToggleFullscreen()
	case u.Key('q', input.Ctrl):
		a.quit = true
	}
}

// tableKeys are those that work in every mode. They avoid the letters a to h,
// which begin a typed move.
func (a *App) tableKeys() {
	switch u := a.ui; {
	case u.Typed('?'), u.Key(input.F1, 0):
		a.openKeys()
	case u.Typed('m'):
		a.openMenu()
	case u.Typed('n'), u.Key('n', input.Ctrl):
		a.openNewGame(nil)
	case u.Typed('o'):
		a.flip()
	case u.Typed('v'):
		a.toggleView()
	case u.Typed('x'), u.Key(input.F3, 0):
		a.xray.toggle()
	case u.Typed('s'):
		muted := !a.settings.Muted
		a.change(func(s *store.Settings) { s.Muted = muted })
		a.say(map[bool]string{true: "Sound off", false: "Sound on"}[muted])
	case u.Key('o', input.Ctrl):
		a.askOpen()
	case u.Key('s', input.Ctrl):
		a.askSave()
	case u.Key('c', input.Ctrl):
		a.copyGame()
	case u.Key('c', input.Ctrl|input.Shift):
		a.copyPosition()
	case u.Key('v', input.Ctrl):
		a.paste()
	case u.Key(input.Escape, 0):
		u.Focus(widget.ID{})
	}
}

var keyList = [][2]string{
	{"Arrows, Enter", "Choose a checker, then its square"},
	{"11-15 Enter", "Type a move, in numbers or as c3-d4"},
	{"Escape", "Put the checker back, or close"},
	{"Tab, Shift+Tab", "Go from button to button"},
	{"U, R", "Undo, redo (also Ctrl+Z, Ctrl+Y)"},
	{"T", "Tip: a hint"},
	{"N, M", "New game, menu"},
	{"O", "Other side: flip the board"},
	{"V", "View: flat or 3D"},
	{"Shift+arrows, + −", "Swing and zoom the 3D table"},
	{"S", "Sound on or off"},
	{"X", "X-ray: see how the motion is made"},
	{"Left, Right, Space", "In a replay: step, play (also Home, End)"},
	{"Page Up, Page Down", "Scroll"},
	{"Ctrl+O, Ctrl+S", "Open, save a PDN file"},
	{"Ctrl+C, Ctrl+V", "Copy the game (Shift: the position), paste"},
	{"F11, Ctrl+Q", "Full screen, quit"},
}

func (a *App) openKeys() { a.openFacts("keys", "Keys", keyList) }

// openFacts shows a table of terms and what they mean.
func (a *App) openFacts(name, title string, facts [][2]string) {
	u, termWidth := a.ui, 0.0
	for _, fact := range facts {
		termWidth = max(termWidth, u.Width(fact[0], widget.Strong)+2)
	}
	a.open(&sheet{name: name, title: title, width: 580, body: func(r *paint.Rect) {
		for _, fact := range facts {
			text := *r
			term := widget.Left(&text, termWidth, 20)
			u.Paragraph(fact[0], &term, widget.Strong, paint.Left, widget.Gold)
			u.Paragraph(fact[1], &text, widget.Body, paint.Left, widget.Ink)
			r.Y = text.Y
		}
	}})
}
