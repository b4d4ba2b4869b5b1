# Body armour: half the time, Out of the Fight is only a Duck Back.
#   daybreak sweep rules/body-armour --vary attributes.body_armour.wounded.on_a=6,5+,4+,3+
extends: firefight
attributes:
  body_armour:
    wounded: {change: {out_of_fight: duck_back}, on_a: 4+}
classes:
  military: {attributes: [crack_shot, body_armour]}
