package screen

import (
	"cmp"
	"time"

	"kingme/engine"
	"kingme/engine/pdn"
	"kingme/ui/internal/input"
	"kingme/ui/internal/paint"
	"kingme/ui/internal/play"
	"kingme/ui/internal/store"
	"kingme/ui/internal/widget"
)

const replayPause = 550 * time.Millisecond

// replay is the mode that looks through a game. Any move may be tried on the
// board, and the game itself is not changed.
type replay struct {
	seated
	record  *pdn.Game
	line    *engine.Game // the game as it was played
	players [2]int       // if it is one of the person's own
	names   [2]string
	others  func() // shows the other games of its file, if there are any

	branch  int // the ply where a tried move left the game, or -1
	list    moveList
	comment string
	scroll  widget.Scroll
	playing bool
	waited  time.Duration

	review   review
	analysis analysis
}

// replayOwn looks through one of the person's games, from a ply.
func (a *App) replayOwn(saved store.Saved, ply int) *replay {
	players := [2]int{saved.Red, saved.White}
	r := a.replay(recordOf(saved), saved.Game, ply)
	r.players, a.rig.near = players, homeSide(players, saved.Game.Rules())
	if saved.Flipped {
		a.rig.near = a.rig.near.Other()
	}
	if saved.PDN == "" {
		r.names = [2]string{playerName(players, engine.Red), playerName(players, engine.White)}
	}
	return r
}

// replayRecord looks through a game from a file.
func (a *App) replayRecord(record *pdn.Game) *replay {
	r := a.replay(record, record.Engine(), 0)
	a.rig.near = record.Rules.Start().Turn()
	if record.Err != nil {
		a.alert(sentence(tidy(record.Err.Error())) + " The moves before that are shown.")
	}
	return r
}

func (a *App) replay(record *pdn.Game, line *engine.Game, ply int) *replay {
	r := &replay{record: record, line: line.Clone(), names: namesOf(record)}
	r.line.Seek(line.Len())
	if reason := r.line.Result().Reason; reason == engine.Resigned || reason == engine.Agreed {
		r.line.Undo() // so that moves can be tried from the last position too
	}
	r.line.Seek(ply)
	r.seated = a.sit(r.line.Clone(), play.Hooks{Moved: r.moved, Changed: r.changed})
	r.Endless, r.branch = true, -1
	a.enter(r)
	a.table.Show(r.Game)
	r.Begin()
	r.changed()
	return r
}

// namesOf returns the players' names by side.
func namesOf(record *pdn.Game) [2]string {
	tag := func(side engine.Side, english, italian string) string {
		name := tidy(cmp.Or(record.Tags.Get(english), record.Tags.Get(italian)))
		if name == "" || name == "?" || name == english {
			return sideNames[side]
		}
		return name
	}
	return [2]string{tag(engine.Red, "Black", "Nero"), tag(engine.White, "White", "Bianco")}
}

func (r *replay) moved(route engine.Route, how play.Means) {
	if how == play.Shown {
		return
	}
	r.playing = false
	ply := r.Game.Ply() - 1
	if (r.branch < 0 || ply <= r.branch) && (ply >= r.line.Len() || r.line.Route(ply).Move != route.Move) {
		r.branch = ply
	}
}

func (r *replay) changed() {
	if r.branch >= 0 && r.Game.Ply() <= r.branch { // back at the fork: the game's own moves lie ahead again
		r.line.Seek(r.Game.Ply())
		r.Game, r.branch = r.line.Clone(), -1
		r.Begin()
	}
	r.list.update(r.Game)
	r.comment, r.scroll, r.waited = "", widget.Scroll{}, 0
	if r.branch < 0 {
		r.comment = tidy(r.record.CommentAt(r.Game.Ply()))
	}
	r.refreshReview()
	r.analyse()
}

// seek goes to a ply by hand, which stops the game playing itself.
func (r *replay) seek(ply int) {
	r.playing = false
	r.app.hush()
	r.Seek(ply)
}

func (r *replay) advance(dt time.Duration) {
	r.pollReview()
	r.pollAnalysis()
	if r.playing = r.playing && r.CanRedo() && !r.Choosing(); r.playing && r.Table.Settled() {
		if r.waited += dt; r.waited >= r.pause() {
			r.Redo()
		}
	}
	r.seated.advance(dt)
}

// pause is longer where there is a comment to read.
func (r *replay) pause() time.Duration {
	return replayPause + time.Duration(min(len(r.comment), 150))*35*time.Millisecond
}

func (r *replay) due() time.Duration {
	if r.playing {
		return sooner(r.seated.due(), max(0, r.pause()-r.waited))
	}
	return r.seated.due()
}

func (r *replay) leave() {
	r.Stop()
	r.review.job.Cancel()
	r.analysis.job.Cancel()
}

func (r *replay) mark() {
	r.Mark()
	if !r.Choosing() && !r.Table.Haunted() && r.Table.Settled() {
		r.markReview()
		r.markAnalysis()
	}
}

func (r *replay) overlay() {
	if r.branch >= 0 && r.app.ask("You are trying your own moves.", widget.Item{Value: "back-to-game", Label: "Back to the game"}) != "" {
		r.seek(r.branch)
	}
	r.askReview()
}

// playOn begins a real game from the position shown. If take is set, or the
// game had nobody at the table, the person takes the side to move.
func (r *replay) playOn(take bool) {
	a, players := r.app, r.players
	_, alone := lonePerson(players)
	if take || !alone {
		level := cmp.Or(max(players[0], players[1]), a.store.Suggest(r.Game.Rules().Name()).Level)
		players[r.Turn()], players[r.Turn().Other()] = Person, level
	}
	saved := a.newSaved(Setup{r.Game.Rules(), r.Game.Start(), players})
	for i := range r.Game.Ply() {
		if err := saved.Game.Play(r.Game.Route(i)); err != nil {
			panic(err) // they have just been played
		}
	}
	if saved.Game.Result().Outcome != engine.Undecided {
		a.warn("The game is over here. Go back a few moves to play on.")
		return
	}
	if saved.Assisted = true; r.players == [2]int{} {
		saved.PDN = pdnText(r.record)
	}
	a.continueGame(saved)
}

func (r *replay) panel() {
	a, u := r.app, r.app.ui
	reg := a.layout.regions(3, true)
	r.cards(reg, r.card)
	if reg.middle.H > 240 {
		a.rulesHeading(&reg.middle, r.Game.Rules())
	}
	r.timeline(&reg.middle)
	r.showAnalysis(&reg.middle)
	r.showComment(&reg.middle)
	if ply, ok := r.list.show(u, reg.middle); ok {
		r.seek(ply)
	}

	r.transport(reg.nextRow())
	row := reg.nextRow()
	if u.Button("review", widget.Cell(row, 0, 3), "Review", widget.Selected(r.review.on)) {
		r.toggleReview()
	}
	if u.Button("analyse", widget.Cell(row, 1, 3), "Analyse", widget.Selected(r.analysis.on)) {
		r.analysis.on = !r.analysis.on
		r.analyse()
	}
	if u.Button("play-from-here", widget.Cell(row, 2, 3), "Play on", widget.Plain) {
		r.playOn(false)
	}
	row = reg.nextRow()
	a.doneButton(widget.Cell(row, 0, 3))
	if r.others == nil {
		a.viewButton(widget.Cell(row, 1, 3))
	} else if u.Button("games", widget.Cell(row, 1, 3), "Games", widget.Plain) {
		r.others()
	}
	a.menuButton(widget.Cell(row, 2, 3))
}

func (r *replay) card(side engine.Side) card {
	c := card{name: r.names[side], detail: playingAs[side], active: !r.Over() && r.Turn() == side}
	winner, won := r.record.Outcome.Winner()
	switch atEnd := r.branch < 0 && !r.CanRedo(); {
	case atEnd && won:
		if c.active = winner == side; c.active {
			c.detail = "Winner"
		}
	case atEnd && r.record.Outcome == engine.Drawn:
		c.detail, c.active = "Draw", false
	case c.active:
		c.detail = "To move"
	}
	return c
}

// timeline is the slider through the game, which a review turns into a graph.
func (r *replay) timeline(rest *paint.Rect) {
	if r.review.on {
		r.graph(widget.Bottom(rest, min(84, rest.H*0.4), widget.Gap))
		return
	}
	ply := float64(r.Game.Ply())
	if r.app.ui.Slider("scrub", widget.Bottom(rest, 26, 2), widget.Range{Max: float64(r.Game.Len()), Step: 1}, &ply) {
		r.seek(int(ply))
	}
}

func (r *replay) showComment(rest *paint.Rect) {
	if r.comment == "" {
		return
	}
	u := r.app.ui
	box := widget.Bottom(rest, min(max(r.scroll.Height, 30)+20, rest.H*0.55), widget.Gap)
	u.Fill(box, widget.Radius, widget.Card)
	u.Scroll("comment", box.Inset(10), &r.scroll, func(text *paint.Rect) {
		u.Paragraph(r.comment, text, widget.Small, paint.Left, widget.Ink)
		text.Y -= widget.Gap
	})
}

func (r *replay) transport(row paint.Rect) {
	u := r.app.ui
	back, on := r.Game.Ply() > 0, r.CanRedo()
	key := func(k input.Key) bool { return !u.HasFocus() && u.Key(k, 0) }
	if r.app.iconButton("first", widget.Cell(row, 0, 5), iconEnd, -1, back) || u.Key(input.Home, 0) {
		r.seek(0)
	}
	if r.app.iconButton("back", widget.Cell(row, 1, 5), iconStep, -1, back) || key(input.Left) || u.Typed('u') || u.Key('z', input.Ctrl) {
		r.seek(r.Game.Ply() - 1)
	}
	icon := iconPlay
	if r.playing {
		icon = iconPause
	}
	if r.app.iconButton("play", widget.Cell(row, 2, 5), icon, 1, r.Game.Len() > 0) || key(input.Space) {
		if r.Cancel(); !on {
			r.seek(0)
		}
		r.playing = !r.playing
		r.waited = r.pause() * time.Duration(one(on))
	}
	if r.app.iconButton("forward", widget.Cell(row, 3, 5), iconStep, 1, on) || key(input.Right) || u.Typed('r') || u.Key('y', input.Ctrl) {
		r.seek(r.Game.Ply() + 1)
	}
	if r.app.iconButton("last", widget.Cell(row, 4, 5), iconEnd, 1, on) || u.Key(input.End, 0) {
		r.seek(r.Game.Len())
	}
}
