# A banner that steadies friends: the leader takes Will to Fight at +1 Rep while it is within 6".
#   daybreak sweep rules/banner --vary attributes.banner.will_to_fight.rep=0..2
game: tabletop
attributes:
  banner:
    about: Steadies the friends who are near it.
    will_to_fight: {rep: 1, for: friends, within: 6}
sides:
  guard:
    class: police
    figures:
      captain: {rep: 4, weapon: SR-1}
      ensign: {rep: 4, weapon: SR-1, attributes: [nerves_of_steel, banner]}
      guardsman: {rep: 4, weapon: SR-1, count: 3}
  rebels:
    class: police
    figures:
      rebel: {rep: 4, weapon: SR-1, count: 5}
