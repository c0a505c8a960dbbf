# What the format's versions 0.2 to 0.4.1 add to the schemas of 0.1.0, which are the only ones at hand.
# Each entry is merged into the place that it names. Maps merge key by key, and `null` takes a key away. A list under
# `enum`, `anyOf`, `oneOf` or `allOf` is lengthened, and anything else is replaced.

common.schema.json:
  /$defs:
    characterId: { type: string, minLength: 1, maxLength: 2048 }
    computed: { $ref: 'change.schema.json#/$defs/computedField' }
    formulas:
      type: object
      propertyNames: { $ref: '#/$defs/name' }
      additionalProperties: { $ref: formula.schema.json }
    changes: { type: array, items: { $ref: 'change.schema.json#/$defs/proposed' }, minItems: 1 }
    immunities: { type: array, items: { $ref: '#/$defs/immunity' } }
    index: { type: integer, minimum: 0 }
    ids: { type: array, items: { $ref: '#/$defs/qualifiedId' } }
    names: { type: array, items: { $ref: '#/$defs/name' } }
  /$defs/declaredField/properties: { open: { type: boolean } }

# Packs

action.schema.json:
  /properties:
    tags: { $ref: 'common.schema.json#/$defs/tagList' }
    listed: { type: boolean }
    clock: { const: turn-boundary }
  /$defs/actionOrUse/anyOf/1/properties: { listed: { type: boolean }, available: { $ref: formula.schema.json } }
  /$defs/step:
    properties: { kind: { enum: [group] } }
    allOf:
      - if: { type: object, properties: { kind: { const: group } } }
        then:
          required: [steps, repeat]
          additionalProperties: false
          properties:
            id: true
            kind: true
            when: { $ref: formula.schema.json }
            steps: { $ref: '#/$defs/steps' }
            repeat:
              type: object
              required: [while, max]
              additionalProperties: false
              properties: { while: { $ref: formula.schema.json }, max: { $ref: formula.schema.json } }
  /$defs/rollStep/oneOf/1/not: { anyOf: null, required: [better] }
  /$defs/choiceStep/properties/options: { oneOf: [{ $ref: 'choice.schema.json#/$defs/options/anyOf/2' }] }
  /$defs/choiceStep/properties/options/oneOf/0: { minItems: null }
  /$defs/choiceStep/properties/options/oneOf/3/properties/pending/properties:
    path: { $ref: 'change.schema.json#/$defs/proposed/properties/path' }
  /$defs/allocateStep/properties/recommend: { type: [object, string, number] }

choice.schema.json:
  /properties: { activeWhen: { $ref: formula.schema.json }, addAs: { const: copy } }
  /$defs/inlineOption/properties: { immuneTo: { $ref: 'common.schema.json#/$defs/immunities' } }

content-item.schema.json:
  /properties:
    grantOnly: { type: boolean }
    effectsWhen: { $ref: formula.schema.json }
    params: { $ref: '#/properties/state' }
    fields: { additionalProperties: { anyOf: [{ $ref: 'common.schema.json#/$defs/computed' }] } }
    auras:
      type: array
      items:
        type: object
        required: [id]
        additionalProperties: false
        properties:
          id: { $ref: 'common.schema.json#/$defs/slug' }
          scope: { enum: [holder, applied] }
          when: { $ref: formula.schema.json }
          size: { $ref: formula.schema.json }
          affects: { enum: [all, allies, enemies] }
          fields: { $ref: 'common.schema.json#/$defs/declaredFields' }
          effects: { $ref: '#/properties/effects' }
          immuneTo: { $ref: 'common.schema.json#/$defs/immunities' }
  /$defs/grant/properties:
    item:
      anyOf:
        - type: object
          required: [query]
          additionalProperties: false
          properties: { query: { $ref: query.schema.json } }
    forEach: { $ref: formula.schema.json }
    available: { $ref: formula.schema.json }
    choices: { $ref: 'change.schema.json#/$defs/proposedChoiceTree' }
  /$defs/keptTemplate:
    required: [template]
    oneOf: [{ required: [copies] }, { required: [content] }]
    properties: { content: { $ref: query.schema.json }, params: { $ref: 'common.schema.json#/$defs/formulas' } }

content-type.schema.json:
  /properties: { grantOnly: { type: boolean }, effectsWhen: { $ref: formula.schema.json } }
  /$defs/valueDecl/properties:
    type: { $ref: null, anyOf: [{ $ref: 'common.schema.json#/$defs/valueType' }, { const: list }] }
    open: { type: boolean }
    unique: { type: boolean }
    perCopy: { type: boolean }
    formula: { $ref: formula.schema.json }
  /$defs/valueDecl/allOf/1/if/properties/type: { enum: [list] }
  /$defs/valueDecl/allOf/2/then/properties/type: { enum: [list] }

effect.schema.json:
  /properties:
    op: { enum: [tag, action, params] }
    then:
      type: null
      items: null
      minItems: null
      anyOf:
        - { type: array, items: { $ref: '#/$defs/thenChange' }, minItems: 1 }
        - type: object
          required: [changes]
          additionalProperties: false
          properties:
            changes: { $ref: 'common.schema.json#/$defs/changes' }
            when: { enum: [changed, applied] }
            once: { enum: [action, roll] }
            to: { $ref: 'action.schema.json#/$defs/destination' }
  /allOf:
    - if: { type: object, properties: { op: { const: tag } } }
      then:
        required: [value]
        properties: { target: { $ref: '#/$defs/rollTarget' }, value: { $ref: 'common.schema.json#/$defs/tagList' } }
    - if: { type: object, properties: { op: { const: action } } }
      then:
        required: [value]
        properties:
          target: { $ref: '#/$defs/stepTarget' }
          value:
            type: object
            required: [id, use]
            additionalProperties: false
            properties:
              id: { $ref: 'common.schema.json#/$defs/slug' }
              use: { $ref: 'common.schema.json#/$defs/ref' }
              params: { $ref: 'common.schema.json#/$defs/formulas' }
              participants: { $ref: 'common.schema.json#/$defs/formulas' }
              each: { $ref: 'common.schema.json#/$defs/name' }
              as: { const: participant }
              changes: { $ref: 'common.schema.json#/$defs/changes' }
              to: { $ref: 'action.schema.json#/$defs/destination' }
    - if: { type: object, properties: { op: { const: params } } }
      then:
        required: [value]
        properties:
          target: { $ref: '#/$defs/actionTarget' }
          value:
            type: object
            propertyNames: { $ref: 'common.schema.json#/$defs/name' }
            additionalProperties:
              anyOf:
                - $ref: 'content-type.schema.json#/$defs/valueDecl'
                - $ref: 'field.schema.json#/properties/limits'
  /$defs:
    actionTarget:
      type: object
      required: [actions]
      additionalProperties: false
      properties: { actions: { $ref: 'common.schema.json#/$defs/tags' }, from: { enum: [self, any] } }
  /$defs/target: { anyOf: [{ $ref: '#/$defs/actionTarget' }, { $ref: 'common.schema.json#/$defs/computed' }] }
  /$defs/rollTarget/properties: { band: { const: value } }
  /$defs/rollModifier/properties: { of: { enum: [die, roll] } }
  /$defs/partsOps/then/properties:
    op: { enum: [tag] }
    value: { then: { properties: { kind: { enum: [advantage, disadvantage] } } } }
  /$defs/stepOps/then/properties/op: { const: null, enum: [changes, action] }
  /$defs/stepChanges:
    required: null
    anyOf: [{ required: [changes] }, { required: [flags] }]
    properties: { flags: { $ref: 'common.schema.json#/$defs/formulas' }, order: { enum: [before, after] } }
  /$defs/thenTarget/then/properties/target:
    $ref: null
    anyOf: [{ $ref: '#/$defs/incomingTarget' }, { $ref: '#/$defs/rollTarget' }]
  /$defs/thenChange:
    required: [type]
    properties: { type: { enum: [removeEffect] }, pick: { const: owner }, grant: { const: owner } }

follow-up.schema.json:
  /properties:
    character: { $ref: formula.schema.json }
    to: { anyOf: [{ enum: [applied, character] }] }
  /properties/on/properties:
    from: { anyOf: [{ enum: [any, applied] }, { $ref: '#/properties/to/anyOf/1' }] }

rules.schema.json:
  /properties:
    extendEnums:
      type: object
      additionalProperties: { $ref: 'field.schema.json#/properties/values' }
    extendChoices:
      type: object
      additionalProperties: { type: object, additionalProperties: { $ref: 'choice.schema.json#/$defs/options' } }
  /properties/resultBands/additionalProperties/anyOf/1:
    required: [bands]
    anyOf: [{ required: [value] }, { required: [total] }]
    properties: { total: { $ref: formula.schema.json } }
  /$defs/bandList/items/properties: { success: { type: boolean } }
  /$defs/settings/properties/stacking/properties/keys/additionalProperties:
    $ref: null
    anyOf:
      - $ref: '#/$defs/stackingPolicy'
      - type: object
        required: [policy, spansFields]
        additionalProperties: false
        properties:
          policy: { $ref: '#/$defs/stackingPolicy' }
          spansFields: { type: boolean }
          score: { anyOf: [{ const: sum }, { type: object, required: [field], maxProperties: 1 }] }

situational.schema.json:
  /properties: { scope: { enum: [change, batch] }, changes: { $ref: 'common.schema.json#/$defs/changes' } }

upgrade.schema.json:
  /$defs/step/properties:
    op: { enum: [removeState, moveState, removeChoice, stateToField, changeContentType, grantsToCopies] }
    owner: { $ref: null, type: string }
    key: { $ref: 'common.schema.json#/$defs/name' }
    grant: { $ref: 'common.schema.json#/$defs/ref' }
    option: { type: [string, number] }

# Characters and changes

character.schema.json:
  /properties/id: { maxLength: 2048 }
  /properties/links/additionalProperties: { maxLength: 2048 }
  /properties/applied/items/properties:
    aura: { $ref: 'common.schema.json#/$defs/slug' }
    appliedBy: { $ref: 'common.schema.json#/$defs/characterId' }
  /$defs:
    grants:
      type: object
      propertyNames: { $ref: 'common.schema.json#/$defs/qualifiedId' }
      additionalProperties:
        { type: object, additionalProperties: false, properties: { state: { $ref: '#/$defs/state' } } }
  /$defs/entry/properties: { fields: { $ref: '#/$defs/state' }, grants: { $ref: '#/$defs/grants' } }
  /$defs/pick/properties: { entry: { $ref: 'common.schema.json#/$defs/instanceId' }, grants: { $ref: '#/$defs/grants' } }
  /$defs/followUp/properties/to: { type: [object, string], pattern: '^(applied|character)$' }
  /$defs/followUp/properties/cause/properties:
    from: { $ref: 'common.schema.json#/$defs/characterId' }
    character: { $ref: 'common.schema.json#/$defs/characterId' }
    applied: { $ref: 'common.schema.json#/$defs/ids' }

change.schema.json:
  /properties/type: { enum: [setField, observe] }
  /allOf:
    - if: { type: object, properties: { type: { const: setField } } }
      then:
        required: [key, value]
        propertyNames: { enum: [type, entry, copies, limit, key, value] }
    - if: { type: object, properties: { type: { const: observe } } }
      then:
        required: [character, adjustments]
        additionalProperties: false
        properties:
          type: true
          character: { $ref: 'common.schema.json#/$defs/characterId' }
          adjustments:
            type: array
            items:
              required: [field, by, reason]
              propertyNames: { enum: [field, by, requested, taken, reason, clamped, tags, from] }
          applied: { type: array, items: { required: [source, appliedBy], maxProperties: 2 } }
  /$defs/adjust/properties: { from: { $ref: 'common.schema.json#/$defs/characterId' } }
  /$defs/applied/properties: { appliedBy: { $ref: 'common.schema.json#/$defs/characterId' } }
  /$defs/applyEffect/properties:
    aura: { $ref: 'common.schema.json#/$defs/slug' }
    appliedBy: { $ref: 'common.schema.json#/$defs/characterId' }
  /$defs/setState:
    properties: { grant: { $ref: 'common.schema.json#/$defs/qualifiedId' }, grants: { $ref: '#/$defs/picks' } }
    oneOf: [{ required: [grants] }]
  /$defs/adjustState:
    properties: { grant: { $ref: 'common.schema.json#/$defs/qualifiedId' }, grants: { $ref: '#/$defs/picks' } }
    oneOf: [{ required: [grants] }]
  /$defs/proposed/properties:
    type: { allOf: [{ not: { const: observe } }] }
    pick: { const: null, enum: [self, owner] }
    grant: { enum: [self, owner] }
    grants: { $ref: '#/$defs/picks' }
    applied: { properties: { appliedBy: { const: self } } }
    appliedBy: { $ref: formula.schema.json }
    aura: { $ref: 'common.schema.json#/$defs/slug' }
    choice: { type: object, required: [owner, id], maxProperties: 2 }

# Replies

engine/action-run.schema.json:
  /$defs/rollSummary/properties/bands/items/properties: { success: { const: true } }
  /$defs/logEntry/properties:
    bounded: { type: number }
    bandBounds: { $ref: '#/$defs/logEntry/properties/bounds' }
    dice: { type: string }
    tags: { $ref: '../common.schema.json#/$defs/tags' }
    field: { $ref: '../common.schema.json#/$defs/qualifiedFieldId' }
    rolls: { type: array, items: { required: [total, kept, items], maxProperties: 3 } }
  /$defs/need/properties:
    content: { $ref: '../common.schema.json#/$defs/qualifiedId' }
    repeat: { required: [times, keep], propertyNames: { enum: [times, keep, items] } }

engine/apply-changes.schema.json:
  /$defs/followUp/properties/to: { anyOf: [{ enum: [applied, character] }] }
  /$defs/followUp/properties/cause/properties:
    from: { $ref: '../common.schema.json#/$defs/characterId' }
    character: { $ref: '../common.schema.json#/$defs/characterId' }
    applied: { $ref: '../common.schema.json#/$defs/ids' }
  /$defs/output/oneOf/0/properties: { observe: { $ref: ../change.schema.json } }
  /$defs/output/oneOf/0/properties/adjustments/items:
    anyOf: [{ required: [entry, removed, source], maxProperties: 3 }]
  /$defs/output/oneOf/0/properties/adjustments/items/anyOf/0/properties:
    source: { $ref: '../common.schema.json#/$defs/source' }
  /$defs/output/oneOf/0/properties/adjustments/items/anyOf/1:
    required: [key, value, source]
    properties:
      path: { $ref: '../change.schema.json#/$defs/choicePath' }
      option: { type: [string, number] }
      grant: { $ref: '../common.schema.json#/$defs/qualifiedId' }
  /$defs/output/oneOf/0/properties/adjustments/items/anyOf/2/properties:
    source: { $ref: '../common.schema.json#/$defs/source' }

engine/check-release.schema.json:
  /$defs/output/properties: { warnings: { $ref: '#/$defs/output/properties/errors' } }
  /$defs/output/properties/changes/items/properties/kind/enum:
    - grant-removed
    - param-removed
    - param-type-changed
    - situational-removed
    - situational-type-changed
    - enum-closed
    - extension-removed
    - choice-copies-changed

engine/compute-sheet.schema.json:
  /$defs/fieldValue/properties: { shown: { type: boolean } }
  /$defs/listedChoice/properties: { preset: { const: true }, inactive: { const: true } }
  /$defs/output/properties/activations/items/properties:
    standard: { const: true }
    unavailable: { const: true }
    hiddenState: { $ref: '../common.schema.json#/$defs/names' }
  /$defs/output/properties:
    observes: { type: array, items: { type: string } }
    activationValues: { type: array, items: { required: [activation, values], maxProperties: 2 } }
    auras:
      type: array
      items: { required: [source, aura, affects], propertyNames: { enum: [source, aura, entry, size, affects] } }
    templated:
      type: array
      items:
        required: [item, templates, tags, fields]
        propertyNames: { enum: [entry, activation, item, templates, tags, fields] }
    groups:
      type: array
      items:
        required: [id, shown]
        additionalProperties: false
        properties:
          id: { type: string }
          shown: { type: boolean }
          fields: { type: array, items: { type: string } }
          actions: { type: array, items: { $ref: '../common.schema.json#/$defs/index' } }
          items: { type: array, items: { propertyNames: { enum: [activation, entry, section, hiddenState] } } }
