//! Characters that several tests play.

use crate::{Player, shared};

pub fn tamsin() -> Option<Player> {
    Some(Player::of_file(&shared("characters/5e-tamsin.yaml")?))
}

pub fn ash() -> Option<Player> {
    Some(Player::of_file(&shared("characters/fitd-ash.yaml")?))
}

pub fn caster() -> Player {
    Player::under(
        "
rules:
  tags: [cost, stat]
  fields:
    mana: { type: integer, input: true, default: 5 }
    wit: { type: integer, input: true, default: 1, max: 3, tags: [stat] }
    grit: { type: integer, input: true, default: 0, tags: [stat] }
  links: { ally: { fields: {} } }
  contentTypes: { charm: {}, school: {} }
  choices: [{ id: school, pick: 1, from: { type: school } }]
  resultBands:
    test:
      - { id: never, when: has(params.nothing) && roll.total > 0 }
      - { id: pass, when: flags.dc <= roll.total && true }
      - { id: fail, when: true }
  actions:
    - id: save
      params: { dc: { type: integer } }
      results: [pass, fail]
      steps: [{ id: done, kind: outcome, result: \"'pass'\" }]
    - id: blast
      participants: { target: { max: 2, fields: { guard: { type: integer, default: 4 } } } }
      steps:
        - id: pay
          kind: choice
          tags: [cost]
          recommend: options[0]
          options: [{ id: mana, changes: [{ type: adjust, field: mana, by: -2 }] }]
        - { id: power, kind: roll, parts: [{ dice: 2d6! }, { dice: 1d4ro1 }, { value: wit }] }
        - { id: guards, kind: branch, each: target, cases: [{ when: true, flags: { dc: participant.guard } }] }
        - { id: against, kind: roll, each: target, of: power, bands: test }
        - { id: saves, kind: action, each: target, as: participant, use: save, params: { dc: steps.power.total } }
        - id: burn
          kind: changes
          each: target
          when: steps.saves.result == 'fail' && steps.against.band == 'pass'
          to: target
          changes: [{ type: adjust, field: mana, by: -steps.power.total }]
        - { id: tell, kind: changes, to: { link: ally }, changes: [{ type: adjust, field: 'other:news', by: 1 }] }
    - id: grow
      params: { random: { type: boolean, default: false } }
      steps:
        - { id: points, kind: allocate, fields: { type: field, where: \"'stat' in item.tags\" }, budget: 4, cost: amount * amount, spend: upTo, random: params.random }
        - { id: array, kind: allocate, fields: { type: field, where: \"'stat' in item.tags\" }, values: [3, 2], recommend: { wit: 2, grit: 3 } }
        - { id: picks, kind: choice, options: { pending: {} }, random: params.random }
        - { id: charms, kind: choice, options: { content: { type: charm, where: picks == 0 } }, repeat: { min: 1, max: 3 }, random: params.random }
    - { id: loop, steps: [{ id: again, kind: action, use: loop }] }
content:
  - { id: fire, type: school }
  - { id: ice, type: school }
  - { id: bead, type: charm }
  - id: stone
    type: charm
    effects: [{ target: { choices: [cost] }, op: option, value: { id: free, changes: [{ type: removeItem, entry: self }] } }]",
        "{ features: [{ id: s, item: '~:stone' }], links: { '~:ally': friend } }",
    )
}
