# Acid blood: whoever cuts one down in melee takes a damage die.
game: encounter
attributes:
  acid_blood:
    falls: {if: in_melee, hit: other}
sides:
  marines:
    class: military
    figures:
      marine: {count: 3, rep: 4, weapon: P-1}
  hive:
    class: police
    figures:
      drone: {count: 5, rep: 4, weapon: unarmed, attributes: [acid_blood, rage]}
