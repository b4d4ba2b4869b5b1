# A slow horde against a few farmhands: easy to hit, but there are always more.
game: night
stock: none
words: {squaddie: farmhand, squad: household, werewolf: shambler, pack: horde, house: mill, howl: moan,
        night: siege, hour: day, barricade: boarding, petrol: lamp oil}
hours: {monday: 3, tuesday: 5, wednesday: 7, thursday: 9, friday: 12}
dawn: the relief column
squad:
  miller: {rep: 4, weapons: [shotgun], attributes: [leader]}
  hand: {rep: 3, weapons: [pistol], count: 3}
pack:
  shambler: {rep: 3, impact: 2, count: 14}
  fresh_one: {rep: 4, impact: 2, count: 2}
tables:
  ranged_combat: {in_the_open: 7, in_cover: 9}
  melee: {werewolf: 1}
weapons:
  hunting_rifle: {range: 48, targets: 2, impact: 4, copies: 2}
  lamp_oil: {kind: bomb, range: 6, impact: 4, hands: 1, copies: 2}
house:
  mill_floor:
    openings: {cart_door: {attacked_on: [6, 7, 8], door: true}, sluice: {attacked_on: [2, 3, 4]}}
  parlour:
    joins: [mill_floor]
    openings: {casement: {attacked_on: [5, 9]}}
    finds: {hunting_rifle: [2, 3, 4, 5, 6, 7, 8]}
  granary:
    joins: [mill_floor]
    openings: {hoist: {attacked_on: [10, 11, 12]}}
    finds: {lamp_oil: [2, 3, 4, 5, 6, 7], hunting_rifle: [8, 9]}
