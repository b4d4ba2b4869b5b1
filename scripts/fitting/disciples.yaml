# A match for fit_weights.py: one crew on both sides.
game: factions
sides:
  blue: {crew: disciples, retreats: false}
  red: {crew: disciples, retreats: false}
