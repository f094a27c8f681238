package assets

import "embed"

// Learning holds lessons.json and, for each rule set, a file of puzzles such as
// puzzles/american.tsv.
//
//go:embed lessons.json puzzles/*.tsv
var Learning embed.FS
