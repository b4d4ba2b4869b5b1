# Chain Reaction's campaign tables. The attributes, weapons and class lists are those of encounter.yaml.
band:
  class: mercenary
  leader: {rep: 5}
  tactic: leader_first
enemy:
  class: ganger
tables:
  involuntary: [cruisin, chillin, confrontation]
  confrontation: [raid, defend, confrontation]
  pefs_in_a_fight: [2, 3, 4]
  pefs_at_peace: [1, 2, 3]
  pef_rep: 4
  replacements_over_half: [0, 0, 1]
  replacements_otherwise: [0, 1, 5]
  leaderless_rep: 4
  how_many: [-1, 0, 1]
  attributes: [slow_to_react, tough, quick_reflexes, crack_shot, nerves_of_steel, resilient]
  individuals:
    green: {up_to: 3, rep: 3, weapon: P-1}
    seasoned: {up_to: 5, rep: 4, weapon: BAP-2}
    veteran: {up_to: 6, rep: 5, weapon: A-3}
  who:
    citizen: [citizen, citizen, citizen, ganger, ganger, police]
    ganger: [ganger, ganger, ganger, police, police, citizen]
    mercenary: [military, military, military, mercenary, mercenary, police]
    military: [mercenary, mercenary, mercenary, military, military, ganger]
    police: [ganger, ganger, ganger, citizen, citizen, mercenary]
