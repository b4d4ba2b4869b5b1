# A roster of five bands that are far from even, for `daybreak balance`.
game: encounter
bands:
  Marines:
    class: military
    figures:
      Sarge: {rep: 5, weapon: A-3}
      Grunt: {count: 3, rep: 4, weapon: A-3}
  Cultists:
    class: ganger
    figures:
      Prophet: {rep: 5, weapon: BAP-2, attributes: [tough, nerves_of_steel]}
      Zealot: {count: 4, rep: 3, weapon: P-1, melee_weapon: true, attributes: [rage]}
      Berserker: {count: 3, rep: 4, weapon: unarmed, melee_weapon: true, attributes: [rage]}
  Cops:
    class: police
    figures:
      Lieutenant: {rep: 4, weapon: BAP-2}
      Officer: {count: 4, rep: 4, weapon: BAP-2}
  Mercs:
    class: mercenary
    figures:
      Captain: {rep: 5, weapon: A-3}
      Veteran: {count: 2, rep: 5, weapon: A-3, attributes: [resilient]}
  Mob:
    class: citizen
    figures:
      Agitator: {rep: 4, weapon: P-1}
      Rioter: {count: 9, rep: 3, weapon: P-1, melee_weapon: true}
