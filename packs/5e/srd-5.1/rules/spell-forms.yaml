# The form that a lasting spell took, such as the damage type of Protection from Energy, is its
# `option`. A file from 0.1.0 has it in the ID of the applied entry.
actions:
  - id: choose-spell-form
    tags: [casting.ongoing]
    available: >-
      size(item.forms) > 0 && !(self.option in item.forms)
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
      - id: keep
        kind: changes
        changes:
          - { type: setState, entry: self, key: option, value: steps.form.picked }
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
