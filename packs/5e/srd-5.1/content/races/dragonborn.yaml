id: races.dragonborn
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.str.base, op: add, value: 2 }
  - { target: abilities.cha.base, op: add, value: 1 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.draconic } }
grants:
  - { item: traits.draconic-ancestry }
  - { item: traits.breath-weapon }
  - { item: traits.damage-resistance-draconic }
choices:
  - id: draconic-ancestry
    from: { type: draconicAncestry }
    recommend: '@draconic-ancestries.gold'
