game: encounter
situation: raid
advantage: roll
sides:
  police:
    class: police
    cover: false
    tactic: leader_first
    withdraw_after: 0
    figures:
      sergeant:
        rep: 5
        weapon: BAP-2
        melee_weapon: false
        star: false
        attributes: [nerves_of_steel]
        count: 1
        leader: true
      constables:
        rep: 4
        weapon: BAP-2
        melee_weapon: false
        star: false
        attributes: [nerves_of_steel]
        count: 4
        leader: false
  gang: {class: ganger, cover: 0.5, tactic: spread, withdraw_after: 0, size: 6}
rulings: {six_always_fails: false, cover_after_first_activation: false, will_to_fight: both, action_roll: once, melee_dice: all, max_activations: 200}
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
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 3}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: BAP-2}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 3}
      fifth: {rep: 3, weapon: BAP-2}
  police:
    attribute: nerves_of_steel
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: BAP-2, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: BAP-2}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2}
      fifth: {rep: 4, weapon: BAP-2}
  mercenary:
    attribute: quick_reflexes
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: BAP-2}
  military:
    attribute: crack_shot
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: A-3, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: A-3}
