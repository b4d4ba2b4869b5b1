# A match for fit_weights.py: one crew on both sides.
game: factions
sides:
  blue: {crew: pack, retreats: false}
  red: {crew: pack, retreats: false}
