id: spells.protection-from-evil-and-good
type: spell
fields:
  level: 1
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: protection.evilAndGood, op: set, value: true, scope: applied }
immuneTo:
  - id: otherworldly
    scope: applied
    query:
      type: condition
      where: >-
        item.id in [@conditions.charmed, @conditions.frightened] && has(entry.by)
        && entry.by in ['aberration', 'celestial', 'elemental', 'fey', 'fiend', 'undead']
