# Close to the film. The squad spreads through the house and grabs what it can, Spoon wades in,
# and Cooper sits with Wells as he changes. The last ones standing try the Land Rover.
posts: {cooper: living_room, spoon: kitchen, terry: kitchen, joe: living_room}
posts_from:
  midnight: {spoon: living_room, terry: living_room}
bitten:
  from_rep: 3
  posts: {cooper: master_bedroom}
search: [loo, closet, second_bedroom, pantry]
searchers: [joe]
search_by: walking
regroup: true
items:
  letter_opener: {to: [cooper], use: when_active}
  axe: {to: [spoon], use: when_active}
  sword: {to: [cooper], use: when_active}
  hot_water: {use: when_active}
  hair_spray: {use: always}
  camera: {use: when_active}
  petrol: {use: always}
charge: {spoon: always, cooper: to_help}
break_off: [terry]
carry_wounded: true
spread_fire: true
escape: {when_down_to: 2}
