package bots

import dmd "github.com/playtest/playtest/engine/deathmaydie"

// The features of a position at the start of a turn, each in units. Those from
// fLife on are means over the team, in which the dead count as 0.
const (
	fBias = iota
	fTurnsLeft
	fLastTurns
	fToSummoning
	fSummoned
	fRitual
	fBossHealth
	fPace
	fEnemies
	fSmallTeam
	fDead
	fWorstPeril
	fNextDistance
	fLife
	fLifePeril
	fSanity
	fSanityPeril
	fThresholds
	fCalm
	fHits
	fGuard
	fRerolls
	fActions
	fMobility
	fStoredDamage
	fStoredHealing
	fStoredRelief
	fEngaged
	fEngagedHealth
	fNearby
	fAtBoss
	fDistance
	fLegs
	// Features is their number.
	Features
)

// A Position is a view's features, and whether the ritual is disrupted (1) or not (0).
type Position struct {
	Phase    int
	Features [Features]int
}

// Describe measures a position.
func (p *Player) Describe(v *dmd.View, pos *Position) {
	*pos = Position{}
	g, f, team := p.game, &pos.Features, p.game.Team()
	for who := range uint8(team) {
		if v.Investigators[who].Dead {
			f[fDead] += unit / team
			continue
		}
		p.lookAs(v, who)
		p.describeBoard(f)
		p.describeSurroundings(f)
	}
	for i := fLife; i < Features; i++ {
		f[i] /= team
	}
	toSummoning, toEnd := g.Clock(v)
	health, _ := g.ElderOneHealth(v)
	f[fBias], f[fSmallTeam] = unit, 2*unit/team
	f[fTurnsLeft], f[fLastTurns] = min(toEnd, 30)*unit, min(toEnd, 8)*unit
	f[fRitual], f[fBossHealth] = g.RitualProgress(v)*unit/25, health*unit
	// The attacks that the Elder One will take, for each turn that is left.
	f[fPace] = min(6*unit, health*unit*unit/(max(unit, f[fHits])*(toEnd+1)))
	f[fEnemies] = count(v.OnMap&^bit(dmd.ElderOne)) * unit
	if v.Summoned {
		f[fSummoned] = unit
	} else {
		f[fToSummoning] = min(toSummoning, 20) * unit
	}
	if v.Disrupted {
		pos.Phase = 1
	}
}

func (p *Player) describeBoard(f *[Features]int) {
	me, held := p.me, p.game.Holdings(p.me)
	life, sanity := max(1, p.life), max(1, int(me.MaxSanity-me.Sanity))
	f[fLife] += min(life, 12) * unit
	f[fLifePeril] += 8 * unit / life
	f[fWorstPeril] = max(f[fWorstPeril], 8*unit/life)
	f[fSanity] += min(sanity, 24) * unit
	f[fSanityPeril] += 8 * unit / sanity
	f[fThresholds] += int(me.Thresholds) * unit
	f[fCalm] += min(8, int(me.MaxStress-me.Stress)) * unit
	f[fHits] += p.game.MeanHits(p.view, p.who, dmd.NoFigure)
	f[fGuard] += held.Guard
	f[fRerolls] += held.Rerolls
	f[fActions] += held.Actions
	f[fMobility] += held.Mobility
	f[fStoredDamage] += held.Damage
	f[fStoredHealing] -= held.Wounds
	f[fStoredRelief] -= held.Stress
}

func (p *Player) describeSurroundings(f *[Features]int) {
	g, v, here := p.game, p.view, p.me.Space
	for space := range each(g.Near(here, 2)) {
		for figure := range each(v.Crowd[space]) {
			switch wounds, sanity := g.MeanHarm(v, figure); {
			case figure == dmd.ElderOne && space == here:
				f[fAtBoss] += unit
			case figure == dmd.ElderOne:
			case space == here:
				f[fEngaged] += wounds + sanity
				f[fEngagedHealth] += g.HealthLeft(v, p.who, figure) * unit
			default:
				f[fNearby] += wounds + sanity
			}
		}
	}
	goal := bit(v.Figures[dmd.ElderOne].Space)
	if !v.Disrupted {
		goal = p.errands.of(v, p.who).spaces
	}
	if goal == 0 {
		return
	}
	distance := g.Distance(here, goal)
	f[fDistance] += distance * unit
	f[fLegs] += (distance + g.RunLength() - 1) / g.RunLength() * unit
	if p.who == v.Active {
		f[fNextDistance] = distance * unit
	}
}

const (
	// certain is the chance of a game that is won.
	certain = 1 << 16
	// Doubling is the judge's weight that doubles the odds for each unit of a feature.
	Doubling = 1024
)

// chance is the judge's estimate that a position is won: a logistic curve in base 2.
func (pos *Position) chance() int {
	const one = Doubling * unit
	sum := 0
	for i, weight := range &judge[pos.Phase] {
		sum += weight * pos.Features[i]
	}
	size := min(max(sum, -sum), 14*one)
	// 2^size, with straight lines between the whole powers.
	odds := int64(one+size%one) << (size / one)
	unlikely := int(certain * one / (one + odds))
	if sum < 0 {
		return unlikely
	}
	return certain - unlikely
}
