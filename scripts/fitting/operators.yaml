# A match for fit_weights.py: one crew on both sides.
game: factions
sides:
  blue: {crew: operators, retreats: false}
  red: {crew: operators, retreats: false}
