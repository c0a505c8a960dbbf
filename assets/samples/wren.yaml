# A scoundrel between scores: hurt, stressed and halfway through a project. The SRD lists no gear,
# so hers is homebrew, and the items tagged `standard` are hers without an entry below.
specVersion: 0.4.1
id: 2d61a48d-85d1-47d0-bea2-2efd710ea806
packs:
  - { id: fitd-scoundrel, version: 0.3.1 }
homebrew:
  defaultLanguage: en
  content:
    - { id: gear.knife, type: gear, tags: [standard], fields: { load: 1, kind: weapons } }
    - { id: gear.rope-and-hook, type: gear, tags: [standard], fields: { load: 2, kind: gear } }
    - { id: gear.shuttered-lamp, type: gear, tags: [standard], fields: { load: 1, kind: gear } }
    - id: gear.padded-coat
      type: gear
      tags: [standard]
      fields: { load: 2 }
      effects:
        - { target: armor.hasArmor, op: set, value: true, when: self.equipped }
    - { id: gear.picks, type: gear, tags: [fine], fields: { load: 1, kind: tools } }
  i18n:
    en:
      gear.knife.name: Knife
      gear.rope-and-hook.name: Rope and hook
      gear.shuttered-lamp.name: Shuttered lamp
      gear.padded-coat.name: Padded coat
      gear.padded-coat.description: Counts as armor.
      gear.picks.name: Watchmaker's picks
      gear.picks.description: Her father's, and better than any lock deserves.
values:
  fitd-scoundrel:identity.alias: Wren
  fitd-scoundrel:identity.look: Small and quick, with soot in the creases of her knuckles
  fitd-scoundrel:identity.heritage: River barge folk
  fitd-scoundrel:identity.background: 'Trade: a watchmaker''s apprentice'
  fitd-scoundrel:relationships.friend: Odile, who sweeps the magistrates' chimneys
  fitd-scoundrel:relationships.rival: Corvin Pike, a locksmith with a long memory
  fitd-scoundrel:vice.purveyor: The eel races at Tanner's Lock
  fitd-scoundrel:ratings.survey: 1
  fitd-scoundrel:ratings.tinker: 2
  fitd-scoundrel:ratings.finesse: 2
  fitd-scoundrel:ratings.prowl: 2
  fitd-scoundrel:ratings.consort: 1
  fitd-scoundrel:stress.current: 4
  fitd-scoundrel:trauma.current: 1
  fitd-scoundrel:healing.current: 1
  fitd-scoundrel:coin: 2
  fitd-scoundrel:stash: 11
  fitd-scoundrel:xp.playbook: 3
  fitd-scoundrel:xp.prowess: 2
  fitd-scoundrel:advances.playbook: 1
choices:
  special-abilities:
    - option: fitd-scoundrel:special-abilities.shadow
    - option: fitd-scoundrel:special-abilities.ambush
  vice: [{ option: fitd-scoundrel:vices.gambling }]
  trauma: [{ option: fitd-scoundrel:trauma-conditions.haunted }]
features:
  - { id: wrist, item: fitd-scoundrel:harm.harm, state: { label: Sprained wrist, level: 1 } }
  - id: vault-plans
    item: fitd-scoundrel:projects.clock-8
    state: { label: Copy the customs house keys, progress: 5 }
inventory:
  - { id: picks, item: homebrew:gear.picks, equipped: true }
  - { id: homebrew-gear-rope-and-hook, item: homebrew:gear.rope-and-hook, equipped: true }
extensions:
  app.sheaf:
    version: 1
    notes: |
      Owes the bookmaker at Tanner's Lock **three coin** by the new moon.
