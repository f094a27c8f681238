package ai

// MaxLevel is the strongest level. The weakest is 1.
const MaxLevel = 10

// level is how far a player looks and how it errs.
type level struct {
	name   string
	depth  int   // plies, or 0 for as many as the nodes allow
	nodes  int64 // positions visited for one move
	noise  int   // the most by which it misjudges a position
	single int   // the percentage of captures that it does not see coming
	multi  int   // the percentage of multi-jumps that it takes for single ones
	fitted bool  // whether it judges American positions by the pattern tables
	tables int   // the most checkers for which it knows the endgame tables
}

var levels = [MaxLevel]level{
	{name: "Beginner", depth: 1, nodes: 100, noise: 60, single: 85, multi: 100},
	{name: "Learner", depth: 2, nodes: 200, noise: 60, single: 35, multi: 90},
	{name: "Casual", depth: 2, nodes: 400, noise: 50, single: 10, multi: 70},
	{name: "Steady", depth: 3, nodes: 800, noise: 45, multi: 45, tables: 3},
	{name: "Sharp", depth: 4, nodes: 1600, noise: 35, multi: 20, tables: 3},
	{name: "Club player", nodes: 2000, noise: 30, tables: 3},
	{name: "Veteran", nodes: 3000, noise: 30, fitted: true, tables: 5},
	{name: "Expert", nodes: 10_000, noise: 15, fitted: true, tables: 5},
	{name: "Master", nodes: 50_000, noise: 8, fitted: true, tables: 5},
	{name: "Champion", nodes: 1_000_000, fitted: true, tables: 5},
}

func levelAt(n int) *level { return &levels[min(max(n, 1), MaxLevel)-1] }

// LevelName returns the name of level n, which is held within 1 and [MaxLevel].
func LevelName(n int) string { return levelAt(n).name }
