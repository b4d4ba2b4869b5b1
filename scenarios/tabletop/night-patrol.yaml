# A patrol sweeps a rolled city at night. Any of the PEFs may be a gang, or nothing at all.
game: tabletop
table: {terrain: city}
light: night
rulings: {sight: front_180}
sides:
  patrol: {class: military, size: 5}
  gangs: {class: ganger, deployment: pefs}
