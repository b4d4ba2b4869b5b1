# Chain Reaction's tabletop numbers. The class lists and the Targets of P-1, BAP-2 and A-3 are
# those of encounter.yaml.
distances:
  move: 8
  fast_move: 4
  door: 4
  into_sight: 8 # the sheet sets no limit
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
  terrain_fills: 75
  woods_cost: 2
  fast_move_dice: 2
  road_dice: 1
  nobody_activates_on: 6
  beyond_range: 2
  off_hand: 1
  non_lethal: 1
  pef_rep: 4
  pefs_added: 1
  pef_movement: {dice: 2, pass_0: -1, pass_1: 0, pass_2: 1}
  how_many: [-1, 0, 1]
weapons:
  P-1: {range: 12, one_handed: true}
  BAP-2: {range: 12, one_handed: true}
  B-2: {range: 12, one_handed: true} # the tabletop sheet's name for it
  A-3: {range: 18}
  SR-1: {range: 48}
  BR-2: {range: 60}
  AR-3: {range: 48}
  hand_grenade: {range: 6, blast: 4}
  grenade_launcher: {range: 24, blast: 4}
# Not on the sheet: what the tactic `adaptive` weighs, as scripts/fit_weights.py found it.
adaptive:
  leader: 24
  succession: 9
  firepower: 6
  duck_back: 90
  return_fire: 160
  second_return: 40
  will_to_fight: 40
  boldness: 120
  caution: 11
  surprise: 44
  closing: 3
  target: 110
  cover: 74
  hard_cover: 20
  group: 60
  line_of_fire: 59
  spacing: 65
  contact: 215
  early_contact: 293
  second_contact: 318
  haste: 15
  waiting_haste: 4
  haste_to_cover: 100
  wait: 3
  standoff_turns: 7
  patience: 19
  impatience: 1
  lead: 5
  flank: 1
