package bots

import (
	"hash/maphash"

	dmd "github.com/playtest/playtest/engine/deathmaydie"
)

const (
	// bookPages is the number of token positions that are remembered.
	bookPages = 1024
	// longestChain bounds the actions that are rehearsed in a row.
	longestChain = 8
)

// errands says where an investigator can work against the ritual.
type errands struct {
	// spaces have a useful action, and in last it would disrupt the ritual.
	spaces, last uint32
	action       [dmd.MaxSpaces]uint8
	// prepared is how far the gap can be narrowed with nothing to fetch first.
	prepared int
}

// An errandBook finds errands by rehearsing the episode's actions. What it
// remembers depends on the tokens alone, so it never changes a choice.
type errandBook struct {
	game  *dmd.Game
	seed  maphash.Seed
	pages []page
	// recent is each investigator's last page, which spares the hash.
	recent [dmd.MaxInvestigators]*page
}

type page struct {
	tokens dmd.Tokens
	// reader is 1 more than the investigator, or 0 on a blank page.
	reader uint8
	errands
}

func newErrandBook(g *dmd.Game) errandBook {
	b := errandBook{game: g, seed: maphash.MakeSeed(), pages: make([]page, bookPages)}
	for who := range b.recent {
		b.recent[who] = &b.pages[0]
	}
	return b
}

func (b *errandBook) of(v *dmd.View, who uint8) errands {
	pg := b.recent[who]
	if pg.reader == who+1 && pg.tokens == v.Tokens {
		return pg.errands
	}
	pg = &b.pages[(maphash.Comparable(b.seed, v.Tokens)+uint64(who))%bookPages]
	if pg.reader != who+1 || pg.tokens != v.Tokens {
		*pg = page{v.Tokens, who + 1, b.find(&v.Tokens, who)}
	}
	b.recent[who] = pg
	return pg.errands
}

// find lists the actions that narrow the ritual's gap, or let later ones narrow
// it further. If there are none, any action that moves tokens may be a start.
func (b *errandBook) find(tokens *dmd.Tokens, who uint8) errands {
	var useful, stirring errands
	now := b.game.RitualGap(tokens)
	within := b.reach(*tokens, who, now)
	for action := range each(b.game.Errands()) {
		for space := range each(b.game.Spaces()) {
			after := *tokens
			gap, possible := b.game.Rehearse(&after, action, who, space)
			switch {
			case !possible || gap > now || useful.last&bit(space) != 0:
			case gap < now || after != *tokens && useful.spaces&bit(space) == 0 && b.reach(after, who, gap) < within:
				useful.spaces, useful.action[space] = useful.spaces|bit(space), action
				if gap == 0 {
					useful.last |= bit(space)
				}
			case after != *tokens:
				stirring.spaces, stirring.action[space] = stirring.spaces|bit(space), action
			}
		}
	}
	if useful.spaces == 0 {
		return stirring
	}
	useful.prepared = now - within
	return useful
}

// reach is the gap that is left after a chain of actions that each narrow it.
func (b *errandBook) reach(tokens dmd.Tokens, who uint8, gap int) int {
	for range longestChain {
		before := gap
		for action := range each(b.game.Errands()) {
			for space := range each(b.game.Spaces()) {
				after := tokens
				if next, possible := b.game.Rehearse(&after, action, who, space); possible && next < gap {
					tokens, gap = after, next
				}
			}
		}
		if gap == before || gap == 0 {
			break
		}
	}
	return gap
}
