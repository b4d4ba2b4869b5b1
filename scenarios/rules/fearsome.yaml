# A fearsome monster: whoever the Alpha charges or comes in on tests at -1 Rep, and even a Star must roll.
#   daybreak compare dog-soldiers rules/fearsome
game: night
attributes:
  fearsome:
    in_sight: {for: other, rep: -1}
    being_charged: {for: other, rep: -1, ignore: has.star}
pack:
  alpha: {attributes: [fearsome]}
