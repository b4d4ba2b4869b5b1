# A drawn table. Three gangers hold a farm, and the police must take it, alive if they can.
game: tabletop
table:
  pieces:
    lane: {kind: road, x: 22, y: 0, width: 3, depth: 36}
    farmhouse: {kind: building, x: 12, y: 5, width: 8, depth: 6, levels: 2}
    barn: {kind: building, x: 27, y: 9, width: 6, depth: 5}
    orchard: {kind: woods, x: 1, y: 12, width: 9, depth: 10}
    ridge: {kind: hill, x: 8, y: 24, width: 13, depth: 6}
    wall: {kind: scatter, x: 13, y: 17, width: 6, depth: 1}
    tractor: {kind: scatter, x: 26, y: 20, width: 2, depth: 2}
sides:
  police:
    class: police
    figures:
      sergeant: {rep: 5, weapon: BAP-2, grenades: 2, non_lethal: true}
      marksman: {rep: 4, weapon: SR-1}
      officer: {rep: 4, weapon: A-3, count: 3, non_lethal: true}
  gang:
    class: ganger
    tactic: hold
    figures:
      boss: {rep: 5, weapon: BAP-2, dual_wield: true, x: 16, y: 10}
      lookout: {rep: 4, weapon: BR-2, x: 19, y: 10}
      cousin: {rep: 4, weapon: A-3, x: 13, y: 10}
