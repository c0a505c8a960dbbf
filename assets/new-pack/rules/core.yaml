# The numbers on a character. An input is saved; a formula is worked out.
fields:
  traits.grit: { type: integer, input: true, default: 0, min: 0, max: 5, tags: [trait] }
  traits.wits: { type: integer, input: true, default: 0, min: 0, max: 5, tags: [trait] }
  traits.heart: { type: integer, input: true, default: 0, min: 0, max: 5, tags: [trait] }
  strain: { type: integer, input: true, default: 0, min: 0, max: 6 }
  luck: { type: integer, input: true, default: 1, min: 0, max: 3 }
  supply:
    type: integer
    formula: 4 + traits.grit

# Kinds of things to have. Each thing is a file under content/.
contentTypes:
  gear: { carried: true, equippable: true }

tags: [trait, test]
