package bots

// The network's inputs are facts about a position that either hold or do not.
// Each name here is the first of a block of them, and the next name adds that
// block's size: the product of the values that each of its facts can take.
const (
	// Facts about one player. The finale has its own copy of these, after all others.
	inReserve      = 0                    // passengers in reserve
	inSlots        = inReserve + 8        // free slots
	inGoalRay      = inSlots + 5          // for each ray: its free length, and the steps to a goal
	inPassengerRay = inGoalRay + 6*6      // and to a passenger
	inSymbolRay    = inPassengerRay + 6*6 // and to any symbol
	inStairsRay    = inSymbolRay + 6*6    // and to a staircase
	inOpenRay      = inStairsRay + 6*6    // and its length with one re-entry
	inMobility     = inOpenRay + 6*6      // the rolls that can be walked in full
	inHits         = inMobility + 13      // the rolls that reach a goal for nothing
	inPaidHits     = inHits + 13          // and for passengers, by the reserve
	inNearSpace    = inPaidHits + 13*3    // the free fields within four steps
	inFarSpace     = inNearSpace + 12     // and within the horizon, by the reserve
	inPassenger    = inFarSpace + 16*3    // the band of the nearest passenger, and how many are near
	inSymbols      = inPassenger + 6*5    // the symbols of any kind that are near
	inStairs       = inSymbols + 12       // the band of the nearest staircase
	inLockedIn     = inStairs + 6         // standing in a locked room
	commonInputs   = inLockedIn + 1

	// Facts about one player before the finale.
	inLateReserve = commonInputs        // the clues, and the reserve
	inOwnGoal     = inLateReserve + 4*6 // the band of the nearest needed symbol, and the kinds that are near
	inDensity     = inOwnGoal + 6*4     // the clues, and the symbols left for each free field
	inSupply      = inDensity + 4*16    // the symbols left
	inFloor       = inSupply + 20       // the free fields left
	inRoom        = inFloor + 16        // for each open room after two or three clues: its band and effort
	inRoomSpace   = inRoom + 2*6*10     // and its free fields

	// Facts about one player in the finale.
	inArrived     = inRoomSpace + 2*8   // the size of the team
	inSteps       = inArrived + 4       // the steps to the last room, and the rounds left
	inPaidSteps   = inSteps + 26*6      // the steps with one re-entry, and the reserve
	inEffort      = inPaidSteps + 26*4  // the effort, and the rounds left
	inLastHits    = inEffort + 16*6     // the paid hits, and the rounds left
	inLastReserve = inLastHits + 13*3   // the reserve, and the rounds left
	inLastSpace   = inLastReserve + 8*6 // the last room's free fields

	// Facts about the team.
	inRounds     = inLastSpace + 8        // the clues, and the rounds left
	inTeam       = inRounds + 5*18        // the clues, and the size of the team
	inKiller     = inTeam + 5*4           // the clues, and the red die's killer faces
	inAssistance = inKiller + 5*7         // for each unpaid task, in the finale or not: its rounds, stars and passengers
	inWalking    = inAssistance + 2*3*9*9 // the players who have not arrived, and the rounds left
	inNeed       = inWalking + 4*6        // the clues, and the main task's open boxes for each player
	inUrgency    = inNeed + 4*10          // its open boxes, and the rounds left
	inPay        = inUrgency + 10*6       // the clues, and the rounds that it pays
	inLaterBoxes = inPay + 4*7            // the boxes for each player of the best tasks still to come
	inLaterPay   = inLaterBoxes + 24      // and their rounds
	inKindBands  = inLaterPay + 16        // for each needed symbol, by team size: how many, and the bands of the first and last
	inKindSupply = inKindBands + 3*3*6*6  // and how many are to spare, with the nearest one's ring
	inWorstKind  = inKindSupply + 3*5*9   // the furthest band, and the rounds left

	finaleInputs = inWorstKind + 6*6
	// InputCount is the number of the network's inputs.
	InputCount = finaleInputs + commonInputs
)

// Facts lists the inputs that hold.
type Facts struct {
	n     uint8
	items [55]uint16
}

// add drops what does not fit, which only the symbols of a huge task can bring about.
func (f *Facts) add(input int) {
	if int(f.n) < len(f.items) {
		f.items[f.n] = uint16(input)
		f.n++
	}
}

// List returns the inputs.
func (f *Facts) List() []uint16 { return f.items[:f.n] }

// Inputs describe a position between two rounds.
type Inputs struct {
	// Stage is 1 in the finale, and 0 before it.
	Stage, Players int
	Team           Facts
	Own            [4]Facts
}
