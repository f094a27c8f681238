package anim_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	_ "kingme/anim/drag" // so that a change there runs this test again
)

func TestAnotherModuleImportsItWithoutCgoOrDependencies(t *testing.T) {
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod": fmt.Sprintf("module other\ngo 1.26.0\nrequire kingme v0.0.0\nreplace kingme => %q\n", root),
		"main.go": `package main

import ("fmt"; "kingme/anim"; "kingme/anim/drag")

func main() {
	d := drag.Draggable{Home: anim.Hop(anim.Vec{}, anim.Vec{X: 2}, 3, 10).At(5)}
	fmt.Print(d.Pos())
}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// With no go.sum and no proxy, any third-party import would fail the build.
	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=readonly")
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != "{1 0 3}" {
		t.Errorf("go run: %v\n%s", err, out)
	}
}
