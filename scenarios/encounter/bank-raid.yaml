# Police storm a bank. The robbers have cover, go for the sergeant, and run after two losses.
game: encounter
situation: raid
sides:
  police:
    class: police
    figures:
      sergeant: {rep: 5, weapon: BAP-2, leader: true}
      marksman: {rep: 4, weapon: A-3, attributes: [crack_shot]}
      constables: {count: 4, rep: 4, weapon: BAP-2}
  robbers:
    class: mercenary
    tactic: leader_first
    withdraw_after: 2
    figures:
      planner: {rep: 5, weapon: A-3}
      muscle: {rep: 4, weapon: unarmed, melee_weapon: true, attributes: [rage, resilient]}
      gunmen: {count: 2, rep: 4, weapon: A-3}
