# A night of your own: a few people hold a building against wave after wave. Change anything, then:
#   daybreak check FILE        finds mistakes, and shows the plan that the squad will follow
#   daybreak run FILE          gives the odds
#   daybreak settings night    lists everything that a file may say
game: night
stock: none # without this, all below is added to Dog Soldiers
words: {squaddie: guard, werewolf: ghoul, house: chapel} # your own nouns, for all output

# The attacks in order, and the most attackers on the board in each.
hours: {dusk: 2, midnight: 4, small_hours: 5}
dawn: first light

squad: # up to 8. Rep is from 1 to 6, and the stock guns are pistol, mp5, shotgun and g3
  sergeant: {rep: 5, weapons: [shotgun], attributes: [star, leader]}
  guard: {rep: 3, weapons: [pistol], count: 3}
pack: # up to 16
  elder: {rep: 5, impact: 3, attributes: [thick_hide]}
  ghoul: {rep: 4, impact: 2, count: 6}

# Your own attributes: at this moment of the night, do this.
attributes:
  thick_hide: {damage: {for: other, score: 1}} # a low damage die is the deadly one

# Your own weapons and items. A kind is gun, melee, flame, flash, bomb or gear.
weapons:
  torch: {kind: flame, impact: 2}

# Every 2d6 score must attack one opening. A search rolls 2d6 too.
house:
  nave:
    openings:
      west_door: {attacked_on: [5, 6, 7, 8], door: true}
      rose_window: {attacked_on: [2, 3, 4]}
  vestry:
    joins: [nave]
    openings:
      side_door: {attacked_on: [9, 10, 11, 12], door: true}
    finds: {torch: [2, 3, 4, 5, 6, 7]}
