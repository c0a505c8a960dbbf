fields.ratings.hunt.name: Hunt
fields.ratings.hunt.description: Track, stalk or shoot from afar.
fields.ratings.study.name: Study
fields.ratings.study.description: Research, or read a person or thing closely.
fields.ratings.survey.name: Survey
fields.ratings.survey.description: Size up a place or situation.
fields.ratings.tinker.name: Tinker
fields.ratings.tinker.description: Build, alter or disable a mechanism.
fields.ratings.finesse.name: Finesse
fields.ratings.finesse.description: Pick pockets, fence or steer with a light touch.
fields.ratings.prowl.name: Prowl
fields.ratings.prowl.description: Sneak, climb, run and leap.
fields.ratings.skirmish.name: Skirmish
fields.ratings.skirmish.description: Fight at close quarters.
fields.ratings.wreck.name: Wreck
fields.ratings.wreck.description: Smash, blast or sabotage.
fields.ratings.attune.name: Attune
fields.ratings.attune.description: Sense or channel arcane power.
fields.ratings.command.name: Command
fields.ratings.command.description: Give orders or intimidate.
fields.ratings.consort.name: Consort
fields.ratings.consort.description: Work your friends and contacts.
fields.ratings.sway.name: Sway
fields.ratings.sway.description: Charm, argue or lie.
fields.attributes.insight.name: Insight
fields.attributes.insight.resist: Resist with Insight
fields.attributes.insight.description: >-
  Resists deceit and misjudgment. One die for each of its actions that has a dot.
fields.attributes.prowess.name: Prowess
fields.attributes.prowess.resist: Resist with Prowess
fields.attributes.prowess.description: >-
  Resists injury and exhaustion. One die for each of its actions that has a dot.
fields.attributes.resolve.name: Resolve
fields.attributes.resolve.resist: Resist with Resolve
fields.attributes.resolve.description: >-
  Resists fear and mental strain. One die for each of its actions that has a dot.
fields.ratings.max.name: Highest rating allowed
fields.ratings.total.name: Action dots

fields.stress.current.name: Stress
fields.stress.current.description: Marking the last box clears the track and gives you a trauma.
fields.stress.max.name: Stress boxes
fields.trauma.current.name: Trauma
fields.trauma.max.name: Trauma boxes
fields.trauma.retires.name: Retired
fields.trauma.retires.description: Your last trauma box is marked. Clear one to play on.
fields.healing.current.name: Healing
fields.healing.current.description: >-
  A full clock lowers every harm by one level. New harm empties it.
fields.healing.max.name: Healing segments
fields.harm.lessEffect.name: 'Harm: less effect'
fields.harm.lessDice.name: 'Harm: −1d'
fields.harm.needHelp.name: 'Harm: need help or a push to act'
fields.harm.fatal.name: Dead
fields.harm.fatal.description: You took fatal harm. **Undo fatal harm** takes it back.
fields.daredevil.penalty.name: 'Daredevil: −1d to resist'

fields.armor.standard.name: Armor used
fields.armor.heavy.name: Heavy used
fields.armor.special.name: Special used
fields.foresight.used.name: Free assists
fields.foresight.max.name: Free assists per score
fields.load.selected.name: Load
fields.load.selected.values.light.name: Light
fields.load.selected.values.normal.name: Normal
fields.load.selected.values.heavy.name: Heavy
fields.load.selected.values.encumbered.name: Encumbered
fields.load.light.name: Light load
fields.load.normal.name: Normal load
fields.load.heavy.name: Heavy load
fields.load.encumbered.name: Encumbered load
fields.load.used.name: Carried
fields.load.limit.name: Load limit
fields.load.free.name: Free from rigging

fields.coin.name: Coin
fields.stash.name: Stash
fields.stash.lifestyle.name: Lifestyle
fields.stash.lifestyle.short: Lifestyle
fields.xp.playbook.name: Playbook xp
fields.xp.playbook.description: 8 earns another special ability.
fields.xp.insight.name: Insight xp
fields.xp.insight.description: 6 earns a dot in Hunt, Study, Survey or Tinker.
fields.xp.prowess.name: Prowess xp
fields.xp.prowess.description: 6 earns a dot in Finesse, Prowl, Skirmish or Wreck.
fields.xp.resolve.name: Resolve xp
fields.xp.resolve.description: 6 earns a dot in Attune, Command, Consort or Sway.
fields.xp.max.playbook.name: Xp for a new ability
fields.xp.max.attribute.name: Xp for a new dot
fields.advances.playbook.name: Abilities earned
fields.advances.playbook.description: One for each time the playbook track has filled.

fields.identity.alias.name: Alias
fields.identity.look.name: Look
fields.identity.heritage.name: Heritage
fields.identity.background.name: Background
fields.relationships.friend.name: Close friend
fields.relationships.rival.name: Rival
fields.vice.purveyor.name: Vice purveyor
fields.crew.mastery.name: Crew has Mastery
fields.crew.mastery.description: Allows a fourth dot. A linked crew sheet decides this instead.
fields.prison.serving.name: In prison
fields.prison.held.name: In prison
