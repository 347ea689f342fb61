package bots

// Weights are what greedy makes of a turn, in points. One symbol on the main task
// is worth crossPoints.
type Weights struct {
	// Finish is for filling the main task's last box, Surplus for collecting a
	// symbol that it does not need, and Step for each field used up.
	Finish, Surplus, Step int
	// Star and Passenger are for a whole assistance task's worth of such boxes, per
	// round that it pays, and Assist is for finishing one.
	Star, Passenger, Assist int
	// Lifeline is for earning a round when none is left.
	Lifeline int
	// Reserve is for the first passenger in reserve, the second, and each further
	// one. FinaleReserve is added to each once three clues are known.
	Reserve       [3]int
	FinaleReserve int
	// Ring is the cost of the nearest field of a needed symbol, by its ring,
	// averaged over the needed symbols. Nearest is the cost per ring of the nearest
	// of them all.
	Ring    [noRing - 1]int
	Nearest int
	// Free is for each free field within three steps in line with the turn's end,
	// and Cramped is divided by one more than their number. Far is for each within
	// five. Idle is the cost of not moving.
	Free, Cramped, Far, Idle int
	// Rooms is the cost per effort to the open rooms after two, three and four
	// clues. LastTask adds to it as the fourth task is finished.
	Rooms    [3]int
	LastTask int
	// Arrive is for reaching the last room, and Hurry is added to that, divided
	// by one more than the rounds left.
	Arrive, Hurry int
	// TaskRound is what a round is worth against Ring when the next task is
	// picked, and TaskBox is the cost of each of its boxes.
	TaskRound, TaskBox int
}

const crossPoints = 700

// Each lists the weights, for the command that tunes them.
func (w *Weights) Each() []*int {
	all := []*int{
		&w.Finish, &w.Surplus, &w.Step, &w.Star, &w.Passenger, &w.Assist, &w.Lifeline, &w.FinaleReserve,
		&w.Nearest, &w.Free, &w.Cramped, &w.Far, &w.Idle, &w.LastTask, &w.Arrive, &w.Hurry, &w.TaskRound, &w.TaskBox,
	}
	for _, list := range [][]int{w.Reserve[:], w.Ring[:], w.Rooms[:]} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// GuessedWeights are set by reasoning. Tuning starts from them.
var GuessedWeights = Weights{
	Finish: 150, Surplus: 50, Step: 5, Star: 50, Passenger: 130, Assist: 50, Lifeline: 3000,
	Reserve: [3]int{580, 270, 110}, FinaleReserve: 20,
	Ring: [noRing - 1]int{100, 200, 260, 340, 480, 700, 1000}, Nearest: 28,
	Free: 11, Cramped: 450, Rooms: [3]int{8, 10, 300}, LastTask: 25, Arrive: 500, Hurry: 3500,
	TaskRound: 100, TaskBox: 100,
}
