game: night
plan:
  style: hold
  post: kitchen
  posts_from: {midnight: {cooper: master_bedroom}}
  bitten: {from_rep: 4, posts: {cooper: kitchen}}  # away from Wells before he turns
  search: [pantry]
  searchers: [joe]
  items: {axe: {to: [spoon], use: when_active}}
  escape: {from: 3am}
