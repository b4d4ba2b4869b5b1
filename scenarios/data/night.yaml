# The Dog Soldiers supplement's figures, weapons, house and hours. Every night starts from these.
squad:
  wells: {rep: 1, weapons: [mp5, pistol], attributes: [star, bitten], room: master_bedroom}
  cooper: {rep: 5, weapons: [mp5], attributes: [star, leader, right_place_right_time]}
  spoon: {rep: 4, weapons: [g3], attributes: [brawler]}
  terry: {rep: 4, weapons: [mp5]}
  joe: {rep: 4, weapons: [shotgun], attributes: [lucky]}
pack:
  alpha: {rep: 6, impact: 3, alpha: true}
  adult_1: {rep: 5, impact: 3}
  adult_2: {rep: 5, impact: 2}
  adult_3: {rep: 5, impact: 2}
  youth_1: {rep: 4, impact: 2}
  youth_2: {rep: 4, impact: 2}
weapons:
  pistol: {targets: 2, impact: 2}
  mp5: {targets: 3, impact: 2}
  shotgun: {targets: 3, impact: 2, scatters: true}
  g3: {targets: 3, impact: 3}
  knife: {kind: melee, impact: 2}
house:
  living_room:
    openings:
      front_door: {attacked_on: [7]}
      window_by_the_front_door: {attacked_on: [8]}
      window_by_the_loo: {attacked_on: [4]}
  kitchen:
    joins: [living_room]
    openings:
      kitchen_door: {attacked_on: [10, 11, 12]}
      window_by_the_kitchen_door: {attacked_on: [6]}
      front_window: {attacked_on: [5]}
  master_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [2, 3]}
  second_bedroom:
    joins: [living_room]
    openings:
      window: {attacked_on: [9]}
  loo:
    joins: [living_room]
  closet:
    joins: [living_room]
  pantry:
    joins: [kitchen]
hours: {8pm: 3, 9pm: 3, 10pm: 3, 11pm: 3, midnight: 5, 1am: 5, 2am: 5, 3am: 5, 4am: 5, 5am: 5}
dawn: 6 AM
