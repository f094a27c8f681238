package eval

// Grain is the number of a weight's units in one point of score.
const Grain = 4

// Weight is one table entry: its worth on a full board and on an empty one.
type Weight struct{ Full, Empty int16 }

// Weights are all the tables, end to end.
type Weights [Size]Weight

func (w *Weights) sum(f *Features) int {
	var full, empty int
	for _, i := range f.Indexes() {
		full += int(w[i].Full)
		empty += int(w[i].Empty)
	}
	return (full*f.Phase + empty*(FullBoard-f.Phase)) / (FullBoard * Grain)
}
