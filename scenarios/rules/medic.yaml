# A medic: while he is on the board, a friend's wound may be one step less.
extends: firefight
attributes:
  medic:
    wounded: {for: friends, change: {dead: out_of_fight, out_of_fight: duck_back}, on_a: 5+}
sides:
  army:
    figures:
      recruit: {attributes: [medic]}
