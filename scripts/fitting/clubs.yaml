# A match for fit_weights.py in which melee matters, as it seldom does between the stock crews.
game: factions
sides:
  blue: {crew: pack, retreats: false}
  red: {crew: disciples, retreats: false}
weapons:
  baseball_bat: {dice: 10}
  sledgehammer: {dice: 10}
