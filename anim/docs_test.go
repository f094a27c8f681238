package anim_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestEveryListingInTheManualIsAnExample(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }

	examples := squeeze(read("example_test.go") + read("drag/example_test.go"))
	listings := regexp.MustCompile("(?s)```go\\b(.*?)```").FindAllStringSubmatch(read("../docs/animation.md"), -1)
	if len(listings) == 0 {
		t.Fatal("the manual has no listings")
	}
	for _, listing := range listings {
		if !strings.Contains(examples, "() { "+squeeze(listing[1])+" }") {
			t.Errorf("this is not the body of an example:%s", listing[1])
		}
	}
}
