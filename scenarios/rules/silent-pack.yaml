# A pack that never howls: a werewolf that would have halted to call for help charges instead.
#   daybreak compare dog-soldiers rules/silent-pack
game: night
house_rules:
  silent:
    wanting_to_charge: {if: werewolf, change: {pass_0: pass_1}}
    in_sight: {if: werewolf, change: {pass_0: pass_1}}
