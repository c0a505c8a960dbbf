fields.life.state.name: Status
fields.life.state.description: >-
  Three successful death saves make you stable, and three failures kill you. Untick one to undo
  that. A monster dies at 0 hit points, unless you tick a success for it.
fields.life.state.values.conscious.name: Conscious
fields.life.state.values.dying.name: Dying
fields.life.state.values.stable.name: Stable
fields.life.state.values.down.name: Down
fields.life.state.values.dead.name: Dead
fields.life.atZero.name: At 0 hit points
fields.life.dead.name: Dead
fields.life.saving.name: Dying or stable
fields.life.senseless.name: Knocked out or dead
fields.life.warded.name: Under a Death Ward
fields.life.reprieve.name: Can stay on 1 hit point
fields.life.unable.name: Why you can’t act
fields.healing.blocked.name: Can’t regain hit points
fields.conditions.defenseless.name: Close hits are critical
fields.life.atZero.values.saves.name: Makes death saves
fields.life.atZero.values.dies.name: Dies
fields.life.atZero.values.regenerates.name: May regenerate
fields.life.atZero.values.escapes.name: Escapes as mist
actions.become-stable.name: Be stabilized
actions.become-stable.description: >-
  For when someone else has used Spare the Dying, a healer’s kit or Medicine on you.
actions.come-round.name: Come round
actions.come-round.description: Left alone, a stable creature regains 1 hit point after 1d4 hours.
actions.come-round.steps.hours.name: Hours
actions.succumb.name: Die
actions.succumb.description: >-
  For a troll that can’t regenerate on its turn, or a vampire that can’t escape.
actions.be-revived.name: Be revived
actions.be-revived.steps.spell.prompt: Which spell brings you back?
actions.first-aid.name: First aid
actions.first-aid.description: A DC 10 Medicine check that makes a dying creature stable.
actions.first-aid.participants.target.name: Target
actions.stabilize-target.name: Stabilize another
actions.revive-target.name: Revive another
actions.revive-target.params.fully.name: With all hit points
actions.rouse-target.name: Rouse another
actions.collapse.name: Fall unconscious
actions.weigh-damage.name: Work out damage
actions.weigh-damage.params.amount.name: Amount
actions.weigh-damage.params.tags.name: Kind
actions.take-damage.params.critical.name: Critical hit
followUps.killed-outright.name: Killed outright
followUps.killed-outright.description: >-
  Damage kills you if what is left of it at 0 hit points is at least your maximum. So does a
  Disintegrate that leaves you at 0.
followUps.death-ward.name: Death Ward holds
followUps.recovered.name: Clear death saves
effects.fallen.name: At 0 hit points or dead
effects.fallen-unconscious.name: At 0 hit points or dead
effects.fallen-prone.name: At 0 hit points or dead
effects.fallen-still.name: At 0 hit points or dead
effects.beyond-healing.name: Dead
effects.beyond-shielding.name: Dead
effects.cushioned.name: Temporary hit points
actions.weigh-damage.results.weighed.name: Worked out
followUps.drained.name: Lower the hit point maximum
effects.spared.name: Leaves 1 hit point
actions.revive-target.params.ordeal.name: With a penalty
fields.life.drained.name: Drained
