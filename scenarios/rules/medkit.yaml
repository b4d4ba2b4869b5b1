# A medkit with two uses. They go with the kit, if it is dropped or handed on.
#   daybreak sweep rules/medkit --vary attributes.first_aid.wounded.uses=1..4
game: night
attributes:
  first_aid:
    about: Makes a wound in the same room one step less.
    wounded: {for: [self, friends], change: {dead: out_of_fight, out_of_fight: stunned}, uses: 2}
weapons:
  medkit: {kind: gear, attributes: [first_aid]}
squad:
  terry: {items: [medkit]}
