# One terrible thing stalks a survey station. It keeps coming back, and only a lucky shot or the
# harpoon will finish it. The crew can hold out, or run for the snowcat.
game: night
stock: none
words: {squaddie: surveyor, squad: crew, werewolf: beast, pack: hunter, house: station, hour: watch,
        night: storm, yard: ice, shed: garage, land_rover: snowcat, woods: dark}
hours: {first_watch: 1, middle_watch: 1, morning_watch: 1, forenoon_watch: 1, dog_watch: 1}
dawn: the weather clears
attributes:
  huge:
    melee: {dice: 1, ignore: outnumbered}
    damage: {for: other, score: 1, unless: has.barbed}
    being_charged: {for: other, rep: -1}
  barbed:
    damage: {dice: 1}
squad:
  chief: {rep: 5, weapons: [pistol], attributes: [leader]}
  guide: {rep: 4, weapons: [shotgun], attributes: [lucky]}
  scientist: {rep: 3, weapons: [pistol], count: 4}
pack:
  the_thing: {rep: 6, impact: 4, attributes: [huge]}
weapons:
  harpoon_gun: {range: 18, targets: 2, impact: 5, attributes: [barbed]}
  signal_flare: {kind: flame, impact: 2}
house:
  mess:
    openings: {porch: {attacked_on: [6, 7, 8], door: true, round: 0}, skylight: {attacked_on: [2, 12]}}
  radio_room:
    joins: [mess]
    openings: {window: {attacked_on: [3, 4, 5]}}
    finds: {signal_flare: [2, 3, 4, 5, 6]}
  stores:
    joins: [mess]
    openings: {loading_hatch: {attacked_on: [9, 10, 11], door: true}}
    finds: {harpoon_gun: [2, 3, 4, 5, 6, 7]}
vehicle: true
plan:
  post: mess
  escape: {when_down_to: 2}
