families:
  kind: [documents, gear, implements, supplies, tools, weapons]
  training: [insight, prowess, resolve, personal]
  roomOfTwo: [carriage, boat, secure, vault]
  roomOfOne: [hidden, quarters, workshop]
  specialOfOne: [rigging, prisonContacts, undergroundMaps, camouflage]
  specialOfThree: [hardened, composed]

tags: [upgrade.special, upgrade.elite, upgrade.costly, quality]

fields:
  'upgrades.lair.{roomOfTwo}':
    { type: integer, input: true, default: 0, min: 0, max: 2, tags: [upgrade] }
  'upgrades.lair.{roomOfOne}':
    { type: integer, input: true, default: 0, min: 0, max: 1, tags: [upgrade] }
  'upgrades.training.{training}':
    { type: integer, input: true, default: 0, min: 0, max: 1, tags: [upgrade] }
  upgrades.training.mastery:
    { type: integer, input: true, default: 0, min: 0, max: 4, tags: [upgrade, upgrade.costly] }
  'upgrades.quality.{kind}':
    { type: integer, input: true, default: 0, min: 0, max: 1, tags: [upgrade] }
  'upgrades.{specialOfOne}':
    { type: integer, input: true, default: 0, min: 0, max: 1, tags: [upgrade, upgrade.special] }
  'upgrades.elite.{gang}':
    { type: integer, input: true, default: 0, min: 0, max: 1,
      tags: [upgrade, upgrade.special, upgrade.elite] }
  'upgrades.{specialOfThree}':
    { type: integer, input: true, default: 0, min: 0, max: 3,
      tags: [upgrade, upgrade.special, upgrade.costly] }

  upgrades.mastery: { type: boolean, formula: upgrades.training.mastery == 4 }
  upgrades.workshop: { type: boolean, formula: upgrades.lair.workshop == 1 }
  'quality.{kind}': { type: integer, formula: 'tier + upgrades.quality.{kind}', tags: [quality] }
  rigging.kinds: { type: set, of: string }

  upgrades.marked: { type: integer, formula: "sumFields(f.value, 'upgrade' in f.tags)" }
  upgrades.starting: { type: integer, formula: 4 }
  upgrades.earned: { type: integer, formula: advances.upgrades * 2 }
  upgrades.unspent:
    type: integer
    formula: upgrades.starting + upgrades.earned - upgrades.marked - cohorts.boxes

choices:
  - id: rigging
    when: upgrades.rigging > 0
    pick: 2
    from: { values: [documents, gear, implements, supplies, tools, weapons] }
    effects:
      - { target: rigging.kinds, op: grant, value: { formula: pick.value } }

constraints:
  - id: upgrade-boxes
    check: 'character.creating ? upgrades.unspent == 0 : upgrades.unspent >= 0'
    data: { marked: upgrades.marked + cohorts.boxes, boxes: upgrades.starting + upgrades.earned }
  - id: special-upgrades
    check: >-
      crewType.id == ''
      || sumFields(f.id in crewType.upgrades ? 0 : f.value, 'upgrade.special' in f.tags) == 0
