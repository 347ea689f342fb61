package killercruise

// NoRoom is the room of a field outside all rooms.
const NoRoom = -1

const allRooms = 1<<Rooms - 1

// A layout is the shape of a checked plan: where one can walk.
type layout struct {
	width, height int
	floor         Region
	// openRight and openDown hold the fields from which that step can be taken.
	openRight, openDown Region
	stairs              Region
	starts              [startFields]Field

	rooms     [Rooms]Region
	indoors   Region
	room      [MaxFields]int8
	roomNames [Rooms]string
	roomSizes [Rooms]int
}

func newLayout(p *Plan) *layout {
	l := &layout{}
	l.width, l.height = p.Fields.Size()
	for y, row := range p.Fields.Rows {
		for x, mark := range row {
			switch f := fieldAt(x, y); {
			case mark == markStairs:
				l.stairs.Add(f)
			case isStart(mark):
				l.starts[mark-'1'] = f
			}
			if isFloor(mark) {
				l.floor.Add(fieldAt(x, y))
			}
		}
	}
	l.buildWalls(p)
	l.furnishRooms(p)
	return l
}

func (l *layout) buildWalls(p *Plan) {
	for y, row := range l.floor {
		l.openRight[y] = row & (row >> 1)
		if y+1 < MaxHeight {
			l.openDown[y] = row & l.floor[y+1]
		}
	}
	for _, wall := range p.Walls {
		ends, open := wallEnds(wall), &l.openDown
		if ends[0].Y() == ends[1].Y() {
			open = &l.openRight
		}
		open[ends[0].Y()] &^= 1 << ends[0].X()
	}
}

func (l *layout) furnishRooms(p *Plan) {
	for f := range l.room {
		l.room[f] = NoRoom
	}
	for i, r := range p.Rooms {
		n := r.Value.number()
		l.roomNames[n], l.roomSizes[n] = r.Value.Name, p.roomSize(i)
		for _, f := range marked(&p.RoomMap, r.Key) {
			if l.floor.Has(f) {
				l.room[f] = int8(n)
				l.rooms[n].Add(f)
				l.indoors.Add(f)
			}
		}
	}
}

// next returns the neighbour in a direction, unless the hull, a blocked field
// or a wall is in the way. The lines between areas never are (KC-2).
func (l *layout) next(f Field, direction int) (Field, bool) {
	to := Field(int(f) + offsets[direction])
	open := &l.openRight
	if direction >= down {
		open = &l.openDown
	}
	return to, to < MaxFields && open.Has(min(f, to))
}

// unlocked returns the floor without the rooms in a set.
func (l *layout) unlocked(locked uint16) Region {
	open := l.floor
	for room := range Rooms {
		if locked>>room&1 != 0 {
			for y := range open {
				open[y] &^= l.rooms[room][y]
			}
		}
	}
	return open
}

// grow adds the fields of open that are one step or one jump from the region,
// and reports whether there were any.
func (l *layout) grow(r, open *Region) bool {
	var jumps, added, above uint32
	if r.meets(&l.stairs) {
		jumps = ^uint32(0)
	}
	for y := range l.height {
		row := r[y]
		near := (row&l.openRight[y])<<1 | row>>1&l.openRight[y] | above | r[(y+1)%MaxHeight]&l.openDown[y] | l.stairs[y]&jumps
		above = row & l.openDown[y]
		r[y] |= near & open[y]
		added |= r[y] ^ row
	}
	return added != 0
}

// spread grows the region through open until it meets the goal, and reports
// whether it does.
func (l *layout) spread(r, open, goal *Region) bool {
	for !r.meets(goal) {
		if !l.grow(r, open) {
			return false
		}
	}
	return true
}

// cell is a field's index among the cells of the plan's picture.
func (l *layout) cell(f Field) int { return f.Y()*l.width + f.X() }
