package folder

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/playtest/playtest/reports"
)

// manifestFile lists the files that playtest has written beside result.json. By
// it a stale plot is removed, and a user's own picture among the plots is not.
const manifestFile = ".playtest-files"

// ownName is the form of every name in the manifest.
var ownName = regexp.MustCompile(`^((plots|replays)/)?[^./\\:][^/\\:]*\.(csv|svg|png|html|yaml)$`)

func (f *Folder) manifest() []string {
	data, _ := os.ReadFile(f.path(manifestFile)) // without one, nothing is known to be stale
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(name string) bool { return !ownName.MatchString(name) })
}

// replayName is the form of the names of the replay pages.
var replayName = regexp.MustCompile(`^arm-[0-9]+-game-[0-9]+\.html$`)

// restoreManifest writes the manifest again for a result that was copied without
// its hidden files. Its page and games.csv would otherwise outlast it.
func (f *Folder) restoreManifest() error {
	if f.has(manifestFile) {
		return nil
	}
	r, _ := Read(f.dir) // without a result, nothing here is playtest's
	if r == nil || r.Played == 0 {
		return nil
	}
	var names []string
	if r.PerGame {
		names = append(names, GamesFile)
	}
	replays, _ := os.ReadDir(f.path("replays")) // no folder, no replays
	for _, e := range replays {
		if replayName.MatchString(e.Name()) {
			names = append(names, "replays/"+e.Name())
		}
	}
	// Only drawing the plots tells their names. Those that cannot be drawn stay unknown.
	reports.Write(r, reports.Options{NoPlots: !f.has("plots") && !f.has("report.html")}, func(name string, _ []byte) error {
		names = append(names, name)
		return nil
	})
	return f.list(slices.DeleteFunc(names, func(name string) bool { return !f.has(name) }))
}

func (f *Folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

// list replaces the manifest.
func (f *Folder) list(names []string) error {
	slices.Sort(names)
	return WriteFile(f.path(manifestFile), []byte(strings.Join(slices.Compact(names), "\n")+"\n"))
}

// announce adds a name to the manifest, before its file is written.
func (f *Folder) announce(name string) error {
	file, err := os.OpenFile(f.path(manifestFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return Writing(err)
	}
	_, err = file.WriteString(name + "\n")
	return Writing(errors.Join(err, file.Close()))
}

// Publish stores the files that write hands over, each in one step. It then
// removes the other files that playtest wrote earlier, unless keep wants them.
func (f *Folder) Publish(write func(save func(name string, data []byte) error) error, keep func(name string) bool) error {
	var current []string
	err := write(func(name string, data []byte) error {
		current = append(current, name)
		if err := f.announce(name); err != nil {
			return err
		}
		return WriteFile(f.path(name), data)
	})
	if err != nil {
		return Writing(err)
	}
	for _, name := range f.manifest() {
		if keep(name) {
			current = append(current, name)
		}
		if slices.Contains(current, name) {
			continue
		}
		if err := os.Remove(f.path(name)); err != nil && !absent(err) {
			return Writing(err)
		}
		if strings.Contains(name, "/") {
			os.Remove(filepath.Dir(f.path(name))) // which succeeds only once it is empty
		}
	}
	return f.list(current)
}

// Clear removes the files that playtest wrote earlier, except result.json.
func (f *Folder) Clear() error {
	return f.Publish(func(func(string, []byte) error) error { return nil }, func(string) bool { return false })
}
