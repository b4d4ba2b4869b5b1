# What is range worth? The sides differ in nothing else, and the table is bare. Then try:
#   daybreak compare tabletop/rifles-and-pistols --change light=night
game: tabletop
table: {terrain: drawn}
sides:
  rifles:
    class: police
    figures:
      officer: {rep: 4, weapon: SR-1, count: 5}
  pistols:
    class: police
    figures:
      officer: {rep: 4, weapon: P-1, count: 5}
