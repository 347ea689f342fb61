package player

// Expert infers owners and looks to the next portrait.
func Expert() Style { return Untuned() }

// Untuned is the expert as first guessed, from which tuning starts.
func Untuned() Style {
	return Style{
		Own:       Stance{Life: 3000, Near: 3500, Door: 500, Exposure: -300},
		Rival:     Stance{Life: -1000, Near: -300, Exposure: 80},
		OwnLead:   Stance{Life: 4000, Near: 9000, Door: 1000, Exposure: -600},
		RivalLead: Stance{Life: -1300, Near: -500, Door: -3500, Exposure: 150},
		Late:      1500, Card: 300, Clock: 50, Win: 10000, Loss: 4000, Foresight: 100,
		Reading: &Reading{
			Advanced: 8, Hindered: 8, Trapped: 16, Kept: 80, Deposed: 80,
			Urgency: [3]int{150, 50, 25}, Oust: 300,
		},
	}
}
