# Townsfolk with pistols and clubs against the army. They have more heart than guns, fall back
# after two losses, and fill their ranks with anyone who will come.
game: campaign
band:
  class: citizen
  campaign_morale: 6
  withdraw_after: 2
  leader: {weapon: BAP-2, attributes: [quick_reflexes]}
  figures:
    hunters: {count: 2, rep: 4, weapon: P-1}
    smith: {rep: 4, weapon: unarmed, melee_weapon: true, attributes: [rage]}
    baker: {rep: 3, weapon: unarmed, melee_weapon: true}
enemy:
  class: military
  campaign_morale: 4
plan:
  replacements: individual_table
rulings:
  replacements: when_short
