# Berserkers, who gain Rage when a friend falls.
game: encounter
attributes:
  berserker:
    falls: {for: friends, gain: rage}
sides:
  watch:
    class: police
    figures:
      watchman: {count: 4, rep: 4, weapon: P-1}
  raiders:
    class: ganger
    figures:
      raider: {count: 6, rep: 4, weapon: unarmed, melee_weapon: true, attributes: [berserker]}
