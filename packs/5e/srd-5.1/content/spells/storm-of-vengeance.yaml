id: spells.storm-of-vengeance
type: spell
fields:
  level: 9
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: sight
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 360
  save: con
  damage: 2d6
  damageType: thunder
  condition: conditions.deafened
  saveEffect: none
actions:
  - id: rage-on
    scope: applied
    tags: [casting.ongoing]
    params:
      round: { type: integer, min: 2, max: 10 }
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: strike
        kind: action
        use: spell-strike
        params:
          spell: item.id
          level: item.level
          slot: item.level
          school: item.school
          caster: spellcasting.best
          first: false
          dice: 'params.round == 3 ? 10d6 : params.round == 4 ? 2d6 : 1d6'
          damageType: "['acid', 'lightning', 'bludgeoning', 'cold'][max(0, min(3, params.round - 2))]"
          save: "params.round == 3 ? 'dex' : null"
          dc: spellcasting.dc
          halfOnSave: true
        participants: { target: participants.target }
