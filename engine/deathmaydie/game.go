package deathmaydie

import (
	"fmt"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/deathmaydie/internal/box"
	"github.com/playtest/playtest/engine/deathmaydie/internal/script"
)

// A Game is one episode and Elder One under one choice of settings.
type Game struct {
	settings      Settings
	parts         *box.Components
	tables        *box.Tables
	players, team int
	dice          [2]die
	passives      passives
	// personal has, for each trigger, the rules on skills and claimed cards.
	personal [script.Triggers]uint32
	// openingGap is the ritual's gap before any token has moved.
	openingGap int
	metrics    metrics
	labels     pieceLabels
}

// The purposes of luck. A roll's round is the turn, and its index counts the
// turn's rolls of that purpose, so an extra roll shifts no other kind of roll.
const (
	attackRolls engine.Purpose = iota
	checkRolls
	defenceRolls
	fireRolls
	rollPurposes
	mythosShuffles
	discoveryShuffles
	characterDraw
	insanityDraw
	firstPlayerDraw
)

// identity lists the card numbers in order.
var identity = func() (order [box.MaxCards]uint8) {
	for i := range order {
		order[i] = uint8(i)
	}
	return order
}()

func newGame(s Settings, players int) (*Game, error) {
	// A solo player runs two investigators (DM-6).
	g := &Game{settings: s, parts: s.Components, players: players, team: max(players, 2)}
	var err error
	if g.tables, err = box.Compile(s.Episode, s.ElderOne, s.Roster, g.team); err != nil {
		return nil, err
	}
	for seat := range players {
		if n := len(s.Roster.Investigators); s.Investigator[seat] > n {
			return nil, fmt.Errorf("investigator is %d, but the roster has only %d", s.Investigator[seat], n)
		}
		if n := len(s.Roster.Insanities); s.Insanity[seat] > n {
			return nil, fmt.Errorf("insanity is %d, but the roster has only %d", s.Insanity[seat], n)
		}
	}
	g.dice = [2]die{newDie(g.parts.StandardDie), newDie(g.parts.BonusDie)}
	g.indexRules()
	g.openingGap = g.RitualGap(&Tokens{lying: g.tables.Scatter})
	g.labels = g.labelPieces()
	g.declareMetrics()
	return g, nil
}

// Seats is the number of players.
func (g *Game) Seats() int { return g.players }

// seat is the player who runs an investigator.
func (g *Game) seat(who uint8) int { return min(int(who), g.players-1) }

// Actor is the seat of the investigator who must decide.
func (g *Game) Actor(s *State) int {
	if s.view.over {
		return engine.Over
	}
	return g.seat(s.view.Decider)
}

// Start sets a game up (DM-1 to DM-6) and plays to the first decision.
func (g *Game) Start(s *State, c engine.Chance, t *engine.Tally) {
	*s = State{}
	p := play{g, &s.view, s, c, t}
	p.layOut()
	p.Track, p.Stage = 1, 1 // DM-2
	p.mythos.deck, p.discoveries.deck = g.tables.MythosSet, g.tables.DiscoverySet
	p.shuffleMythos() // DM-3
	p.shuffleDiscoveries()
	p.seatInvestigators()
	p.first = uint8(c.Roll(firstPlayerDraw, 0, 0, g.team)) // DM-6
	p.Active = p.first
	p.tellSetup()
	p.push(frame{task: takeTurns})
	p.broadcast(script.OnSetup)
	p.run()
}

// layOut puts out the episode's enemies and tokens (DM-1).
func (p *play) layOut() {
	for _, placing := range p.tables.Lineup {
		p.put(placing.Figure, placing.Space)
	}
	p.Tokens.lying = p.tables.Scatter
	for i := range p.settings.Episode.Spaces {
		p.kindle(uint8(i), p.settings.Episode.Spaces[i].Fire)
	}
}

// seatInvestigators deals out characters and insanities (DM-4, DM-5).
func (p *play) seatInvestigators() {
	roster := p.settings.Roster
	characters := p.deal(characterDraw, len(roster.Investigators), p.settings.Investigator)
	insanities := p.deal(insanityDraw, len(roster.Insanities), p.settings.Insanity)
	for who := range p.team {
		board := &roster.Investigators[characters[who]]
		inv := &p.Investigators[who]
		*inv = Investigator{
			Space: p.tables.Start, character: characters[who], insanity: insanities[who],
			MaxWounds: length(board.Wounds, p.parts.Wounds), MaxStress: length(board.Stress, p.parts.Stress),
			MaxSanity: length(board.Sanity, p.parts.Sanity),
		}
		if p.settings.ShortTracks { // R2
			inv.MaxWounds--
			inv.MaxStress--
		}
		for _, skill := range p.tables.SkillsOf[inv.character] {
			p.setLevel(inv, skill, 1)
		}
	}
}

// length is a track's own length, or else the usual one.
func length(own, usual int) uint8 {
	if own == 0 {
		return uint8(usual)
	}
	return uint8(own)
}

// deal gives each investigator a different one of n cards. A seat that wishes
// for a card swaps for it, so the others keep what they drew where they can.
func (p *play) deal(purpose engine.Purpose, n int, wishes []int) [box.MaxCards]uint8 {
	order := identity
	engine.Shuffle(p.luck, purpose, 0, order[:n])
	var granted uint32
	for seat, wish := range wishes {
		for i, card := range order[:n] {
			if int(card) == wish-1 && granted&bit(card) == 0 {
				order[i], order[seat] = order[seat], card
				granted |= bit(card)
			}
		}
	}
	return order
}

// Apply answers the open decision and plays on to the next.
func (g *Game) Apply(s *State, m engine.Move, c engine.Chance, t *engine.Tally) {
	p := play{g, &s.view, s, c, t}
	p.Question, p.Offers = Done, [verbs]uint32{}
	p.answer(Verb(m>>8), uint8(m))
	p.run()
}

// Observe shows everything but the order of the decks.
func (g *Game) Observe(s *State, _ int, v *View) { *v = s.view }

// Sample shuffles both decks afresh.
func (g *Game) Sample(v *View, r *engine.Rand, s *State) {
	s.view, s.history = *v, history{}
	s.mythosOrder, s.discoveryOrder = identity, identity
	engine.Scramble(r, s.mythosOrder[:gather(&s.mythosOrder, g.tables.MythosSet)])
	engine.Scramble(r, s.discoveryOrder[:gather(&s.discoveryOrder, v.discoveries.deck)])
}

// gather moves the cards of a set to the front of an order that is the
// identity, and returns their number.
func gather(order *[box.MaxCards]uint8, set uint32) (n int) {
	for card := range box.Each(set) {
		order[n], order[card] = card, order[n]
		n++
	}
	return n
}
