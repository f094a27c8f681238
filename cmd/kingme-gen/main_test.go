package main

import (
	"os"
	"strings"
	"testing"
)

func TestCallsThatCannotWorkEndAtOnce(t *testing.T) {
	tree := &workshop{root: t.TempDir()}
	if err := os.MkdirAll(tree.path(dataFolder), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--help"}, 0, "endgames"},
		{[]string{"--version"}, 0, "kingme-gen "},
		{[]string{"everything"}, 2, "--help"},
		{[]string{"--root", t.TempDir()}, 1, "--root"},
		{[]string{"--root", tree.root, "weights"}, 1, "kingme-gen endgames"},
	} {
		var out strings.Builder
		if code := run(c.args, &out, &out); code != c.code || !strings.Contains(out.String(), c.want) {
			t.Errorf("%v: exit %d, %q", c.args, code, out.String())
		}
	}
}

func TestWriteSaysWhetherAFileChanged(t *testing.T) {
	var out strings.Builder
	w := &workshop{root: t.TempDir(), out: &out}
	for _, data := range []string{"a", "a", "bc"} {
		if err := w.write("f", []byte(data)); err != nil {
			t.Fatal(err)
		}
	}
	if want := "f\t1 bytes\twritten\nf\t1 bytes\tunchanged\nf\t2 bytes\twritten\n"; out.String() != want {
		t.Error(out.String())
	}
}
