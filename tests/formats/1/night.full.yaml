game: night
plan:
  style: hold
  post: kitchen
  posts: {}
  posts_from:
    midnight: {cooper: master_bedroom}
  bitten:
    from_rep: 4
    posts: {cooper: kitchen}
  regroup: false
  leave_open: []
  search: [pantry]
  search_for: []
  searchers: [joe]
  search_by: posting
  items:
    axe: {to: [spoon], use: when_active}
  single_shot: []
  spread_fire: false
  charge: {}
  break_off: []
  carry_wounded: false
  fast_move: true
  escape: {from: 3am, when_down_to: 0, wait_for_all: false}
tactic: printed
start: {searched: [], bottles: 2}
squad:
  wells:
    rep: 1
    weapons: [mp5, pistol]
    melee_weapon: knife
    attributes: [star, bitten]
    room: master_bedroom
    state: ready
    luck_used: false
    items: []
  cooper:
    rep: 5
    weapons: [mp5]
    melee_weapon: knife
    attributes: [star, leader, right_place_right_time]
    state: ready
    luck_used: false
    items: []
  spoon:
    rep: 4
    weapons: [g3]
    melee_weapon: knife
    attributes: [brawler, ham_fisted]
    state: ready
    luck_used: false
    items: []
  terry:
    rep: 4
    weapons: [mp5]
    melee_weapon: knife
    attributes: []
    state: ready
    luck_used: false
    items: []
  joe:
    rep: 4
    weapons: [shotgun]
    melee_weapon: knife
    attributes: [lucky]
    state: ready
    luck_used: false
    items: []
pack:
  alpha: {rep: 6, impact: 3, alpha: true, regenerated: false}
  adult_1: {rep: 5, impact: 3, alpha: false, regenerated: false}
  adult_2: {rep: 5, impact: 2, alpha: false, regenerated: false}
  adult_3: {rep: 5, impact: 2, alpha: false, regenerated: false}
  youth_1: {rep: 4, impact: 2, alpha: false, regenerated: false}
  youth_2: {rep: 4, impact: 2, alpha: false, regenerated: false}
bite: {turns_at: 5, rep: 5, impact: 2}
weapons:
  pistol:
    kind: gun
    range: 12
    targets: 2
    impact: 2
    hands: 1
    scatters: false
    selective: false
    silver: false
    one_round: false
  mp5:
    kind: gun
    range: 24
    targets: 3
    impact: 2
    hands: 2
    scatters: false
    selective: false
    silver: false
    one_round: false
  shotgun:
    kind: gun
    range: 12
    targets: 3
    impact: 2
    hands: 2
    scatters: true
    selective: false
    silver: false
    one_round: false
  g3:
    kind: gun
    range: 48
    targets: 3
    impact: 3
    hands: 2
    scatters: false
    selective: true
    silver: false
    one_round: false
  knife:
    kind: melee
    range: 12
    targets: 1
    impact: 2
    hands: 1
    scatters: false
    selective: false
    silver: false
    one_round: false
  letter_opener:
    kind: melee
    range: 12
    targets: 1
    impact: 5
    hands: 1
    scatters: false
    selective: false
    silver: true
    one_round: false
  axe:
    kind: melee
    range: 12
    targets: 1
    impact: 3
    hands: 2
    scatters: false
    selective: false
    silver: false
    one_round: false
  sword:
    kind: melee
    range: 12
    targets: 1
    impact: 3
    hands: 2
    scatters: false
    selective: false
    silver: false
    one_round: false
  hot_water:
    kind: melee
    range: 12
    targets: 1
    impact: 2
    hands: 2
    scatters: false
    selective: false
    silver: false
    one_round: true
  hair_spray:
    kind: flame
    range: 1
    targets: 1
    impact: 2
    hands: 2
    scatters: false
    selective: false
    silver: false
    one_round: false
  camera:
    kind: flash
    range: 1
    targets: 1
    impact: 1
    hands: 1
    scatters: false
    selective: false
    silver: false
    one_round: false
  petrol:
    kind: bomb
    range: 6
    targets: 1
    impact: 5
    hands: 1
    scatters: false
    selective: false
    silver: false
    one_round: false
house:
  living_room:
    joins: []
    openings:
      front_door: {attacked_on: [7], door: true, round: 0}
      window_by_the_front_door: {attacked_on: [8], door: false, round: 3}
      window_by_the_loo: {attacked_on: [4], door: false, round: 12}
    finds: {sword: [2, 3, 4, 5, 6]}
    stove: false
  kitchen:
    joins: [living_room]
    openings:
      kitchen_door: {attacked_on: [10, 11, 12], door: true, round: 12}
      window_by_the_kitchen_door: {attacked_on: [6], door: false, round: 15}
      front_window: {attacked_on: [5], door: false, round: 6}
    finds: {hot_water: [2, 3, 4, 5, 6, 7, 8, 9], axe: [10]}
    stove: true
  master_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [2, 3], door: false, round: 15}
    finds: {camera: [2, 3, 4, 5, 6], sword: [7], hair_spray: [8]}
    stove: false
  second_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [9], door: false, round: 15}
    finds: {camera: [2, 3, 4, 5, 6, 7]}
    stove: false
  loo:
    joins: [living_room]
    openings: {}
    finds: {hair_spray: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
    stove: false
  closet:
    joins: [living_room]
    openings: {}
    finds: {camera: [2, 3, 4], axe: [5, 6, 7, 8]}
    stove: false
  pantry:
    joins: [kitchen]
    openings: {}
    finds: {axe: [2, 3, 4, 5, 6]}
    stove: false
shed:
  distance: 12
  finds: {petrol: [2, 3, 4, 5, 6], axe: [7, 8, 9]}
outdoors: {woods: 12, squad_move: 8, werewolf_move: 12}
boxcars: letter_opener
hours:
  8pm: 3
  9pm: 3
  10pm: 3
  11pm: 3
  midnight: 5
  1am: 5
  2am: 5
  3am: 5
  4am: 5
  5am: 5
dawn: 6 AM
rulings:
  six_always_fails: false
  shotgun_dice: 3
  wells_can_move: false
  star_power: false
  try_on_arrival: true
  finish_off: true
  melee: reroll
  right_place: entering
  camera_stops_charge: true
  shed_roll: every_entry
  max_turns: 500
