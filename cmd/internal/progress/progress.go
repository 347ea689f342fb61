// Package progress shows how far a run has got: a bar on a terminal, and
// elsewhere a plain line now and then, for CI logs.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// lineEvery spaces the plain lines.
const lineEvery = 10 * time.Second

// A Meter follows one run.
type Meter struct {
	out          io.Writer
	start, shown time.Time
	from         int64
	status       atomic.Pointer[string]
	bars         *mpb.Progress
	bar          *mpb.Bar
}

// Start returns a meter for a run that begins with some games already played.
func Start(out io.Writer, played int64) *Meter {
	m := &Meter{out: out, start: time.Now(), shown: time.Now(), from: played}
	m.status.Store(new("starting"))
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.bars = mpb.New(mpb.WithOutput(out), mpb.WithWidth(24))
		m.bar = m.bars.AddBar(0, mpb.BarRemoveOnComplete(),
			mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return *m.status.Load() })))
	}
	return m
}

// Update reports the games played, of a total that may be an estimate, or 0 if
// it is unknown.
func (m *Meter) Update(played, total int64) {
	status := fmt.Sprintf("%d games", played)
	if total > 0 && played > m.from {
		left := time.Since(m.start).Seconds() * float64(total-played) / float64(played-m.from)
		status = fmt.Sprintf("%d%%, %d of %d games, %s left", 100*played/total, played, total, duration(left))
	}
	m.status.Store(&status)
	switch {
	case m.bar != nil && total > 0:
		m.bar.SetTotal(total, false)
		m.bar.SetCurrent(played)
	case m.bar == nil && time.Since(m.shown) >= lineEvery:
		m.shown = time.Now()
		fmt.Fprintln(m.out, status)
	}
}

func duration(seconds float64) string {
	if day := 24 * time.Hour.Seconds(); seconds > 2*day {
		return fmt.Sprintf("%.0f days", seconds/day)
	}
	return (time.Duration(seconds+0.5) * time.Second).String()
}

// Stop removes the bar.
func (m *Meter) Stop() {
	if m.bar != nil {
		m.bar.Abort(true)
		m.bars.Wait()
	}
}
