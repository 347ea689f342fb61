//go:build arm64check

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestArm64GivesTheSameBytes(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "playtest-arm64")
	run(t, ".", "env", "GOARCH=arm64", "CGO_ENABLED=0", "go", "build", "-o", binary, ".")
	eachGame(t, func(t *testing.T, game, dir string) {
		counts := completions(t, "run "+game+" --set", "players=")
		study := "run " + game + " --games 10 --no-plots --vary " + everyBot(t, game) + " --vary players=" + counts[0] + "," + counts[len(counts)-1]
		playtest(t, dir, study+" --out here")
		run(t, dir, "qemu-aarch64", append([]string{binary}, strings.Fields(study+" --out there")...)...)
		if read(t, dir, "here", "result.json") != read(t, dir, "there", "result.json") {
			t.Error("result.json differs on arm64")
		}
	})
}
