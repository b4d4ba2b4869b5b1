# A vampire who can only be killed by a stake. Anything else just drives him off for a while.
#   daybreak compare rules/vampire --change squad.spoon.items=[]
game: night
attributes:
  undying:
    recover_from_retire: {take: pass_2}
    recover_from_out_of_fight: {take: pass_2}
    wounded: {change: {dead: out_of_fight}, unless: other.has.through_the_heart}
  through_the_heart:
    wounded: {for: other, change: {knocked_down: dead, retire: dead, out_of_fight: dead}}
weapons:
  stake: {kind: melee, impact: 2, hands: 1, attributes: [through_the_heart]}
pack:
  alpha: {attributes: [undying]}
squad:
  spoon: {items: [stake]}
plan:
  items: {stake: {use: always}}
