package engine

import "testing"

func BenchmarkPerft(b *testing.B) {
	for _, r := range RuleSets() {
		b.Run(r.Name(), func(b *testing.B) {
			depth := 11
			if r.FlyingKings() {
				depth = 9
			}
			var nodes uint64
			for b.Loop() {
				nodes += r.Perft(r.Start(), depth)
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
		})
	}
}
