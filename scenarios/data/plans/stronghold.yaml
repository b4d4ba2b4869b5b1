# The best plan that `advise --outcome survived` finds. The squad holds the living room and breaks
# off any melee that it can, while Joe fetches the hair spray. The camera is not worth a search.
search: [loo]
search_for: [hair_spray]
searchers: [joe]
items:
  camera: {to: [joe, terry]}
  hair_spray: {to: [joe, terry], use: always}
  letter_opener: {to: [spoon, cooper]}
  axe: {to: [spoon, cooper]}
  sword: {to: [cooper, spoon]}
break_off: [cooper, spoon, terry, joe]
