# A Skirmish between two new crews of rating 250. To try another: --set sides.red.crew=pack
game: factions
sides:
  blue: {crew: operators}
  red: {crew: disciples}
