scrolls.unclean.palms-open-the-southern-gate.name: Palms Open the Southern Gate
scrolls.unclean.palms-open-the-southern-gate.description: Deals d8 damage to each of d2 targets.
scrolls.unclean.tongue-of-eris.name: Tongue of Eris
scrolls.unclean.tongue-of-eris.description: Confuses one target for 10 minutes.
scrolls.unclean.te-le-kin-esis.name: Te-le-kin-esis
scrolls.unclean.te-le-kin-esis.description: Shift an object d10 × 10 feet, for d6 minutes.
scrolls.unclean.lucy-fires-levitation.name: Lucy-Fires Levitation
scrolls.unclean.lucy-fires-levitation.description: Float for d10 + Presence rounds.
scrolls.unclean.daemon-of-capillaries.name: Daemon of Capillaries
scrolls.unclean.daemon-of-capillaries.description: One target loses d4 HP each round, for d6 rounds.
scrolls.unclean.nine-violet-signs-unknot-the-storm.name: Nine Violet Signs Unknot the Storm
scrolls.unclean.nine-violet-signs-unknot-the-storm.description: Makes d2 hits of d6 damage each.
scrolls.unclean.metzhuotl-blind-your-eye.name: Metzhuotl Blind Your Eye
scrolls.unclean.metzhuotl-blind-your-eye.description: >-
  One target is unseen for d6 rounds or until hurt, with +6 to attack and defend.
scrolls.unclean.eyelid-blinds-the-mind.name: Eyelid Blinds the Mind
scrolls.unclean.eyelid-blinds-the-mind.description: d4 targets sleep for an hour. DR14 resists.
scrolls.unclean.death.name: Death
scrolls.unclean.death.description: 4d10 HP is lost in all, among everything within 30 feet.
scrolls.unclean.foul-psychopomp.name: Foul Psychopomp
scrolls.unclean.foul-psychopomp.description: 'Raises d4 undead: skeletons or zombies, at even odds.'
scrolls.sacred.grace-of-a-dead-saint.name: Grace of a Dead Saint
scrolls.sacred.grace-of-a-dead-saint.description: Heals d10 HP for each of d2 targets.
scrolls.sacred.grace-for-a-sinner.name: Grace for a Sinner
scrolls.sacred.grace-for-a-sinner.description: One target adds d6 to one test or damage roll.
scrolls.sacred.whispers-pass-the-gate.name: Whispers Pass the Gate
scrolls.sacred.whispers-pass-the-gate.description: One dead creature answers three questions.
scrolls.sacred.aegis-of-sorrow.name: Aegis of Sorrow
scrolls.sacred.aegis-of-sorrow.description: One target has 2d6 more HP, for 10 rounds.
scrolls.sacred.unmet-fate.name: Unmet Fate
scrolls.sacred.unmet-fate.description: Revives someone who died within the last week, at 1 HP.
scrolls.sacred.bestial-speech.name: Bestial Speech
scrolls.sacred.bestial-speech.description: Talk to animals for d20 minutes.
scrolls.sacred.false-dawn-nights-chariot.name: False Dawn/Night's Chariot
scrolls.sacred.false-dawn-nights-chariot.description: >-
  Makes light or total darkness, for 3d10 minutes.
scrolls.sacred.hermetic-step.name: Hermetic Step
scrolls.sacred.hermetic-step.description: Reveals traps for 2d10 minutes.
scrolls.sacred.roskoes-consuming-glare.name: Roskoe's Consuming Glare
scrolls.sacred.roskoes-consuming-glare.description: Takes d8 HP from each of d4 targets.
scrolls.sacred.enochian-syntax.name: Enochian Syntax
scrolls.sacred.enochian-syntax.description: One target obeys one order.
