# Marines hold an outpost against things with acid for blood. They have a medic, and a medkit.
game: night
stock: none
words: {squaddie: marine, werewolf: alien, pack: hive, house: outpost, hour: wave, night: mission, howl: shriek}
hours: {wave_1: 3, wave_2: 4, wave_3: 6, wave_4: 8}
dawn: the dropship
attributes:
  acid_blood: {wounded: {hit: other, if: in_melee}}
  medic: {recover_from_knock_down: {for: friends, dice: 1}}
  first_aid: {wounded: {for: [self, friends], change: {out_of_fight: stunned}, uses: 2}}
squad:
  corporal: {rep: 5, weapons: [pulse_rifle], attributes: [star, leader]}
  adviser: {rep: 5, weapons: [pulse_rifle], attributes: [star]}
  gunner: {rep: 5, weapons: [heavy_gun]}
  private: {rep: 3, weapons: [pulse_rifle]}
  orderly: {rep: 4, weapons: [pulse_rifle], attributes: [medic], items: [medkit]}
pack:
  queen: {rep: 6, impact: 4, alpha: true, attributes: [acid_blood]}
  drone: {rep: 4, impact: 2, count: 8, attributes: [acid_blood]}
weapons:
  pulse_rifle: {range: 36, targets: 3, impact: 3}
  heavy_gun: {range: 48, targets: 5, impact: 3}
  flamer: {kind: flame, impact: 4}
  flare: {kind: flash, impact: 1}
  grenade: {kind: bomb, impact: 5, range: 6}
  medkit: {kind: gear, attributes: [first_aid]}
house:
  ops:
    openings: {main_lock: {attacked_on: [6, 7, 8], door: true}, ceiling: {attacked_on: [2, 12]}}
    finds: {flare: [2, 3, 4, 5, 6]}
  medlab: {joins: [ops], openings: {vent: {attacked_on: [3, 4, 5]}}, finds: {grenade: [2, 3, 4, 5, 6, 7, 8]}}
  corridor:
    joins: [ops]
    openings: {south_lock: {attacked_on: [9, 10, 11], door: true}}
    finds: {flamer: [2, 3, 4, 5, 6, 7]}
plan: {post: ops}
