# A lasting spell saves only its slot level. The form that it took, such as the damage type of
# Protection from Energy, is therefore kept in the ID of its applied entry.
actions:
  - id: choose-spell-form
    tags: [casting.ongoing]
    available: >-
      size(item.forms) > 0
      && countList(item.forms, self.id in ['concentration-' + x, 'form-' + x]) == 0
    steps:
      - id: form
        kind: choice
        options:
          - { id: acid, when: "'acid' in item.forms" }
          - { id: cold, when: "'cold' in item.forms" }
          - { id: fire, when: "'fire' in item.forms" }
          - { id: lightning, when: "'lightning' in item.forms" }
          - { id: thunder, when: "'thunder' in item.forms" }
          - { id: bear, when: "'bear' in item.forms" }
          - { id: bull, when: "'bull' in item.forms" }
          - { id: cat, when: "'cat' in item.forms" }
          - { id: eagle, when: "'eagle' in item.forms" }
          - { id: fox, when: "'fox' in item.forms" }
          - { id: owl, when: "'owl' in item.forms" }
          - { id: enlarge, when: "'enlarge' in item.forms" }
          - { id: reduce, when: "'reduce' in item.forms" }
          - { id: warm, when: "'warm' in item.forms" }
          - { id: chill, when: "'chill' in item.forms" }
      - id: replace
        kind: branch
        cases:
          - { when: true, flags: { entry: self.id, form: "'form-' + steps.form.picked" } }
      - id: remove
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: 'self.id in [flags.entry, flags.form]' } }
      - id: held
        kind: changes
        when: flags.entry == 'concentration'
        changes:
          - type: applyEffect
            when: steps.form.picked == 'acid'
            id: concentration-acid
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'cold'
            id: concentration-cold
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'fire'
            id: concentration-fire
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'lightning'
            id: concentration-lightning
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'thunder'
            id: concentration-thunder
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'bear'
            id: concentration-bear
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'bull'
            id: concentration-bull
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'cat'
            id: concentration-cat
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'eagle'
            id: concentration-eagle
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'fox'
            id: concentration-fox
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'owl'
            id: concentration-owl
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'enlarge'
            id: concentration-enlarge
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'reduce'
            id: concentration-reduce
            source: item.id
      - id: received
        kind: changes
        when: flags.entry != 'concentration'
        changes:
          - type: applyEffect
            when: steps.form.picked == 'acid'
            id: form-acid
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'cold'
            id: form-cold
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'fire'
            id: form-fire
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'lightning'
            id: form-lightning
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'thunder'
            id: form-thunder
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'bear'
            id: form-bear
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'bull'
            id: form-bull
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'cat'
            id: form-cat
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'eagle'
            id: form-eagle
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'fox'
            id: form-fox
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'owl'
            id: form-owl
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'enlarge'
            id: form-enlarge
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'reduce'
            id: form-reduce
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'warm'
            id: form-warm
            source: item.id
          - type: applyEffect
            when: steps.form.picked == 'chill'
            id: form-chill
            source: item.id
