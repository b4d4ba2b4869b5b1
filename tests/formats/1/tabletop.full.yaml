game: tabletop
table:
  terrain: drawn
  scatter: 0
  pieces:
    farm: {kind: building, x: 12, y: 5, width: 8, depth: 6, levels: 2}
    copse: {kind: woods, x: 1, y: 12, width: 9, depth: 10}
light: night
weather: clear
advantage: roll
sides:
  police:
    class: police
    tactic: advance
    withdraw_after: 0
    edge: west
    deployment: band
    figures:
      sergeant:
        rep: 5
        weapon: BAP-2
        melee_weapon: false
        star: false
        attributes: [nerves_of_steel]
        count: 1
        leader: false
        dual_wield: false
        non_lethal: true
        grenades: 2
        grenade: hand_grenade
      officer:
        rep: 4
        weapon: SR-1
        melee_weapon: false
        star: false
        attributes: [nerves_of_steel]
        count: 3
        leader: false
        dual_wield: false
        non_lethal: false
        grenades: 0
  gang:
    class: ganger
    tactic: hold
    withdraw_after: 0
    edge: east
    deployment: band
    figures:
      boss:
        rep: 5
        weapon: P-1
        melee_weapon: false
        star: false
        attributes: [tough]
        count: 1
        leader: false
        dual_wield: true
        non_lethal: false
        grenades: 0
        x: 16
        y: 10
rulings: {sight: all_round, action_roll: on_sight, six_always_fails: false, melee_dice: all, max_turns: 100}
distances:
  move: 8
  fast_move: 4
  door: 4
  scatter: 1
  edge: 1
  group: 4
  night: 12
  inclement_day: 12
  inclement_night: 6
  woods_day: 12
  woods_night: 6
tables:
  clear_on: 3
  woods_on: 5
  hill_woods_on: 1
  hill_road_on: 1
  buildings:
    goods: {up_to: 3, size: 9, levels: 1}
    services: {up_to: 5, size: 8, levels: 2}
    home: {up_to: 6, size: 6, levels: 2}
  beyond_range: 2
  off_hand: 1
  non_lethal: 1
  pef_rep: 4
weapons:
  P-1: {targets: 1, range: 12, blast: 0, one_handed: true}
  BAP-2: {targets: 2, range: 12, blast: 0, one_handed: true}
  A-3: {targets: 3, range: 18, blast: 0, one_handed: false}
  B-2: {targets: 2, range: 12, blast: 0, one_handed: true}
  SR-1: {targets: 1, range: 48, blast: 0, one_handed: false}
  BR-2: {targets: 2, range: 60, blast: 0, one_handed: false}
  AR-3: {targets: 3, range: 48, blast: 0, one_handed: false}
  hand_grenade: {targets: 1, range: 6, blast: 4, one_handed: false}
  grenade_launcher: {targets: 1, range: 24, blast: 4, one_handed: false}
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
