# "What are my chances from here?" It is 2 AM, Wells has turned, Terry is dead and Joe's luck is spent.
game: night
start: {hour: 2am, searched: [living_room, loo, closet]}
squad:
  wells: {state: turned}
  terry: {state: dead}
  joe: {luck_used: true, items: [hair_spray]}
pack:
  youth_1: null
  alpha: {regenerated: true}
