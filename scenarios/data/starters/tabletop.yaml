# A Chain Reaction game on a table 36 inches square. Change anything, then:
#   daybreak check FILE                    finds mistakes
#   daybreak run FILE                      gives the odds
#   daybreak replay FILE --map game.html   draws one game
#   daybreak settings tabletop             lists everything that a file may say
game: tabletop

# In inches from the north-west corner. Delete `table` to roll new terrain for each game.
table:
  pieces:
    mill: {kind: building, x: 14, y: 14, width: 8, depth: 6, levels: 2}
    copse: {kind: woods, x: 2, y: 10, width: 8, depth: 10}
    knoll: {kind: hill, x: 26, y: 18, width: 8, depth: 7}
    cart: {kind: scatter, x: 17, y: 26, width: 2, depth: 1}

sides:
  rangers:
    class: military # or citizen, ganger, police, mercenary
    edge: south
    tactic: adaptive # or advance, hold, melee
    figures:
      captain: {rep: 5, weapon: AR-3, leader: true} # Rep is from 1 to 6
      ranger: {rep: 4, weapon: AR-3, count: 3}
  raiders:
    class: ganger
    figures:
      chief: {rep: 5, weapon: A-3, grenades: 1}
      lookout: {rep: 4, weapon: BR-2, x: 18, y: 15} # starts in the mill
      gunman: {rep: 4, weapon: A-3, count: 3}
