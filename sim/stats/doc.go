// Package stats turns exact integer tallies into intervals and tests.
// docs/statistics.md says which method answers which question.
//
// Every function takes alpha, the chance that its answer is wrong: 0.05 gives a
// 95% interval. A caller that asks k questions divides alpha by k.
package stats
