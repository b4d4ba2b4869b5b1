game: campaign
band:
  class: police           # or random
  leader: {rep: 5, weapon: random, attributes: [random], star: false}
  figures:                # up to four, written as in an encounter
    marksman: {rep: 4, weapon: A-3, attributes: [crack_shot]}
  size: 3                 # the leader, the marksman, and row 3 of the class list
  full_strength: 5        # so there is room for two recruits
  tactic: focus
enemy:
  class: ganger
  campaign_morale: 4
