# The Dog Soldiers supplement's figures, weapons, house, hours and tables. Every night starts from these.
squad:
  wells: {rep: 1, weapons: [mp5, pistol], attributes: [star, bitten], room: master_bedroom}
  cooper: {rep: 5, weapons: [mp5], attributes: [star, leader, right_place_right_time]}
  spoon: {rep: 4, weapons: [g3], attributes: [brawler, ham_fisted]}
  terry: {rep: 4, weapons: [mp5]}
  joe: {rep: 4, weapons: [shotgun], attributes: [lucky]}
pack:
  alpha: {rep: 6, impact: 3, alpha: true}
  adult_1: {rep: 5, impact: 3}
  adult_2: {rep: 5, impact: 2}
  adult_3: {rep: 5, impact: 2}
  youth_1: {rep: 4, impact: 2}
  youth_2: {rep: 4, impact: 2}
attributes:
  star:
    about: Takes pass 2 on the starred tests.
    focus: {take: pass_2}
    being_charged: {take: pass_2}
    wanting_to_charge: {take: pass_2}
    rally: {take: pass_2}
    leader_lost: {take: pass_2}
    star_power: true
  leader:
    about: Adds a die to the (Ldr) tests in his room.
    being_charged: {for: [self, friends], lend_die: true}
    wanting_to_charge: {for: [self, friends], lend_die: true}
    fast_move: {for: [self, friends], lend_die: true}
    leads: true
  right_place_right_time: {appears: true}
  brawler: {melee: {dice: 2}}
  lucky: {wounded: {change: {out_of_fight: stunned, dead: stunned}, uses: 1}}
  bitten: {drawback: true, turns: true}
  ham_fisted: {drawback: true, hotwire: {dice: -1}}
weapons:
  pistol: {range: 12, targets: 2, impact: 2, hands: 1}
  mp5: {range: 24, targets: 3, impact: 2}
  shotgun: {range: 12, targets: 3, impact: 2, scatters: true}
  g3: {range: 48, targets: 3, impact: 3, selective: true}
  knife: {kind: melee, impact: 2, hands: 1}
  # Someone who carries several of these reaches for the first.
  letter_opener: {kind: melee, impact: 5, hands: 1, silver: true}
  axe: {kind: melee, impact: 3}
  sword: {kind: melee, impact: 3}
  hot_water: {kind: melee, impact: 2, one_round: true}
  hair_spray: {kind: flame, range: 1, impact: 2}
  camera: {kind: flash, range: 1, impact: 1, hands: 1}
  petrol: {kind: bomb, range: 6, impact: 5, hands: 1}
house:
  living_room:
    openings:
      front_door: {attacked_on: [7], door: true, round: 0}
      window_by_the_front_door: {attacked_on: [8], round: 3}
      window_by_the_loo: {attacked_on: [4], round: 12}
    finds: {sword: [2, 3, 4, 5, 6]}
  kitchen:
    joins: [living_room]
    stove: true
    openings:
      kitchen_door: {attacked_on: [10, 11, 12], door: true, round: 12}
      window_by_the_kitchen_door: {attacked_on: [6], round: 15}
      front_window: {attacked_on: [5], round: 6}
    finds: {hot_water: [2, 3, 4, 5, 6, 7, 8, 9], axe: [10]}
  master_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [2, 3], round: 15}
    finds: {camera: [2, 3, 4, 5, 6], sword: [7], hair_spray: [8]}
  second_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [9], round: 15}
    finds: {camera: [2, 3, 4, 5, 6, 7]}
  loo:
    joins: [living_room]
    finds: {hair_spray: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
  closet:
    joins: [living_room]
    finds: {camera: [2, 3, 4], axe: [5, 6, 7, 8]}
  pantry:
    joins: [kitchen]
    finds: {axe: [2, 3, 4, 5, 6]}
shed:
  finds: {petrol: [2, 3, 4, 5, 6], axe: [7, 8, 9]}
vehicle: true
boxcars: letter_opener
hours: {8pm: 3, 9pm: 3, 10pm: 3, 11pm: 3, midnight: 5, 1am: 5, 2am: 5, 3am: 5, 4am: 5, 5am: 5}
dawn: 6 AM
tables:
  ranged_combat:
    in_the_open: 8
    concealed: 9
    prone: 9
    target_moved_fast: 9
    second_target: 9
    in_cover: 10
    shooter_moved_fast: 10
    snap_fire: 10
    third_target: 10
    ones_to_empty: 2
    focus_dice: 2
  damage:
    out_of_fight_on: 1
    burn_kills_on: 1
    hit_impact: 2
  melee:
    success_on: 3
    werewolf: 2
    prone: -2
    carrying: -2
    lower_impact: -1
    blinded: -2
    knocks_down_by: 1
    beats_by: 2
    kills_by: 3
  movement:
    fast: 200
    hurried: 150
    werewolf_fast: 200
    door: 2
  howl:
    distance: 6
    towards_house_on: 3
  items:
    special_on: 12
    pips_a_bottle: 2
    flame_runs_out_on: 1
    blaze_catches_on: 3
    passes_to_hotwire: 2
  star_power:
    helps_on: 3
    lost_on: 6
