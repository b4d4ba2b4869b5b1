game: encounter
situation: raid           # the second side has cover; defend gives it to the first
sides:
  police:
    class: police
    tactic: leader_first
    figures:
      sergeant: {rep: 5, weapon: BAP-2, leader: true}
      constables: {count: 4, rep: 4, weapon: BAP-2}
  gang:
    class: ganger
    size: 6               # rolled from the class list for each fight
    cover: 0.5            # overrides the situation: true, false or a chance
