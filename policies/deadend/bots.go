// Package deadend holds the bots that play 13 Dead End Drive.
package deadend

import (
	"github.com/playtest/playtest/engine/deadend"
	"github.com/playtest/playtest/policies"
	"github.com/playtest/playtest/policies/deadend/internal/player"
)

// Game returns 13 Dead End Drive with its bots.
func Game() policies.Game {
	return policies.Define(deadend.Spec(),
		bot("casual", "plays like greedy, but overlooks half the pawns and ignores the detective", player.Casual()),
		bot("greedy", "takes the best gain in sight: escape, kill, block the portrait's heir, or draw", player.Greedy()),
		bot("expert", "infers who owns each heir from how it is moved, and plays for the next portrait", player.Expert()),
		bot("bluffer", "walks rivals' heirs to the door and puts its own on traps, until it can escape", player.Bluffer()),
		bot("rusher", "drives its own heirs at the door, and never puts one on a trap by choice", player.Rusher()),
	)
}

func bot(name, help string, style player.Style) policies.Bot[*deadend.Game, deadend.View] {
	return policies.Bot[*deadend.Game, deadend.View]{
		Name: name, Help: help, Version: 1,
		New: func(g *deadend.Game, _ int) func() policies.Policy[deadend.View] {
			atlas := player.NewAtlas(g)
			return func() policies.Policy[deadend.View] { return player.New(atlas, style) }
		},
	}
}
