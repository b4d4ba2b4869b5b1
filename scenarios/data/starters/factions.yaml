# A game of Fallout: Factions. Change anything, then:
#   daybreak check FILE           finds mistakes, and says whether each crew is legal
#   daybreak run FILE             gives the odds
#   daybreak settings factions    lists everything that a file may say
game: factions
mission: skirmish

sides:
  # A crew written out model by model. A class gives a model its statistics and rating.
  mine:
    ai: greedy # or random, expert, master
    models:
      boss: {class: boss, weapons: [combat_rifle]}
      lieutenant: {class: made_man, weapons: [combat_rifle]}
      breacher: {class: operators_psycho, weapons: [combat_shotgun], count: 2}
      scavver: {class: operators_scavver, weapons: [handmade_rifle], count: 3}
      lookout: {class: operators_waster, weapons: [handmade_rifle], count: 2}
  # A ready-made crew.
  theirs:
    crew: disciples # or operators, pack, institute
