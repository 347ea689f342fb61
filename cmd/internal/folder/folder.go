// Package folder keeps a result folder: who may write it, and that what is in it
// is whole at every moment.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gofrs/flock"
	"github.com/moby/sys/atomicwriter"

	"github.com/playtest/playtest/sim"
)

const (
	resultFile = "result.json"
	lockFile   = ".playtest-lock"
	// tempPrefix starts the name of a file that is still being written.
	tempPrefix = ".tmp-"
)

// A WriteError is a failure to write, as opposed to bad input.
type WriteError struct{ Err error }

func (e WriteError) Error() string { return "cannot write: " + e.Err.Error() }

func (e WriteError) Unwrap() error { return e.Err }

// Writing marks an error, if there is one, as a WriteError.
func Writing(err error) error {
	if err == nil || errors.As(err, new(WriteError)) {
		return err
	}
	return WriteError{err}
}

// WriteFile replaces a file in one step, and makes its folder if need be.
func WriteFile(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return Writing(os.WriteFile(path, data, 0o666)) // a device, pipe or link must stay one
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return Writing(err)
	}
	return Writing(atomicwriter.WriteFile(path, data, 0o644))
}

// ErrNoResult is what Read wraps when a folder has no result.json.
var ErrNoResult = errors.New("has no " + resultFile)

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// Of returns the folder that a path means: itself, or that of a result.json.
func Of(path string) string {
	if filepath.Base(path) == resultFile {
		return filepath.Dir(path)
	}
	return path
}

// Read returns the result in a folder.
func Read(dir string) (*sim.Result, error) {
	path := filepath.Join(dir, resultFile)
	data, err := os.ReadFile(path)
	if absent(err) {
		return nil, fmt.Errorf("%s %w", dir, ErrNoResult)
	}
	if err != nil {
		return nil, err
	}
	r, err := sim.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// A Folder is a result folder that this process alone may write, until Close.
type Folder struct {
	dir  string
	lock *flock.Flock
}

// lock makes the folder if need be, and locks it.
func lock(dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, Writing(err)
	}
	f := &Folder{dir, flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))}
	switch locked, err := f.lock.TryLock(); {
	case errors.Is(err, errors.ErrUnsupported): // as on some cluster file systems
	case err != nil:
		return nil, Writing(err)
	case !locked:
		return nil, fmt.Errorf("another playtest is writing %s; wait for it, or choose another --out", dir)
	}
	f.sweep()
	return f, nil
}

// Close lets others write the folder.
func (f *Folder) Close() { f.lock.Unlock() }

// sweep removes the half-written files of a run that was killed.
func (f *Folder) sweep() {
	for _, name := range append(f.manifest(), resultFile, manifestFile) {
		dir, base := filepath.Split(f.path(name))
		entries, _ := os.ReadDir(dir) // no folder, no leftovers
		for _, e := range entries {
			if strings.HasPrefix(e.Name(), tempPrefix+base) {
				os.Remove(filepath.Join(dir, e.Name()))
			}
		}
	}
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// Claim locks a folder for a study, after asking accept whether the folder's
// content allows that. accept runs before anything is touched, and again under
// the lock, when the answer can no longer change.
func Claim(dir string, accept func() error) (*Folder, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder", dir)
	}
	if err := accept(); err != nil {
		return nil, err
	}
	f, err := lock(dir)
	if err != nil {
		return nil, err
	}
	if err = accept(); err == nil {
		err = f.restoreManifest()
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Vacant is nil if a folder is missing, or holds nothing but a killed run's leftovers.
func Vacant(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !absent(err) {
		return Writing(err)
	}
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool {
		return e.Name() != lockFile && e.Name() != manifestFile && !strings.HasPrefix(e.Name(), tempPrefix)
	})
	if i >= 0 {
		return Refusal(dir, fmt.Errorf("it holds other files, such as %s", entries[i].Name()))
	}
	return nil
}

// Refusal says why a folder is left alone, and what to do.
func Refusal(dir string, why error) error {
	return fmt.Errorf("%s was left alone: %w.\nChoose another --out, or add --force to replace playtest's own files there", dir, why)
}

// Stored returns the result that a folder holds, or nil if it is vacant. Any
// other content is an error.
func Stored(dir string) (*sim.Result, error) {
	stored, err := Read(dir)
	if errors.Is(err, ErrNoResult) {
		return nil, Vacant(dir)
	}
	if err != nil {
		return nil, Refusal(dir, err)
	}
	return stored, nil
}

// Save replaces result.json.
func (f *Folder) Save(r *sim.Result) error { return WriteFile(f.path(resultFile), r.Encode()) }
