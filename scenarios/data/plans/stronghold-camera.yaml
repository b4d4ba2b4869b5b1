# What stronghold means under rulings.camera_stops_charge. Cooper searches, for the camera too, and
# holds it: as a Star he always gets to use it on a charge.
search: [loo, second_bedroom, closet]
search_for: [camera, hair_spray]
searchers: [cooper]
items:
  camera: {to: [cooper], use: always}
  hair_spray: {to: [joe, terry], use: always}
  letter_opener: {to: [spoon, cooper]}
  axe: {to: [spoon, cooper]}
  sword: {to: [cooper, spoon]}
break_off: [cooper, spoon, terry, joe]
