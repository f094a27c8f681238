package main

import "kingme/ui/stats"

type statsCommand struct {
	CSV  bool   `help:"Print comma-separated values, for a spreadsheet."`
	Data string `help:"Folder where settings and games are kept, if not the usual one." placeholder:"DIR"`
}

func (cmd *statsCommand) Run(c *console) error {
	if cmd.CSV {
		return stats.WriteCSV(c.out, cmd.Data)
	}
	return stats.Write(c.out, cmd.Data)
}
