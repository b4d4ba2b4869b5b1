# Chain Reaction's attributes, weapons and class lists. Every encounter starts from these.
attributes:
  slow_to_react: {drawback: true, shooting: {rep: -1, if: won_action, unless: has_fired}}
  tough: {leaving: {change: {leave: duck_back}, uses: 1}}
  quick_reflexes: {action: {rep: 1}}
  crack_shot: {shooting: {dice: 1}}
  nerves_of_steel: {leaving: {order: last}}
  resilient: {wounded: {change: {out_of_fight: duck_back}, uses: 1}}
  rage: {melee: {dice: 1}}
  runt: {drawback: true, melee: {dice: -1}}
  coward: {drawback: true, leaving: {order: first}}
weapons:
  P-1: {targets: 1}
  BAP-2: {targets: 2}
  A-3: {targets: 3}
classes:
  citizen:
    attribute: slow_to_react
    leavers: 16
    untrained: true
    list:
      leader: {rep: 4, weapon: P-1}
      second: {rep: 4, weapon: P-1, else_rep: 3, else_on: 4}
      third: {rep: 3, weapon: unarmed}
      fourth: {rep: 3, weapon: unarmed}
      fifth: {rep: 3, weapon: unarmed}
  ganger:
    attribute: tough
    leavers: 2
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 3}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: BAP-2}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 3}
      fifth: {rep: 3, weapon: BAP-2}
  police:
    attribute: nerves_of_steel
    leavers: 1
    list:
      leader: {rep: 5, weapon: BAP-2, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: BAP-2}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2}
      fifth: {rep: 4, weapon: BAP-2}
  mercenary:
    attribute: quick_reflexes
    leavers: 1
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: BAP-2}
  military:
    attribute: crack_shot
    leavers: 1
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: A-3, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: A-3}
