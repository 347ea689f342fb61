package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/playtest/playtest/cmd/internal/folder"
	"github.com/playtest/playtest/sim"
)

func (a *app) mergeCommand() *cobra.Command {
	var files outputFlags
	c := &cobra.Command{
		Use:   "merge DIR... --out DIR",
		Short: "Join shards into one result",
		Long: `Join shards into the result that one run would have given, games.csv included.
Overlaps, and shards of another study, seed or version, are refused. Missing and
unfinished shards are named.`,
		Example: a.example(`playtest run GAME --games 1000 --shard 1/2 --no-plots --out shards/1
playtest run GAME --games 1000 --shard 2/2 --no-plots --out shards/2
playtest merge shards/1 shards/2 --out results/whole`),
		Args: takes(1, -1), ValidArgsFunction: completeFolder,
		RunE: func(c *cobra.Command, args []string) error {
			if files.dir == "" {
				return errors.New("say where the merged result goes, with --out DIR")
			}
			parts, whole, err := a.readShards(args, files.dir)
			if err != nil {
				return err
			}
			dir, err := folder.Claim(files.dir, func() error { return replaceable(files, whole) })
			if err != nil {
				return err
			}
			defer dir.Close()
			if err := storeMerged(dir, files, parts, whole); err != nil {
				return err
			}
			if err := a.publish(c.Context(), dir, whole, files, false, nil); err != nil {
				return err
			}
			return a.show(whole, files)
		},
	}
	c.Flags().SortFlags = false
	files.registerFolder(c, "the folder `DIR` of the merged result")
	files.registerJSON(c)
	files.registerReports(c)
	return c
}

// readShards returns the shards in the order of their games, and their sum.
func (a *app) readShards(dirs []string, out string) ([]folder.Part, *sim.Result, error) {
	var parts []folder.Part
	var faults []error
	shards := map[string]*sim.Result{}
	for _, dir := range dirs {
		dir = folder.Of(dir)
		r, err := folder.Read(dir)
		switch {
		case errors.Is(err, folder.ErrNoResult): // a task killed at once; Merge names its shard
			fmt.Fprintln(a.log, "warning:", err)
			continue
		case err != nil:
		case shards[dir] != nil:
			err = fmt.Errorf("%s is given twice, so it overlaps itself", dir)
		case sameFile(dir, out):
			err = fmt.Errorf("%s is a shard, and cannot also be --out", dir)
		default:
			shards[dir], parts = r, append(parts, folder.Part{Dir: dir, Result: r})
			err = folder.CheckLog(dir, r)
		}
		faults = append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, nil, err
	}
	slices.SortFunc(parts, func(p, q folder.Part) int { return cmp.Compare(p.Result.First(), q.Result.First()) })
	whole, err := sim.Merge(shards)
	return parts, whole, err
}

func sameFile(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(x, y)
}

// replaceable is nil if writing a merged result into the folder loses nothing.
func replaceable(files outputFlags, whole *sim.Result) error {
	stored, err := folder.Stored(files.dir)
	if stored != nil {
		probe := *whole
		probe.Arms, probe.PerGame = slices.Clone(whole.Arms), false
		if err = probe.Resume(stored); err == nil && stored.PerGame && !whole.PerGame {
			err = errors.New("it has a games.csv, and the shards have none")
		}
		if err != nil {
			err = folder.Refusal(files.dir, err)
		}
	}
	if files.force && !errors.As(err, new(folder.WriteError)) {
		return nil
	}
	return err
}

// storeMerged writes games.csv before the result that counts its rows.
func storeMerged(dir *folder.Folder, files outputFlags, parts []folder.Part, whole *sim.Result) error {
	if whole.PerGame {
		if err := dir.JoinLogs(parts, files.dialect.v); err != nil {
			return err
		}
	}
	return dir.Save(whole)
}
