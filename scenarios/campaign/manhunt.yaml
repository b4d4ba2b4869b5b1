# Four police follow Clues to a gang's hideouts and raid them. By a house rule each hideout that
# falls costs the gang 2 Campaign Morale. Is that worth attacking into cover?
game: campaign
band:
  class: police
  leader: {weapon: BAP-2, attributes: [resilient]}
  figures:
    marksman: {rep: 4, weapon: A-3, attributes: [crack_shot]}
    constables: {count: 2, rep: 4, weapon: BAP-2}
enemy:
  class: ganger
clues:
  at_start: 2
  target: raid
  worth: 2
