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
	{name: "Beginner", depth: 1, nodes: 100, noise: 50, single: 55, multi: 100},
	{name: "Learner", depth: 1, nodes: 100, noise: 45, single: 27, multi: 85},
	{name: "Casual", depth: 2, nodes: 200, noise: 45, single: 8, multi: 65},
	{name: "Steady", depth: 2, nodes: 400, noise: 35, single: 1, multi: 40, tables: 3},
	{name: "Sharp", depth: 3, nodes: 800, noise: 40, multi: 48, tables: 3},
	{name: "Club player", depth: 4, nodes: 1500, noise: 30, multi: 15, tables: 3},
	{name: "Veteran", depth: 4, nodes: 1500, noise: 55, multi: 12, fitted: true, tables: 5},
	{name: "Expert", nodes: 2000, noise: 28, fitted: true, tables: 5},
	{name: "Master", nodes: 16_000, noise: 12, fitted: true, tables: 5},
	{name: "Champion", nodes: 1_000_000, fitted: true, tables: 5},
}

func levelAt(n int) *level { return &levels[min(max(n, 1), MaxLevel)-1] }

// LevelName returns the name of level n, which is held within 1 and [MaxLevel].
func LevelName(n int) string { return levelAt(n).name }
