id: special-abilities.expertise
type: specialAbility
choices:
  - id: action
    from:
      values:
        [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
    effects:
      - { target: expertise.action, op: set, value: pick.value }
