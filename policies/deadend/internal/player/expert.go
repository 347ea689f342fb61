package player

// Expert has the weights that this command prints:
//
//	go run ./policies/deadend/internal/tune
func Expert() Style {
	return Style{
		Own:       Stance{Life: 4787, Near: 4092, Door: 3261, Exposure: -156},
		Rival:     Stance{Life: -1000, Near: -461, Door: -463, Exposure: 455},
		OwnLead:   Stance{Life: 3376, Near: -332, Door: 2654, Exposure: -370},
		RivalLead: Stance{Life: -1852, Near: -103, Door: -4810, Exposure: 382},
		Late:      1708, Card: 49, Clock: 81, Win: 13532, Loss: 2927, Bluff: -417, Foresight: 39,
		Reading: &Reading{
			Advanced: 8, Hindered: 8, Trapped: 21, Kept: 90, Deposed: 81,
			Urgency: [3]int{223, 116, 17}, Oust: 194,
		},
	}
}

// Duellist is the expert for two players, where nobody else will block a lead.
// It has the weights that this command prints:
//
//	go run ./policies/deadend/internal/tune -duel
func Duellist() Style {
	return Style{
		Own:       Stance{Life: 2845, Near: 2577, Door: -566, Exposure: -299},
		Rival:     Stance{Life: -1000, Near: -2057, Door: -942, Exposure: 57},
		OwnLead:   Stance{Life: 3095, Near: 1697, Door: 3796, Exposure: -585},
		RivalLead: Stance{Life: -1740, Near: -2417, Door: -5640, Exposure: 327},
		Late:      1094, Card: 237, Clock: -7, Win: 9440, Loss: 3111, Bluff: -161, Foresight: 65,
		Reading: &Reading{
			Advanced: 10, Hindered: 17, Trapped: 26, Kept: 80, Deposed: 79,
			Urgency: [3]int{286, 142, 40}, Oust: 550,
		},
	}
}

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
