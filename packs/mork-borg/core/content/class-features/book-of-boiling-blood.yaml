id: class-features.book-of-boiling-blood
type: feature
effects:
  - { target: features.bookOfBoilingBlood, op: set, value: true }
