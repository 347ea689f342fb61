package pig

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/playtest/playtest/engine"
)

// MoveName is "roll" or "hold".
func (g *Game) MoveName(_ *State, m engine.Move) string {
	return [...]string{Roll: "roll", Hold: "hold"}[m]
}

// ViewJSON gives the scores by seat, the turn total and the settings that matter.
func (g *Game) ViewJSON(v *State) (json.RawMessage, error) {
	return json.Marshal(struct {
		Scores    []int16 `json:"scores"`
		TurnTotal int16   `json:"turn_total"`
		Goal      int     `json:"goal"`
		Sides     int     `json:"sides"`
	}{v.Scores[:g.players], v.Total, g.settings.Goal, g.settings.Sides})
}

// Scene lists the scores. Pig has no board.
func (g *Game) Scene(s *State) (scene engine.Scene) {
	for seat, score := range s.Scores[:g.players] {
		scene.Facts = append(scene.Facts, engine.Fact{Name: fmt.Sprint("Seat ", seat+1), Value: fmt.Sprint(score, " points")})
	}
	scene.Facts = append(scene.Facts, engine.Fact{Name: "Turn total", Value: strconv.Itoa(int(s.Total))})
	return scene
}

func tellRoll(s *State, pips int, t *engine.Tally) {
	text := fmt.Sprintf("Seat %d rolls a %d, for a turn total of %d.", s.Seat+1, pips, s.Total)
	if pips == 1 {
		text = fmt.Sprintf("Seat %d rolls a 1 and loses the turn total.", s.Seat+1)
	}
	t.Tell(engine.Event{
		Round: int(s.turns) + 1, Seat: int(s.Seat), Kind: "roll", Text: text,
		Data: fmt.Appendf(nil, `{"pips":%d,"turn_total":%d}`, pips, s.Total),
	})
}

func tellHold(s *State, t *engine.Tally) {
	t.Tell(engine.Event{
		Round: int(s.turns) + 1, Seat: int(s.Seat), Kind: "hold",
		Text: fmt.Sprintf("Seat %d banks %d and has %d.", s.Seat+1, s.Total, s.Scores[s.Seat]),
		Data: fmt.Appendf(nil, `{"banked":%d,"score":%d}`, s.Total, s.Scores[s.Seat]),
	})
}
