# One Chain Reaction fight between two bands. Change anything, then:
#   daybreak check FILE            finds mistakes
#   daybreak run FILE              gives the odds
#   daybreak settings encounter    lists everything that a file may say
game: encounter
situation: confrontation # raid puts the second side in cover, and defend the first

# Your own guns, beside P-1, BAP-2 and A-3.
weapons:
  shotgun: {targets: 2} # shots in a volley

# Your own attributes: at this moment of the fight, do this.
attributes:
  brawler: {melee: {dice: 2}}

sides:
  rangers:
    class: military # or citizen, ganger, police, mercenary
    tactic: spread # or focus, leader_first, weakest_first, charge
    figures:
      captain: {rep: 5, weapon: A-3, leader: true} # Rep is from 1 to 6
      ranger: {rep: 4, weapon: A-3, count: 3}
  raiders:
    class: ganger
    cover: 50% # the chance of being in cover, or true or false
    figures:
      chief: {rep: 5, weapon: shotgun, attributes: [tough, nerves_of_steel]}
      gunman: {rep: 4, weapon: BAP-2, count: 3}
      brute: {rep: 4, weapon: unarmed, melee_weapon: true, attributes: [brawler]}
