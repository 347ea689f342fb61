# The names come from a fan's version (github.com/ChamalJaliya/13-Dead-End-Drive), not from a box.
source: stand-in

# Each heir has a pawn, a portrait and a character card, and needs a red chair. None has a power.
heirs: [Smothers, Dusty, Charity, Lulu, Parker, Clay, Beauregard III, Spritzy, Madame Astra, Hickory, Pierre, Poopsie]

# The character cards that each player gets. Every card must be dealt.
# Nobody looks at an unseen card until the game is over.
deals:
  - {name: two, players: 2, seen: 4, unseen: 2}
  - {name: three, players: 3, seen: 4}
  - {name: four, players: 4, seen: 3}
