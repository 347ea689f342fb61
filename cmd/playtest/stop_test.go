//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// stalled starts a run whose external bot answers nothing, and returns once that
// bot has been asked. The run then holds its folder until it is signalled.
func stalled(t *testing.T, dir string) *exec.Cmd {
	must(t, syscall.Mkfifo(filepath.Join(dir, "asked"), 0o666))
	c := exec.Command("playtest", "run", "pig", "--set", "bot=mute", "--external", "mute=sh -c 'cat > asked'",
		"--bot-timeout", "1h", "--workers", "1", "--out", "r")
	c.Dir, c.Stderr = dir, new(bytes.Buffer)
	must(t, c.Start())
	t.Cleanup(func() { c.Process.Kill() })
	asked, err := os.Open(filepath.Join(dir, "asked"))
	must(t, err)
	t.Cleanup(func() { asked.Close() })
	_, err = bufio.NewReader(asked).ReadString('\n')
	must(t, err)
	return c
}

func TestASignalSavesProgress(t *testing.T) {
	for signal, want := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		dir := t.TempDir()
		c := stalled(t, dir)
		must(t, c.Process.Signal(signal))
		code, said := exitCode(c.Wait()), c.Stderr.(*bytes.Buffer).String()
		if code != want || !strings.Contains(said, "the same command goes on") || stored(t, dir, "r").Short != "interrupted" {
			t.Errorf("%v: exit code %d\n%s", signal, code, said)
		}
	}
}

func TestTwoRunsCannotWriteOneFolder(t *testing.T) {
	dir := t.TempDir()
	first := stalled(t, dir)
	second := exec.Command("playtest", "run", "pig", "--force", "--out", "r")
	second.Dir = dir
	if out, err := second.CombinedOutput(); exitCode(err) != 2 || !strings.Contains(string(out), "another playtest is writing") {
		t.Errorf("the second run: %v\n%s", err, out)
	}
	must(t, first.Process.Signal(syscall.SIGTERM))
	first.Wait()
}

// A limit on the size of files stands in for a full disk: a write fails part-way.
func TestAFullDiskLeavesEarlierResultsWhole(t *testing.T) {
	dir, study := t.TempDir(), "run pig --per-game --no-plots --games "
	playtest(t, dir, study+"200 --out r")
	playtest(t, dir, study+"200 --out before")
	for _, blocks := range []string{"1", "64"} {
		c := exec.Command("sh", "-c", "ulimit -f "+blocks+"; trap '' XFSZ; exec playtest "+study+"20000 --out r")
		c.Dir, c.Stdout = dir, io.Discard
		if code := exitCode(c.Run()); code != 4 {
			t.Errorf("with room for %s blocks the exit code is %d", blocks, code)
		}
		must(t, sameResults(filepath.Join(dir, "before"), filepath.Join(dir, "r")))
	}
}
