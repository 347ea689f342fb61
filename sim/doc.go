// Package sim plays studies and holds their results.
//
// A [Study] is a game with some fixed and some varied settings. Each combination
// is an arm. [Study.Plan] checks it, and [Plan.Run] plays the same numbered
// games in every arm, on many workers. A [Result] holds only integer tallies, so
// it comes out the same however the work was split; its methods turn them into
// estimates with intervals.
//
// Games count from 1. Arms count from 0 here, and from 1 in all output.
package sim
