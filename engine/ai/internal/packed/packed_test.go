package packed

import "testing"

func TestPackedBytesReadBack(t *testing.T) {
	data := make([]byte, 2*blockSize+5)
	for i := range data {
		data[i] = byte(i * i >> 9)
	}
	file := Pack(data)
	b, err := Open(file, len(data))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range data {
		if b.At(i) != want {
			t.Fatalf("byte %d is %d, want %d", i, b.At(i), want)
		}
	}
	for _, size := range []int{len(data) - 1, len(data) + 1, blockSize} {
		if _, err := Open(file, size); err == nil {
			t.Errorf("opened as %d bytes", size)
		}
	}
	for cut := range file {
		if _, err := Open(file[:cut], len(data)); err == nil {
			t.Fatalf("opened with only %d bytes", cut)
		}
	}
}
