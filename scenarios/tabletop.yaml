# Five soldiers and five mercenaries meet in country that is rolled afresh for each fight.
game: tabletop
sides:
  army:
    class: military
    figures:
      sergeant: {rep: 5, weapon: AR-3}
      corporal: {rep: 4, weapon: AR-3, grenades: 1}
      private: {rep: 3, weapon: AR-3, count: 3}
  mercenaries:
    class: mercenary
    figures:
      captain: {rep: 5, weapon: AR-3}
      marksman: {rep: 5, weapon: BR-2}
      grenadier: {rep: 4, weapon: grenade_launcher}
      gun: {rep: 4, weapon: A-3, count: 2}
