# Poison: whoever a dart hits then fights at -1 Rep, and may take a damage die each turn.
extends: firefight
attributes:
  venom:
    wounded: {for: other, gain: poisoned}
  poisoned:
    drawback: true
    shooting: {rep: -1}
    melee: {rep: -1}
    turn_starts: {on_a: 1-2, hit: self}
weapons:
  dart_gun: {targets: 2, attributes: [venom]}
sides:
  gang:
    figures:
      heavies: {weapon: dart_gun}
