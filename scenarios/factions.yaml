# A Skirmish between two new crews of rating 250. To try another: --set sides.blue.crew=pack
game: factions
sides:
  red: {crew: operators}
  blue: {crew: disciples}
