# A Chain Reaction campaign: one band, encounter after encounter. Change anything, then:
#   daybreak check FILE           finds mistakes
#   daybreak run FILE             gives the odds
#   daybreak settings campaign    lists everything that a file may say
game: campaign

band:
  class: police # or citizen, ganger, mercenary, military
  leader: {rep: 5, weapon: BAP-2, star: true} # Rep is from 1 to 6
  figures:
    partner: {rep: 4, weapon: A-3}
    rookie: {rep: 3, weapon: BAP-2, count: 2}
  full_strength: 5 # recruits bring the band up to this many
  campaign_morale: 5 # a side loses at 0
  withdraw_after: 3 # it leaves a fight with this many lost

enemy:
  class: ganger
  campaign_morale: 5
