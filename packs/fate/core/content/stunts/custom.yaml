id: stunts.custom
type: stunt
fields:
  shape: custom
nameFrom: label
state:
  bonus: { type: boolean, default: false }
computed:
  rolled: { type: boolean, formula: has(item.skill) }
effects:
  - target: stunts.skills
    op: grant
    value: { formula: item.skill }
    when: self.bonus && has(item.skill) && item.limit == 'none' && !item.fatePoint
  - target: { rolls: [skill-roll] }
    op: add
    value: 2
    stackKey: stunt
    when: >-
      self.bonus && has(item.skill) && has(flags.skill) && flags.skill == item.skill
        && (item.action in ['any', flags.action] || flags.action == 'any')
        && (has(action.self) && action.self.id == self.id
          || situational.stunt && item.limit == 'none' && !item.fatePoint)
actions:
  - id: pick-skill
    tags: [stunt]
    available: "!has(item.skill) && (self.bonus || self.label == '')"
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      label: { type: string, default: '' }
      action: { type: enum, values: [any, overcome, advantage, attack, defend], default: any }
      bonus: { type: boolean, default: true }
    steps:
      - id: write
        kind: changes
        changes:
          - { type: setField, entry: self, key: skill, value: params.skill.id }
          - { type: setField, entry: self, key: action, value: params.action }
          - { type: setState, entry: self, key: bonus, value: params.bonus }
          - { type: setState, when: params.label != '', entry: self, key: label, value: params.label }
