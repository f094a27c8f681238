package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The tests that open a window are in package ui.

func TestMain(m *testing.M) {
	if os.Getenv("KINGME_TEST_MAIN") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// run runs the command in a folder of its own, with no display.
func run(t *testing.T, args string) (code int, stdout, stderr string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "empty.pdn"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	cmd := exec.Command(self, append([]string{"--data", dir}, strings.Fields(args)...)...)
	cmd.Dir, cmd.Env = dir, []string{"KINGME_TEST_MAIN=1", "HOME=" + dir, "GOCOVERDIR=" + dir}
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), out.String(), errs.String()
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct {
		args  string
		code  int
		fault string
	}{
		{"--colour red", exitWrongCall, "--colour"},
		{"--rules chess", exitWrongCall, `"chess"`},
		{"--red 11", exitWrongCall, `"11" is neither human nor a level`},
		{"--white", exitWrongCall, "--white"},
		{"--size big", exitWrongCall, `"big" is not a size`},
		{"--size 100x100", exitWrongCall, "640x480"},
		{"--view 4d", exitWrongCall, `"4d"`},
		{"--speed warp", exitWrongCall, `"warp"`},
		{"--seed x", exitWrongCall, "--seed"},
		{"empty.pdn --red 3", exitWrongCall, "cannot go with a file"},
		{"--gallery --record a.gif", exitWrongCall, "--gallery"},
		{"--record a.gif --red human", exitWrongCall, "a level for each side"},
		{"--fen B:W21,33:B1", exitFailure, "33"},
		{"--fen B:W21:B21", exitFailure, "21"},
		{"--fen nonsense", exitFailure, "FEN"},
		{"missing.pdn", exitFailure, `cannot open "missing.pdn"`},
		{"empty.pdn", exitFailure, `cannot open "empty.pdn"`},
	} {
		code, stdout, stderr := run(t, c.args)
		if code != c.code || stdout != "" || !strings.HasPrefix(stderr, "kingme: ") || !strings.Contains(stderr, c.fault) {
			t.Errorf("%s: exit %d, output %q, errors %q; want exit %d and %q", c.args, code, stdout, stderr, c.code, c.fault)
		}
	}
}

func TestNoDisplayIsOneLine(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("this system always has a display")
	}
	for _, args := range []string{"", "--events", "--gallery", "--record a.gif"} {
		code, stdout, stderr := run(t, args)
		if code != exitFailure || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "no display") {
			t.Errorf("%q: exit %d, output %q, errors %q", args, code, stdout, stderr)
		}
	}
}

func TestHelpAndVersionNeedNoDisplay(t *testing.T) {
	for args, want := range map[string]string{"--help": "--record", "--version": "kingme "} {
		if code, stdout, stderr := run(t, args); code != 0 || stderr != "" || !strings.Contains(stdout, want) {
			t.Errorf("%s: exit %d, output %q, errors %q", args, code, stdout, stderr)
		}
	}
}
