# A Star with a rolled class, gun and attribute starts alone, and recruits a band from whoever
# the class table sends. No organisation stands behind him, so there are no replacements.
game: campaign
band:
  class: random
  leader: {star: true, weapon: random, attributes: [random]}
  size: 1
  full_strength: 5
  withdraw_after: 3
plan:
  chill_when_short: 3
  replacements: none
rulings:
  contacts: class_table
  contact_figures: individual_table
