# Hold the living room, while Terry goes through the house between attacks.
search: [closet, loo, second_bedroom, pantry, kitchen]
searchers: [terry]
regroup: true
items:
  letter_opener: {to: [spoon, cooper], use: when_active}
  axe: {to: [spoon, cooper], use: when_active}
  sword: {to: [cooper, spoon], use: when_active}
  hair_spray: {to: [terry, joe], use: always}
  camera: {to: [joe, terry], use: always}
  petrol: {use: when_active}
charge: {spoon: to_help}
