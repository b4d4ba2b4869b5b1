game: tabletop
light: night                # or day
weather: clear              # or inclement
table:
  pieces:                   # or terrain: country, or terrain: city
    farm: {kind: building, x: 12, y: 5, width: 8, depth: 6, levels: 2}
    copse: {kind: woods, x: 1, y: 12, width: 9, depth: 10}
sides:
  police:
    class: police
    edge: west
    figures:
      sergeant: {rep: 5, weapon: BAP-2, grenades: 2, non_lethal: true}
      officer: {rep: 4, weapon: SR-1, count: 3}
  gang:
    class: ganger
    tactic: hold
    figures:
      boss: {rep: 5, weapon: P-1, dual_wield: true, x: 16, y: 10}
