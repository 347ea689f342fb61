package killercruise

import (
	"fmt"
	"strings"
)

// The usual size of a plan, and the fewest fields for its rooms and starts.
const (
	usualWidth, usualHeight = 21, 10
	fewestFields            = Rooms + startFields
)

const blankPlan = `# An empty deck plan. "playtest validate" says what is still missing.
name: mine
source: custom

# The mark of each symbol in the grid, and its name on the task sheet. Up to 12.
symbols: {S: suitcase, P: propeller, O: porthole}

# ~ sea   # blocked   . empty   1-5 start   ^ staircase   @ passenger   letter: symbol
fields: |
%s
# The same grid again, with each room's letter on its fields.
room_map: |
%s
# Rename the rooms. Where two of one colour and deck have as many fields, give them a size.
rooms:
%s
# Walls between neighbouring fields, which are named like the cells of a spreadsheet:
# walls: [[C4, D4], [F2, F3]]
`

const blankSheet = `# An empty task sheet. "playtest validate" says what is still missing.
source: custom

start_rounds: 4
rescue_slots: 12  # circles for rescued passengers, per player
killer_faces: {yellow: 1, orange: 2, red: 3}  # out of six; count them on your dice
# max_rounds: 30  # the round fields on the sheet, if they can run out

# Four columns a task, each a list of symbols: [[suitcase, porthole], [propeller], ...]
main_tasks:
%s
# These boxes are star, for any symbol, or passenger.
assistance_tasks:
%s`

// blank returns an empty plan and sheet, which are valid once they are filled in.
func blank(width, height int) (map[string][]byte, error) {
	if width == 0 && height == 0 {
		width, height = usualWidth, usualHeight
	}
	if width < 1 || width > MaxWidth || height < 1 || height > MaxHeight || width*height < fewestFields {
		return nil, fmt.Errorf("a plan cannot be %d by %d: it is up to %d wide and %d high, with at least %d fields",
			width, height, MaxWidth, MaxHeight, fewestFields)
	}
	grid := strings.Repeat(" "+strings.Repeat(" .", width)+"\n", height)
	var rooms strings.Builder
	for room := range Rooms {
		fmt.Fprintf(&rooms, "  %c: {name: room %[1]c, colour: %s, section: %s, deck: %s}\n",
			'a'+room, colourNames[colourOf(room)], sectionNames[sectionOf(room)], deckNames[deckOf(room)])
	}
	const task = "  - rounds: 1\n    columns: [[], [], [], []]\n"
	return map[string][]byte{
		"plan.yaml":  fmt.Appendf(nil, blankPlan, grid, grid, rooms.String()),
		"sheet.yaml": fmt.Appendf(nil, blankSheet, strings.Repeat(task, MainTasks), strings.Repeat(task, AssistanceTasks)),
	}, nil
}
