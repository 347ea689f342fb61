# How large is the first player's advantage, and what head start for seat 2 cancels it?
game: pig
games: 200000
set: {bot: expert}
vary: {head_start: 0..8}
