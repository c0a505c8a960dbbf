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
          - { id: aquatic, when: "'aquatic' in item.forms" }
          - { id: claws, when: "'claws' in item.forms" }
          - { id: disguise, when: "'disguise' in item.forms" }
          - { id: str, when: "'str' in item.forms" }
          - { id: dex, when: "'dex' in item.forms" }
          - { id: con, when: "'con' in item.forms" }
          - { id: int, when: "'int' in item.forms" }
          - { id: wis, when: "'wis' in item.forms" }
          - { id: cha, when: "'cha' in item.forms" }
          - { id: other, when: "'other' in item.forms" }
          - { id: blinding-sickness, when: "'blinding-sickness' in item.forms" }
          - { id: filth-fever, when: "'filth-fever' in item.forms" }
          - { id: flesh-rot, when: "'flesh-rot' in item.forms" }
          - { id: mindfire, when: "'mindfire' in item.forms" }
          - { id: seizure, when: "'seizure' in item.forms" }
          - { id: slimy-doom, when: "'slimy-doom' in item.forms" }
      - id: replace
        kind: branch
        cases:
          - when: true
            flags: { entry: self.id, slot: self.castSlot, form: "'form-' + steps.form.picked" }
      - id: remove
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: 'self.id in [flags.entry, flags.form]' } }
      - id: held
        kind: changes
        when: flags.entry == 'concentration'
        changes:
          - { type: applyEffect, id: concentration-acid, source: item.id, when: steps.form.picked == 'acid' }
          - { type: applyEffect, id: concentration-cold, source: item.id, when: steps.form.picked == 'cold' }
          - { type: applyEffect, id: concentration-fire, source: item.id, when: steps.form.picked == 'fire' }
          - { type: applyEffect, id: concentration-lightning, source: item.id, when: steps.form.picked == 'lightning' }
          - { type: applyEffect, id: concentration-thunder, source: item.id, when: steps.form.picked == 'thunder' }
          - { type: applyEffect, id: concentration-bear, source: item.id, when: steps.form.picked == 'bear' }
          - { type: applyEffect, id: concentration-bull, source: item.id, when: steps.form.picked == 'bull' }
          - { type: applyEffect, id: concentration-cat, source: item.id, when: steps.form.picked == 'cat' }
          - { type: applyEffect, id: concentration-eagle, source: item.id, when: steps.form.picked == 'eagle' }
          - { type: applyEffect, id: concentration-fox, source: item.id, when: steps.form.picked == 'fox' }
          - { type: applyEffect, id: concentration-owl, source: item.id, when: steps.form.picked == 'owl' }
          - { type: applyEffect, id: concentration-enlarge, source: item.id, when: steps.form.picked == 'enlarge' }
          - { type: applyEffect, id: concentration-reduce, source: item.id, when: steps.form.picked == 'reduce' }
          - { type: applyEffect, id: concentration-aquatic, source: item.id, when: steps.form.picked == 'aquatic' }
          - { type: applyEffect, id: concentration-claws, source: item.id, when: steps.form.picked == 'claws' }
          - { type: applyEffect, id: concentration-disguise, source: item.id, when: steps.form.picked == 'disguise' }
      - id: received
        kind: changes
        when: flags.entry != 'concentration'
        changes:
          - { type: applyEffect, id: form-acid, source: item.id, when: steps.form.picked == 'acid' }
          - { type: applyEffect, id: form-cold, source: item.id, when: steps.form.picked == 'cold' }
          - { type: applyEffect, id: form-fire, source: item.id, when: steps.form.picked == 'fire' }
          - { type: applyEffect, id: form-lightning, source: item.id, when: steps.form.picked == 'lightning' }
          - { type: applyEffect, id: form-thunder, source: item.id, when: steps.form.picked == 'thunder' }
          - { type: applyEffect, id: form-bear, source: item.id, when: steps.form.picked == 'bear' }
          - { type: applyEffect, id: form-bull, source: item.id, when: steps.form.picked == 'bull' }
          - { type: applyEffect, id: form-cat, source: item.id, when: steps.form.picked == 'cat' }
          - { type: applyEffect, id: form-eagle, source: item.id, when: steps.form.picked == 'eagle' }
          - { type: applyEffect, id: form-fox, source: item.id, when: steps.form.picked == 'fox' }
          - { type: applyEffect, id: form-owl, source: item.id, when: steps.form.picked == 'owl' }
          - { type: applyEffect, id: form-enlarge, source: item.id, when: steps.form.picked == 'enlarge' }
          - { type: applyEffect, id: form-reduce, source: item.id, when: steps.form.picked == 'reduce' }
          - { type: applyEffect, id: form-warm, source: item.id, when: steps.form.picked == 'warm' }
          - { type: applyEffect, id: form-chill, source: item.id, when: steps.form.picked == 'chill' }
          - { type: applyEffect, id: form-aquatic, source: item.id, when: steps.form.picked == 'aquatic' }
          - { type: applyEffect, id: form-claws, source: item.id, when: steps.form.picked == 'claws' }
          - { type: applyEffect, id: form-disguise, source: item.id, when: steps.form.picked == 'disguise' }
          - { type: applyEffect, id: form-str, source: item.id, when: steps.form.picked == 'str' }
          - { type: applyEffect, id: form-dex, source: item.id, when: steps.form.picked == 'dex' }
          - { type: applyEffect, id: form-con, source: item.id, when: steps.form.picked == 'con' }
          - { type: applyEffect, id: form-int, source: item.id, when: steps.form.picked == 'int' }
          - { type: applyEffect, id: form-wis, source: item.id, when: steps.form.picked == 'wis' }
          - { type: applyEffect, id: form-cha, source: item.id, when: steps.form.picked == 'cha' }
          - { type: applyEffect, id: form-other, source: item.id, when: steps.form.picked == 'other' }
          - { type: applyEffect, id: form-blinding-sickness, source: item.id, when: steps.form.picked == 'blinding-sickness' }
          - { type: applyEffect, id: form-filth-fever, source: item.id, when: steps.form.picked == 'filth-fever' }
          - { type: applyEffect, id: form-flesh-rot, source: item.id, when: steps.form.picked == 'flesh-rot' }
          - { type: applyEffect, id: form-mindfire, source: item.id, when: steps.form.picked == 'mindfire' }
          - { type: applyEffect, id: form-seizure, source: item.id, when: steps.form.picked == 'seizure' }
          - { type: applyEffect, id: form-slimy-doom, source: item.id, when: steps.form.picked == 'slimy-doom' }
      - id: slot
        kind: changes
        when: flags.slot > 0
        changes:
          - { type: setState, applied: { where: item.id == action.item.id }, key: castSlot, value: flags.slot }
      - id: vigor
        kind: roll
        when: steps.form.picked == 'bear'
        parts:
          - dice: 2d6
      - id: shielded
        kind: changes
        when: has(steps.vigor) && steps.vigor.total > hp.temp
        changes:
          - { type: set, field: hp.temp, value: steps.vigor.total }
