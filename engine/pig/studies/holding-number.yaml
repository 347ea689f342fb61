# Which holding number is best against hold:20?
game: pig
games: 200000
vary: {bot: "hold:15..30+hold:20"}
