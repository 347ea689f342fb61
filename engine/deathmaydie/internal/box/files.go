// Package box holds what comes in the game's box: the four kinds of content
// file, their checks, and the tables that they compile to.
package box

import (
	"github.com/playtest/playtest/engine/content"
	"github.com/playtest/playtest/engine/deathmaydie/internal/script"
	"github.com/playtest/playtest/engine/internal/effect"
)

// An Episode is a map, its monsters, a ritual and two decks.
type Episode struct {
	content.Header
	Title       string            `yaml:"episode" help:"the episode's name"`
	Tokens      []content.Name    `yaml:"tokens,omitempty" help:"the kinds of token that this file uses"`
	Spaces      []Space           `yaml:"spaces" help:"the map"`
	Passages    []Passage         `yaml:"passages,omitempty" help:"the staircases and tunnels"`
	Start       content.Name      `yaml:"start" help:"the space where the investigators begin"`
	Gates       Gates             `yaml:"gates" help:"the space of each gate"`
	Monsters    []Enemy           `yaml:"monsters,omitempty" help:"the episode's own monsters"`
	Ritual      *script.Condition `yaml:"ritual,omitempty" help:"the condition that disrupts the ritual; without one, a disrupt step must"`
	Effects     []script.Effect   `yaml:"effects" help:"the episode's two actions, its advance effect and any others"`
	Mythos      []Mythos          `yaml:"mythos" help:"the episode's half of the mythos deck"`
	Discoveries []Discovery       `yaml:"discoveries,omitempty" help:"the discovery deck"`
}

// A Space is one place on the map.
type Space struct {
	Name    content.Name   `yaml:"name" help:"the space's name"`
	X       int            `yaml:"x" min:"1" max:"16" help:"its column in the picture"`
	Y       int            `yaml:"y" min:"1" max:"16" help:"its row in the picture"`
	Arrows  []content.Name `yaml:"arrows,omitempty" help:"the spaces that its arrows point to"`
	Tags    []content.Name `yaml:"tags,omitempty" help:"words by which effects name this space, with others"`
	Enemies []content.Name `yaml:"enemies,omitempty" help:"the enemies that start here"`
	Tokens  []content.Name `yaml:"tokens,omitempty" help:"the tokens that start here"`
	Fire    int            `yaml:"fire,omitempty" min:"0" max:"8" help:"the fire tokens that start here"`
}

// A Passage joins two spaces that have no arrows to each other.
type Passage struct {
	Kind string       `yaml:"kind" enum:"staircase,tunnel" help:"the kind of passage"`
	From content.Name `yaml:"from" help:"one end"`
	To   content.Name `yaml:"to" help:"the other end"`
}

// Gates are the three spaces where enemies are summoned.
type Gates struct {
	Red    content.Name `yaml:"red" help:"the red gate's space"`
	Yellow content.Name `yaml:"yellow" help:"the yellow gate's space"`
	Blue   content.Name `yaml:"blue" help:"the blue gate's space"`
}

// Dice are the dice that a card rolls.
type Dice struct {
	Standard int `yaml:"standard" default:"0" min:"0" max:"9" help:"standard dice"`
	Bonus    int `yaml:"bonus" default:"0" min:"0" max:"9" help:"bonus dice"`
}

// An Enemy is the card of a cultist or a monster.
type Enemy struct {
	Name    content.Name    `yaml:"name" help:"the enemy's name"`
	Health  effect.Amount   `yaml:"health" help:"the wounds that kill it"`
	Dice    Dice            `yaml:"dice" help:"the dice of its attack"`
	Figures int             `yaml:"figures" min:"1" max:"20" help:"how many figures there are"`
	Effects []script.Effect `yaml:"effects,omitempty" help:"its effects"`
}

// A Mythos is a mythos card.
type Mythos struct {
	Name    string        `yaml:"name" help:"the card's name"`
	Copies  int           `yaml:"copies" default:"1" min:"0" max:"16" help:"how many the deck has"`
	Symbol  bool          `yaml:"symbol" help:"whether it shows a summoning symbol"`
	Steps   []script.Step `yaml:"steps,omitempty" help:"what happens when it is drawn"`
	Summons []Summons     `yaml:"summons,omitempty" help:"the enemies that it then summons, in order"`
}

// A Summons is one enemy that a mythos card summons.
type Summons struct {
	Enemy content.Name `yaml:"enemy" help:"the enemy"`
	At    content.Name `yaml:"at" help:"the gate: red, yellow or blue, or gate for each of them"`
}

// A Discovery is a discovery card.
type Discovery struct {
	Name    string          `yaml:"name" help:"the card's name"`
	Steps   []script.Step   `yaml:"steps,omitempty" help:"what must happen when it is drawn"`
	Options []script.Option `yaml:"options,omitempty" help:"the choice that it then offers"`
	Left    *Side           `yaml:"left,omitempty" help:"its left side"`
	Right   *Side           `yaml:"right,omitempty" help:"its right side"`
}

// A Side is what a discovery card is once it is claimed.
type Side struct {
	Name    content.Name    `yaml:"name" help:"the name by which steps claim it"`
	Kind    content.Name    `yaml:"kind" enum:"item,companion,condition" help:"what it is"`
	Health  int             `yaml:"health,omitempty" min:"0" max:"20" help:"the wounds at which a companion is lost"`
	Effects []script.Effect `yaml:"effects,omitempty" help:"its effects while it is held"`
}

// An ElderOne is a boss, its followers and its mythos cards.
type ElderOne struct {
	content.Header
	Title     string         `yaml:"elder_one" help:"the Elder One's name"`
	Tokens    []content.Name `yaml:"tokens,omitempty" help:"the kinds of token that this file uses"`
	Cultist   Enemy          `yaml:"cultist" help:"its cultists"`
	Minion    Enemy          `yaml:"minion" help:"its own monster"`
	ArrivesAt content.Name   `yaml:"arrives_at" help:"where stage 2 puts the figure: a gate, start, or here for the active investigator's space"`
	Stages    []Stage        `yaml:"stages" help:"the stage cards, from stage 1"`
	Mythos    []Mythos       `yaml:"mythos" help:"the Elder One's half of the mythos deck"`
}

// A Stage is one of an Elder One's stage cards.
type Stage struct {
	Health  effect.Amount   `yaml:"health,omitempty" help:"the wounds at which it falls; stage 1 has none"`
	Dice    Dice            `yaml:"dice,omitempty" help:"the dice that it adds to the Elder One's attack"`
	Effects []script.Effect `yaml:"effects,omitempty" help:"its effects, which last once it is revealed"`
}

// A Roster is the investigators, their skills and the insanity cards.
type Roster struct {
	content.Header
	Tokens        []content.Name `yaml:"tokens,omitempty" help:"the kinds of token that this file uses"`
	Investigators []Investigator `yaml:"investigators" help:"the investigators"`
	Skills        []Skill        `yaml:"skills" help:"the common and unique skills"`
	Insanities    []Insanity     `yaml:"insanities" help:"the insanity cards"`
}

// An Investigator is a character board.
type Investigator struct {
	Name   content.Name   `yaml:"name" help:"the investigator's name"`
	Skills []content.Name `yaml:"skills" help:"the three skills"`
	Wounds int            `yaml:"wounds,omitempty" min:"2" max:"30" help:"the wound that kills, if not the usual one"`
	Stress int            `yaml:"stress,omitempty" min:"1" max:"30" help:"the stress that fits, if not the usual amount"`
	Sanity int            `yaml:"sanity,omitempty" min:"1" max:"60" help:"the loss of sanity that kills, if not the usual one"`
}

// A Skill is a row of levels.
type Skill struct {
	Name   content.Name `yaml:"name" help:"the skill's name"`
	Levels []Level      `yaml:"levels" help:"its levels, from level 1"`
}

// A Level is one level of a skill.
type Level struct {
	Replaces bool            `yaml:"replaces,omitempty" help:"whether it replaces the levels below it, instead of adding to them"`
	Effects  []script.Effect `yaml:"effects" help:"its effects"`
}

// An Insanity is an insanity card.
type Insanity struct {
	Name  content.Name  `yaml:"name" help:"the card's name"`
	Steps []script.Step `yaml:"steps" help:"what happens at each threshold"`
}

// Components are the dice, tracks and numbers that every game shares.
type Components struct {
	content.Header
	StandardDie []Face      `yaml:"standard_die" help:"the faces of the standard die"`
	BonusDie    []Face      `yaml:"bonus_die" help:"the faces of the bonus die"`
	BaseDice    int         `yaml:"base_dice" min:"1" max:"9" help:"the standard dice that an investigator rolls"`
	Actions     int         `yaml:"actions" min:"1" max:"9" help:"the actions in a turn"`
	Run         int         `yaml:"run" min:"1" max:"9" help:"the spaces in a Run"`
	Rest        int         `yaml:"rest" min:"1" max:"20" help:"what a Rest heals"`
	Wounds      int         `yaml:"wounds" min:"2" max:"30" help:"the wound that kills"`
	Stress      int         `yaml:"stress" min:"1" max:"30" help:"the stress that fits on the track"`
	Sanity      int         `yaml:"sanity" min:"1" max:"60" help:"the loss of sanity that kills"`
	Thresholds  []Threshold `yaml:"thresholds" help:"the thresholds of the sanity track, in order"`
	Track       int         `yaml:"track" min:"2" max:"30" help:"the spaces of the summoning track"`
	FirstRed    int         `yaml:"first_red" min:"1" max:"30" help:"its first red space"`
	Symbols     int         `yaml:"symbols" min:"1" max:"16" help:"the summoning symbols that advance it"`
	FireTokens  int         `yaml:"fire_tokens" min:"0" max:"99" help:"the fire tokens in the box"`
}

// A Face is one kind of side of a die.
type Face struct {
	Shows []script.Symbol `yaml:"shows" enum:"success,tentacle,elder_sign,blank" help:"its symbols"`
	Sides int             `yaml:"sides" min:"0" max:"20" help:"how many sides show it"`
}

// A Threshold is a marked space of the sanity track.
type Threshold struct {
	Lost     int  `yaml:"lost" min:"1" max:"59" help:"the sanity lost on reaching it"`
	BonusDie bool `yaml:"bonus_die,omitempty" help:"whether it adds a bonus die"`
}
