package deathmaydie

import (
	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deathmaydie/internal/box"
	"github.com/playtest/playtest/engine/deathmaydie/internal/script"
)

// This file holds what bots read of the compiled content.

// Unit is one whole wound, success or action in a Gist or a mean.
const Unit = script.Unit

// A Gist is a rough sum of what a card does, in Units. Wounds, Stress and Sanity
// are suffered, Damage is dealt, Enemies come nearer, Levels are gained and the
// Clock advances. Hits, Guard, Rerolls, Mobility and Actions are lasting gains.
// Paid is the stress that a move costs outright.
type Gist = script.Gist

// Team is the number of investigators.
func (g *Game) Team() int { return g.team }

// RunLength is the spaces in a Run, before skills and cards.
func (g *Game) RunLength() int { return g.parts.Run }

// RestHeals is the wounds and stress that a Rest heals together.
func (g *Game) RestHeals() int { return g.parts.Rest }

// Free reports whether an argument of Use takes none of the turn's actions.
func (g *Game) Free(action uint8) bool { return g.tables.Rules[script.OnAction][action].Free }

// Spaces is the set of the map's spaces.
func (g *Game) Spaces() uint32 { return g.tables.All }

// Near is the set of the spaces at most n steps from one, itself included.
func (g *Game) Near(space uint8, n int) uint32 { return g.tables.Near(space, n) }

// Distance is the number of steps to the nearest of some spaces, or MaxSpaces if
// there are none.
func (g *Game) Distance(from uint8, to uint32) int { return g.tables.Distance(from, to) }

// StartingSkill is the first, second or third skill on an investigator's board, from 0.
func (g *Game) StartingSkill(v *View, who uint8, i int) uint8 {
	return g.tables.SkillsOf[v.Investigators[who].character][i]
}

// ToThreshold is the sanity that an investigator can lose before the loss stops
// at a threshold, or kills.
func (g *Game) ToThreshold(inv *Investigator) int {
	stop := int(inv.MaxSanity)
	if int(inv.Thresholds) < len(g.parts.Thresholds) {
		stop = min(stop, g.parts.Thresholds[inv.Thresholds].Lost)
	}
	return stop - int(inv.Sanity)
}

// Clock estimates the turns until the track summons the Elder One, and until it
// runs out, from the share of mythos cards with a symbol.
func (g *Game) Clock(v *View) (toSummoning, toEnd int) {
	all, marked := countOf(g.tables.MythosSet), countOf(g.tables.SymbolSet)
	turns := func(space int) int {
		symbols := (space-int(v.Track))*g.parts.Symbols - min(g.parts.Symbols, g.symbolsShowing(v))
		return max(0, symbols*(all+1)/(marked+1))
	}
	return turns(g.parts.FirstRed), turns(g.parts.Track)
}

// MeanHits estimates the successes of an investigator's attack before rerolls,
// in Units. With NoFigure it is an attack in melee.
func (g *Game) MeanHits(v *View, who, figure uint8) int {
	occasion := script.Melee
	if figure != NoFigure {
		occasion = v.reach(who, figure)
	}
	var m modifiers
	g.modify(&m, v, who, occasion, figure)
	standard, bonus := pool(g.ownDice(&v.Investigators[who]), &m)
	hits := g.mean(script.Success, standard, bonus)
	for from := script.Tentacle; from < script.Symbols; from++ {
		if upTo := int(m.count(script.Converts(from, script.Success))); upTo > 0 {
			// A cap of one is missed whenever the symbol does not come up.
			hits += min(g.mean(from, standard, bonus), upTo*Unit*5/8) * (1 + int(m.count(script.Worth+script.Stat(from))))
		}
	}
	return hits
}

// MeanHarm is the mean successes and tentacles of an enemy's own dice, in Units.
func (g *Game) MeanHarm(v *View, figure uint8) (wounds, sanity int) {
	dice := g.enemyDice(v, figure)
	return g.mean(script.Success, dice.Standard, dice.Bonus), g.mean(script.Tentacle, dice.Standard, dice.Bonus)
}

func (g *Game) mean(s script.Symbol, standard, bonus int) int {
	return (standard*g.dice[0].mean[s] + bonus*g.dice[1].mean[s]) * Unit / 1024
}

// Spare is the wounds that an investigator's companions can still take.
func (g *Game) Spare(v *View, who uint8) (wounds int) {
	for side := range box.Each(v.Investigators[who].sides & g.tables.Companions) {
		wounds += g.tables.Sides[side].Health - int(v.companionWounds[side%box.MaxCards])
	}
	return wounds
}

// CompanionHealth is the wounds that a claimed companion can still take.
func (g *Game) CompanionHealth(v *View, card uint8) int {
	return g.side(v, card).Health - int(v.companionWounds[card])
}

// Incoming is the wounds that are still to be shared out, at a Shield or Hit question.
func (v *View) Incoming() int { return int(v.stack[v.depth-1].n) }

// Subject is the figure to be moved at a Send question, or NoFigure if it is an investigator.
func (v *View) Subject() uint8 {
	if f := &v.stack[v.depth-1]; f.task == eachEnemy {
		return f.figure
	}
	return NoFigure
}

// Gist sums up the card, option or skill level behind a legal move. It is zero
// for a move that has none.
func (g *Game) Gist(v *View, m engine.Move) Gist {
	f, argument := &v.stack[v.depth-1], uint8(m)
	switch verb := Verb(m >> 8); {
	case verb == Use:
		return g.tables.Rules[script.OnAction][argument].Gist
	case verb == Accept || verb == Order:
		return g.tables.Rules[f.kind][argument].Gist
	case verb == Choose:
		return g.current(f).Choices[argument].Gist
	case verb == Pick:
		return g.current(f).Gist()
	case verb == Raise:
		return g.nextLevel(&v.Investigators[f.who], argument)
	case verb == Shield || verb >= Discard:
		return g.tables.SideGists[g.sideIndex(v, argument)]
	}
	return Gist{}
}

// nextLevel is what raising a skill adds, less what it replaces.
func (g *Game) nextLevel(inv *Investigator, skill uint8) (gist Gist) {
	now, next := g.tables.InForce[skill][inv.Levels[skill]], g.tables.InForce[skill][inv.Levels[skill]+1]
	for level := range box.Each(next &^ now) {
		gist.Add(g.tables.LevelGists[level], Unit)
	}
	for level := range box.Each(now &^ next) {
		gist.Add(g.tables.LevelGists[level], -Unit)
	}
	return gist
}

// Holdings sums up an investigator's skills and cards.
func (g *Game) Holdings(inv *Investigator) (gist Gist) {
	for level := range box.Each(inv.inForce) {
		gist.Add(g.tables.LevelGists[level], Unit)
	}
	for side := range box.Each(inv.sides) {
		gist.Add(g.tables.SideGists[side], Unit)
	}
	return gist
}
