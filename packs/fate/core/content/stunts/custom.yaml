id: stunts.custom
type: stunt
fields:
  shape: custom
nameFrom: label
state:
  bonus: { type: boolean, default: false }
  skill: { type: string, default: '' }
  action: { type: enum, values: [any, overcome, advantage, attack, defend], default: any }
  limit: { type: enum, values: [none, conflict, scene, session], default: none }
  uses: { type: integer, min: 1, default: 1 }
  fatePoint: { type: boolean, default: false }
computed:
  rolled: { type: boolean, formula: self.skill != '' }
effects:
  - target: stunts.skills
    op: grant
    value: { formula: self.skill }
    when: self.bonus && self.skill != '' && self.limit == 'none' && !self.fatePoint
  - target: { rolls: [skill-roll] }
    op: add
    value: 2
    stackKey: stunt
    when: >-
      self.bonus && has(flags.skill) && flags.skill == self.skill
        && (self.action in ['any', flags.action] || flags.action == 'any')
        && (has(action.self) && action.self.id == self.id
          || situational.stunt && self.limit == 'none' && !self.fatePoint)
actions:
  # The skill is saved as text, so it is picked here and not typed.
  - id: pick-skill
    tags: [stunt]
    available: self.skill == '' && (self.bonus || self.label == '')
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      label: { type: string, default: '' }
      action: { type: enum, values: [any, overcome, advantage, attack, defend], default: any }
      bonus: { type: boolean, default: true }
    steps:
      - id: write
        kind: changes
        changes:
          - { type: setState, entry: self, key: skill, value: params.skill.id }
          - { type: setState, entry: self, key: action, value: params.action }
          - { type: setState, entry: self, key: bonus, value: params.bonus }
          - { type: setState, when: params.label != '', entry: self, key: label, value: params.label }
