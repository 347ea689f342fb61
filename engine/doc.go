// Package engine is the contract between a game and the rest of playtest.
//
// A game is a [Spec], which names its settings and content, and a [Game], which
// holds the rules for one choice of those settings. The rules are pure: all luck
// comes from a [Chance], and everything that they report goes to a [Tally].
//
// docs/adding-a-game.md walks through a whole game.
package engine
