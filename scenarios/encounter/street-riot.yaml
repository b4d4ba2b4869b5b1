# Two bands rolled afresh from their class lists for every fight. Most of the mob is unarmed, so
# it charges.
game: encounter
sides:
  mob: {class: citizen, size: 8}
  gang: {class: ganger, size: 8}
