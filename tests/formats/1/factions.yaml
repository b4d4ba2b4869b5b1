game: factions
mission: skirmish                  # or last_model
sides:
  blue:
    crew: operators                # or disciples, pack, institute
    models:                        # changes to that crew
      doctor: {weapons: [combat_rifle]}
      runner: null
    chems: {stimpak: 2}
    ai: expert
  steel:
    models:
      paladin: {class: paladin}
      sergeant: {class: paladin, weapons: [machete], health: 2, rating: 30}
weapons:
  gauss_rifle: {type: rifle, range: 30, dice: 5, slow: true, critical: pierce}
classes:
  paladin: {rank: leader, health: 3, strength: 6, perception: 6, endurance: 6, charisma: 4,
    intelligence: 5, agility: 4, luck: 2, weapon_sets: {gauss_rifle: 70}}
