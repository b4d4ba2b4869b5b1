# A gun that jams: on a 1 it fires its last volley, until its owner clears it on a 4 or more.
extends: firefight
attributes:
  unreliable:
    shooting: {on_a: 1, gain: jammed}
  jammed:
    drawback: true
    shooting: {change: {pass_1: pass_0, pass_2: pass_0}}
    turn_starts: {on_a: 4+, lose: jammed}
weapons:
  scrap_gun: {targets: 4, attributes: [unreliable]}
sides:
  gang:
    figures:
      heavies: {weapon: scrap_gun}
