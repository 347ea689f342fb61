package reports_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/playtest/playtest/reports"
)

func TestPictureHasTheFormatAskedFor(t *testing.T) {
	for format, start := range map[string]string{"svg": "<svg ", "png": "\x89PNG"} {
		if file, err := reports.Picture(plainGrid(3, 2), format); err != nil || !bytes.HasPrefix(file, []byte(start)) {
			t.Errorf("%s: %.10q, %v", format, file, err)
		}
	}
	if _, err := reports.Picture(plainGrid(3, 2), "gif"); err == nil || !strings.Contains(err.Error(), "svg or png") {
		t.Errorf("gif: %v", err)
	}
}
