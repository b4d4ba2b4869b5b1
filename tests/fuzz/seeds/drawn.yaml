extends: factions
table:
  pieces: {ruin: {kind: large, x: 10, y: 8, width: 6, depth: 4}}
  tokens: {cache: {kind: search, x: 18, y: 12}}
