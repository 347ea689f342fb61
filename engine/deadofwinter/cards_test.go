package deadofwinter

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playtest/playtest/engine"
	"github.com/playtest/playtest/engine/content"
)

func TestStandInsHaveTheReportedSpreads(t *testing.T) {
	g := build(t)
	cards := g.settings.Cards
	equal(t, "counts", fmt.Sprint(cards.Counts()), "[{main objectives 5} {loyal objectives 12} {betrayal objectives 4} {exile objectives 4} "+
		"{survivors 30} {crises 20} {crossroads 20} {blank crossroads "+fmt.Sprint(cards.Blanks)+"} {item designs 19} {item cards 145} "+
		"{starter deck 25 (5 fuel, 10 food, 5 medicine, 5 tool)} {police station deck 20 (6 weapon, 4 fuel, 3 food, 4 tool, 3 survivor)} "+
		"{grocery store deck 20 (6 food, 6 medicine, 5 tool, 3 survivor)} {school deck 20 (4 education, 6 food, 3 medicine, 4 tool, 3 survivor)} "+
		"{library deck 20 (4 fuel, 7 education, 4 food, 2 tool, 3 survivor)} {hospital deck 20 (4 fuel, 4 food, 6 medicine, 3 tool, 3 survivor)} "+
		"{gas station deck 20 (5 weapon, 6 fuel, 3 food, 3 medicine, 3 survivor)}]")
	var attack, search [Faces]int
	for i, s := range g.cast[1:] {
		attack[s.Attack-1]++
		search[s.Search-1]++
		equal(t, "influence", s.influence, 10+2*i)
	}
	equal(t, "attack", attack, [Faces]int{2, 11, 7, 8, 1, 1})
	equal(t, "search", search, [Faces]int{2, 5, 11, 9, 3})
	symbols := map[string]int{}
	for _, c := range g.crises[1:] {
		if c.Symbols.Len() == 1 {
			symbols[symbolList(c.Symbols)]++
		}
	}
	equal(t, "crises of one symbol", fmt.Sprint(symbols), "map[food:6 fuel:4 medicine:3 tool:4]")
	var helpless [3]int
	for _, item := range g.items[1:] {
		helpless[item.script.helplessIn] += flag(item.Symbol == Stranger)
	}
	equal(t, "survivor items by their helpless", helpless, [3]int{4, 13, 1})
}

// TestEveryStandInCardFires plays each item, sets off each ability, applies each
// crisis's penalty and bonus, and picks each option of each crossroads card.
func TestEveryStandInCardFires(t *testing.T) {
	g := build(t)
	t.Run("items", func(t *testing.T) {
		for _, item := range g.settings.Cards.Items {
			r := fullTable(t, g)
			r.fires(item.Name, func() { r.cast(item.Name, r.leaders[0]) })
			for _, id := range g.items[r.Equipped.Next(0)].Powers {
				r.exercise(id)
			}
		}
	})
	t.Run("survivors", func(t *testing.T) {
		for who := Survivor(1); int(who) < len(g.cast); who++ {
			equal(t, g.cast[who].name+" has an ability", len(g.cast[who].Powers) > 0, true)
			fullTable(t, g, who).exercise(g.cast[who].Powers[0])
		}
	})
	t.Run("crises", func(t *testing.T) {
		for _, crisis := range g.crises[1:] {
			for _, s := range []*script{crisis.penalty, crisis.bonus} {
				r := fullTable(t, g)
				r.fires(crisis.name, func() { r.carryOut(func() { r.start(s, frame{source: uint8(luckCrisis)}) }) })
			}
		}
	})
	t.Run("crossroads", func(t *testing.T) {
		for number, card := range g.crossroads {
			for option := 0; card.script != nil && option < len(g.choices[g.program[card.script.start].choice]); option++ {
				fullTable(t, g, card.survivor).crossing(uint8(number), uint8(option))
			}
		}
	})
}

// fullTable is a game with the stand-in cards in which there is something for every
// effect to act on. Seat 0 has the turn, and the given survivor as its leader.
func fullTable(t *testing.T, g *Game, leader ...Survivor) *rig {
	picks := slices.DeleteFunc(leader, func(who Survivor) bool { return who == 0 })
	for who := Survivor(2); len(picks) < 8; who++ {
		if !slices.Contains(picks, who) {
			picks = append(picks, who)
		}
	}
	r := dealt(t, g)
	r.draft(picks...)
	r.settle()
	r.First, r.Active, r.Question.Seat, r.turn.crossroads = 0, 0, 0, false
	r.Morale, r.Food, r.Helpless, r.Starvation, r.Waste = 3, 9, 2, 1, 0
	r.put(school, picks[0], picks[2])
	r.Zombies, r.Barricades = [entrances]uint8{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, [entrances]uint8{1, 1, 8: 1}
	r.Noise[school] = 1
	r.hurt(picks[0], 1, 0)
	r.hurt(picks[1], 1, 0)
	r.dice(1, 6, 6)
	r.gone.addAll(&r.secrets[0].Hand)
	r.secrets[0].Hand, r.HandSizes[0], r.Waste = Set[Card]{}, 0, 2
	for _, name := range []string{"padded parka", "jerrycan", "sack of rice"} {
		r.give(0, name)
	}
	return r
}

// settle gives the first answer to every question, up to the next action.
func (r *rig) settle() {
	for !r.over() && r.Question.Ask != AskAction {
		r.do(decode(r.g.Moves(r.State, nil)[0]))
	}
}

// carryOut queues work in the middle of a turn, and starts on it.
func (r *rig) carryOut(queue func()) {
	r.Question = Question{}
	queue()
	r.run()
}

// fires requires that something tells of a change beyond its own start.
func (r *rig) fires(name string, act func()) {
	r.t.Helper()
	from, boost := len(r.events), r.turn.boost
	act()
	r.settle()
	if r.turn.boost == boost && !slices.ContainsFunc(r.events[from:], func(e engine.Event) bool {
		return !slices.Contains([]string{"play", "ability", "crossroads", "choice", "ballot", "vote_result"}, e.Kind)
	}) {
		r.t.Errorf("%s did nothing", name)
	}
}

// exercise sets off a power of the leader's, at a place where it works.
func (r *rig) exercise(id Power) {
	power, who := &r.g.powers[id], r.leaders[0]
	if !power.script.at.Has(school) {
		r.put(power.script.at.First(), who)
	}
	r.used = Set[Power]{}
	r.load(luckCard, 5)
	switch power.when {
	case onPassive:
		equal(r.t, power.name+" changes its bearer", r.g.TraitsOf(r.Public, who) != Traits{}, true)
	case onAction:
		r.fires(power.name, func() { r.do(Action{Verb: Use, What: uint8(id)}) })
	default:
		r.fires(power.name, func() { r.carryOut(func() { r.announce(power.when, 0, who) }) })
		equal(r.t, power.name+" is heard", slices.ContainsFunc(r.events, func(e engine.Event) bool {
			return e.Kind == "ability" && strings.Contains(e.Text, power.name)
		}), true)
	}
}

// crossing draws a crossroads card, triggers it and picks an option.
func (r *rig) crossing(number, option uint8) {
	card, who := &r.g.crossroads[number], r.leaders[0]
	r.crossroadsLeft.add(number)
	if !slices.Contains(deckCards(r.State, crossroadsDeck), number) {
		r.putUnder(crossroadsDeck, number)
	}
	for r.slots[r.slot(crossroadsDeck, 0)] != number {
		r.cycle(crossroadsDeck, 3)
	}
	if !card.script.at.Has(school) {
		r.put(card.script.at.First(), who)
	}
	r.turn.crossroads, r.turn.killed = true, true
	r.load(luckCrossroads, 0)
	fired, when := r.told("crossroads"), card.when
	if when == onZombieKilled {
		when = afterAttack
	}
	r.carryOut(func() { r.checkCrossroads(when, who) })
	equal(r.t, card.name+" fires", r.told("crossroads"), fired+1)
	answer := func() {
		for choice := r.Question.choice; r.Question.choice == choice && choice != 0; {
			r.pick(option)
		}
	}
	if len(r.g.Options(r.Public)[option].Gist) == 0 {
		answer()
		return
	}
	r.fires(card.name, answer)
}

// TestEveryStandInObjectiveCanHoldAndFail judges each goal in a poor and in a rich position.
func TestEveryStandInObjectiveCanHoldAndFail(t *testing.T) {
	for _, side := range []string{"hardcore=off", "hardcore=on"} {
		g := build(t, side)
		poor, rich := fullTable(t, g), fullTable(t, g)
		poor.gone.addAll(&poor.secrets[0].Hand)
		poor.secrets[0].Hand, poor.HandSizes[0] = Set[Card]{}, 0
		poor.kill(poor.Groups[0].last(), byWounds)
		poor.ending, poor.Waste, poor.deaths, poor.Morale = moraleGone, 6, 4, 2
		for range 3 {
			for _, name := range []string{"dressings", "jerrycan", "tinned beans", "planks", "town map"} {
				rich.give(0, name)
			}
			rich.equip(rich.fetch("splitting maul"), rich.leaders[0])
			rich.recruit(0)
		}
		for rich.banked.size() < 8 {
			rich.banked.add(rich.fetch("dressings"))
		}
		for group := rich.Groups[0]; group != 0; group &= group - 1 {
			rich.heal(group.First(), 3)
		}
		rich.Zombies, rich.Barricades = [entrances]uint8{}, [entrances]uint8{3, 3, 3, 3, 3, 3, 1, 1, 1, 1, 1, 1}
		rich.tokens, rich.RoundsLeft, rich.Morale = 12, 1, 0
		check := func(name string, goal *test) {
			holds := func(r *rig) bool {
				return g.holds(r.Public, goal, &scope{hand: &r.secrets[0].Hand, open: &r.secrets})
			}
			met := false
			for _, why := range []ending{objectiveMet, moraleGone} {
				rich.ending, rich.deaths = why, 5*int16(why-objectiveMet)
				met = met || holds(rich)
			}
			equal(t, name+" can hold and fail", met && !holds(poor), true)
		}
		for i, o := range g.objectives {
			check(o.name, &g.objectives[i].goal)
		}
		for _, s := range g.secretGoals[1:] {
			check(s.name, s.goal)
		}
		for _, e := range g.exileGoals[1:] {
			check(e.name, e.loyal)
			check(e.name, e.betrayer)
		}
	}
}

func TestSpecimensComeFromKills(t *testing.T) {
	r := fullTable(t, build(t, "objective=specimens"))
	r.Zombies[door(school)] = 2
	r.load(luckObjective, 2, 3)
	for _, want := range []int16{0, 1} {
		r.do(Action{Verb: Attack, Who: r.leaders[0], Die: 6})
		equal(t, "samples", r.tokens, want)
	}
}

func TestBuiltInFilesHaveNoWarnings(t *testing.T) {
	var f content.Faults
	data, _ := files.ReadFile("cards.yaml")
	content.Load[cardFile](content.Parse("cards.yaml", data, &f), &f)
	equal(t, "faults", fmt.Sprint(f.Err(), f.Warnings()), "<nil> []")
}

func TestFaultsAreNamed(t *testing.T) {
	const steps, goal = "cards.items.planks.steps=", "cards.main_objectives.sweep.normal.goal="
	for edit, want := range map[string]string{
		steps + "[{do: wuond}]":                                                                    `did you mean "wound"`,
		steps + "[{do: food}]":                                                                     `needs the key "amount"`,
		steps + "[{do: food, amount: 1, who: all}]":                                                `the step food takes no "who"`,
		steps + "[{do: wound, amount: 3 - players}]":                                               "negative amount",
		steps + "[{do: set_die, amount: 7}]":                                                       "a die shows 1 to 6",
		steps + "[{do: draw, where: colony}]":                                                      "no item deck",
		steps + "[{do: add_zombies, where: outside}]":                                              `did you mean "each_outside"`,
		steps + "[{do: move, to: anywhere}]":                                                       "not one place",
		steps + "[{do: expose, who: all}]":                                                         "one survivor",
		steps + "[{do: wound, count: 2}]":                                                          "who: lowest",
		steps + "[{do: boost, modifiers: {extra_wounds: 1}}]":                                      "need a passive effect",
		steps + "[{do: boost, modifiers: {skip_exposure: [clean]}}]":                               "only attack and move",
		steps + "[{do: choose, options: [{name: a}, {name: A}]}]":                                  "doubled",
		steps + "[{do: heal, if: {survivor: Pip Harlo}}]":                                          `did you mean "pip harlow"`,
		steps + "[{do: heal, if: {}}]":                                                             "needs one of the keys",
		steps + "[{do: heal, if: {count: food}}]":                                                  "needs at_least",
		steps + "[{do: heal, if: {count: hand, symbols: [food], versus: more}}]":                   "hidden until",
		steps + "[" + strings.Repeat("{do: heal},", 61) + "]":                                      "the most is 60",
		steps + "[{do: roll, at_least: 2, each_player: on, then: [{do: steal, each_player: on}]}]": "already taken by each player",
		goal + "{main_objective: met}":                                                             "depend on itself",
		goal + "{count: hand, at_least: 1}":                                                        "no one player",
		"cards.crises.scurvy.penalty=[{do: wound}]":                                                "no survivor takes part",
		"cards.crises.scurvy.penalty=[{do: add_zombies}]":                                          `no "here"`,
		"cards.crises.scurvy.need=9 - players":                                                     "fall as players are added",
		"cards.crossroads.1.when=round_start":                                                      "fires during a turn",
		"cards.survivors.1.influence=12":                                                           "break no ties",
		"cards.survivors.1.effects=[{when: passive}]":                                              `needs the key "modifiers"`,
		"cards.items.planks.effects=[{when: setup, steps: [{do: heal}]}]":                          "only equipment",
		"cards.items.planks.copies.school=64":                                                      "the most is 64",
		"cards.items.tinned beans.copies.starter=4":                                                "4 players need 20 or more starter items, but there are 19",
		"cards.exile_objectives=[]":                                                                "3 or more exile objectives",
		"cards.blank_crossroads=120":                                                               "the most is 127",
		"objective=swep":                                                                           `did you mean "sweep"`,
		"board.colony.survivor_spaces=7":                                                           "room for 7",
		"board.exposure_die={blank: 0, wound: 0, frostbite: 0, bite: 0}":                           "no sides",
	} {
		if _, err := tryBuild(edit); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", edit, err, want)
		}
	}
}
