# The three gangs' stock crews, as a roster for `daybreak balance` and `build --against`.
game: factions
bands:
  operators: {crew: operators}
  disciples: {crew: disciples}
  pack: {crew: pack}
