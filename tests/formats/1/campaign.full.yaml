game: campaign
band:
  class: police
  leader: {rep: 5, weapon: random, attributes: [random], melee_weapon: false, star: false}
  figures:
    marksman: {rep: 4, weapon: A-3, melee_weapon: false, star: false, attributes: [crack_shot], count: 1}
  size: 3
  full_strength: 5
  campaign_morale: 5
  tactic: focus
  withdraw_after: 0
enemy: {class: ganger, campaign_morale: 4, tactic: spread, withdraw_after: 0}
plan: {style: steady, encounter: defend, chill_when_short: 1, go_to_target: true, further_interaction: after_favourable, replacements: class_list}
clues: {at_start: 0, most: 5, target: confrontation, worth: 0}
rulings:
  contacts: enemy
  contact_figures: class_list
  replacements: after_losses
  nobody_left: loses
  max_rep: 7
  max_encounters: 100
  six_always_fails: false
  cover_after_first_activation: false
  will_to_fight: both
  action_roll: once
  melee_dice: all
  max_activations: 200
tables:
  pef_rep: 4
  leaderless_rep: 4
  how_many: [-1, 0, 1]
  attributes: [slow_to_react, tough, quick_reflexes, crack_shot, nerves_of_steel, resilient]
  individuals:
    green: {up_to: 3, rep: 3, weapon: P-1}
    seasoned: {up_to: 5, rep: 4, weapon: BAP-2}
    veteran: {up_to: 6, rep: 5, weapon: A-3}
  who: {citizen: [citizen, citizen, citizen, ganger, ganger, police], ganger: [ganger, ganger, ganger, police, police, citizen], mercenary: [military, military, military, mercenary, mercenary, police], military: [mercenary, mercenary, mercenary, military, military, ganger], police: [ganger, ganger, ganger, citizen, citizen, mercenary]}
weapons:
  P-1: {targets: 1}
  BAP-2: {targets: 2}
  A-3: {targets: 3}
classes:
  citizen:
    attribute: slow_to_react
    leavers: 16
    untrained: true
    list:
      leader: {rep: 4, weapon: P-1}
      second: {rep: 4, weapon: P-1, else_rep: 3, else_on: 4}
      third: {rep: 3, weapon: unarmed}
      fourth: {rep: 3, weapon: unarmed}
      fifth: {rep: 3, weapon: unarmed}
  ganger:
    attribute: tough
    leavers: 2
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 3}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: BAP-2}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 3}
      fifth: {rep: 3, weapon: BAP-2}
  police:
    attribute: nerves_of_steel
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: BAP-2, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: BAP-2}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2}
      fifth: {rep: 4, weapon: BAP-2}
  mercenary:
    attribute: quick_reflexes
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: BAP-2, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: BAP-2}
  military:
    attribute: crack_shot
    leavers: 1
    untrained: false
    list:
      leader: {rep: 5, weapon: A-3, else_rep: 4, else_on: 2}
      second: {rep: 4, weapon: A-3}
      third: {rep: 4, weapon: A-3}
      fourth: {rep: 4, weapon: A-3, else_rep: 3, else_on: 2}
      fifth: {rep: 3, weapon: A-3}
