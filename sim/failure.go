package sim

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/playtest/playtest/internal/catalog"
)

// A GameError is the breakdown of a bot or of the rules in one game.
type GameError struct {
	GameID
	Err error
}

// Error names the arm, from 1, and the game.
func (e *GameError) Error() string { return fmt.Sprintf("arm %d, game %d: %v", e.Arm+1, e.Game, e.Err) }

// Unwrap returns the cause.
func (e *GameError) Unwrap() error { return e.Err }

// catch, when deferred, turns a panic in the game at into a GameError.
func catch(at *GameID, err *error) {
	switch value := recover().(type) {
	case nil:
	case catalog.BotFailure:
		*err = &GameError{*at, value.Err}
	default:
		*err = &GameError{*at, fmt.Errorf("the game or a bot panicked%s: %v", panicSite(), value)}
	}
}

// panicSite names the line at which the running panic began, for the author of
// the game or bot. A whole stack trace would be of no use to anyone else.
func panicSite() string {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for {
		frame, more := frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "internal/") {
			return fmt.Sprintf(" at %s:%d", filepath.Base(frame.File), frame.Line)
		}
		if !more {
			return ""
		}
	}
}
